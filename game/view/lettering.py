"""Text as cached sprites. The game's font draws a line if it has every letter; else the host."""

import io
from functools import cached_property, lru_cache

import pygame
from pygame import Rect, Surface

from ..host.base import Assets
from ..host.typesetter import Line, Typesetter
from ..text import catalogue
from . import wrapping
from .paint import blank, faded, scaled
from .theme import BLACK, INK, Colour
from .writing import LONGEST_CLUSTER, harmless, runs_right_to_left, simplified

MIN_SIZE = 4  # pixels: any smaller, and a letter's width may round to nothing
MAX_SIZE = 264  # pixels: the logo on the largest canvas
MAX_WIDTH = 16_000  # pixels: a browser's canvas ends soon after
CAPITAL_HEIGHT = 0.72  # of the line's part above the baseline


class Lettering:
    def __init__(self, host: Assets) -> None:
        self._host, self._font_file = host, host.read_font()
        self._own_letters = frozenset(host.read_asset("view/font_letters.txt").decode()) - {"\n"}
        self._font = lru_cache(maxsize=24)(self._open)
        self._drawable = lru_cache(maxsize=256)(self._prepare)
        self._clusters = lru_cache(maxsize=64)(self._split)
        self._host_width = lru_cache(maxsize=1024)(lambda line: self._typesetter.width(line))
        self.line = lru_cache(maxsize=48)(self._line)
        self.glowing = lru_cache(maxsize=4)(self._glowing)
        self._caches = self._drawable, self.line, self.glowing
        self.was_refused = False  # the browser forbade a line, which then had question marks

    def forget(self) -> None:
        """The language has changed, and with it the forms and direction of some lines."""
        for cache in self._caches:
            cache.cache_clear()

    @property
    def is_forbidden(self) -> bool:
        """Whether the browser keeps the game from all letters beyond its own font."""
        return not self._typesetter.is_allowed()

    def can_draw(self, words: str, language: str = "") -> bool:
        """Whether no letter would be missing, as far as the host can tell."""
        if self._has_letters(simplified(words := self._composed(words))):
            return True
        language = language or catalogue.in_use().tag
        return not self.is_forbidden and self._typesetter.has_letters(words, language)

    def wrap(self, words: str, size: int, width: int) -> list[str]:
        """It breaks a word that is wider than `width`; `widest_word` tells of one beforehand."""
        words = self._composed(words)
        return wrapping.wrap(words, width, lambda line: self.width(line, size), self._clusters)

    def unbreakable(self, words: str) -> list[str]:
        """Each word with its space. In Chinese and Japanese, a word is about one character."""
        return wrapping.unbreakable(self._composed(words), self._clusters)

    def first_letter(self, words: str) -> str:
        """With its accents."""
        return self._clusters(self._composed(words))[0]

    def widest_word(self, words: str, size: int) -> int:
        return max([self.width(word.rstrip(), size) for word in self.unbreakable(words)], default=0)

    def width(self, words: str, size: int) -> int:
        drawable = self._drawable(words)
        if isinstance(drawable, str):
            return self._font(size).size(drawable)[0]
        return self._host_width(drawable._replace(size=_bounded(size)))

    def height(self, size: int) -> int:
        return self._font(size).get_height()

    def fitting_size(self, words: str, size: int, width: float, margin: int = 0) -> int:
        """`size`, or less if the words and a `margin` that shrinks with them are too wide."""
        needed = max(self.width(words, size) + margin, 1)
        return min(size, int(size * width / needed))

    @cached_property
    def _typesetter(self) -> Typesetter:
        return self._host.open_typesetter()

    def _open(self, size: int) -> pygame.font.Font:
        return pygame.font.Font(io.BytesIO(self._font_file), _bounded(size))

    def _has_letters(self, words: str) -> bool:
        return self._own_letters.issuperset(words)

    def _split(self, words: str) -> list[str]:
        if self._has_letters(simplified(words)):
            return list(words)
        return [cluster[:LONGEST_CLUSTER] for cluster in self._typesetter.clusters(words)]

    def _composed(self, words: str) -> str:
        return words if self._has_letters(words) else "".join(self._clusters(harmless(words)))

    def _prepare(self, words: str) -> str | Line:
        """Words for the game's font, or a line for the host that still lacks its size."""
        if self._has_letters(words):
            return words or " "
        plain = simplified(words := self._composed(words))
        if self._has_letters(plain):
            return plain or " "
        if self.is_forbidden:
            self.was_refused = True
            return "".join([it if self._has_letters(it) else "?" for it in self._clusters(plain)])
        language = catalogue.in_use()
        direction = runs_right_to_left(words, is_preferred=language.is_right_to_left)
        return Line(words, 0, language.tag, direction)

    def _line(
        self, words: str, size: int, colour: Colour = INK, width: int = 0, *, outline: bool = False
    ) -> Surface:
        """Its letters shrink until they fit a given `width`. Its height stays that of `size`."""
        if outline:
            return _outlined(self._line(words, size, colour, width), max(round(size / 11), 1))
        room, fitted = max(width, 1) if width else MAX_WIDTH, size
        while (needed := self.width(words, fitted)) > room and fitted > MIN_SIZE:
            fitted = min(fitted - 1, fitted * room // needed + 1)
        height = self.height(size)
        if not 0 < needed <= MAX_WIDTH:  # SDL_ttf refuses to draw nothing
            return blank(1, height, colour)
        image = self._draw(words, fitted, colour)
        if needed > room:
            image = scaled(image, (room, image.get_height()))
        if image.get_height() == height:
            return image
        padded = blank(image.get_width(), height, colour).convert_alpha()
        padded.blit(image, (0, (height - image.get_height()) // 2))
        return padded

    def _draw(self, words: str, size: int, colour: Colour) -> Surface:
        drawable, font = self._drawable(words), self._font(size)
        if isinstance(drawable, str):
            image = font.render(drawable, True, colour).convert_alpha()
            if image.get_height() == font.get_height():
                return image
            baseline = max(font.get_ascent(), *[it[3] for it in font.metrics(drawable) if it])
        else:
            image, baseline = self._typesetter.draw(drawable._replace(size=_bounded(size)), colour)
        return _seated(image.convert_alpha(), baseline, font, colour)

    def _glowing(self, words: str, size: int, colour: Colour, glow: Colour) -> Surface:
        margin = size // 3
        letters = self._line(words, size, colour)
        image = blank(letters.get_width() + 2 * margin, letters.get_height(), glow).convert_alpha()
        image.blit(letters, (margin, 0))
        step = max(size // 7, 1)
        small = max(image.get_width() // step, 1), max(image.get_height() // step, 1)
        blurred = faded(_silhouette(scaled(image, small), glow), 0.9)
        image = scaled(blurred, image.get_size())
        image.blit(letters, (margin, 0))
        return image


def _bounded(size: int) -> int:
    return max(MIN_SIZE, min(size, MAX_SIZE))


def _seated(image: Surface, baseline: int, font: pygame.font.Font, colour: Colour) -> Surface:
    """On a line of the font's height and baseline. Marks that reach beyond it are flattened."""
    width, height, ink = image.get_width(), font.get_height(), image.get_bounding_rect()
    line, drop = blank(width, height, colour).convert_alpha(), font.get_ascent() - baseline
    top, bottom = baseline - round(font.get_ascent() * CAPITAL_HEIGHT), baseline
    for start, end, room in (
        (ink.top, min(top, ink.bottom), Rect(0, 0, width, top + drop)),
        (max(top, ink.top), min(bottom, ink.bottom), Rect(0, top + drop, width, bottom - top)),
        (max(bottom, ink.top), ink.bottom, Rect(0, bottom + drop, width, height - bottom - drop)),
    ):
        if start < end:
            band = image.subsurface(0, start, width, end - start)
            if band.get_height() > room.height:
                band = scaled(band, room.size)
            line.blit(band, band.get_rect(top=start + drop).clamp(room))
    return line


def _silhouette(letters: Surface, colour: Colour) -> Surface:
    """Much quicker than having the host draw them again in that colour."""
    image = letters.copy()
    image.fill(BLACK, special_flags=pygame.BLEND_RGB_MULT)
    image.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return image


def _outlined(letters: Surface, rim: int) -> Surface:
    """So that they can be read over a brick of their own colour."""
    width, height = letters.get_size()
    shadow, steps = _silhouette(letters, BLACK), (0, rim, 2 * rim)
    wide, image = [Surface((width + 2 * rim, height), pygame.SRCALPHA, letters) for _ in range(2)]
    wide.fblits([(shadow, (x, 0)) for x in steps])
    image.fblits([*[(wide, (0, y - rim)) for y in steps], (letters, (rim, 0))])
    return image
