"""Damage. Balls, shots, explosions and lightning all break bricks through `damage`."""

from .level import HITS, WALLS, Brick
from .tuning import HARMFUL
from .world import Drop, Event, Shot, World

FATAL = 9  # more hits than any brick takes


def damage(
    world: World, cell: int, amount: int, events: list[Event], *, heavy: bool = False
) -> bool:
    """Returns whether that was lasting progress. Only a `heavy` blow breaks stone."""
    brick = world.level.cells[cell]
    if brick is None or not world.health[cell]:
        return False
    x, y = world.arena.grid.centre(cell)
    if brick.kind == "steel" or (brick.kind == "stone" and not heavy):
        events.append(Event("clang", x, y))
        return False

    world.hit_tick = world.tick
    world.health[cell] = max(world.health[cell] - amount, 0)
    if not world.health[cell]:
        _break(world, cell, brick, events)
    else:
        events.append(Event("crack", x, y, name=brick.colour))
        if brick.kind == "healing":
            world.healing[cell] = world.tick + world.tuning.ticks(world.tuning.heal_seconds)
            return False
    world.progress_tick = world.tick
    return True


def explode(world: World, cell: int, events: list[Event]) -> None:
    tuning, level = world.tuning, world.level
    reach = int(tuning.blast_radius)
    row, column = divmod(cell, level.columns)
    events.append(Event("blast", *world.arena.grid.centre(cell), reach))
    for near_row in range(max(row - reach, 0), min(row + reach + 1, level.rows)):
        for near_column in range(max(column - reach, 0), min(column + reach + 1, level.columns)):
            near = near_row * level.columns + near_column
            damage(world, near, int(tuning.blast_damage), events, heavy=True)


def strike(world: World, cell: int, amount: int, events: list[Event]) -> None:
    """Lightning, which no wall stops."""
    events.append(Event("lightning", *world.arena.grid.centre(cell)))
    damage(world, cell, amount, events)


def fire(world: World, shot: Shot, events: list[Event]) -> None:
    world.shots.append(shot)
    events.append(Event("shot", shot.x, shot.y, name=shot.name))


def breakable_cells(world: World) -> list[int]:
    health = world.health
    return [
        cell
        for cell, brick in enumerate(world.level.cells)
        if brick and health[cell] and brick.kind not in WALLS
    ]


def run_timers(world: World, events: list[Event]) -> None:
    for cell in [cell for cell, due in world.fuses.items() if due <= world.tick]:
        del world.fuses[cell]
        explode(world, cell, events)
    for cell in [cell for cell, due in world.healing.items() if due <= world.tick]:
        del world.healing[cell]
        world.health[cell] = HITS["healing"]
        events.append(Event("heal", *world.arena.grid.centre(cell)))


def _break(world: World, cell: int, brick: Brick, events: list[Event]) -> None:
    tuning, chance = world.tuning, world.chance
    x, y = world.arena.grid.centre(cell)
    points = round((tuning.brick_points + tuning.combo_points * world.combo) * tuning.score_scale)
    world.score += points
    world.combo += 1
    world.best_combo = max(world.best_combo, world.combo)
    world.healing.pop(cell, None)
    events.append(Event("break", x, y, points, brick.colour))
    if brick.kind == "stone":
        return

    world.bricks_left -= 1
    name = brick.bonus or (_random_drop(world) if chance.happens(tuning.drop_chance) else "")
    if name and (tuning.harm_scale or name not in HARMFUL):
        world.drops.append(Drop(name, x, y))
    if brick.kind == "explosive" or chance.happens(tuning.burst_chance):
        world.fuses[cell] = world.tick + tuning.ticks(tuning.fuse_seconds)
    if world.combo % int(tuning.rocket_combo) == 0:
        for index in range(int(tuning.combo_rockets)):
            side = world.paddle.half_span * (index % 2 * 2 - 1) * (tuning.combo_rockets > 1)
            fire(world, Shot("rocket", world.paddle.x + side, world.paddle.y), events)
    world.sparks += chance.happens(tuning.spark_chance)


def _random_drop(world: World) -> str:
    odds = {
        name: power_up.odds * (world.tuning.harm_scale if name in HARMFUL else 1)
        for name, power_up in world.setup.power_ups.items()
    }
    return world.chance.weighted(odds)
