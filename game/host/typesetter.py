"""How the game asks a host for a line that its own font cannot draw."""

from typing import NamedTuple, Protocol

from pygame import Surface


class Line(NamedTuple):
    words: str  # in the order of typing, without control characters
    size: int  # pixels in an em
    language: str  # a tag such as "zh-Hant", which picks the regional forms of Han characters
    is_right_to_left: bool


class Typesetter(Protocol):
    """Shapes and draws any script, in the system's bold fonts."""

    def is_allowed(self) -> bool:
        """False in a browser that guards against fingerprinting by scrambling what it drew."""

    def clusters(self, words: str) -> list[str]:
        """What a reader takes for single letters, with accents composed where Unicode can."""

    def has_letters(self, words: str, language: str) -> bool:
        """False if one is known to be in no font."""

    def width(self, line: Line) -> int: ...

    def draw(self, line: Line, colour: tuple[int, int, int]) -> tuple[Surface, int]:
        """A picture of that width with all of the ink, and how many rows are above its baseline."""
