"""Bolts, rockets and lances on their way up from the paddle."""

from .. import physics
from . import bricks, drifters
from .events import Event
from .state import Shot
from .world import World

SHOTS = ("bolt", "rocket", "lance")
SHOT_RADIUS = 2.0
MAX_VOLLEY = 9


def fire(world: World, name: str, from_middle: float = 0) -> None:
    x, y = world.paddle.x + from_middle, world.paddle.y
    world.life.shots.append(Shot(name, x, y))
    world.events.append(Event("shot", x, y, name=name))


def fire_volley(world: World, name: str, count: float) -> None:
    """Evenly along the paddle."""
    shots = min(int(count), MAX_VOLLEY)
    for index in range(shots):
        fire(world, name, world.paddle.half_span * (2 * index + 1 - shots) / shots)


def move_shots(world: World) -> None:
    life, rise = world.life, world.tuning.shot_speed / world.tuning.ticks_per_second
    flying, life.shots = life.shots, []
    for name, x, y in flying:
        met = _first_met(world, physics.Path(x, y, 0.0, -rise))
        if met is None:
            if y > 0:
                life.shots.append(Shot(name, x, y - rise))
        elif (cell := world.stage.cell_of(*met)) < 0:
            drifters.pop(world, met[0])
            life.shots.append(Shot(name, x, y))
        else:
            _hit(world, Shot(name, x, y), cell)


def _hit(world: World, shot: Shot, cell: int) -> None:
    if shot.name == "rocket":
        bricks.damage(world, cell, int(world.tuning.rocket_damage), heavy=True)
        bricks.explode(world, cell)
    elif shot.name == "lance":
        health_before = world.board.health[cell]
        bricks.damage(world, cell, bricks.FATAL, heavy=True)
        if world.board.health[cell] < health_before:
            world.life.shots.append(shot)
    else:
        bricks.damage(world, cell, 1 + world.modifiers.bolt_hits)
    if bricks.is_breakable(world, cell):
        world.call_rows("shot hit", cell)


def _first_met(world: World, path: physics.Path) -> tuple[int, int] | None:
    """The body, or -1 for the still grid, and the cell in it."""
    _, grid, _, bodies = world.arena
    still = physics.sweep_grid(path, grid, SHOT_RADIUS)
    seconds = 1 / world.tuning.ticks_per_second
    other = physics.sweep_bodies(path, bodies, SHOT_RADIUS, seconds) if bodies else None
    if other and (still is None or other[0].time < still[0].time):
        return other[1:]
    return (-1, still[1]) if still else None
