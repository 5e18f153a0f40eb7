"""What a power-up starts when it is caught, and how long that lasts."""

from . import balls
from .events import Event
from .world import World


def grant(world: World, name: str) -> None:
    power_up = world.setup.power_ups.get(name)
    if power_up is None:
        return
    if power_up.seconds:
        world.life.effects.pop(power_up.cancels, None)
        world.life.effects[name] = duration(world, name)
        _apply_changes(world)
    if on_pickup := power_up.does.get("pickup"):
        on_pickup(world, power_up.amount)


def fire_special(world: World) -> None:
    if world.has_special and (name := world.setup.special):
        world.meter = 0
        world.events.append(Event("special", world.paddle.x, world.paddle.y, name=name))
        grant(world, name)


def keep_up(world: World, name: str, seconds: float) -> None:
    """Let a power-up's effect last for at least that long from now."""
    effects, power_up = world.life.effects, world.setup.power_ups.get(name)
    if power_up:
        left = effects.get(name, 0)
        effects[name] = max(left, world.tuning.ticks(seconds), 1)
        if not left:
            end(world, power_up.cancels)


def end(world: World, *names: str) -> None:
    for name in names:
        world.life.effects.pop(name, None)
    _apply_changes(world)


def duration(world: World, name: str) -> int:
    """In ticks."""
    power_up = world.setup.power_ups[name]
    scale = 1 if power_up.is_harmful else world.tuning.effect_scale
    return max(world.tuning.ticks(power_up.seconds * scale), 1)


def count_down(world: World) -> None:
    before = world.life.effects
    world.life.effects = {name: left - 1 for name, left in before.items() if left > 1}
    if len(world.life.effects) < len(before):
        _apply_changes(world)


def _apply_changes(world: World) -> None:
    world.refresh()
    balls.match_speeds(world)
