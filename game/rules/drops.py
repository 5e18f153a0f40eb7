"""Power-ups on their way down to the paddle."""

from .. import physics
from . import effects
from .events import Event
from .state import Drop
from .tuning import FIELD_HEIGHT
from .world import World


def move_drops(world: World) -> None:
    tuning, paddle, life, modifiers = world.tuning, world.paddle, world.life, world.modifiers
    fall = tuning.drop_speed / tuning.ticks_per_second
    lane = paddle.y - paddle.rise - paddle.radius - tuning.drop_radius - fall
    falling, life.drops = life.drops, []
    for name, x, y in falling:
        is_harmful = world.setup.power_ups[name].is_harmful
        pull = (modifiers.harm_pull if is_harmful else modifiers.pull) / tuning.ticks_per_second
        drift = max(-pull, min(pull, paddle.x - x)) if pull else 0.0
        if y >= lane and _meets_paddle(world, physics.Path(x, y, drift, fall)):
            pick_up(world, Drop(name, x, y))
        elif y - tuning.drop_radius < FIELD_HEIGHT:
            life.drops.append(Drop(name, x + drift, y + fall))


def pick_up(world: World, drop: Drop) -> None:
    tuning, is_helpful = world.tuning, not world.setup.power_ups[drop.name].is_harmful
    points = round(tuning.drop_points * tuning.score_scale) if is_helpful else 0
    world.score += points
    world.events.append(Event("pickup", drop.x, drop.y, points, drop.name))
    effects.grant(world, drop.name)


def _meets_paddle(world: World, path: physics.Path) -> bool:
    """Swept, like a ball, so that a flick of the paddle cannot jump over a drop."""
    paddle, radius = world.paddle, world.tuning.drop_radius
    slide = paddle.x - world.paddle_before.x
    relative = physics.Path(path.x + slide, path.y, path.dx - slide, path.dy)
    overlaps = physics.distance_to_spine(paddle, path.x, path.y) < paddle.radius + radius
    return overlaps or physics.sweep_capsule(relative, paddle, radius) is not None
