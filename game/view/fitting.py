"""How words fit a box: on more lines first, and then in smaller letters. None is ever cut."""

from collections.abc import Iterator
from typing import NamedTuple

from .lettering import Lettering

LEGIBLE = 9  # points: only words that fit in no other way are smaller


class Fit(NamedTuple):
    lines: list[str]
    size: int


def fit(lettering: Lettering, words: str, size: int, floor: int, box: tuple[int, int]) -> Fit:
    """As large as may be, in pixels. A word is broken only if it is too wide at the `floor`."""
    width, height = max(box[0], 1), box[1]
    for tried in _sizes(size, floor):
        most = max(height // lettering.height(tried), 1)
        is_too_tall = tried > floor and lettering.height(tried) > height
        if is_too_tall or lettering.width(words, tried) > width * most * 5 // 4:
            continue  # wrapping takes time
        lines = lettering.wrap(words, tried, width)
        if len(lines) <= most and (
            tried <= floor
            or " ".join(lines) == words
            or lettering.widest_word(words, tried) <= width
        ):
            return Fit(lines, tried)
    return Fit([words], 1)


def _sizes(size: int, floor: int) -> Iterator[int]:
    """In steps of a tenth or so, since each size opens a font. The floor is among them."""
    while size > 0:
        yield size
        smaller = size - max(size // 12, 1)
        size = max(smaller, floor) if size > floor else smaller
