"""What a level is. The `levels` package reads it from files."""

from typing import NamedTuple

from .rows import BrickKind
from .script import Script

MAX_COLUMNS = 14
MAX_ROWS = 18
MAX_TEXT = 80  # characters in a name, an author or a hint
PALETTES = 6
PARS = 5, 999  # seconds
MAX_ID = 12
COLOURS = "roygcbpw"
# Invisible, but part of Persian words, of emoji and of flags such as Scotland's.
JOINERS = "\u200c\u200d" + "".join(map(chr, range(0xE0020, 0xE0080)))


class Brick(NamedTuple):
    kind: BrickKind
    colour: str = "w"
    bonus: str = ""  # the power-up that it holds


class Level(NamedTuple):
    name: str
    columns: int
    cells: tuple[Brick | None, ...]  # row by row
    author: str = ""
    hint: str = ""
    palette: int = 1
    script: Script = Script()
    par: int = 0  # seconds at the normal difficulty; without one, it follows from the bricks
    id: str = ""  # by which stars find it in a campaign, however it changes

    @property
    def rows(self) -> int:
        return len(self.cells) // self.columns

    @property
    def breakable(self) -> int:
        return len([brick for brick in self.cells if brick and not brick.kind.is_wall])

    @property
    def health(self) -> list[int]:
        return [it.kind.hits if it and it.kind.starts_solid else 0 for it in self.cells]

    @property
    def has_boss(self) -> bool:
        return any(brick.kind.is_core for brick in self.cells if brick)


def tidy(words: str) -> str:
    """One line with single spaces and no control characters."""
    if not words.isprintable():
        words = "".join([it if it.isprintable() or it in JOINERS else " " for it in words])
    return " ".join(words.split())
