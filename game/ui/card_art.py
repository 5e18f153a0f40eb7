"""Playing cards: a shaped frame, a lit window, a name plate, a few words and a band at the foot."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from .. import text
from ..view.fitting import LEGIBLE, fit
from ..view.icons import icon
from ..view.paint import centred, gradient
from ..view.theme import BLACK, GROUND, INK, MUTED, PANEL, WHITE, Colour, mix
from .framing import SHADOW, SLANT, Shape, cut_out, outline, ribbon, showcase
from .pen import SMALLEST_TEXT
from .widgets import Page, Picture

# Points
FRAME, PADDING, CORNER = 4, 6, 20
BAND_PICTURE, PIP = 22, 11
LEAST_WINDOW = 54  # for a picture to stand above the words
TINY_WINDOW = 24  # for which the words go into small print
SMALL_PRINT = range(SMALLEST_TEXT - 1, LEGIBLE - 1, -1)

WINDOW_SHARE = 0.45  # of an upright card's height, for which the words get smaller
BESIDE_ASPECT = 0.72  # of a window that stands beside the words
LINE = 1.3  # from one line to the next, in letter sizes
MOST_PIPS = 5
DIAMOND = "P 0 -10 9 0 0 10 -9 0"

Line = tuple[str, int, Colour]  # words, and their size in pixels


class Card(NamedTuple):
    colour: Colour
    shape: Shape
    picture: Picture
    title: str
    kind: str
    sentence: str
    band: str = ""
    band_picture: Picture | None = None
    band_is_lit: bool = False
    pips: tuple[int, int] = (0, 0)  # lit, and in all
    is_rare: bool = False

    @property
    def spoken(self) -> str:
        return text.read_aloud((self.kind, self.sentence, self.band))


class Style(NamedTuple):
    """Cards that lie together share one."""

    is_upright: bool  # the picture stands above the words, and not beside them
    points: int
    window: int  # its height; less than nothing if the words do not fit


class CardPainter:
    def __init__(self, page: Page, size: tuple[int, int]) -> None:
        self.page, self.px, self.lettering, self.size = page, page.px, page.lettering, size
        self.frame, self.padding = page.px(FRAME), page.px(PADDING)
        self.inside = Rect((0, 0), size).inflate(-2 * self.frame, -2 * self.frame)
        self.beside = round(min(self.inside.height * BESIDE_ASPECT, self.inside.width / 2))
        self.corner = min(page.px(CORNER), min(size) / 6)
        self.largest = min(max(round(min(size) / page.px(12)), SMALLEST_TEXT + 2), 17)

    def style(self, cards: Sequence[Card]) -> Style:
        """Upright if that leaves room for a picture, with words as large as may be."""
        inside, comfortable = self.inside, range(self.largest, SMALLEST_TEXT - 1, -1)
        if inside.width < 1.5 * inside.height:
            wanted = int(inside.height * WINDOW_SHARE)
            points, window = self._largest(cards, inside.width, comfortable, wanted)
            if inside.width < inside.height and window < self.px(TINY_WINDOW):
                points, window = self._largest(
                    cards, inside.width, SMALL_PRINT, self.px(TINY_WINDOW)
                )
            if window >= self.px(LEAST_WINDOW) or inside.width < inside.height:
                return Style(True, points, min(window, inside.width))
        points, spare = self._largest(cards, inside.width - self.beside, comfortable, 0)
        if spare < -self.padding:
            points, spare = self._largest(cards, inside.width - self.beside, SMALL_PRINT, 0)
        return Style(False, points, inside.height if spare >= -self.padding else spare)

    def merit(self, style: Style) -> float:
        """The side of its picture, of which one beside the words counts for less."""
        across = self.inside.width if style.is_upright else self.beside * 0.7
        too_small = max(SMALLEST_TEXT - style.points, 0)
        return min(across, style.window) - too_small * self.px(LEAST_WINDOW)

    def paint(self, card: Card, style: Style) -> Surface:
        colour, inside, points = card.colour, self.inside, style.points
        face = gradient(self.size, (mix(SHADOW, colour, 0.15), mix(GROUND, PANEL, 0.7)))
        window, column = inside.copy(), inside.copy()
        if style.is_upright:
            window.height = max(style.window, 0)
            column.top, column.height = window.bottom, inside.height - window.height
        else:
            window.width = self.beside
            column.left, column.width = window.right, inside.width - window.width
        self._paint_window(face, card, window)
        column.width -= self._lean(card)
        name = self._name_plate(card, column.width, points)
        overlap = name.get_height() // 4 if style.is_upright else -self.px(4)
        face.blit(name, name.get_rect(midtop=(self._placed(column).centerx, column.top - overlap)))
        top = column.top + name.get_height() - overlap
        foot = inside.bottom - self._band_height(card, column.width, points)
        room = Rect(column.left, top, column.width, foot - top)
        self._write(face, self._lines(card, column.width, points), room)
        if card.band:
            band = Rect(column.left, foot, column.width, inside.bottom - foot)
            self._paint_band(face, card, band, points)
        return self._framed(face, card)

    def _placed(self, part: Rect) -> Rect:
        return self.page.mirror.within(part, self.size[0])

    def _framed(self, face: Surface, card: Card) -> Surface:
        colour, corner = card.colour, self.corner
        shape = [(-x, y) for x, y in card.shape] if self.page.mirror.is_on else card.shape
        pale, deep = mix(colour, WHITE, 0.6), mix(colour, BLACK, 0.45)
        shine = (
            (WHITE, colour, WHITE, colour, pale) if card.is_rare else (pale, colour, deep, colour)
        )
        image = gradient(self.size, shine)
        inner = outline(shape, self.inside, corner - self.frame / 3)
        image.blit(cut_out(face, inner, GROUND), (0, 0))
        return cut_out(image, outline(shape, image.get_rect(), corner), colour)

    def _lean(self, card: Card) -> int:
        """The pixels that a slanted frame takes from the right of the words."""
        foot, widest = max([x for x, y in card.shape if y > 0]), max(card.shape)[0]
        return int(self.corner * (1 - foot / widest))

    def _largest(
        self, cards: Sequence[Card], width: int, sizes: range, wanted: int
    ) -> tuple[int, int]:
        """The first size that leaves the `wanted` height, or else the last; and what it leaves."""
        for points in sizes:
            if (spare := self._spare(cards, width, points)) >= wanted:
                break
        return points, spare

    def _spare(self, cards: Sequence[Card], width: int, points: int) -> int:
        """The height that the wordiest card leaves."""
        heights = [
            _height(self._lines(card, room, points)) + self._band_height(card, room, points)
            for card in cards
            for room in (width - self._lean(card),)
        ]
        return self.inside.height - self._name_height(points) - max(heights) - self.px(points - 8)

    def _name_height(self, points: int) -> int:
        return self.px(2 * max(points, SMALLEST_TEXT) - 3)

    def _name_plate(self, card: Card, width: int, points: int) -> Surface:
        size = width - self.padding * 4 // 3, self._name_height(points)
        words = self.page.fitted(
            card.title, points + 3, GROUND, max(size[0] - int(size[1] * SLANT), 1)
        )
        return ribbon(words, size, card.colour)

    def _wrapped(self, words: str, points: int, colour: Colour, width: int) -> list[Line]:
        box = width, self.page.layout.screen.height
        lines, size = fit(self.lettering, words, self.px(points), self.px(LEGIBLE), box)
        return [(line, size, colour) for line in lines]

    def _lines(self, card: Card, width: int, points: int) -> list[Line]:
        width -= 3 * self.padding
        kind = self._wrapped(card.kind, _lesser(points), mix(card.colour, WHITE, 0.25), width)
        return kind + self._wrapped(card.sentence, points, INK, width)

    def _band_lines(self, card: Card, width: int, points: int) -> list[Line]:
        colour = GROUND if card.band_is_lit else mix(INK, MUTED, 0.4)
        width -= self.px(BAND_PICTURE) + 5 * self.padding
        return self._wrapped(card.band, _lesser(points), colour, width)

    def _band_height(self, card: Card, width: int, points: int) -> int:
        height = _height(self._band_lines(card, width, points))
        return height and max(height, self.px(BAND_PICTURE)) + self.px(max(2 * points - 21, 2))

    def _write(self, image: Surface, lines: list[Line], room: Rect) -> None:
        top = room.centery - _height(lines) // 2
        for words, size, colour in lines:
            line = self.lettering.line(words, size, colour, max(room.width, 1))
            image.blit(line, line.get_rect(midtop=(self._placed(room).centerx, top)))
            top += round(size * LINE)

    def _paint_window(self, image: Surface, card: Card, window: Rect) -> None:
        image.blit(showcase(window.size, card.colour, SHADOW), self._placed(window))
        (lit, pips), step = card.pips, self.px(PIP)
        pips *= 1 < pips <= MOST_PIPS
        stage = window.inflate(-window.width // 7, -window.height // 5)
        stage.y -= self.px(3)  # the name plate hides the foot of the window
        if min(stage.size) > 0:
            image.blit(*centred(card.picture(stage.size), *self._placed(stage).center))
        row = Rect(0, 0, pips * step + step // 2, step * 3 // 2)
        row.midbottom = window.centerx, window.bottom - self.px(7)
        if window.width > 1.4 * window.height:  # there is room beside the picture
            row.right = window.right - self.padding
        pygame.draw.rect(image, GROUND, self._placed(row) if pips else Rect(), 0, step)
        for index in range(pips):
            place = row.left + step * (index + 0.75), row.centery
            layers = [(step + 2, WHITE if index < lit else card.colour), (step * 2 // 3, GROUND)]
            for size, colour in layers[: 1 + (index >= lit)]:
                self.page.mirror.onto(image, [centred(icon(DIAMOND, size, colour), *place)])

    def _paint_band(self, image: Surface, card: Card, band: Rect, points: int) -> None:
        colour = mix(card.colour, WHITE, 0.5) if card.band_is_lit else GROUND
        whole = Rect(band.topleft, (self.inside.right - band.left, band.height))
        pygame.draw.rect(image, colour, self._placed(whole))
        side, lines = self.px(BAND_PICTURE), self._band_lines(card, band.width, points)
        width = max([self.lettering.width(words, size) for words, size, _ in lines])
        left = band.centerx - (side + self.padding + width) // 2
        if card.band_picture:
            picture = centred(card.band_picture((side, side)), left + side / 2, band.centery)
            self.page.mirror.onto(image, [picture])
        height = band.height - self.frame  # or its inner edge would clip the last line's tails
        self._write(image, lines, Rect(left + side + self.padding, band.top, width, height))


def _lesser(points: int) -> int:
    return max(points - 3, min(points, SMALLEST_TEXT))


def _height(lines: list[Line]) -> int:
    return sum([round(size * LINE) for _, size, _ in lines])
