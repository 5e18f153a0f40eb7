"""What a finished level or game adds to the player's stars and records."""

import zlib
from functools import partial
from itertools import takewhile

from ..levels import campaign
from ..levels.level_text import compact_text
from ..rules.level import Level
from ..rules.setup import Mode
from ..rules.stars import stars_earned
from ..rules.world import World
from ..saves.profile import Profile
from .dates import date_of


def custom_key(level: Level) -> str:
    """By content, so that stars follow a level from pack to pack."""
    return f"custom {zlib.crc32(compact_text(level).encode()):08x}"


def mode_key(mode: Mode, variant: str = "") -> str:
    return f"{mode.id} {variant}".strip()


def key_for(world: World) -> str:
    setup, mode = world.setup, world.setup.mode
    if mode.record_per == "level":
        return (campaign.record_key if mode.levels == "campaign" else custom_key)(world.level)
    variants = {"day": date_of(setup.seed), "difficulty": setup.difficulty, "mode": ""}
    return mode_key(mode, variants[mode.record_per])


def record(profile: Profile, world: World) -> bool:
    """Returns whether the score beat an earlier one."""
    key = key_for(world)
    earlier = profile.best(key, "score")
    figures = {"score": world.score, "combo": world.best_combo}
    if world.setup.perks:
        figures["level"] = world.number
    else:
        figures["stars"] = sum(stars_earned(world))
    profile.achieve(key, **figures)
    return 0 < earlier < world.score


def record_given_up(profile: Profile, world: World) -> None:
    """A Run has no other end than losing, so its score counts however it stops."""
    if world.setup.perks:
        record(profile, world)


def is_passed(profile: Profile, level: Level) -> bool:
    """A level with nothing to break gives no star, and must not bar the way."""
    return not level.breakable or profile.best(campaign.record_key(level), "stars") > 0


def first_open_level(profile: Profile) -> int:
    """One past the last, once all are passed."""
    return 1 + len(list(takewhile(partial(is_passed, profile), profile.campaign)))
