"""The Daily's days, counted in UTC from 1970."""

from time import gmtime  # it converts a time, and reads no clock

SECONDS_A_DAY = 86_400


def day_of(unix_time: float) -> int:
    return int(unix_time // SECONDS_A_DAY)


def date_of(day: int) -> str:
    return "{}-{:02}-{:02}".format(*gmtime(day % 1_000_000 * SECONDS_A_DAY)[:3])
