"""What a finished level or game adds to the player's stars and records."""

import time
import zlib

from ..rules.level import Level
from ..rules.level_text import compact_text
from ..rules.modes import SECONDS_A_DAY
from ..rules.stars import stars_earned
from ..rules.world import World
from ..saves.profile import Profile


def campaign_key(number: int) -> str:
    return f"level {number}"


def custom_key(level: Level) -> str:
    """By content, so that stars follow a level from pack to pack."""
    return f"custom {zlib.crc32(compact_text(level).encode()):08x}"


def record_key(world: World) -> str:
    setup = world.setup
    if setup.mode == "campaign":
        return campaign_key(world.number)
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


def first_open_level(profile: Profile) -> int:
    number = 1
    while profile.best(campaign_key(number), "stars"):
        number += 1
    return number


def date_of(day: int) -> str:
    return "{}-{:02}-{:02}".format(*time.gmtime(day % 1_000_000 * SECONDS_A_DAY)[:3])
