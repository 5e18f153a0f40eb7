"""Under water: a whale above a wreck, between walls of kelp and coral."""

from math import sin, tau

import pygame

from ...chance import Chance
from ..theme import BLACK, Colour, mix
from .easel import Easel
from .motifs import arc, is_tall, land, lower_corners, outline, rounded
from .place import Mover

WATER = (-560, (4, 34, 80)), (-300, (7, 58, 118)), (-40, (10, 78, 138)), (120, (6, 36, 84))
MURK, ABYSS = (12, 78, 138), (2, 11, 32)
CORALS = (255, 104, 140), (255, 160, 84), (176, 110, 255), (60, 230, 200)

WHALE = rounded(outline("-132,-2 -128,-16 -84,-30 -20,-32 40,-20 50,-27 56,-16 96,-10 120,-22 "
                        "128,-42 150,-52 138,-26 166,-14 136,-10 122,-10 96,8 40,24 -30,36 "
                        "-96,26 -132,-2"))  # fmt: skip
BELLY = rounded(outline("-131,0 -100,6 -70,6 -30,22 30,24 -30,36 -96,26 -131,0"))
FLIPPER = rounded(outline("-58,14 -44,44 -4,72 4,68 -20,44 -30,14"))
HULL = outline("-112,-62 -70,-56 -68,-40 -6,-36 2,-22 12,-34 20,-26 28,-38 76,-46 112,-60 156,-82 "
               "112,-52 92,-10 70,14 -90,14 -104,-24")  # fmt: skip
SPARS = (
    "-36,-38 -36,-168",
    "-70,-136 -2,-142",
    "-78,-92 4,-96",
    "54,-42 54,-112 62,-122",
    "30,-96 80,-90",
)
SAIL = outline("-68,-135 -4,-141 -8,-112 -18,-120 -26,-102 -40,-118 -52,-106 -58,-120 -66,-110")
REEF = outline("-60,10 -60,-330 8,-312 24,-286 18,-240 40,-214 62,-206 66,-176 54,-146 80,-124 "
               "108,-118 116,-92 106,-72 140,-60 174,-56 186,-20 222,-8 270,10")  # fmt: skip
FROND = rounded(outline("0,0 16,-8 15,-28 24,-46 6,-32 5,-12 0,0"), 1)
BRANCH = outline("-2.6,0 -2.2,-18 0,-20 2.2,-18 2.6,0")
SPONGE = outline("-3,0 -7,-24 -7,-42 6,-42 6,-24 3,0")
FISH = outline("6,0 2,-2.2 -3,-1 -6,-2.6 -5,0 -6,2.6 -3,1 2,2.2")


def paint(easel: Easel) -> None:
    water = easel.soft(*WATER)
    water.glow((14, 90, 90), -10, -90, 300, 260)
    easel.spread(water)
    _seabed(easel, -6, 34, (9, 66, 124))
    for x in easel.columns(74):
        if abs(x) > 150:
            _kelp(easel.at(x, 60, 0.7), 220 + x * 37 % 190 + abs(x) // 3, (7, 52, 104), x)
    _whale(easel.at(-10, -172, 1.08, -7))
    _wreck(easel.at(26, 56, 0.92, 9))
    easel.mist(MURK, -10, 90, 130)
    _seabed(easel, 66, 10, (5, 32, 72))
    _light(easel)
    if is_tall(easel):
        easel.mist((10, 70, 120), 110, easel.bottom, 160)
        _treasure(easel.at(0, easel.bottom - 22, 1, -5))
    for seed, corner in enumerate(lower_corners(easel)):
        _reef(corner, seed, tallest=520 if easel.right > 420 else 240)


def _seabed(easel: Easel, y: float, relief: float, colour: Colour) -> None:
    line = [(x, y + relief * (sin(x / 83 + y) + sin(x / 31) / 3)) for x in easel.columns(12)]
    easel.shape(colour, land(easel, line, easel.bottom + 60))


def _light(easel: Easel) -> None:
    """Shafts that fan out from the surface, and die away."""
    light, chance = easel.soft((0, BLACK)), Chance(9)
    for turn in range(-47, 40, 7):
        half, shade = chance.between(10, 42), mix(BLACK, (20, 62, 70), chance.between(0.3, 1))
        shaft = light.at(-150, -860, 1, turn + chance.between(-2, 2))
        shaft.shape(shade, [(0, 0), (half, 1400), (-half, 1400)])
    light.blur()
    light.mist(BLACK, easel.top, easel.bottom + 20, 255)
    easel.spread(light, pygame.BLEND_RGB_ADD)


def _whale(easel: Easel) -> None:
    easel.lit((5, 32, 78), WHALE, (80, 190, 236), (0, -2))
    easel.shape((50, 130, 180), BELLY)
    for drop in (5, 10, 15):
        easel.line((5, 40, 88), rounded([(-124 + drop, drop), (-90, 7 + drop), (-50, 14 + drop)]))
    easel.lit((5, 28, 70), FLIPPER, (36, 116, 172), (-1.4, 1))
    easel.disc((60, 150, 200), -80, -2, 1.6)


def _wreck(easel: Easel) -> None:
    timber = 4, 24, 58
    easel.shape((12, 66, 116), SAIL)
    for spar in SPARS:
        easel.line(timber, outline(spar), 3)
    easel.line(
        timber, rounded(outline("-108,-62 -60,-100 -36,-166 10,-100 54,-110 100,-76 154,-81"))
    )
    easel.lit(timber, HULL, (40, 130, 180), (0, -1.4))
    for x in (-88, -58, -30, 44, 70):
        easel.at(x, -24).shape((70, 220, 190), outline("-3,-3 3,-3 3,3 -3,3"))
        easel.glow((10, 70, 60), x, -24, 16)


def _treasure(chest: Easel) -> None:
    chest.shape((46, 30, 56), outline("-24,-22 -28,-44 -20,-50 20,-50 28,-44 24,-22"), CORALS[1])
    chest.shape(
        (255, 220, 110), outline("-23,-21 -19,-28 -12,-27 -8,-33 -1,-30 5,-35 11,-28 17,-30 23,-21")
    )
    chest.shape((30, 20, 48), outline("-25,-22 25,-22 23,4 -23,4"), CORALS[1])
    chest.shape(CORALS[1], outline("-3,-22 3,-22 3,-12 -3,-12"))
    chest.glow((170, 120, 30), 0, -28, 70, 56)
    chest.shape(ABYSS, rounded(outline("-130,30 -50,-2 0,0 60,4 130,44")))


def _kelp(easel: Easel, height: int, colour: Colour, seed: int) -> None:
    """A stalk that waves upwards, with a frond to each side in turn."""
    stalk = [(13 * sin(y / 52 + seed), -y) for y in range(0, height, 22)]
    easel.line(colour, stalk, 2)
    for index, (x, y) in enumerate(stalk):
        easel.at(x, y, 1, index * 47 % 24 - 8, index % 2 * 2 - 1).shape(colour, FROND)


def _reef(corner: Easel, seed: int, tallest: int) -> None:
    for root, height in (132, 250), (40, 520), (84, 400):
        colour = mix(ABYSS, (24, 170, 140), 0.26 + root / 400)
        _kelp(corner.at(root, -40), min(height, tallest), colour, root + 2 * seed)
    corner.lit((6, 26, 62), REEF, (26, 100, 150), (1.5, -2))
    corner.at(-16, 0, 0.72).lit(ABYSS, REEF, (14, 56, 100), (1.5, -2))
    chance = Chance(3 + seed)
    for index, (x, y) in enumerate(outline("36,-210 84,-118 146,-54 216,-4 66,-40 126,4 20,-116")):
        colour, bed = CORALS[(index + seed) % len(CORALS)], corner.at(x, y, 1, 10)
        bed.glow(mix(BLACK, colour, 0.3), 0, -24, 52)
        if (index + seed) % 3:
            _coral(bed.at(0, 0, chance.between(0.8, 1.2)), colour, chance, 3)
        else:
            _sponges(bed, colour)


def _sponges(bed: Easel, colour: Colour) -> None:
    for turn, size in (-24, 0.8), (22, 0.66), (0, 1.1):
        tube = bed.at(turn / 4, 2, size, turn)
        tube.lit(mix(colour, ABYSS, 0.45), SPONGE, colour, (1.5, -0.5))
        tube.at(0, -42).shape(ABYSS, arc(6, 2, n=10), colour)


def _coral(easel: Easel, colour: Colour, chance: Chance, forks: int) -> None:
    easel.shape(mix(colour, ABYSS, forks * 0.18), BRANCH)
    for turn in (-28, 28) if forks else ():
        twig = easel.at(0, -17, chance.between(0.7, 0.9), turn + chance.between(-12, 12))
        _coral(twig, colour, chance, forks - 1)


def _shoal(easel: Easel, pose: float) -> None:
    for index, (x, y) in enumerate(outline("26,0 13,-8 11,6 -1,-1 -6,-12 -7,11 -19,4 -25,-6")):
        fish = easel.at(x, y, 0.9, 9 * sin(tau * (pose + index * 0.37)))
        fish.shape(mix(MURK, (190, 240, 255), 0.85 - index * 0.05), FISH)


MOVERS = (Mover(_shoal, (66, 32), (-220, -56), (220, -92), 28, 0.22, poses=3, cycle=0.8, sway=6),)
