"""Cards with a picture, a few words and a band at the foot, set as large as their room allows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from .layout import Layout
from .lettering import Lettering
from .paint import blank, centred, halo, panel
from .theme import GROUND, INK, MUTED, WHITE, Colour, mix

Picture = Callable[[tuple[int, int]], Surface]  # paints to fit a size

SMALLEST = 12  # points
PADDING = 7  # points
BAND_PICTURE = 24
UPRIGHT_GAIN = 1.2  # a picture goes above the words only if that makes it this much larger
LINE = 1.26  # from one line to the next, in letter sizes


class Card(NamedTuple):
    colour: Colour
    picture: Picture
    title: str
    kind: str
    sentence: str
    band: str = ""
    band_picture: Picture | None = None
    band_is_lit: bool = False

    @property
    def spoken(self) -> str:
        return " ".join(filter(None, (f"{self.kind}.", self.sentence, self.band)))


class Proportions(NamedTuple):
    """Of a card's picture."""

    share: float  # of the card's width, when it stands beside the words
    wanted: int  # points of height, for which the words get smaller
    most: int


class Style(NamedTuple):
    points: int
    is_upright: bool  # the picture stands above the words, and not beside them
    picture: tuple[int, int]
    inset: int  # above an upright picture that has more room than it takes


class CardPainter:
    """Cards that lie together share a style."""

    def __init__(
        self,
        layout: Layout,
        lettering: Lettering,
        proportions: Proportions,
        corner: int,
        largest: int = 16,
    ) -> None:
        self.px, self.lettering, self.proportions = layout.px, lettering, proportions
        self.corner, self.padding = corner, layout.px(PADDING)
        self.largest = largest

    def style(self, cards: Sequence[Card], size: tuple[int, int]) -> Style:
        for points in range(self.largest, SMALLEST - 1, -1):
            styles = [self._fitted(cards, size, points, is_upright=it) for it in (False, True)]
            style = max(
                styles, key=lambda it: min(it.picture) / (UPRIGHT_GAIN if it.is_upright else 1)
            )
            if min(style.picture) >= self.px(self.proportions.wanted):
                break
        return style

    def paint(self, card: Card, style: Style, size: tuple[int, int]) -> Surface:
        image, padding = blank(*size, card.colour).convert_alpha(), self.padding
        band = self._band_height(card, size[0], style.points)
        room = Rect(0, 0, size[0], size[1] - band).inflate(-2 * padding, -2 * padding)
        art = Rect(room.topleft, style.picture)
        if style.is_upright:
            art.midtop = room.centerx, room.top + style.inset
            room.top = art.bottom + padding // 2
        else:
            art.centery = room.centery
            room = Rect(
                art.right + padding, room.top, room.right - art.right - padding, room.height
            )
            room.top = room.centery - self._words_height(card, room.width, style.points) // 2
        if min(art.size) > 0:
            self._paint_picture(image, card, art)
        self._write(image, self._lines(card, room.width, style.points), room, style.is_upright)
        if band:
            self._paint_band(image, card, Rect(0, size[1] - band, size[0], band), style.points)
        inside = image.get_rect().inflate(-self.px(2), -self.px(2))
        mask = panel(inside.size, WHITE, WHITE, 0, self.corner)
        image = image.subsurface(inside)
        image.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        return image

    def _fitted(
        self, cards: Sequence[Card], size: tuple[int, int], points: int, *, is_upright: bool
    ) -> Style:
        """Words that do not fit leave the picture less than no room."""
        (share, _, most), padding = self.proportions, self.padding
        width, height = size[0] - 2 * padding, size[1] - 2 * padding
        across = width if is_upright else round(width * share)
        column = width if is_upright else width - across - padding
        rooms = [height - self._band_height(card, size[0], points) for card in cards]
        spare = min(
            [
                room - self._words_height(card, column, points)
                for card, room in zip(cards, rooms, strict=True)
            ]
        )
        if is_upright:
            down = spare - padding // 2
        else:
            down = min(rooms) if spare >= -1.5 * padding else spare
        if any(self.lettering.width(card.title, self.px(points + 3)) > column for card in cards):
            down = min(down, 0)
        return Style(
            points,
            is_upright,
            (across, min(down, self.px(most))),
            max(down - self.px(most), 0) // 2,
        )

    def _lines(self, card: Card, width: int, points: int) -> list[tuple[str, int, Colour]]:
        parts = (
            (card.title, points + 3, WHITE),
            (card.kind, max(points - 2, SMALLEST), mix(card.colour, WHITE, 0.15)),
            (card.sentence, points, mix(INK, MUTED, 0.35)),
        )
        return [
            (line, self.px(size), colour)
            for words, size, colour in parts
            for line in self.lettering.wrap(words, self.px(size), width)
        ]

    def _words_height(self, card: Card, width: int, points: int) -> int:
        return sum([round(size * LINE) for _, size, _ in self._lines(card, width, points)])

    def _band_lines(self, card: Card, width: int, points: int) -> list[tuple[str, int, Colour]]:
        size, width = (
            self.px(max(points - 2, SMALLEST)),
            width - self.px(BAND_PICTURE) - 3 * self.padding,
        )
        colour = GROUND if card.band_is_lit else INK
        return [(line, size, colour) for line in self.lettering.wrap(card.band, size, width)]

    def _band_height(self, card: Card, width: int, points: int) -> int:
        height = sum([round(size * LINE) for _, size, _ in self._band_lines(card, width, points)])
        return height and max(height, self.px(BAND_PICTURE)) + self.px(2 * points - 20)

    def _write(
        self, image: Surface, lines: list[tuple[str, int, Colour]], room: Rect, is_centred: bool
    ) -> None:
        top = room.top
        for words, size, colour in lines:
            line = self.lettering.line(words, size, colour, room.width)
            image.blit(line, (room.left + is_centred * (room.width - line.get_width()) // 2, top))
            top += round(size * LINE)

    def _paint_picture(self, image: Surface, card: Card, art: Rect) -> None:
        def ring(distance: int, alpha: int) -> None:
            pygame.draw.circle(image, (*card.colour, alpha), art.center, distance)

        halo(round(1.15 * min(art.size)), 150, ring, rings=40)
        image.blit(*centred(card.picture(art.size), *art.center))

    def _paint_band(self, image: Surface, card: Card, band: Rect, points: int) -> None:
        image.fill(card.colour if card.band_is_lit else (*GROUND, 150), band)
        side, lines = self.px(BAND_PICTURE), self._band_lines(card, band.width, points)
        if card.band_picture:
            picture = card.band_picture((side, side))
            image.blit(*centred(picture, self.padding + side / 2, band.centery))
        left, height = side + 2 * self.padding, len(lines) * round(lines[0][1] * LINE)
        room = Rect(left, band.centery - height // 2, band.width - left - self.padding, height)
        self._write(image, lines, room, is_centred=False)
