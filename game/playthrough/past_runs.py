"""A Run or a Daily as the history keeps it."""

import zlib

from ..rules.acts import RUN_LEVELS, has_won_run
from ..rules.state import Clear
from ..rules.world import World
from ..saves.history import PastRun

# How a level went. These letters are stored.
PERFECT, FLAWLESS, CLEARED, FELL, UNPLAYED = "pfcx."


def past_run(world: World, now: float) -> PastRun:
    setup, plan, is_lost = world.setup, world.setup.plan, world.life.phase == "lost"
    assert plan
    marks = "".join(map(_mark, world.run.clears)) + FELL * is_lost
    return PastRun(
        id=_identity(world),
        ended_at=now,
        mode=setup.mode.id,
        seed=setup.seed,
        difficulty=setup.difficulty,
        tier=plan.tier,
        paddle=plan.paddle,
        rule=plan.rule,
        result="won" if has_won_run(world) else "lost" if is_lost else "left",
        level=world.number,
        score=world.score,
        marks=marks[:RUN_LEVELS].ljust(RUN_LEVELS, UNPLAYED),
        perks={name: world.perks.count(name) for name in world.perks},
    )


def _mark(clear: Clear) -> str:
    return CLEARED if clear.lives_lost else PERFECT if clear.is_quick else FLAWLESS


def _identity(world: World) -> str:
    """What happens after a victory is left out, so that the sequel takes the victory's place."""
    clears = [(clear.ticks, clear.score) for clear in world.run.clears[:RUN_LEVELS]]
    end = None if has_won_run(world) else (world.tick, world.score)
    return f"{world.setup.mode.id} {world.setup.seed} {zlib.crc32(str((clears, end)).encode()):08x}"
