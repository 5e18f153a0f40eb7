"""The brushes that places are painted with.

A place has units of its own, about as large as the field's, and never turns. The origin is in
the middle of the horizon, and y points down. A phone shows x from -205 to 205 and y from -580
to 310; a desktop, x from -505 to 505 and y from -505 to 125.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, cos, floor, radians, sin

import pygame
from pygame import Rect, Surface, draw
from pygame.transform import scale

from ..layout import Layout
from ..paint import Point, gradient, scaled, stroke
from ..theme import BLACK, WHITE, Colour, mix

HORIZON = 0.817  # of the field's height on the screen
LEAST_VIEW = 410, 630  # units that every screen shows
MOST_VIEW = 2000  # units, which bounds the work on a screen of absurd shape
SOFT_PIXEL = 6  # units, on a surface for what has no edges
STRIP = 64  # pixels: large effects are made a strip at a time, to save memory


def easel_for(image: Surface, layout: Layout) -> "Easel":
    (width, height), field = image.get_size(), layout.camera.field
    unit = max(min(width / LEAST_VIEW[0], height / LEAST_VIEW[1]), max(width, height) / MOST_VIEW)
    easel = Easel(
        image, field.centerx, field.top + field.height * HORIZON, unit, layout.density < 2
    )
    easel.field = field
    return easel


class Easel:
    field = Rect()  # in pixels, on the easel of a whole screen

    def __init__(self, image: Surface, x: float, y: float, unit: float, smooths: bool) -> None:
        self.image, self.x, self.y, self.unit = image, x, y, unit
        self.smooths = smooths  # edges: it takes a third of the time, and tiny pixels need none
        self.across, self.down = (unit, 0.0), (0.0, unit)  # the axes, in pixels
        width, height = image.get_size()
        self.left, self.right = -x / unit, (width - x) / unit
        self.top, self.bottom = -y / unit, (height - y) / unit

    def at(self, x: float, y: float, size: float = 1, turn: float = 0, side: int = 1) -> "Easel":
        """For a figure with its origin there, turned clockwise by degrees; side -1 mirrors it."""
        moved = Easel(self.image, *self.pixels([(x, y)])[0], self.unit * size, self.smooths)
        along, aside = size * cos(radians(turn)), size * sin(radians(turn))
        (a, b), (c, d) = self.across, self.down
        a, b = a * side, b * side
        moved.across = a * along + c * aside, b * along + d * aside
        moved.down = c * along - a * aside, d * along - b * aside
        return moved

    def shows(self, x: float, reach: float) -> bool:
        return self.left - reach < x < self.right + reach

    def is_clear(self, x: float, y: float, reach: float) -> bool:
        """Of the field, where a small thing would be taken for a drop, or a round one for solid."""
        return not self.field.colliderect(self.rect(x - reach, y - reach, 2 * reach, 2 * reach))

    def columns(self, gap: int) -> range:
        """From beyond the left edge to beyond the right one."""
        return range(int(self.left // gap) * gap, int(self.right) + 2 * gap, gap)

    def pixels(self, points: Iterable[Point]) -> list[Point]:
        (a, b), (c, d), left, top = self.across, self.down, self.x, self.y
        return [(left + a * x + c * y, top + b * x + d * y) for x, y in points]

    def shape(self, colour: Colour, points: Iterable[Point], edge: Colour | None = None) -> None:
        corners = self.pixels(points)
        if self.smooths:  # pygame fills between whole pixels, and the smooth edge must agree
            corners = [(floor(x + 0.5), floor(y + 0.5)) for x, y in corners]
        draw.polygon(self.image, colour, corners)
        if edge or self.smooths:
            draw.aalines(self.image, edge or colour, True, corners)

    def lit(self, colour: Colour, points: Sequence[Point], rim: Colour, light: Point) -> None:
        """A shape whose edge catches the light, by as many units as `light` points towards it."""
        self.at(*light).shape(rim, points)
        self.shape(colour, points)

    def line(self, colour: Colour, points: Iterable[Point], width: float = 0) -> None:
        corners, thickness = self.pixels(points), width * self.unit
        if thickness > 4:
            stroke(self.image, colour, corners, thickness / 2)
            return
        if self.smooths:
            # Of only two points, aalines reads a third from beyond its memory.
            draw.aalines(self.image, colour, False, [*corners, corners[-1]])
        if thickness > 2.4 or not self.smooths:
            draw.lines(self.image, colour, False, corners, max(round(thickness), 1))

    def disc(self, colour: Colour, x: float, y: float, radius: float, width: float = 0) -> None:
        centre = self.pixels([(x, y)])[0]
        draw.aacircle(self.image, colour, centre, radius * self.unit, ceil(width * self.unit))

    def rect(self, x: float, y: float, width: float, height: float) -> Rect:
        """Upright, however the easel is turned."""
        unit = self.unit
        return Rect(self.x + x * unit, self.y + y * unit, ceil(width * unit), ceil(height * unit))

    def box(self, colour: Colour, x: float, y: float, width: float, height: float) -> None:
        draw.rect(self.image, colour, self.rect(x, y, width, height))

    def glow(self, colour: Colour, x: float, y: float, across: float, down: float = 0) -> None:
        """Adds light. A large one belongs on a soft easel."""
        size = ceil(2 * across * self.unit), ceil(2 * (down or across) * self.unit)
        light = _spot().copy()
        light.fill(colour, None, pygame.BLEND_RGB_MULT)
        area = Rect((0, 0), size)
        area.center = self.pixels([(x, y)])[0]
        if area.colliderect(self.image.get_rect()):
            self.image.blit(scaled(light, size), area, None, pygame.BLEND_RGB_ADD)

    def mist(self, colour: Colour, clear: float, thick: float, alpha: int) -> None:
        """Right across, from nothing at one height to `alpha` at another."""
        area = self.rect(0, min(clear, thick), 0, abs(thick - clear) + 1)
        alphas = (0, alpha) if thick > clear else (alpha, 0)
        strip = gradient((STRIP, area.height), [(*colour, it) for it in alphas])
        self.image.fblits([(strip, (x, area.top)) for x in range(0, self.image.get_width(), STRIP)])

    def soft(self, *stops: tuple[float, Colour]) -> "Easel":
        """A tiny easel for sky, light and shade, with these colours at these heights."""
        (width, height), pixel = self.image.get_size(), SOFT_PIXEL * self.unit
        image = Surface((ceil(width / pixel) + 1, ceil(height / pixel) + 1), 0, self.image)
        soft = Easel(image, self.x / pixel + 0.5, self.y / pixel + 0.5, 1 / SOFT_PIXEL, True)
        image.fill(stops[0][1])
        for (top, upper), (bottom, lower) in pairwise(stops):
            area = soft.rect(soft.left, top, soft.right - soft.left + 9, MOST_VIEW)
            draw.rect(image, lower, area)
            size = area.width, ceil((bottom - top) / SOFT_PIXEL)
            image.blit(gradient(size, (upper, lower)), area)
        return soft

    def blur(self) -> None:
        self.image = pygame.transform.box_blur(self.image, 1)

    def spread(self, soft: "Easel", blend: int = 0) -> None:
        """Stretch a soft easel over this one. Smooth scaling is slow, so it goes only part way."""
        (width, height), grain = self.image.get_size(), ceil(2 * self.unit)
        coarse = scaled(soft.image, (ceil(width / grain), ceil(height / grain)))
        if not blend:
            scale(coarse, (width, height), self.image)
            return
        rows = STRIP // grain + 1
        for row in range(0, coarse.get_height(), rows):
            strip = coarse.subsurface(coarse.get_rect().clip(0, row, width, rows))
            self.image.blit(pygame.transform.scale_by(strip, grain), (0, row * grain), None, blend)


@lru_cache(1)
def _spot() -> Surface:
    image, radius = Surface((49, 49)), 24
    for reach in range(radius, 0, -1):
        shade = mix(BLACK, WHITE, (1 - (reach / radius) ** 1.4) ** 2.6)
        draw.circle(image, shade, (radius, radius), reach)
    return image
