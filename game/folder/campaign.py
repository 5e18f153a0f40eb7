"""A game's levels and worlds, and how a player's records find them after the author's changes."""

import zlib
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from itertools import count

from ..levels import level_text
from ..levels.words import word_of
from ..rules.level import Level
from . import first_edition
from .description import GAME_TOML, Reader, Setting
from .game_toml import read_description
from .pages import page_sizes

KEY_PREFIX = "campaign "
ID_MARK = "#"
NUMBERED_PREFIX = "level "  # saves of format 1 may know a level by its number


@cache
def record_key(level: Level) -> str:
    """A checksum of each row, any id, and its name: enough to find the level after a change."""
    words = list(map(word_of, level.cells))
    rows = [words[start : start + level.columns] for start in range(0, len(words), level.columns)]
    mark = level.id and ID_MARK + level.id
    return f"{KEY_PREFIX}{'.'.join(map(_checksum, rows))}{mark} {level.name}"


class Campaign:
    """Read only as far as needed, so that level 1 does not wait for the rest."""

    def __init__(self, read: Reader) -> None:
        """From a folder that has been checked and tidied."""
        self.read = read
        self.description = game = read_description(read(GAME_TOML) or b"")
        self.settings = [Setting(world, game.title, read) for world in game.worlds]
        self._unread = [self._levels_of(setting) for setting in self.settings]
        self._worlds: list[list[Level]] = [[] for _ in self.settings]
        self._in_order = self._walk()
        self._levels: list[Level] = []
        self._world_of: list[int] = []

    def __iter__(self) -> Iterator[Level]:
        for number in count(1):
            if (level := self.level(number)) is None:
                return
            yield level

    def level(self, number: int) -> Level | None:
        while len(self._levels) < number and (found := next(self._in_order, None)):
            self._world_of.append(found[0])
            self._levels.append(found[1])
        return self._levels[number - 1] if 0 < number <= len(self._levels) else None

    def setting(self, number: int) -> Setting:
        """A number beyond the last level is in the last world."""
        return self.settings[self._world_of[number - 1] if self.level(number) else -1]

    def begins_world(self, number: int) -> bool:
        return number == 1 or self.setting(number) is not self.setting(number - 1)

    def first_of(self, world: int) -> Level:
        """Without reading the worlds before it."""
        return next(self._in_world(world))

    def pages(self) -> list[range]:
        """The indexes of the levels on each page of the map."""
        pages, start = [], 0
        for world in range(len(self.settings)):
            for size in page_sizes(list(self._in_world(world))):
                pages.append(range(start, start := start + size))
        return pages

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

    def _levels_of(self, setting: Setting) -> Iterator[Level]:
        name = setting.world.levels
        yield from level_text.parse_levels((self.read(name) or b"").decode().splitlines(), name)

    def _in_world(self, world: int) -> Iterator[Level]:
        known = self._worlds[world]
        for index in count():
            if index == len(known):
                if (level := next(self._unread[world], None)) is None:
                    return
                known.append(level)
            yield known[index]

    def _walk(self) -> Iterator[tuple[int, Level]]:
        for world in range(len(self.settings)):
            for level in self._in_world(world):
                yield world, level


class _Finder:
    """A record that fits no level stays as it is: a wrong guess would move stars for good."""

    def __init__(self, keys: list[str], numbered: list[str], recorded: Collection[str]) -> None:
        self.taken = dict.fromkeys(recorded)
        self.having: dict[str, list[str]] = {}  # a number, an id, a name, bricks, a row: the keys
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
    head, _, name = key.removeprefix(KEY_PREFIX).partition(" ")
    bricks, _, mark = head.partition(ID_MARK)
    return [f"id {mark}"] * bool(mark) + [f"bricks {bricks}"] + [f"name {name}"] * bool(name)


def _rows(key: str) -> list[str]:
    """Each different row that has bricks."""
    head = key.removeprefix(KEY_PREFIX).partition(" ")[0] if key.startswith(KEY_PREFIX) else ""
    return [row for row in dict.fromkeys(head.partition(ID_MARK)[0].split(".")) if row]
