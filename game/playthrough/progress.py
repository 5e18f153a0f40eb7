"""How far the player has come in the campaign."""

from functools import partial
from itertools import takewhile
from typing import NamedTuple

from ..levels.campaign import record_key
from ..rules.level import Level
from ..saves.bests import REACHED
from ..saves.profile import Profile

MAX_STARS = 3  # for a level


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
