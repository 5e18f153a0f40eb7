"""Towers on a waterfront, and a railway above the quay."""

import pygame

from ...chance import Chance
from ..theme import BLACK, CYAN, MAGENTA, ORANGE, WHITE, Colour, mix
from .easel import Easel
from .motifs import arc, outline, stars
from .place import Mover

SKY = (-540, (4, 8, 28)), (-300, (12, 34, 78)), (-110, (28, 92, 146)), (30, (84, 176, 204))
HAZE, STEEL, LAMP = (44, 124, 172), (6, 12, 32), (255, 204, 120)
RAIL, WATER = -22, 34
# A layer: how near it is, its towers' width and height, and the gap that it leaves in the middle.
LAYERS = (0.3, 29, 200, 0), (0.62, 38, 150, 30), (0.94, 66, 170, 165)
ROOFS = (
    outline("0,0 20,0 20,-22 38,-22 38,-36 49,-36 50,-120 51,-36 62,-36 62,-22 80,-22 80,0"),
    outline("0,0 0,-8 100,-50 100,0"),
    outline("12,0 12,-12 56,-12 56,0 74,0 75,-70 77,0"),
    outline("0,0 14,-26 86,-26 100,0"),
)
SPIRE = outline("-34,34 -17,-70 -8,-200 -25,-214 -25,-224 -7,-236 -4,-268 0,-350 4,-268 7,-236 "
                "25,-224 25,-214 8,-200 17,-70 34,34")  # fmt: skip
GLYPHS = "0,0 8,0 8,8 1,8 1,4 8,4", "0,1 8,1 4,1 4,8 0,5", "0,0 0,8 8,8 8,2 4,2 4,5", "0,8 4,0 8,8"
SIGNS = (
    (-178, -150, MAGENTA), (172, -118, ORANGE), (-470, -104, CYAN), (476, -100, MAGENTA),
    (-330, -98, ORANGE), (340, -102, CYAN), (-600, -250, MAGENTA), (590, -280, ORANGE),
)  # fmt: skip
FERRY = outline("-62,-12 -48,-12 -48,-25 -24,-25 -24,-36 -8,-36 -10,-48 0,-48 4,-36 18,-36 24,-25 "
                "34,-25 42,-12 70,-16 56,2 -56,2")  # fmt: skip


def paint(easel: Easel) -> None:
    sky, beams = easel.soft(*SKY), easel.soft((0, BLACK))
    for x, turn in (-70, -9), (90, 11), (-380, 14), (400, -12):
        beams.at(x, 0, 1, turn).shape((14, 26, 36), outline("-3,0 -34,-640 34,-640 3,0"))
    beams.blur()
    sky.image.blit(beams.image, (0, 0), None, pygame.BLEND_RGB_ADD)
    sky.glow((110, 20, 70), -260, -60, 300, 230)
    sky.glow((70, 20, 80), 330, -90, 280, 260)
    easel.spread(sky)
    stars(easel, 30, -330)
    for nearness, width, height, gap in LAYERS:
        for x in easel.columns(width + 3):
            if abs(x + width / 2) > gap:
                _tower(easel, x, width, height * (0.6 + min(abs(x), 480) / 330), nearness)
        if not gap:
            _spire(easel)
        if nearness < 0.9:
            easel.mist(HAZE, -110, WATER, round(190 * (1.2 - nearness)))
    for x, y, colour in SIGNS:
        _sign(easel.at(x, y), colour)
    _viaduct(easel)
    _water(easel)
    for x, y, side in (-370, 104, 1), (390, 96, -1), (-60, 276, 1):
        if y < easel.bottom and easel.is_clear(x, y - 20, 70):
            _ferry(easel.at(x, y, 0.6 + y / 500, side=side))


def _tower(easel: Easel, x: int, width: float, height: float, nearness: float) -> None:
    chance = Chance(x * 31 + int(width))
    top, wall = -height * chance.between(0.55, 1.1), mix((34, 92, 146), STEEL, nearness)
    width *= chance.between(0.8, 1)
    easel.at(x, top + 1, width / 100).shape(wall, chance.pick(ROOFS))
    easel.box(wall, x, top, width, WATER - top)
    side = width * 0.14  # the wall that faces the middle, and its light
    easel.box(mix(wall, HAZE, 0.3), x + (width - side) * (x < 0), top, side, WATER - top)
    light, pitch = chance.pick((LAMP, LAMP, CYAN)), 3.5 + 4.5 * nearness
    shades = [mix(wall, light, share * nearness) for share in (0.2, 0.45, 0.9)]
    across = int(width * 0.76 / pitch)
    left = x + width * (0.06 if x < 0 else 0.21)
    for floor in range(1, int(-top / pitch / 1.4)):
        rooms = chance.below(1 << 24)
        lit, shade, y = rooms & rooms >> 12, shades[rooms % 3], top + floor * pitch * 1.4
        for room in range(across):
            if lit >> room & 1:
                easel.box(shade, left + room * pitch, y, pitch * 0.62, pitch * 0.55)


def _spire(easel: Easel) -> None:
    easel.lit((26, 72, 126), SPIRE, (70, 160, 210), (-1.3, 0))
    for x in range(-21, 21, 6):
        easel.box((150, 230, 255), x + 1, -221, 3.5, 4)
    easel.line((60, 150, 200), [(0, -198), (0, WATER)], 1.2)
    easel.glow((30, 90, 120), 0, -220, 60, 26)


def _sign(sign: Easel, colour: Colour) -> None:
    sign.shape(mix(STEEL, colour, 0.14), outline("-9,-5 9,-5 9,65 -9,65"), colour)
    for index in range(4):
        glyph = outline(GLYPHS[(index + colour[1]) % len(GLYPHS)])
        sign.at(-4, 2 + index * 16).line(mix(colour, WHITE, 0.4), glyph, 1.2)
    sign.glow(mix(BLACK, colour, 0.5), 0, 30, 38, 70)


def _viaduct(easel: Easel) -> None:
    span = [*arc(39, 28, 0, -180, 12), *outline("-39,12 -45,12 -45,-38 45,-38 45,12 39,12")]
    for x in easel.columns(90):
        easel.at(x, RAIL + 38).shape(STEEL, span)
        easel.box(LAMP, x + 43.5, RAIL + 12, 3, 3)
        easel.glow((150, 96, 40), x + 45, RAIL + 14, 18)
    easel.box(STEEL, easel.left, WATER - 7, easel.right - easel.left, 8)
    easel.box((50, 170, 210), easel.left, RAIL + 2, easel.right - easel.left, 0.9)


def _water(easel: Easel) -> None:
    """Strips of the city, upside down and shaken."""
    chance, image, width = Chance(3), easel.image, easel.right - easel.left
    easel.box(STEEL, easel.left, WATER, width, easel.bottom)
    for depth in range(0, int(easel.bottom) - WATER + 2, 2):
        strip = easel.rect(easel.left, WATER - 2 - depth * 1.15, width, 2)
        shift = chance.between(-1, 1) * (1.5 + depth / 36)
        image.blit(image, easel.rect(easel.left + shift, WATER + depth, 0, 0), strip)
    easel.mist((14, 48, 90), easel.bottom + 160, WATER, 150)


def _ferry(ferry: Easel) -> None:
    ferry.glow((110, 76, 30), 0, 8, 70, 12)
    ferry.lit(STEEL, FERRY, CYAN, (0, -0.8))
    ferry.line(MAGENTA, [(-58, -7), (62, -9)], 1.4)
    for x in range(-42, 30, 9):
        ferry.line(LAMP, [(x, -18), (x + 5, -18)], 2)


def _train(easel: Easel, _pose: float) -> None:
    """Low, dark and unbroken, or it would pass for a row of bricks."""
    easel.shape((44, 84, 132), outline("-79,6 -74,0 60,0 70,2 79,6"))
    for x in range(-70, 62, 4):
        easel.box(LAMP, x, 1.8, 2, 1.6)


MOVERS = (Mover(_train, (160, 13), (-620, RAIL - 6), (620, RAIL - 6), 27, head_start=0.44),)
