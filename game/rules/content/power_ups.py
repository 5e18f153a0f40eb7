"""Every power-up. Its functions act for as long as its effect lasts."""

from .. import balls, effects, shots
from ..rows import PowerUp
from ..state import Ball, Modifiers
from ..world import World

MIN_SHOT_TICKS = 6


def _add_balls(world: World, count: float) -> None:
    if world.life.balls:
        highest = min(world.life.balls, key=lambda ball: ball.body.y)
        balls.split(world, highest, int(count))


def _add_lives(world: World, count: float) -> None:
    world.lives += int(count)


def _scale_width(world: World, scale: float, modifiers: Modifiers) -> None:
    modifiers.width *= scale


def _scale_speed(world: World, scale: float, modifiers: Modifiers) -> None:
    modifiers.speed *= scale


def _pierce(world: World, _: float, modifiers: Modifiers) -> None:
    modifiers.pierces = True


def lay_floor(world: World, _: float, modifiers: Modifiers) -> None:
    modifiers.has_floor = True


def pull_drops(world: World, units_a_second: float, modifiers: Modifiers) -> None:
    modifiers.pull += units_a_second


def catch_ball(world: World, _: float, ball: Ball, offset: float) -> None:
    ball.held_at = offset
    world.carry(ball)


def _fire_cannon(world: World, seconds_apart: float) -> None:
    if _is_due(world, "cannon", seconds_apart):
        for side in (-1, 1):
            shots.fire(world, "bolt", side * world.paddle.half_span)


def _fire_rocket(world: World, seconds_apart: float) -> None:
    if _is_due(world, "rockets", seconds_apart):
        shots.fire(world, "rocket")


def _is_due(world: World, gun: str, seconds_apart: float) -> bool:
    """A gun fires as soon as it is picked up, then at its interval."""
    interval = max(world.tuning.ticks(seconds_apart), MIN_SHOT_TICKS)
    return (effects.duration(world, gun) - world.life.effects[gun]) % interval == 0


_ROWS = (
    PowerUp("multiball", "m", "multiball", "cyan", odds=11, seconds=0,
            does={"pickup": _add_balls}, amount=2),
    PowerUp("wide", "w", "wide", "green", odds=12, seconds=20,
            does={"modify": _scale_width}, amount=1.5, cancels="shrink"),
    PowerUp("shrink", "n", "shrink", "red", odds=8, seconds=10,
            does={"modify": _scale_width}, amount=0.68, cancels="wide",
            is_harmful=True, tints_paddle=True),
    PowerUp("catch", "c", "catch", "green", odds=7, seconds=10,
            does={"return": catch_ball}, tints_paddle=True),
    PowerUp("slow", "s", "slow", "cyan", odds=7, seconds=10,
            does={"modify": _scale_speed}, amount=0.72, cancels="fast"),
    PowerUp("fast", "f", "fast", "red", odds=8, seconds=8,
            does={"modify": _scale_speed}, amount=1.3, cancels="slow", is_harmful=True),
    PowerUp("pierce", "p", "pierce", "orange", odds=3.5, seconds=5,
            does={"modify": _pierce}),
    PowerUp("cannon", "g", "cannon", "yellow", odds=7, seconds=6,
            does={"fire": _fire_cannon}, amount=0.6, tints_paddle=True),
    PowerUp("rockets", "r", "rockets", "orange", odds=4, seconds=5,
            does={"fire": _fire_rocket}, amount=1.8, tints_paddle=True),
    PowerUp("floor", "b", "floor", "violet", odds=7, seconds=10,
            does={"modify": lay_floor}),
    PowerUp("life", "l", "life", "magenta", odds=1.5, seconds=0,
            does={"pickup": _add_lives}, amount=1, in_generated_levels=False),
    PowerUp("magnet", "a", "magnet", "violet", odds=7, seconds=20,
            does={"modify": pull_drops}, amount=170),
)  # fmt: skip
POWER_UPS = {row.id: row for row in _ROWS}
