"""How a world is spread over the pages of the map."""

from collections.abc import Sequence
from itertools import groupby

from ..rules.level import Level

MIN_LEVELS, MAX_LEVELS = 4, 12


def page_sizes(levels: Sequence[Level]) -> list[int]:
    """A long world breaks where its palette changes. Short runs are joined, and long ones split."""
    if len(levels) <= MAX_LEVELS:
        return [len(levels)]
    runs: list[int] = []
    for _, run in groupby(levels, lambda level: level.palette):
        size = len(list(run))
        if runs and min(size, runs[-1]) < MIN_LEVELS:
            size += runs.pop()
        runs.append(size)
    return [
        size * (part + 1) // parts - size * part // parts
        for size in runs
        for parts in [-(-size // MAX_LEVELS)]
        for part in range(parts)
    ]
