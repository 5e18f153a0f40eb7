"""The sky, the ground and the frame: everything behind the bricks."""

from math import sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from ..rules.chance import Chance
from .layout import Layout
from .paint import halo
from .theme import GROUND, PALETTES, WHITE, Colour, Palette, mix

HORIZON = 490  # field units
IN_FIELD = 0.42  # brightness; the ball must be the clearest thing there
BEHIND_MENU = 0.5
SKY_BANDS = 64


class Backdrop(NamedTuple):
    palette: int
    with_field: bool


def paint_backdrop(image: Surface, layout: Layout, backdrop: Backdrop) -> None:
    palette, field = PALETTES[backdrop.palette], layout.field
    _Landscape(image, layout, palette, 0.85 if backdrop.with_field else BEHIND_MENU).paint()
    if not backdrop.with_field:
        return
    edge = max(round(1.5 * layout.scale), 1)

    def frame(colour: Colour, gap: int) -> None:
        image.fill(colour, (field.left - gap, field.top - gap, field.width + 2 * gap, gap))
        for left in (field.left - gap, field.right):
            image.fill(colour, Rect(left, field.top, gap, field.height).clip(layout.screen))

    halo(
        3 * edge, 200, lambda gap, a: frame(mix(GROUND, palette.accent, 0.12 + a / 400), gap + edge)
    )
    frame(mix(palette.accent, WHITE, 0.35), edge)
    image.set_clip(field)
    _Landscape(image, layout, palette, IN_FIELD).paint()
    image.set_clip(None)


class _Landscape:
    def __init__(self, image: Surface, layout: Layout, palette: Palette, brightness: float) -> None:
        self.image, self.palette, self.brightness = image, palette, brightness
        self.width, self.height = image.get_size()
        self.unit = layout.scale
        self.middle, self.horizon = layout.to_screen(200, HORIZON)
        self.chance = Chance(7)

    def paint(self) -> None:
        self._sky()
        self._stars()
        scenery = self.palette.scenery
        if scenery == "sun":
            self._sun()
        elif scenery == "planet":
            self._planet()
        elif scenery != "none":
            self._disc(self.middle + 95 * self.unit, self.horizon - 105 * self.unit, 42, 0.5)
        if scenery == "city":
            self._city()
        elif scenery != "none":
            self._ridges(scenery)
        self._ground()

    def _dim(self, colour: Colour, share: float = 1) -> Colour:
        return mix(GROUND, colour, share * self.brightness)

    def _sky_at(self, y: float) -> Colour:
        return self._dim(self.palette.sky, 0.08 + 0.92 * max(y / max(self.horizon, 1), 0) ** 2)

    def _sky(self) -> None:
        band = self.horizon // SKY_BANDS + 1
        for y in range(0, self.horizon, band):
            self.image.fill(self._sky_at(y), (0, y, self.width, band))

    def _stars(self) -> None:
        size = max(round(self.unit * 0.9), 1)
        for _ in range(110):
            x, y = self.chance.below(self.width), self.chance.below(self.horizon)
            colour = mix(self._sky_at(y), WHITE, self.chance.share() * 0.7 * self.brightness)
            self.image.fill(colour, (x, y, size, size))

    def _disc(self, x: float, y: float, radius: float, strength: float) -> None:
        colour = mix(self._sky_at(y), self.palette.glow, strength * self.brightness**1.5)
        pygame.draw.aacircle(self.image, colour, (x, y), max(radius * self.unit, 2))

    def _sun(self) -> None:
        self._disc(self.middle, self.horizon - 30 * self.unit, 105, 0.75)
        for stripe in range(6):
            y = self.horizon - (12 + 15 * stripe) * self.unit
            rect = self.middle - 110 * self.unit, y, 220 * self.unit, (7 - stripe) * self.unit
            self.image.fill(self._sky_at(y), rect)

    def _planet(self) -> None:
        x, y = self.middle - 70 * self.unit, self.horizon - 90 * self.unit
        self._disc(x, y, 62, 0.55)
        colour = self._dim(self.palette.glow, 0.6)
        for reach in (105, 112, 126):
            turns = [-0.95 + step * 0.126 for step in range(41)]
            ring = [(reach * sin(t + 1.571), reach * 0.2 * sin(t)) for t in turns]
            tilted = [(x + a * self.unit, y + (b - a * 0.25) * self.unit) for a, b in ring]
            pygame.draw.aalines(self.image, colour, False, tilted)
        self._disc(self.middle + 130 * self.unit, self.horizon - 150 * self.unit, 14, 0.5)

    def _city(self) -> None:
        x, window = 0, max(round(2 * self.unit), 1)
        while x < self.width:
            width = int(self.chance.between(22, 46) * self.unit) + 1
            height = int(self.chance.between(25, 110) * self.unit)
            tower = Rect(x, self.horizon - height, width, height)
            self.image.fill(self._dim(self.palette.sky, 0.3), tower)
            for _ in range(6):
                left = tower.x + (1 + 3 * self.chance.below(width // (3 * window))) * window
                top = tower.y + (2 + 4 * self.chance.below(height // (4 * window))) * window
                self.image.fill(self._dim(self.palette.glow, 0.55), (left, top, window, window))
            x += width + window

    def _ridges(self, scenery: str) -> None:
        step = 34 if scenery in ("peaks", "sun", "planet") else 9
        reach = int(self.width / self.unit / 2 / step + 2) * step
        for layer in (1.0, 0.55):
            line = [
                (self.middle + x * self.unit, self.horizon - self._rise(x, layer) * self.unit)
                for x in range(-reach, reach + 1, step)
            ]
            foot = [(line[-1][0], self.horizon), (line[0][0], self.horizon)]
            pygame.draw.polygon(self.image, self._dim(self.palette.sky, layer * 0.5), line + foot)
            pygame.draw.aalines(self.image, self._dim(self.palette.accent, 0.45), False, line)

    def _rise(self, x: float, layer: float) -> float:
        scenery = self.palette.scenery
        if scenery == "hills":
            return layer * (48 + 22 * sin(x / 53 + 9 * layer) + 9 * sin(x / 21))
        if scenery == "waves":
            return layer * (44 - 13 * abs(sin(x / 23 + 4 * layer)))
        height = 105 if scenery == "peaks" else min(abs(x) * 0.3, 110)
        return layer * height * self.chance.between(0.3, 1)

    def _ground(self) -> None:
        image, depth = self.image, self.height - self.horizon
        image.fill(self._dim(self.palette.sky, 0.2), (0, self.horizon, self.width, depth))
        line = self._dim(self.palette.accent, 0.3)
        spacing = 26 * self.unit
        count = int(self.width / spacing / 2) + 1
        for index in range(-count, count + 1):
            start = self.middle + index * spacing, self.horizon
            end = start[0] + index * depth * 0.42, self.height
            pygame.draw.aaline(image, line, start, end)
        below = 5 * self.unit
        while below < depth:
            image.fill(line, (0, self.horizon + below, self.width, 1))
            below = below * 1.5 + 3 * self.unit
        image.fill(self._dim(self.palette.accent, 0.7), (0, self.horizon, self.width, 1))
