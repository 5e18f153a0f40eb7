"""What the game knows of characters by itself. The page has no `unicodedata`."""

from ..text.catalogue import in_use

SOFT_HYPHEN, ZERO_WIDTH_SPACE = "\u00ad", "\u200b"
LONGEST_CLUSTER = 16  # characters: more than any syllable or emoji, but no tower of marks

_CONTROLS = [*range(0x20), *range(0x7F, 0xA0)]
_OVERRIDES = [0x202D, 0x202E]  # they would show a name backwards
_SURROGATES = range(0xD800, 0xE000)
_REPLACEMENT = "\ufffd"
_HARMLESS: dict[int, str | None] = {
    **dict.fromkeys(_CONTROLS + _OVERRIDES),
    **dict.fromkeys(map(ord, "\t\n\v\f\r\x85\u2028\u2029"), " "),
}
# Marks that only steer direction or breaks, and twins of signs that the game's font has.
_SIMPLER: dict[int, str | None] = {
    **dict.fromkeys(map(ord, "\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff")),
    **dict.fromkeys([*range(0x202A, 0x202D), *range(0x2066, 0x206A)]),
    **dict.fromkeys(map(ord, "\u2007\u2009\u202f"), " "),
    **dict.fromkeys(map(ord, "\u2010\u2011"), "-"),
}
_RIGHT_TO_LEFT = (
    ("\u0590", "\u08ff"),
    ("\ufb1d", "\ufdff"),
    ("\ufe70", "\ufefc"),
    ("\U00010800", "\U00010fff"),
    ("\U0001e800", "\U0001efff"),
)


def harmless(words: str) -> str:
    """Without what no font can draw and no library accepts."""
    if words.isprintable():
        return words
    kept = words.translate(_HARMLESS)
    return "".join([_REPLACEMENT if ord(it) in _SURROGATES else it for it in kept])


def simplified(words: str) -> str:
    """The same to the eye, in a line that runs from left to right."""
    return words.translate(_SIMPLER)


def is_among(letter: str, ranges: tuple[tuple[str, str], ...]) -> bool:
    """The `ranges` are in order."""
    return letter >= ranges[0][0] and any(first <= letter <= last for first, last in ranges)


def runs_right_to_left(words: str, *, is_preferred: bool) -> bool:
    """By its first letter; or by any, for a reader by whom that direction `is_preferred`."""
    directions = (is_among(letter, _RIGHT_TO_LEFT) for letter in words if letter.isalpha())
    return any(directions) if is_preferred else next(directions, False)


def isolated(typed: str) -> str:
    """A name keeps its own direction, and so its punctuation, in a line that runs the other way."""
    is_alike = runs_right_to_left(typed, is_preferred=False) == in_use().is_right_to_left
    return typed if is_alike or not typed else f"\u2068{typed}\u2069"
