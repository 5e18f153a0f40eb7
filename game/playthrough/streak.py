"""On which days the Daily was played."""

from ..saves.profile import Profile
from .dates import day_from, day_of

ON_TIME = "on time"  # a figure of a Daily's record: it was played on its day, or into the next


def today(profile: Profile) -> int:
    return day_of(profile.store.host.unix_time())


def days_played(profile: Profile) -> set[int]:
    """A record without a tier in its key is from before there were streaks, and counts."""
    days = set()
    for key, best in profile.bests.items():
        if key.startswith("daily "):
            date, _, tier = key.removeprefix("daily ").partition(" ")
            if (not tier or best.get(ON_TIME)) and (day := day_from(date)) is not None:
                days.add(day)
    return days


def current_streak(profile: Profile) -> int:
    """It stands until a whole day has been missed."""
    days, day = days_played(profile), today(profile)
    return _days_up_to(days, day) or _days_up_to(days, day - 1)


def longest_streak(profile: Profile) -> int:
    days = days_played(profile)
    return max([_days_up_to(days, day) for day in days if day + 1 not in days], default=0)


def _days_up_to(days: set[int], last: int) -> int:
    count = 0
    while last - count in days:
        count += 1
    return count
