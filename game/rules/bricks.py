"""Damage. Balls, shots, explosions and lightning all break bricks through `damage`."""

from .events import Event
from .level import Brick
from .rows import BrickMoment
from .state import Drop
from .world import World

FATAL = 9  # more hits than any brick takes


def damage(world: World, cell: int, amount: int, *, heavy: bool = False) -> bool:
    """Returns whether that was lasting progress. Blasts and piercing balls are `heavy`."""
    brick, board = world.level.cells[cell], world.board
    if brick is None or not board.health[cell]:
        return False
    x, y = world.arena.grid.centre(cell)
    if brick.kind.is_wall and not (heavy and brick.kind.breaks_to == "heavy blows"):
        world.events.append(Event("clang", x, y))
        return False

    world.life.hit_tick = world.tick
    board.health[cell] = max(board.health[cell] - amount, 0)
    if not board.health[cell]:
        _break(world, cell, brick)
    else:
        world.events.append(Event("crack", x, y, name=brick.colour))
        _call_brick(world, cell, "crack")
        if cell in board.timers:  # its timer may undo the damage
            return False
    world.life.progress_tick = world.tick
    return True


def light_fuse(world: World, cell: int) -> None:
    world.board.fuses[cell] = world.tick + world.tuning.ticks(world.tuning.fuse_seconds)


def explode(world: World, cell: int) -> None:
    tuning, level = world.tuning, world.level
    reach = int(tuning.blast_radius)
    row, column = divmod(cell, level.columns)
    world.events.append(Event("blast", *world.arena.grid.centre(cell), reach))
    for near_row in range(max(row - reach, 0), min(row + reach + 1, level.rows)):
        for near_column in range(max(column - reach, 0), min(column + reach + 1, level.columns)):
            near = near_row * level.columns + near_column
            damage(world, near, int(tuning.blast_damage), heavy=True)


def strike(world: World, cell: int, amount: int) -> None:
    """Lightning, which no wall stops."""
    world.events.append(Event("lightning", *world.arena.grid.centre(cell)))
    damage(world, cell, amount)


def breakable_cells(world: World) -> list[int]:
    health = world.board.health
    return [
        cell
        for cell, brick in enumerate(world.level.cells)
        if brick and health[cell] and not brick.kind.is_wall
    ]


def run_timers(world: World) -> None:
    fuses, timers = world.board.fuses, world.board.timers
    for cell in [cell for cell, due in fuses.items() if due <= world.tick]:
        del fuses[cell]
        explode(world, cell)
    for cell in [cell for cell, due in timers.items() if due <= world.tick]:
        if timers.pop(cell, None) is not None:  # an earlier timer may have broken this brick
            _call_brick(world, cell, "timer")


def _call_brick(world: World, cell: int, moment: BrickMoment) -> None:
    brick = world.level.cells[cell]
    if brick and moment in brick.kind.does:
        brick.kind.does[moment](world, cell)


def _break(world: World, cell: int, brick: Brick) -> None:
    tuning, life = world.tuning, world.life
    x, y = world.arena.grid.centre(cell)
    points = round((tuning.brick_points + tuning.combo_points * life.combo) * tuning.score_scale)
    world.score += points
    life.combo += 1
    world.best_combo = max(world.best_combo, life.combo)
    world.board.timers.pop(cell, None)
    world.events.append(Event("break", x, y, points, brick.colour))
    _call_brick(world, cell, "break")
    if brick.kind.is_wall:
        return

    world.board.bricks_left -= 1
    power_up = world.setup.power_ups.get(brick.bonus or _random_drop(world))
    if power_up and (tuning.harm_scale or not power_up.is_harmful):
        life.drops.append(Drop(power_up.id, x, y))
    world.call_rows("break", cell)


def _random_drop(world: World) -> str:
    """Mostly "", for none."""
    if not world.chance.happens(world.tuning.drop_chance):
        return ""
    odds = {
        name: power_up.odds * (world.tuning.harm_scale if power_up.is_harmful else 1)
        for name, power_up in world.setup.power_ups.items()
    }
    return world.chance.weighted(odds)
