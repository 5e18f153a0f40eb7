"""What a finished level or game adds to the player's stars and records."""

import time
import zlib
from functools import partial
from itertools import takewhile

from ..rules import campaign
from ..rules.level import Level
from ..rules.level_text import compact_text
from ..rules.modes import SECONDS_A_DAY
from ..rules.stars import stars_earned
from ..rules.world import World
from ..saves.profile import Profile


def custom_key(level: Level) -> str:
    """By content, so that stars follow a level from pack to pack."""
    return f"custom {zlib.crc32(compact_text(level).encode()):08x}"


def record_key(world: World) -> str:
    setup = world.setup
    if setup.mode == "campaign":
        return campaign.record_key(world.level)
    if setup.mode == "custom":
        return custom_key(world.level)
    if setup.mode == "daily":
        return f"daily {date_of(setup.seed)}"
    return f"run {setup.difficulty}" if setup.mode == "run" else setup.mode


def record(profile: Profile, world: World) -> bool:
    """Returns whether the score beat an earlier one."""
    key = record_key(world)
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


def date_of(day: int) -> str:
    return "{}-{:02}-{:02}".format(*time.gmtime(day % 1_000_000 * SECONDS_A_DAY)[:3])
