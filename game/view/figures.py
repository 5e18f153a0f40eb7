"""Numbers put together from digits that are painted once. Only a changed digit is repainted."""

import pygame
from pygame import Surface

from .cache import cached
from .lettering import Lettering
from .paint import Sprite, gradient
from .theme import WHITE, Colour, mix


class Figures:
    """Every digit is as wide as a zero, so that a count does not jitter."""

    def __init__(self, lettering: Lettering, size: int, colour: Colour, shine: float) -> None:
        self.lettering, self.size, self.colours = (
            lettering,
            size,
            (mix(colour, WHITE, shine), colour),
        )
        zero = lettering.line("0", size, WHITE)
        self.pitch, self.ink = zero.get_width(), zero.get_bounding_rect()
        self.glyphs: dict[str, tuple[Surface, int, int, int]] = {}  # image, left, top and advance

    def ending_at(self, number: str, right: int, middle: int) -> list[Sprite]:
        """From the last digit to the first."""
        sprites, glyphs = [], self.glyphs
        for sign in number[::-1]:
            image, left, top, advance = glyphs.get(sign) or self._paint(sign)
            right -= advance
            sprites.append((image, (right + left, middle + top)))
        return sprites

    def width(self, number: str) -> int:
        return sum([(self.glyphs.get(sign) or self._paint(sign))[3] for sign in number])

    def _paint(self, sign: str) -> tuple[Surface, int, int, int]:
        image = self.lettering.line(sign, self.size, WHITE).copy()
        width, ink = image.get_width(), image.get_bounding_rect() or image.get_rect()  # a space
        image.blit(gradient(ink.size, self.colours), ink, special_flags=pygame.BLEND_RGB_MULT)
        advance = self.pitch if sign.isdigit() else width
        left, top = ink.left + (advance - width) // 2, ink.top - self.ink.centery
        self.glyphs[sign] = glyph = image.subsurface(ink).copy(), left, top, advance
        return glyph


@cached(24, "language")  # small, and the same in every level
def figures(lettering: Lettering, size: int, colour: Colour, shine: float = 0) -> Figures:
    """Their tops are lighter by `shine`."""
    return Figures(lettering, size, colour, shine)
