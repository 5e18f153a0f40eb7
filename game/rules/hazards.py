"""A boss's attacks: stretches of the lane that are marked, then struck.

None can cost a ball. An attack waits while a ball needs the paddle, and always leaves room.
"""

from collections.abc import Sequence

from . import balls, effects
from .events import Event
from .rows import Attack
from .state import Hazard
from .tuning import FIELD_WIDTH
from .world import World

DODGE_SECONDS = 0.5  # at least, from a return to the strike
SPARE_ROOM = 12.0  # beside a paddle in a safe place


def run_attacks(world: World) -> None:
    life, tuning = world.life, world.tuning
    if not life.hazards:
        _take_turns(world)
    elif balls.need_paddle(world):
        life.strike_tick = max(life.strike_tick, world.tick + tuning.ticks(DODGE_SECONDS))
    elif world.tick >= life.strike_tick:
        _strike(world)


def safe_places(hazards: Sequence[Hazard], paddle_width: float) -> list[tuple[float, float]]:
    """From where to where the paddle's middle may be."""
    margin = (paddle_width + SPARE_ROOM) / 2
    starts = [paddle_width / 2, *[hazard.right + margin for hazard in hazards]]
    ends = [*[hazard.left - margin for hazard in hazards], FIELD_WIDTH - paddle_width / 2]
    return [(start, end) for start, end in zip(starts, ends, strict=True) if start <= end]


def _take_turns(world: World) -> None:
    life, phase = world.life, world.board.boss_phase
    if threats := [threat for threat in world.level.script.threats if threat.phase <= phase]:
        attack, seconds, _ = threats[life.attacks % len(threats)]
        life.calm_ticks += 1
        if life.calm_ticks >= world.tuning.ticks(seconds):
            life.attacks, life.calm_ticks = life.attacks + 1, 0
            _announce(world, attack)


def _announce(world: World, attack: Attack) -> None:
    paddle, life = world.paddle, world.life
    aimed = [(paddle.x + left, paddle.x + right) for left, right in attack.stretches]
    life.hazards = [
        Hazard(attack.effect, max(left, 0), min(right, FIELD_WIDTH))
        for left, right in aimed
        if right > 0 and left < FIELD_WIDTH and attack.effect in world.setup.power_ups
    ]
    while not safe_places(life.hazards, paddle.width):
        life.hazards.pop()
    if life.hazards:
        life.strike_tick = world.tick + world.tuning.ticks(attack.warning_seconds)
        world.events.append(Event("warning", paddle.x, paddle.y))


def _strike(world: World) -> None:
    paddle, hazards = world.paddle, world.life.hazards
    world.life.hazards = []
    for effect, left, right in hazards:
        world.events.append(Event("strike", (left + right) / 2, paddle.y, round(right - left)))
        if left < paddle.x + paddle.width / 2 and paddle.x - paddle.width / 2 < right:
            world.meter = 0
            world.events.append(Event("struck", paddle.x, paddle.y, name=effect))
            effects.grant(world, effect)
