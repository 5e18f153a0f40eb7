"""What a finished level or game adds to the player's stars and records."""

import zlib

from ..levels.level_text import compact_text
from ..rules.content.modes import ONE_TAP_MODES
from ..rules.level import Level
from ..rules.setup import Mode
from ..rules.stars import stars_earned
from ..rules.world import World
from ..saves.bests import REACHED
from ..saves.profile import Profile
from .dates import date_of


def custom_key(level: Level) -> str:
    """By content, so that stars follow a level from pack to pack."""
    return f"custom {zlib.crc32(compact_text(level).encode()):08x}"


def mode_key(mode: Mode, variant: str = "") -> str:
    return f"{mode.id} {variant}".strip()


def key_for(profile: Profile, world: World) -> str:
    setup, mode = world.setup, world.setup.mode
    if mode.record_per == "level":
        return (profile.campaign.key_now if mode.levels == "campaign" else custom_key)(world.level)
    variants = {"day": date_of(setup.seed), "difficulty": setup.difficulty, "mode": ""}
    return mode_key(mode, variants[mode.record_per])


def record(profile: Profile, world: World) -> bool:
    """Returns whether the score beat an earlier one."""
    key = key_for(profile, world)
    earlier = profile.best(key, "score")
    figures = {"score": world.score}
    if world.tuning.combo_points:
        figures["combo"] = world.best_combo
    if world.setup.mode.levels == "campaign":
        figures[REACHED] = 1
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


def longest_combo(profile: Profile) -> int:
    """Earlier versions also stored one for a mode that has no combos."""
    setups = [mode.new(0, profile.style) for mode in ONE_TAP_MODES if mode.new]
    without = [setup.mode.id for setup in setups if not setup.tuning.combo_points]
    keys = [key for key in profile.bests if key.partition(" ")[0] not in without]
    return max([profile.best(key, "combo") for key in keys], default=0)
