"""Lettering that inks each line in a colour of its own, so that it can be found on the screen."""

import itertools
import re
from collections import Counter
from contextlib import contextmanager
from typing import NamedTuple
from unittest import mock

import pygame

from game.text.catalogue import in_use
from game.view.lettering import Lettering
from game.view.theme import BLACK, INK, WHITE

# Greens that no art has. A pixel's bytes are blue, green, red and one that is unused.
MARKS = [(red, green, 1) for green in range(224, 256) for red in range(128)]
MARKED_PIXEL = re.compile(rb"\x01[\xe0-\xff][\x00-\x7f]")
CHANNELS = 0xFF0000, 0xFF00, 0xFF, 0
SOLID = 110  # of 255: a fainter pixel is not ink
TRACE = 0.05  # of a line's ink: less is only another mark's colour, blended

_inks = {}  # by all that decides a line's shape; every player shares them


class Ink(NamedTuple):
    mask: pygame.Mask
    count: int
    box: pygame.Rect  # round all of it, from its first pixel
    first: tuple[int, int]


class Line(NamedTuple):
    words: str
    size: float  # pixels, after any shrinking
    ink: Ink
    image: pygame.Surface
    source: str  # the text that it was wrapped from, or else its own words
    block: list[str]  # all the lines of that text
    wrapped_at: tuple[int, int] = (0, 0)  # a size and a width


class Sighting(NamedTuple):
    line: Line
    hidden: int  # pixels
    box: pygame.Rect  # true only if none is hidden


class ProofLettering(Lettering):
    is_marking = True

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.lines, self.made = {}, []  # by mark; since the last `clear`
        self._marks, self._blocks = itertools.cycle(MARKS), {}
        self._plain = self.line, self.glowing, self.wrap
        self.line, self.glowing, self.wrap = self._mark_line, self._mark_glowing, self._note_wrap

    def clear(self):
        self.made, self._blocks = [], {}

    @contextmanager
    def unmarked(self):
        was_marking, self.is_marking = self.is_marking, False
        yield
        self.is_marking = was_marking

    def sightings(self, size, sprites):
        """The lines of which anything shows."""
        sheet = pygame.Surface(size, 0, 32, CHANNELS)
        sheet.fblits(sprites)
        pixels, first = sheet.get_buffer().raw, 0
        for mark, count in Counter(MARKED_PIXEL.findall(pixels)).items():  # as they first appear
            line, first = self.lines.get(tuple(mark[::-1])), pixels.find(mark, first)
            if line and count > TRACE * line.ink.count + 2:
                copies = max(round(count / line.ink.count), 1)
                y, x = divmod(first // 4, size[0])
                yield Sighting(line, copies * line.ink.count - count, line.ink.box.move(x, y))

    def _note_wrap(self, words, size, width):
        block = self._plain[2](words, size, width)
        self._blocks |= {id(line): (words, block, (size, width)) for line in block}
        return list(block)

    def _mark_line(self, words, size, colour=INK, width=0, **style):
        """White words, and figures, are stencils that will be coloured in."""
        paint = self._plain[0]
        if not self.is_marking or colour == WHITE or is_figure(words):
            return paint(words, size, colour, width, **style)
        shrunk = min(width / max(self.width(words, size), 1), 1) if width else 1
        return self._marked(words, size * shrunk, paint, words, size, WHITE, width, **style)

    def _mark_glowing(self, words, size, colour, glow):
        paint = self._plain[1]
        if not self.is_marking:
            return paint(words, size, colour, glow)
        return self._marked(words, size, paint, words, size, WHITE, BLACK)

    def _marked(self, words, size, paint, *arguments, **style):
        key = in_use().tag, arguments, *style.items()
        if key not in _inks:
            with self.unmarked():
                _inks[key] = _ink_of(paint(*arguments, **style))
        ink, mark = _inks[key], next(self._marks)
        image = ink.mask.to_surface(setcolor=mark, unsetcolor=(0, 0, 0, 0))
        line = Line(words, size, ink, image, *self._blocks.get(id(words), (words, [words])))
        if ink.count:
            self.lines[mark] = line
            self.made.append(line)
        return image


def is_figure(words):
    """Scores are put together from these, and bricks may cover the numbers of the editor's rows."""
    return len(words) <= 2 and not any(map(str.isalpha, words))


def _ink_of(white):
    sheet = pygame.Surface(white.get_size())
    sheet.blit(white, (0, 0))
    mask = pygame.mask.from_threshold(sheet, WHITE, (*[255 - SOLID] * 3, 255))
    if not mask.count():
        return Ink(mask, 0, pygame.Rect(), (0, 0))
    box = mask.to_surface(unsetcolor=(0, 0, 0, 0)).get_bounding_rect()
    left = next(x for x in range(box.left, box.right) if mask.get_at((x, box.top)))
    return Ink(mask, mask.count(), box.move(-left, -box.top), (left, box.top))


@contextmanager
def proofing():
    """Windows that open meanwhile mark their lines, and leave out what would discolour a mark."""
    no_glow = pygame.Surface((0, 0)), (0, 0)
    with (
        mock.patch("game.ui.window.Lettering", ProofLettering),
        mock.patch("game.ui.widgets.glow_round", lambda *_: no_glow),
        mock.patch("pygame.transform.rotozoom", lambda image, *_: image),
    ):
        yield
    _inks.clear()
