"""The place and the field's frame: everything behind the bricks that stands still."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from .layout import Layout
from .places.easel import easel_for
from .places.pane import around, frame_width, framed, glass_of
from .places.place import place_of
from .theme import BLACK, WHITE, Colour, Palette, mix

BEHIND_MENUS = (96, 94, 118)  # darker than the field's glass, since small words lie on it
FEATHER, FEATHER_STEPS = 24, 8  # field units behind the paddle, over which the glass thins out
GLOW_STEPS = 6


class Backdrop(NamedTuple):
    palette: Palette
    with_field: bool


def paint_backdrop(image: Surface, layout: Layout, backdrop: Backdrop) -> None:
    place_of(backdrop.palette).paint(easel_for(image, layout))
    if not backdrop.with_field:
        image.fill(BEHIND_MENUS, None, pygame.BLEND_RGB_MULT)
        return
    camera, accent = layout.camera, backdrop.palette.accent
    glass = glass_of(backdrop.palette)
    image.fill(glass, camera.field, pygame.BLEND_RGB_MULT)

    def border(colour: Colour, outer: Rect, blend: int) -> None:
        for side in around(camera.field, outer.clip(layout.screen)):
            image.fill(colour, side, blend)

    red, green, blue = [round(255 * (part / 255) ** (1 / FEATHER_STEPS)) for part in glass]
    for step in range(1, FEATHER_STEPS + 1):
        reach = framed(camera, 0, round(FEATHER * camera.scale * step / FEATHER_STEPS))
        border((red, green, blue), reach, pygame.BLEND_RGB_MULT)
    edge, glow = frame_width(camera), mix(BLACK, accent, 0.05)
    for step in range(1, GLOW_STEPS + 1):
        border(glow, framed(camera, edge + step * step * edge // GLOW_STEPS), pygame.BLEND_RGB_ADD)
    border(mix(accent, WHITE, 0.35), framed(camera, edge), 0)
