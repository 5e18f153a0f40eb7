"""Smoked glass for words to stand on, and rows of lamps."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from .cache import cached
from .paint import Sprite, blank, lengthened, oversampled, reduced
from .theme import GROUND, PANEL, WHITE, Colour, mix

UNLIT: Colour = (36, 42, 88)
GLASS = 216  # its alpha
MIDDLE_STRIP = 48  # pixels
HEAD, FOOT = 3, 2  # of a plate, times the cut of its corners


def plate(rect: Rect, accent: Colour, cut: int) -> list[Sprite]:
    return lengthened(_short_plate(max(rect.width, 1), accent, cut), rect, HEAD * cut, FOOT * cut)


@cached(8)
def _short_plate(width: int, accent: Colour, cut: int) -> Surface:
    line, lit, fill = max(cut // 8, 1), HEAD * cut, mix(GROUND, accent, 0.05)
    image = blank(width, lit + MIDDLE_STRIP + FOOT * cut, fill).convert_alpha()
    right, bottom = width - 1, image.get_height() - 1
    image.fill((*fill, GLASS))
    for y in range(0, lit, line):
        image.fill((*mix(fill, accent, 0.24 * (1 - y / lit) ** 2), GLASS), (0, y, width, line))
    edge = (*mix(PANEL, accent, 0.42), 230)
    pygame.draw.rect(image, edge, image.get_rect(), line)
    image.fill(accent, (0, 0, 5 * cut, 2 * line))
    image.fill(accent, (width - 2 * cut, bottom + 1 - 2 * line, 2 * cut, 2 * line))
    for reach, colour in ((cut + 2 * line, (*accent, 255)), (cut - 1, (*fill, 0))):
        pygame.draw.polygon(image, colour, [(0, 0), (reach, 0), (0, reach)])
        corner = [(right, bottom), (right - reach, bottom), (right, bottom - reach)]
        pygame.draw.polygon(image, colour, corner)
    return image


@cached(1)
def pill_image(size: tuple[int, int]) -> Surface:
    image = blank(*size, GROUND).convert_alpha()
    pygame.draw.rect(image, (*GROUND, GLASS), image.get_rect(), 0, min(size) // 2)
    return image


class Lamps:
    """A row of slanted lamps, one for each colour. Only one that switches is repainted."""

    def __init__(self, rect: Rect, colours: Sequence[Colour]) -> None:
        slant = rect.height // 3
        step = (rect.width - slant) / len(colours)
        size = int(step) + slant, rect.height
        self.lit, self.dark = [
            [
                (_lamp(size, colour, is_lit), (rect.left + round(index * step), rect.top))
                for index, colour in enumerate(colours)
            ]
            for is_lit in (True, False)
        ]

    def showing(self, count: int) -> list[Sprite]:
        return self.lit[:count] + self.dark[count:]


@cached(32)
def _lamp(size: tuple[int, int], colour: Colour, is_lit: bool) -> Surface:
    colour = colour if is_lit else mix(UNLIT, colour, 0.06)
    image = oversampled(*size, colour)
    (width, height), slant = image.get_size(), image.get_height() // 3
    right = width - min(max(height // 5, 4), width // 4)
    pygame.draw.polygon(
        image, colour, [(slant, 0), (right, 0), (right - slant, height), (0, height)]
    )
    if is_lit:
        shine = mix(colour, WHITE, 0.25)
        image.fill(shine, (0, 0, width, height // 3), pygame.BLEND_RGB_MAX)
        image.fill(mix(colour, WHITE, 0.5), (0, 0, width, height // 8), pygame.BLEND_RGB_MAX)
    return reduced(image)
