"""Bolts and rockets on their way up from the paddle."""

from .. import physics
from . import bricks
from .events import Event
from .state import Shot
from .world import World

SHOTS = ("bolt", "rocket")
SHOT_RADIUS = 2.0


def fire(world: World, name: str, from_middle: float = 0) -> None:
    x, y = world.paddle.x + from_middle, world.paddle.y
    world.life.shots.append(Shot(name, x, y))
    world.events.append(Event("shot", x, y, name=name))


def move_shots(world: World) -> None:
    life, rise = world.life, world.tuning.shot_speed / world.tuning.ticks_per_second
    flying, life.shots = life.shots, []
    for name, x, y in flying:
        hit = physics.sweep_grid(physics.Path(x, y, 0.0, -rise), world.arena.grid, SHOT_RADIUS)
        if hit is None:
            if y > 0:
                life.shots.append(Shot(name, x, y - rise))
        elif name == "rocket":
            bricks.damage(world, hit[1], int(world.tuning.rocket_damage), heavy=True)
            bricks.explode(world, hit[1])
        else:
            bricks.damage(world, hit[1], 1)
