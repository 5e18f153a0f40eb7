"""Text as cached sprites."""

import io
from functools import lru_cache

import pygame
from pygame import Surface

from .paint import blank, faded, scaled
from .theme import BLACK, INK, Colour

MAX_SIZE = 264  # pixels: the logo on the largest canvas
ELLIPSIS = "…"
BEYOND_LATIN_1 = "\u2013\u2014\u2018\u2019\u201c\u201d•…"  # the rest of the web build's font
# Some systems save an accent apart from its letter, and the page has no `unicodedata` to join them.
ACCENTS = {
    "\u0300": ("AEIOUaeiou", "ÀÈÌÒÙàèìòù"),
    "\u0301": ("AEIOUYaeiouy", "ÁÉÍÓÚÝáéíóúý"),
    "\u0302": ("AEIOUaeiou", "ÂÊÎÔÛâêîôû"),
    "\u0303": ("ANOano", "ÃÑÕãñõ"),
    "\u0308": ("AEIOUaeiouy", "ÄËÏÖÜäëïöüÿ"),
    "\u030a": ("Aa", "Åå"),
    "\u0327": ("Cc", "Çç"),
}


class Lettering:
    def __init__(self, font_file: bytes) -> None:
        self._font_file = font_file
        self._font = lru_cache(maxsize=24)(self._open)
        self.line = lru_cache(maxsize=48)(self._line)
        self.glowing = lru_cache(maxsize=4)(self._glowing)

    def wrap(self, words: str, size: int, width: int) -> list[str]:
        lines: list[str] = []
        for word in _unbreakable(words):
            if lines and self.width(f"{lines[-1]} {word}", size) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def width(self, words: str, size: int) -> int:
        return self._font(size).size(_drawable(words))[0]

    def fitting_size(self, words: str, size: int, width: float, margin: int = 0) -> int:
        """`size`, or less if the words and a `margin` that shrinks with them are too wide."""
        needed = max(self.width(words, size) + margin, 1)
        return min(size, int(size * width / needed))

    def _open(self, size: int) -> pygame.font.Font:
        return pygame.font.Font(io.BytesIO(self._font_file), max(1, min(size, MAX_SIZE)))

    def _line(
        self, words: str, size: int, colour: Colour = INK, width: int = 0, *, outline: bool = False
    ) -> Surface:
        """Cut short with an ellipsis if it is wider than a given `width`."""
        if outline:
            return _outlined(self._line(words, size, colour, width), max(round(size / 11), 1))
        if width and (full := self.width(words, size)) > width:
            kept = len(words) * width // full
            while kept > 0 and self.width(words[:kept] + ELLIPSIS, size) > width:
                kept -= 1
            words = words[:kept].rstrip() + ELLIPSIS
        if not self.width(words, size):  # SDL_ttf refuses to draw nothing
            return blank(1, size, colour)
        return self._font(size).render(_drawable(words), True, colour).convert_alpha()

    def _glowing(self, words: str, size: int, colour: Colour, glow: Colour) -> Surface:
        margin = size // 3
        letters = self._line(words, size, colour)
        image = blank(letters.get_width() + 2 * margin, letters.get_height(), glow).convert_alpha()
        image.blit(self._line(words, size, glow), (margin, 0))
        step = max(size // 7, 1)
        small = max(image.get_width() // step, 1), max(image.get_height() // step, 1)
        blurred = faded(scaled(image, small), 0.9)
        image = scaled(blurred, image.get_size())
        image.blit(letters, (margin, 0))
        return image


def _unbreakable(words: str) -> list[str]:
    """Its words, but a number keeps its unit of one letter."""
    parts: list[str] = []
    for word in words.split():
        if parts and parts[-1][-1].isdigit() and word[0].isalpha() and not word[1:].strip(".,:;"):
            parts[-1] += f" {word}"
        else:
            parts.append(word)
    return parts


def _outlined(letters: Surface, rim: int) -> Surface:
    """So that they can be read over a brick of their own colour."""
    width, height = letters.get_size()
    shadow, steps = letters.copy(), (0, rim, 2 * rim)
    shadow.fill(BLACK, special_flags=pygame.BLEND_RGB_MULT)
    wide, image = [Surface((width + 2 * rim, height), pygame.SRCALPHA, letters) for _ in range(2)]
    wide.fblits([(shadow, (x, 0)) for x in steps])
    image.fblits([*[(wide, (0, y - rim)) for y in steps], (letters, (rim, 0))])
    return image


def _drawable(words: str) -> str:
    """The same on both hosts: a letter that the subset font lacks shows as a question mark."""
    if words.isascii() and words.isprintable():
        return words or " "
    for accent, letters in ACCENTS.items():
        if accent in words:
            for bare, accented in zip(*letters, strict=True):
                words = words.replace(bare + accent, accented)
    return "".join(
        [
            letter if letter in BEYOND_LATIN_1 or (letter <= "ÿ" and letter.isprintable()) else "?"
            for letter in words
        ]
    )
