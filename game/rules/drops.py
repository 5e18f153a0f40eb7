"""Power-ups on their way down to the paddle."""

from .. import physics
from . import effects
from .events import Event
from .state import Drop
from .tuning import FIELD_HEIGHT
from .world import World


def move_drops(world: World) -> None:
    tuning, paddle, life = world.tuning, world.paddle, world.life
    fall = tuning.drop_speed / tuning.ticks_per_second
    pull = world.modifiers.pull / tuning.ticks_per_second
    lane = paddle.y - paddle.rise - paddle.radius - tuning.drop_radius - fall
    falling, life.drops = life.drops, []
    for name, x, y in falling:
        is_helpful = not world.setup.power_ups[name].is_harmful
        drift = max(-pull, min(pull, paddle.x - x)) if pull and is_helpful else 0.0
        if y >= lane and _meets_paddle(world, physics.Path(x, y, drift, fall)):
            points = round(tuning.drop_points * tuning.score_scale) if is_helpful else 0
            world.score += points
            world.events.append(Event("pickup", x, y, points, name))
            effects.grant(world, name)
        elif y - tuning.drop_radius < FIELD_HEIGHT:
            life.drops.append(Drop(name, x + drift, y + fall))


def _meets_paddle(world: World, path: physics.Path) -> bool:
    """Swept, like a ball, so that a flick of the paddle cannot jump over a drop."""
    paddle, radius = world.paddle, world.tuning.drop_radius
    slide = paddle.x - world.paddle_before.x
    relative = physics.Path(path.x + slide, path.y, path.dx - slide, path.dy)
    overlaps = physics.distance_to_spine(paddle, path.x, path.y) < paddle.radius + radius
    return overlaps or physics.sweep_capsule(relative, paddle, radius) is not None
