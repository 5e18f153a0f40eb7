"""How far the player has come in the campaign, and in Runs."""

from functools import partial
from itertools import takewhile
from typing import NamedTuple

from ..folder.campaign import record_key
from ..rules.content.modes import ONE_TAP_MODES
from ..rules.level import Level
from ..saves.bests import REACHED
from ..saves.profile import Profile

MAX_STARS = 3  # for a level
RUNS = "runs"  # the key of the record that counts them


class Totals(NamedTuple):
    stars: int
    most_stars: int
    score: int


def stars_on(profile: Profile, level: Level) -> int:
    return profile.best(record_key(level), "stars")


def is_passed(profile: Profile, level: Level) -> bool:
    """A level with nothing to break gives no star, and must not bar the way."""
    return not level.breakable or stars_on(profile, level) > 0


def first_open_level(profile: Profile) -> int:
    """One past the last, once all are passed."""
    return 1 + len(list(takewhile(partial(is_passed, profile), profile.campaign)))


def last_open_level(profile: Profile) -> int:
    """Further than the first, if new levels have come before those that the player had reached."""
    last = first_open_level(profile)
    for number, key in enumerate(profile.campaign.keys(), 1):
        if profile.best(key, "stars"):
            last = max(last, number + 1)
        elif profile.best(key, REACHED):
            last = max(last, number)
    return last


def first_with_missing_stars(profile: Profile) -> int | None:
    for number, level in enumerate(profile.campaign, 1):
        if level.breakable and stars_on(profile, level) < MAX_STARS:
            return number
    return None


def has_earned_ending(profile: Profile) -> bool:
    """By winning the last level that can give a star."""
    levels = [level for level in profile.campaign if level.breakable]
    return bool(levels) and stars_on(profile, levels[-1]) > 0


def totals(profile: Profile) -> Totals:
    keys = [record_key(level) for level in profile.campaign if level.breakable]
    stars, score = [sum(profile.best(key, name) for key in keys) for name in ("stars", "score")]
    return Totals(stars, MAX_STARS * len(keys), score)


def longest_combo(profile: Profile) -> int:
    """Earlier versions also stored one for a mode that has no combos."""
    setups = [mode.new(0, profile.style) for mode in ONE_TAP_MODES if mode.new]
    without = [setup.mode.id for setup in setups if not setup.tuning.combo_points]
    keys = [key for key in profile.bests if key.partition(" ")[0] not in without]
    return max([profile.best(key, "combo") for key in keys], default=0)


def runs_played(profile: Profile) -> int:
    """To their end, with Dailies. It stops rising at the number that the history holds."""
    ended = [run for run in profile.history.runs() if run.result != "left"]
    return max(len(ended), profile.best(RUNS, "played"))


def wins_key(paddle: str) -> str:
    return f"wins {paddle}"


def highest_tier_won(profile: Profile, paddle: str = "") -> int:
    """With this paddle, or with any."""
    keys = [wins_key(paddle)] if paddle else [it for it in profile.bests if it.startswith("wins ")]
    return max([profile.best(key, "tier") for key in keys], default=0)
