"""Damage. Balls, shots, explosions and lightning all break bricks through `damage`."""

from math import inf

from . import carom, growth
from .events import Event
from .state import Ball, Drop
from .world import World

FATAL = 9  # more hits than any brick has


def damage(
    world: World, cell: int, amount: int, *, heavy: bool = False, ball: Ball | None = None
) -> bool:
    """Returns whether that was lasting progress. Blasts and piercing balls are `heavy`."""
    brick, board = world.stage.cells[cell], world.board
    if brick is None or not board.health[cell]:
        return False
    kind, (x, y) = brick.kind, world.stage.centre(cell)
    amount, charge = min(amount, kind.most_at_once), ball.charge if ball else 0
    gives_way = {"any blow": True, "heavy blows": heavy, "banked balls": charge}.get(kind.breaks_to)
    if "blow" in kind.does:
        world.call_brick(cell, "blow", heavy, ball)
    elif not gives_way:
        world.events.append(Event("clang", x, y))
    elif amount >= board.health[cell]:
        shatter(world, cell, ball)
    else:
        board.health[cell] -= amount
        world.events.append(Event("crack", x, y, name=brick.colour))
        world.call_brick(cell, "crack")
    if not gives_way or _is_regrown(world, cell):
        return False
    world.life.hit_tick = world.tick
    if board.health[cell] and "crack" in kind.does:  # it may undo the damage
        return False
    if kind.is_core or not board.boss_health:  # against a boss, only a wound gets anywhere
        world.life.progress_tick = world.tick
    return True


def shatter(world: World, cell: int, ball: Ball | None = None) -> None:
    brick, board, (x, y) = world.stage.cells[cell], world.board, world.stage.centre(cell)
    if brick is None:
        return
    board.health[cell] = 0
    board.timers.pop(cell, None)
    pays = not _is_regrown(world, cell)
    points = score_brick(world, ball) if pays else 0
    world.events.append(Event("break", x, y, points, brick.colour))
    if ball and ball.charge:
        world.events.append(Event("carom", x, y, ball.charge))
    world.call_brick(cell, "break")
    if board.boss_health:
        growth.plan_regrowth(world, cell, brick)
    board.bricks_left -= not brick.kind.is_wall
    if brick.kind.is_wall:
        drop(world, brick.bonus, x, y)
    elif pays:
        drop(world, brick.bonus or _random_drop(world), x, y)
        world.call_rows("break", cell)


def score_brick(world: World, ball: Ball | None) -> int:
    """Add one brick to the score, the combo and the meter, and return its points."""
    tuning, life, banks = world.tuning, world.life, ball.banks if ball else 0
    scale = tuning.score_scale * world.modifiers.points * (1 + tuning.carom_points * banks)
    points = round((tuning.brick_points + tuning.combo_points * life.combo) * scale)
    world.score += points
    life.combo += 1
    world.best_combo = max(world.best_combo, life.combo)
    carom.fill_meter(world, banks)
    return points


def drop(world: World, name: str, x: float, y: float) -> None:
    power_up = world.setup.power_ups.get(name)
    if power_up and (world.tuning.harm_scale or not power_up.is_harmful):
        world.life.drops.append(Drop(name, x, y))


def drop_odds(world: World) -> dict[str, float]:
    return {
        name: power_up.odds * (world.tuning.harm_scale if power_up.is_harmful else 1)
        for name, power_up in world.setup.power_ups.items()
    }


def light_fuse(world: World, cell: int) -> None:
    world.board.fuses[cell] = world.tick + world.tuning.ticks(world.tuning.fuse_seconds)


def explode(world: World, cell: int) -> None:
    reach = int(world.tuning.blast_radius)
    world.events.append(Event("blast", *world.stage.centre(cell), reach))
    for near in world.stage.cells_around(cell, reach):
        damage(world, near, int(world.tuning.blast_damage), heavy=True)
    world.call_rows("blast", cell)


def sweep_row(world: World, cell: int, amount: int) -> None:
    """A beam from wall to wall, which hits each brick that is level with this cell."""
    centre, reach = world.stage.centre, world.tuning.cell_height / 2
    x, y = centre(cell)
    world.events.append(Event("beam", x, y))
    for other in [it for it in breakable_cells(world) if abs(centre(it)[1] - y) <= reach]:
        damage(world, other, amount)


def strike(world: World, cell: int, amount: int) -> None:
    """Lightning, which no wall stops."""
    world.events.append(Event("lightning", *world.stage.centre(cell)))
    damage(world, cell, amount + world.modifiers.strike_hits)
    world.call_rows("strike", cell)


def is_breakable(world: World, cell: int) -> bool:
    """Or was, if it has broken."""
    brick = world.stage.cells[cell]
    return brick is not None and not brick.kind.is_wall


def breakable_cells(world: World) -> list[int]:
    health = world.board.health
    return [
        cell
        for cell, brick in enumerate(world.stage.cells)
        if brick and health[cell] and not brick.kind.is_wall
    ]


def lowest_cells(world: World) -> list[int]:
    """Of the breakable ones, in each column."""
    return list({cell % world.level.columns: cell for cell in breakable_cells(world)}.values())


def nearest(world: World, x: float, y: float, reach: float = inf) -> int | None:
    """The breakable cell nearest to a place, if one is within reach."""
    found, least = None, reach * reach
    for cell in breakable_cells(world):
        brick_x, brick_y = world.stage.centre(cell)
        if (distance := (brick_x - x) * (brick_x - x) + (brick_y - y) * (brick_y - y)) < least:
            found, least = cell, distance
    return found


def run_timers(world: World) -> None:
    fuses, timers = world.board.fuses, world.board.timers
    for cell in [cell for cell, due in fuses.items() if due <= world.tick]:
        del fuses[cell]
        explode(world, cell)
    for cell in [cell for cell, due in timers.items() if due <= world.tick]:
        if timers.pop(cell, None) is not None:  # an earlier timer may have broken this brick
            world.call_brick(cell, "timer")


def _is_regrown(world: World, cell: int) -> bool:
    """A boss's armour comes back without end, so breaking it again earns nothing."""
    return world.board.boss_health > 0 and cell in world.board.grown


def _random_drop(world: World) -> str:
    """Mostly "", for none."""
    if not world.chance.happens(world.tuning.drop_chance):
        return ""
    return world.chance.weighted(drop_odds(world))
