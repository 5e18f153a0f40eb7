"""A campaign's worlds, which follow from its levels' palettes."""

from collections.abc import Sequence
from itertools import groupby

from ..rules.level import Level

MIN_LEVELS, MAX_LEVELS = 4, 12


def worlds_of(levels: Sequence[Level]) -> list[range]:
    """The indexes of each run of one palette. Short runs are joined, and long ones split."""
    sizes: list[int] = []
    for _, run in groupby(levels, lambda level: level.palette):
        size = len(list(run))
        if sizes and min(size, sizes[-1]) < MIN_LEVELS:
            size += sizes.pop()
        sizes.append(size)

    worlds, start = [], 0
    for size in sizes:
        parts = -(-size // MAX_LEVELS)
        for part in range(parts):
            worlds.append(range(start + size * part // parts, start + size * (part + 1) // parts))
        start += size
    return worlds
