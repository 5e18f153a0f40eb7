"""A road between palms, into a striped sun."""

from math import cos, tau

import pygame

from ..theme import CYAN, MAGENTA, YELLOW, mix
from .easel import Easel
from .motifs import blade, grid, is_tall, outline, range_of_peaks, stars
from .place import Mover

SKY = (
    (-540, (10, 7, 36)), (-330, (36, 14, 78)), (-170, (72, 22, 118)), (-60, (136, 36, 132)),
    (-6, (214, 84, 130)), (0, (64, 12, 84)), (110, (18, 6, 44)),
)  # fmt: skip
SUN_TOP, SUN_FOOT = (255, 190, 70), (255, 20, 230)
SUN_Y, SUN_RADIUS, SUN_BAND = -68, 116, 8
SHADOW, DUSK = (14, 5, 34), (120, 20, 120)
CLOUDS = (-120, -150, 1.1), (135, -112, 0.9), (-360, -210, 1.5), (400, -170, 1.4)
PALMS = (92, 22, 0.28), (196, 72, 0.66), (330, 104, 0.9), (490, 160, 1.62)

CLOUD = outline("-100,0 -58,-4 -44,-8 4,-10 20,-6 62,-4 100,0 30,2 70,5 -20,6 -40,2")
TRUNK = outline("-7,0 -3,-70 -7,-140 -21,-220 -16,-220 0,-140 6,-70 6,0")
_UPPER, _, _LOWER = blade(12, 85, notch=0.62, n=18)
FROND = [*_UPPER[::2], *_LOWER[::-1]]
FRONDS = (-84, 1), (-46, 1), (-12, 1), (24, 1), (-62, -1), (-26, -1), (14, -1)
CAR = outline("-50,0 -50,-10 -54,-12 -54,-32 -42,-38 -30,-55 30,-55 42,-38 54,-32 54,-12 50,-10 "
              "50,0 32,0 32,-7 -32,-7 -32,0")  # fmt: skip


def paint(easel: Easel) -> None:
    sky = easel.soft(*SKY)
    sky.glow((40, 4, 50), 0, SUN_Y, 290, 240)
    sky.glow((90, 16, 110), 0, 10, 190, 110)
    easel.spread(sky)
    stars(easel, 36, -230)
    _sun(easel)
    for x, y, size in CLOUDS:
        if easel.shows(x, 100 * size):
            easel.at(x, y, size).lit((60, 14, 88), CLOUD, (236, 84, 140), (0, 1))
    far = [(-170, 62), (190, 76), (-420, 150), (440, 170), (-700, 120), (720, 110)]
    range_of_peaks(easel, far, (98, 26, 116), (176, 48, 134))
    near = [(-280, 84), (310, 70), (-570, 96), (590, 80)]
    range_of_peaks(easel, near, (44, 12, 78), (104, 26, 116))
    _road(easel)
    for x, y, size in PALMS:
        for side in (1, -1):
            if easel.shows(x * side, 110 * size):
                _palm(easel.at(x * side, y, size * (1 + side / 12), side=side))
    if is_tall(easel):
        _car(easel.at(0, easel.bottom - 22))


def _sun(easel: Easel) -> None:
    centre, top = easel.pixels([(0, SUN_Y)])[0], SUN_Y - SUN_RADIUS
    circle = pygame.draw.aacircle if easel.smooths else pygame.draw.circle
    easel.image.set_clip(easel.rect(-SUN_RADIUS, SUN_Y - 50, 2 * SUN_RADIUS, 50 - SUN_Y))
    pygame.draw.circle(easel.image, DUSK, centre, SUN_RADIUS * easel.unit - 1)
    for band, y in enumerate(range(top, 0, SUN_BAND)):
        depth = 1 - y / top
        gap = max(depth - 0.25, 0) * 10 * (band % 2)
        easel.image.set_clip(easel.rect(-SUN_RADIUS - 2, y, 2 * SUN_RADIUS + 4, SUN_BAND - gap))
        circle(easel.image, mix(SUN_TOP, SUN_FOOT, depth), centre, SUN_RADIUS * easel.unit)
    easel.image.set_clip(None)


def _road(easel: Easel) -> None:
    grid(easel, (150, 36, 160), 30, 0.03)
    depth = easel.bottom + 2
    edge = 5 + depth * 0.62
    easel.shape((26, 9, 54), [(-5, 0), (5, 0), (edge, depth), (-edge, depth)])
    for side in (1, -1):
        kerb = easel.at(0, 0, side=side)
        kerb.shape(CYAN, [(5, 0), (edge, depth), (edge * 1.02, depth)])
        kerb.line(CYAN, [(4.5, 0), (edge - 0.5, depth), (edge * 1.02 + 0.5, depth), (5.5, 0)])
    y = 4.0
    while y < min(depth, 150):
        dash = [(-y / 70, y), (y / 70, y), (y / 52, y * 1.35), (-y / 52, y * 1.35)]
        easel.shape((104, 28, 112), dash)
        y *= 1.9
    easel.box(mix(MAGENTA, SUN_TOP, 0.5), easel.left, -0.5, easel.right - easel.left, 1)


def _palm(palm: Easel) -> None:
    palm.shape(SHADOW, TRUNK)
    for turn, side in FRONDS:
        palm.at(-18, -220, 0.8, turn, side).shape(SHADOW, FROND)


def _car(car: Easel) -> None:
    car.glow((90, 10, 70), 0, -2, 90, 24)
    car.lit((10, 4, 28), CAR, MAGENTA, (0, -1.2))
    car.shape((120, 40, 130), outline("-35,-39 -27,-51 27,-51 35,-39"))
    car.box(SHADOW, -50, -31, 100, 10)
    car.box((255, 70, 90), -48, -28, 96, 3.5)
    car.box(YELLOW, -8, -18, 16, 6)
    car.glow((150, 20, 40), 0, -25, 80, 18)


def _flock(easel: Easel, pose: float) -> None:
    for bird, (x, y) in enumerate(outline("17,2 1,-7 -3,8 -17,-2")):
        tip = 4 * cos(tau * (pose + bird * 0.3))
        wings = [(-7, tip), (-3, tip / 3 - 2), (0, 0), (3, tip / 3 - 2), (7, tip), (0, 2)]
        easel.at(x, y).shape(SHADOW, wings)


MOVERS = (Mover(_flock, (50, 26), (-100, -96), (100, -144), 20, poses=6, cycle=0.9, sway=3),)
