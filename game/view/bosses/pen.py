"""Smooth drawing in units of one's own choice."""

from collections.abc import Sequence

import pygame
from pygame import Surface

from ..paint import Point, blank, scaled, stroke
from ..theme import Colour

ZOOM = 2  # less than other sprites get, for these are large
Ink = Sequence[int]


class Pen:
    def __init__(self, size: Point, origin: Point, unit: float, tint: Colour) -> None:
        """All three in pixels. Later strokes replace earlier ones, so a clear ink cuts a hole."""
        self.size = max(round(size[0]), 1), max(round(size[1]), 1)
        self.image = blank(self.size[0] * ZOOM, self.size[1] * ZOOM, tint)
        self.x, self.y, self.unit = origin[0] * ZOOM, origin[1] * ZOOM, unit * ZOOM

    def shape(self, ink: Ink, points: Sequence[Point]) -> None:
        pygame.draw.polygon(self.image, ink, self._placed(points))

    def line(self, ink: Ink, points: Sequence[Point], width: float) -> None:
        pixels = max(round(width * self.unit), 1)
        if pixels > 5:  # pygame's own lines have notches at their bends
            stroke(self.image, ink, self._placed(points), pixels / 2)
        else:
            pygame.draw.lines(self.image, ink, False, self._placed(points), pixels)

    def oval(self, ink: Ink, x: float, y: float, across: float, down: float = 0) -> None:
        """By its middle and its radii."""
        down = down or across
        (corner,) = self._placed([(x - across, y - down)])
        pygame.draw.ellipse(
            self.image, ink, (corner, (2 * across * self.unit, 2 * down * self.unit))
        )

    def finish(self) -> Surface:
        return scaled(self.image, self.size).convert_alpha()

    def _placed(self, points: Sequence[Point]) -> list[Point]:
        return [(self.x + x * self.unit, self.y + y * self.unit) for x, y in points]


def towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def curve(points: Sequence[Point], steps: int) -> list[Point]:
    """From the first point to the last, bending towards the others."""
    found = []
    for step in range(steps + 1):
        left = list(points)
        while len(left) > 1:
            left = [towards(left[n], left[n + 1], step / steps) for n in range(len(left) - 1)]
        found.append(left[0])
    return found
