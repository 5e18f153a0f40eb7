"""Words, icons and plates, sized in points."""

from collections.abc import Sequence

from pygame import Rect, Surface

from ..view.fitting import LEGIBLE, fit
from ..view.icons import DIRECTIONAL, icon
from ..view.layout import Layout
from ..view.lettering import Lettering
from ..view.paint import Sprite, blank
from ..view.theme import INK, Colour
from .mirror import Mirror
from .plates import Finish, plate

CORNER = 9  # a plate's radius
SMALLEST_TEXT = 12  # unless words fit in no other way
ONE_LINE_SHARE = 0.7  # of its size, to which a label shrinks before it takes a second line


class Pen:
    def __init__(self, layout: Layout, lettering: Lettering, *, is_mirrored: bool = False) -> None:
        self.layout, self.lettering, self.px = layout, lettering, layout.px
        self.mirror = Mirror(layout, is_mirrored)

    def line(self, words: str, points: float, colour: Colour = INK, width: int = 0) -> Surface:
        return self.lettering.line(words, self.px(points), colour, width)

    def fitted(self, words: str, points: float, colour: Colour, width: int) -> Surface:
        """One line, however small that makes it. Prefer `label` where there is room for two."""
        return self.line(words, self._shrunk(words, points, SMALLEST_TEXT, width), colour, width)

    def block(
        self, words: str, points: float, colour: Colour, box: tuple[int, int]
    ) -> list[Surface]:
        """Lines that fit a box: more of them first, and then smaller ones."""
        lines, size = fit(self.lettering, words, self.px(points), self.px(LEGIBLE), box)
        return [self.lettering.line(line, size, colour, max(box[0], 1)) for line in lines]

    def label(
        self, words: str, points: float, colour: Colour, box: tuple[int, int]
    ) -> list[Surface]:
        """The same for a name, which would rather shrink a little than wrap."""
        least = max(points * ONE_LINE_SHARE, min(points - 2, SMALLEST_TEXT), LEGIBLE)
        shrunk = self._shrunk(words, points, least, box[0])
        if self.lettering.width(words, self.px(shrunk)) <= box[0]:
            return [self.line(words, shrunk, colour)] if words else []
        return self.block(words, min(least + 2, points), colour, box)

    def icon(self, name: str, points: float, colour: Colour) -> Surface:
        """One that means back or onwards points the way that the page runs."""
        image = icon(name, self.px(points), colour)
        return self.mirror.flipped(image) if name in DIRECTIONAL else image

    def plate(self, rect: Rect, finish: Finish, radius: float = CORNER) -> Sprite:
        return plate(rect.size, finish, self.px(radius), self.layout.point), rect.topleft

    def _shrunk(self, words: str, points: float, least: float, width: int) -> float:
        while points > least and self.lettering.width(words, self.px(points)) > width:
            points = max(points - 2, least)
        return points


def height_of(images: Sequence[Surface]) -> int:
    return sum([image.get_height() for image in images])


def width_of(images: Sequence[Surface]) -> int:
    return max([image.get_width() for image in images], default=0)


def column(images: Sequence[Surface], x: float, y: float, align: float = 0.5) -> list[Sprite]:
    """Under each other, around `y`. They start at `x` if `align` is 0, and end there if it is 1."""
    sprites, top = [], round(y - height_of(images) / 2)
    for image in images:
        sprites.append((image, (round(x - image.get_width() * align), top)))
        top += image.get_height()
    return sprites


def piled(images: Sequence[Surface], tint: Colour) -> Surface:
    """A centred column as one picture."""
    image = blank(width_of(images), height_of(images), tint).convert_alpha()
    image.fblits(column(images, image.get_width() / 2, image.get_height() / 2))
    return image
