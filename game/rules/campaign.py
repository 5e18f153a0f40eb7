"""The campaign's levels, and how a player's records find them after the author's changes."""

import zlib
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import count

from . import level_text
from .level import Level

KEY_PREFIX = "campaign "
NUMBERED_PREFIX = "level "  # saves of format 1 may know a level by its number


@lru_cache(maxsize=256)
def record_key(level: Level) -> str:
    """A checksum of its bricks, then its name: either is enough to find the level again."""
    bricks = " ".join([str(level.columns), *[level_text.WORDS[brick] for brick in level.cells]])
    return f"{KEY_PREFIX}{zlib.crc32(bricks.encode()):08x} {level.name}"


class Campaign:
    """Read only as far as needed, so that level 1 does not wait for the rest."""

    def __init__(self, content: str, source: str) -> None:
        self._unread = level_text.parse_levels(content.splitlines(), source)
        self._levels: list[Level] = []
        self._keys: list[str] = []

    def __iter__(self) -> Iterator[Level]:
        for number in count(1):
            if (level := self.level(number)) is None:
                return
            yield level

    def level(self, number: int) -> Level | None:
        while len(self._levels) < number and (level := next(self._unread, None)):
            self._levels.append(level)
        return self._levels[number - 1] if 0 < number <= len(self._levels) else None

    def keys(self) -> Iterator[str]:
        """The `record_key` of each level."""
        for index, level in enumerate(self):
            if index == len(self._keys):
                self._keys.append(record_key(level))
            yield self._keys[index]

    def number_now(self, level: Level, number: int) -> int:
        """Where a level is that had this number when a game on it began."""
        if self.level(number) == level:
            return number
        old = record_key(level)
        key, keys = self.moved_records([old]).get(old, old), list(self.keys())
        return keys.index(key) + 1 if key in keys else number

    def moved_records(self, recorded: Collection[str]) -> dict[str, str]:
        """The new key of each record whose level has been renamed or redrawn."""
        lost = {key: True for key in recorded if key.startswith((KEY_PREFIX, NUMBERED_PREFIX))}
        keys = self.keys()
        while lost and (key := next(keys, "")):
            lost.pop(key, None)
        return _find_heirs(list(lost), list(self.keys()), recorded) if lost else {}


def _find_heirs(lost: list[str], keys: list[str], recorded: Collection[str]) -> dict[str, str]:
    alike: dict[str, list[str]] = {}
    for number, key in enumerate(keys, 1):
        for trait in (f"{NUMBERED_PREFIX}{number}", *_traits(key)):
            alike.setdefault(trait, []).append(key)

    heirs, taken = {}, dict.fromkeys(recorded)
    for old in lost:
        candidates = next((alike[trait] for trait in (old, *_traits(old)) if trait in alike), [])
        # Levels are won in order, so of several that are alike it is the first without a record.
        free = (key for key in candidates if key not in taken or len(candidates) == 1)
        if heir := next(free, ""):
            heirs[old], taken[heir] = heir, None
    return heirs


def _traits(key: str) -> list[str]:
    bricks, _, name = key.removeprefix(KEY_PREFIX).partition(" ")
    return [f"bricks {bricks}", f"name {name}"] if key.startswith(KEY_PREFIX) else []
