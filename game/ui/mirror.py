"""Menus are laid out from the left. For a language that runs the other way, they are mirrored."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from ..view.layout import Layout
from ..view.paint import Sprite, rects_of


class Mirror(NamedTuple):
    """It moves pictures, and turns one over only if asked to. While it is off, it does nothing."""

    layout: Layout
    is_on: bool

    def rect(self, rect: Rect) -> Rect:
        """Where it ends up; and so, too, where to lay out what must end up at `rect`."""
        return rect.move_to(left=self._left(rect.left, rect.width))

    def sprites(self, sprites: list[Sprite]) -> list[Sprite]:
        if not self.is_on:
            return sprites
        return [(image, (self._left(x, image.get_width()), y)) for image, (x, y) in sprites]

    def together(self, sprites: list[Sprite]) -> list[Sprite]:
        """As one picture, so that its parts keep their order: the digits of a number, say."""
        if not (self.is_on and sprites):
            return sprites
        first, *others = rects_of(sprites)
        whole = first.unionall(others)
        shift = self.rect(whole).left - whole.left
        return [(image, (x + shift, y)) for image, (x, y) in sprites]

    def onto(self, image: Surface, parts: Sequence[Sprite]) -> Surface:
        """Paint the parts of one picture, mirrored within it."""
        if self.is_on:
            parts = [(it, (image.get_width() - x - it.get_width(), y)) for it, (x, y) in parts]
        image.fblits(parts)
        return image

    def within(self, part: Rect, width: int) -> Rect:
        """Where a part goes in a picture of this width."""
        return part.move_to(right=width - part.left) if self.is_on else part

    def flipped(self, image: Surface) -> Surface:
        """For a picture that points or fills one way, and has no letters."""
        return pygame.transform.flip(image, True, False) if self.is_on else image

    def _left(self, left: int, width: int) -> int:
        """About the middle of the safe area. What spans the screen must still span it."""
        if not self.is_on or width >= self.layout.screen.width:
            return left
        return self.layout.safe.left + self.layout.safe.right - left - width
