"""The sky, the ground and the frame: everything behind the bricks."""

from math import cos, sin, sqrt
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from ..chance import Chance
from .layout import Layout
from .theme import GROUND, PALETTES, WHITE, Colour, Palette, mix

HORIZON = 0.817  # of the field's height on the screen: the landscape never turns
GLASS = (138, 138, 158)  # darkens the field, where the ball must be the clearest thing
SKY_BANDS = 56
STARS = 70


class Backdrop(NamedTuple):
    palette: int
    with_field: bool


def paint_backdrop(image: Surface, layout: Layout, backdrop: Backdrop) -> None:
    palette, field = PALETTES[backdrop.palette], layout.camera.field
    _Landscape(image, layout, palette).paint(with_sun=backdrop.with_field)
    image.fill(GLASS, field if backdrop.with_field else None, pygame.BLEND_RGB_MULT)
    if not backdrop.with_field:
        return
    edge = max(round(1.5 * layout.camera.scale), 1)

    def frame(colour: Colour, width: int, flags: int) -> None:
        left, right, bottom = [
            0 if side == layout.camera.edge else width for side in ("left", "right", "bottom")
        ]
        x, span = field.left - left, left + field.width + right
        for rect in (
            Rect(x, field.top - width, span, width),
            Rect(x, field.bottom, span, bottom),
            Rect(x, field.top, left, field.height),
            Rect(field.right, field.top, right, field.height),
        ):
            image.fill(colour, rect.clip(layout.screen), flags)

    glow = mix((0, 0, 0), palette.accent, 0.05)
    for step in range(1, 7):
        frame(glow, edge + step * step * edge // 6, pygame.BLEND_RGB_ADD)
    frame(mix(palette.accent, WHITE, 0.35), edge, 0)


class _Landscape:
    def __init__(self, image: Surface, layout: Layout, palette: Palette) -> None:
        self.image, self.palette = image, palette
        self.width, self.height = image.get_size()
        self.unit = layout.camera.scale
        field = layout.camera.field
        self.middle, self.horizon = field.centerx, field.top + round(field.height * HORIZON)
        self.reach = max(self.middle, self.width - self.middle)  # to the further side
        self.chance = Chance(7)
        self.haze = mix(palette.sky, palette.accent, 0.3)

    def paint(self, *, with_sun: bool) -> None:
        scenery = self.palette.scenery
        self._sky()
        if with_sun and scenery == "sun":
            self._orb(0, 38, 100, stripes=True)
        elif with_sun and scenery == "planet":
            self._planet()
        elif with_sun and scenery != "none":
            self._orb(105, 62, 52, stripes=scenery == "peaks")
        if scenery == "city":
            self._city()
        elif scenery != "none":
            self._ridges(scenery)
        self._ground()

    def _sky_at(self, y: float) -> Colour:
        depth = min(max(y / max(self.horizon, 1), 0), 1)
        return mix(mix(GROUND, self.palette.sky, 0.14 + 0.86 * depth**2), self.haze, depth**9)

    def _sky(self) -> None:
        band = self.horizon // SKY_BANDS + 1
        for y in range(0, self.horizon, band):
            self.image.fill(self._sky_at(y), (0, y, self.width, band))
        size, shades = max(round(self.unit), 1), ((90, 90, 130), (130, 130, 170), (200, 200, 235))
        for star in range(STARS):
            x, y = self.chance.below(self.width), self.chance.below(self.horizon * 4 // 5)
            self.image.fill(shades[star % 3], (x, y, size, size))

    def _orb(self, across: float, above: float, radius: float, *, stripes: bool = False) -> None:
        """A disc that glows at its top and sinks into the haze."""
        x, y = self.middle + across * self.unit, self.horizon - above * self.unit
        radius *= self.unit
        top, bottom = int(y - radius), min(int(y + radius), self.horizon)
        shades = [mix(self.palette.glow, self.haze, step / 26) for step in range(24)]
        for row in range(max(top + 1, 0), bottom):
            depth = (row - top) / (bottom - top)
            if not (stripes and depth * 11 % 1 < (depth - 0.3) * 0.7):
                half = int(sqrt(max(radius * radius - (row - y) ** 2, 0)))
                self.image.fill(shades[int(depth * 24)], (int(x) - half, row, 2 * half, 1))

    def _planet(self) -> None:
        self._orb(-75, 85, 58)
        x, y = self.middle - 75 * self.unit, self.horizon - 85 * self.unit
        turns = [-0.92 + step * 0.1245 for step in range(41)]
        for reach in (92, 96, 100, 112):
            ring = [(reach * cos(turn), reach * 0.22 * sin(turn)) for turn in turns]
            tilted = [(x + a * self.unit, y + (b - a * 0.25) * self.unit) for a, b in ring]
            pygame.draw.aalines(self.image, mix(self.palette.glow, WHITE, 0.2), False, tilted)

    def _city(self) -> None:
        x, window = 0, max(round(2 * self.unit), 1)
        wall, light = mix(GROUND, self.palette.sky, 0.35), mix(self.haze, self.palette.glow, 0.7)
        while x < self.width:
            width = int(self.chance.between(22, 46) * self.unit) + 1
            height = int(self.chance.between(25, 100) * self.unit)
            self.image.fill(wall, (x, self.horizon - height, width, height))
            for _ in range(6):
                left = x + (1 + 3 * self.chance.below(width // (3 * window))) * window
                down = (2 + 4 * self.chance.below(height // (4 * window))) * window
                self.image.fill(light, (left, self.horizon - height + down, window, window))
            x += width + window

    def _ridges(self, scenery: str) -> None:
        step = 12 if scenery in ("hills", "waves") else 34
        reach = int(self.reach / self.unit / step + 2) * step
        for layer in (1.0, 0.55):
            line = [
                (self.middle + x * self.unit, self.horizon - self._rise(x, layer) * self.unit)
                for x in range(-reach, reach + 1, step)
            ]
            foot = [(line[-1][0], self.horizon), (line[0][0], self.horizon)]
            pygame.draw.polygon(self.image, mix(GROUND, self.palette.sky, layer * 0.6), line + foot)
            pygame.draw.aalines(self.image, mix(self.haze, self.palette.accent, 0.5), False, line)

    def _rise(self, x: float, layer: float) -> float:
        scenery = self.palette.scenery
        if scenery == "hills":
            return layer * (48 + 22 * sin(x / 53 + 9 * layer) + 9 * sin(x / 21))
        if scenery == "waves":
            return layer * (44 - 13 * abs(sin(x / 23 + 4 * layer)))
        height = 105 if scenery == "peaks" else min(abs(x) * 0.36, 110)
        return layer * height * self.chance.between(0.3, 1)

    def _ground(self) -> None:
        image, depth = self.image, self.height - self.horizon
        soil = mix(GROUND, self.palette.sky, 0.24)
        line, thickness = mix(soil, self.palette.accent, 0.3), max(round(self.unit * 0.7), 1)
        image.fill(soil, (0, self.horizon, self.width, depth))
        spacing = 34 * self.unit
        count = int(self.reach / spacing) + 1
        for index in range(-count, count + 1):
            start = self.middle + index * spacing, self.horizon
            pygame.draw.aaline(image, line, start, (start[0] + index * depth * 0.45, self.height))
        below = 6 * self.unit
        while below < depth:
            image.fill(line, (0, self.horizon + below, self.width, thickness))
            below = below * 1.5 + 4 * self.unit
        image.fill(mix(soil, self.palette.accent, 0.7), (0, self.horizon, self.width, thickness))
