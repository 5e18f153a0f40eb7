"""The campaign's levels, and how a player's records find them after the author's changes."""

import zlib
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from itertools import count

from ..rules.level import Level
from . import first_edition, level_text
from .words import word_of

KEY_PREFIX = "campaign "
NUMBERED_PREFIX = "level "  # saves of format 1 may know a level by its number


@cache
def record_key(level: Level) -> str:
    """A checksum of each row, then its name: enough to find the level again after a change."""
    words = list(map(word_of, level.cells))
    rows = [words[start : start + level.columns] for start in range(0, len(words), level.columns)]
    return f"{KEY_PREFIX}{'.'.join(map(_checksum, rows))} {level.name}"


class Campaign:
    """Read only as far as needed, so that level 1 does not wait for the rest."""

    def __init__(self, content: str, source: str) -> None:
        self._unread = level_text.parse_levels(content.splitlines(), source)
        self._levels: list[Level] = []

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
        return map(record_key, self)

    @property
    def is_stock(self) -> bool:
        """Rather than an author's own. Every edition keeps the names of the first."""
        names = [level.name for level in self]
        return all(name in names for name in first_edition.NAMES)

    def first_edition_keys(self) -> list[str]:
        """In the order that early saves knew. Of an author's campaign, only today's is known."""
        if not self.is_stock:
            return list(self.keys())
        named = {level.name: level for level in self}
        return [record_key(named[name]) for name in first_edition.NAMES]

    def key_now(self, level: Level) -> str:
        """The level may have been redrawn or renamed since a game on it began."""
        old = record_key(level)
        return self.moved_records([old]).get(old, old)

    def number_now(self, level: Level, number: int) -> int:
        """Where a level is that had this number when a game on it began."""
        if self.level(number) == level:
            return number
        key, keys = self.key_now(level), list(self.keys())
        return keys.index(key) + 1 if key in keys else number

    def moved_records(self, recorded: Collection[str]) -> dict[str, str]:
        """The new key of each record whose level has been renamed or redrawn."""
        lost = {key: True for key in recorded if key.startswith((KEY_PREFIX, NUMBERED_PREFIX))}
        keys = self.keys()
        while lost and (key := next(keys, "")):
            lost.pop(key, None)
        if not lost:
            return {}
        finder = _Finder(list(self.keys()), self.first_edition_keys(), recorded)
        return {old: new for old in lost if (new := finder.find(old))}


class _Finder:
    """A record that fits no level stays as it is: a wrong guess would move stars for good."""

    def __init__(self, keys: list[str], numbered: list[str], recorded: Collection[str]) -> None:
        self.taken = dict.fromkeys(recorded)
        self.having: dict[str, list[str]] = {}  # a number, a name, bricks or a row: the keys
        for number, key in enumerate(numbered, 1):
            self.having[f"{NUMBERED_PREFIX}{number}"] = [key]
        for key in keys:
            for trait in (*_whole_traits(key), *_rows(key)):
                self.having.setdefault(trait, []).append(key)

    def find(self, old: str) -> str:
        sure = [self.having.get(trait, []) for trait in (old, *_whole_traits(old))]
        new = next((keys[0] for keys in sure if len(keys) == 1), "") or self._most_alike(old)
        self.taken[new] = None
        return new

    def _most_alike(self, old: str) -> str:
        """The first without a record that shares the most rows, if those are at least half."""
        rows = _rows(old)
        shared = Counter(key for row in rows for key in self.having.get(row, ()))
        for key in sorted(shared, key=lambda key: -shared[key]):
            if key not in self.taken and 2 * shared[key] >= max(len(rows), len(_rows(key))):
                return key
        return ""


def _checksum(row: list[str]) -> str:
    is_empty = row.count(".") == len(row)
    return "" if is_empty else f"{zlib.crc32(' '.join(row).encode()) & 0xFFFF:04x}"


def _whole_traits(key: str) -> list[str]:
    if not key.startswith(KEY_PREFIX):
        return []
    bricks, _, name = key.removeprefix(KEY_PREFIX).partition(" ")
    return [f"bricks {bricks}", f"name {name}"] if name else [f"bricks {bricks}"]


def _rows(key: str) -> list[str]:
    """Each different row that has bricks."""
    bricks = key.removeprefix(KEY_PREFIX).partition(" ")[0] if key.startswith(KEY_PREFIX) else ""
    return [row for row in dict.fromkeys(bricks.split(".")) if row]
