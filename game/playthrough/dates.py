"""The Daily's days, counted in UTC from 1970."""

from time import gmtime  # it converts a time, and reads no clock

SECONDS_A_DAY = 86_400
DAYS_BEFORE_1970 = 719_469  # as `day_from` counts them


def day_of(unix_time: float) -> int:
    return int(unix_time // SECONDS_A_DAY)


def date_of(day: int) -> str:
    return "{}-{:02}-{:02}".format(*gmtime(day % 1_000_000 * SECONDS_A_DAY)[:3])


def day_from(date: str) -> int | None:
    """The reverse of `date_of`. None for anything that it does not write."""
    try:
        year, month, day_of_month = map(int, date.split("-"))
    except ValueError:
        return None
    year, month = divmod(year * 12 + month - 3, 12)  # from March, so that a leap day comes last
    days_before_year = year * 365 + year // 4 - year // 100 + year // 400
    day = days_before_year + (153 * month + 2) // 5 + day_of_month - DAYS_BEFORE_1970
    return day if date_of(day) == date else None
