"""Drops, the effects that they start, and the shots that those fire."""

from .. import physics
from . import balls, bricks
from .tuning import FIELD_HEIGHT, HARMFUL
from .world import Drop, Event, Shot, World

OPPOSITES = {"wide": "shrink", "shrink": "wide", "slow": "fast", "fast": "slow"}
SHOT_RADIUS = 2.0


def grant(world: World, name: str) -> None:
    power_up = world.setup.power_ups[name]
    if name == "life":
        world.lives += int(power_up.amount)
    elif name == "multiball":
        if world.balls:
            highest = min(world.balls, key=lambda ball: ball.body.y)
            balls.split(world, highest, int(power_up.amount))
    else:
        world.effects.pop(OPPOSITES.get(name, ""), None)
        world.effects[name] = duration(world, name)
        _effects_changed(world)


def duration(world: World, name: str) -> int:
    """In ticks."""
    scale = 1 if name in HARMFUL else world.tuning.effect_scale
    return max(world.tuning.ticks(world.setup.power_ups[name].seconds * scale), 1)


def move_drops(world: World, events: list[Event]) -> None:
    tuning, paddle = world.tuning, world.paddle
    fall = tuning.drop_speed / tuning.ticks_per_second
    pull = tuning.magnet_pull + (world.amount_of("magnet") if "magnet" in world.effects else 0)
    pull /= tuning.ticks_per_second
    lane = paddle.y - paddle.rise - paddle.radius - tuning.drop_radius - fall
    falling, world.drops = world.drops, []
    for name, x, y in falling:
        drift = max(-pull, min(pull, paddle.x - x)) if pull and name not in HARMFUL else 0.0
        if y >= lane and _meets_paddle(world, physics.Path(x, y, drift, fall)):
            points = 0 if name in HARMFUL else round(tuning.drop_points * tuning.score_scale)
            world.score += points
            events.append(Event("pickup", x, y, points, name))
            grant(world, name)
        elif y - tuning.drop_radius < FIELD_HEIGHT:
            world.drops.append(Drop(name, x + drift, y + fall))


def move_shots(world: World, events: list[Event]) -> None:
    rise = world.tuning.shot_speed / world.tuning.ticks_per_second
    flying, world.shots = world.shots, []
    for name, x, y in flying:
        hit = physics.sweep_grid(physics.Path(x, y, 0.0, -rise), world.arena.grid, SHOT_RADIUS)
        if hit is None:
            if y > 0:
                world.shots.append(Shot(name, x, y - rise))
        elif name == "rocket":
            bricks.damage(world, hit[1], int(world.tuning.rocket_damage), events, heavy=True)
            bricks.explode(world, hit[1], events)
        else:
            bricks.damage(world, hit[1], 1, events)


def run_effects(world: World, events: list[Event]) -> None:
    paddle = world.paddle
    if _is_due(world, "cannon"):
        for side in (-1, 1):
            bricks.fire(world, Shot("bolt", paddle.x + side * paddle.half_span, paddle.y), events)
    if _is_due(world, "rockets"):
        bricks.fire(world, Shot("rocket", paddle.x, paddle.y), events)

    count = len(world.effects)
    world.effects = {name: left - 1 for name, left in world.effects.items() if left > 1}
    if len(world.effects) < count:
        _effects_changed(world)


def _is_due(world: World, gun: str) -> bool:
    """A gun fires as soon as it is picked up, then at its interval."""
    if gun not in world.effects:
        return False
    interval = max(world.tuning.ticks(world.amount_of(gun)), 6)
    return (duration(world, gun) - world.effects[gun]) % interval == 0


def _meets_paddle(world: World, path: physics.Path) -> bool:
    """Swept, like a ball, so that a flick of the paddle cannot jump over a drop."""
    paddle, radius = world.paddle, world.tuning.drop_radius
    slide = paddle.x - world.paddle_before.x
    relative = physics.Path(path.x + slide, path.y, path.dx - slide, path.dy)
    overlaps = physics.distance_to_spine(paddle, path.x, path.y) < paddle.radius + radius
    return overlaps or physics.sweep_capsule(relative, paddle, radius) is not None


def _effects_changed(world: World) -> None:
    world.refresh()
    balls.match_speeds(world)
