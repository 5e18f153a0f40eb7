"""A clearing in a forest of giant plants, lit by its mushrooms."""

from math import cos, sin, tau

from ...chance import Chance
from ..theme import BLACK, WHITE, Colour, mix
from .easel import Easel
from .motifs import arc, blade, is_tall, land, lower_corners, outline, rounded
from .place import Mover

SKY = (-540, (3, 16, 22)), (-280, (8, 48, 52)), (-40, (26, 112, 92)), (60, (40, 140, 104))
HAZE, NIGHT, SAP = (44, 150, 116), (3, 17, 20), (96, 226, 130)
PINK, TEAL, AMBER = (255, 96, 190), (70, 240, 220), (255, 190, 84)

TREE = [
    *rounded(outline("-44,70 -15,30 -10,-120 -18,-230 -70,-320 -100,-480"), 1),
    *rounded(outline("-86,-480 -56,-330 -2,-262 -4,-480"), 1),
    *rounded(outline("14,-480 12,-250 14,-190 70,-270 86,-480"), 1),
    *rounded(outline("96,-480 84,-262 14,-150 16,30 48,70")),
]
CAP = rounded(outline("-62,-98 -56,-122 -24,-144 24,-144 56,-122 62,-98"))
STEM = rounded(outline("-14,0 -2,-40 -12,-70 -6,-100")) + rounded(
    outline("6,-100 0,-70 14,-40 10,0")
)
SPOTS = (-34, -119, 8), (-6, -132, 7), (24, -122, 10), (47, -110, 4), (-10, -114, 4)
BELL = rounded(outline("-11,22 -6,16 -8,2 0,-2 8,2 6,16 11,22")) + outline("4,19 0,24 -4,19")
LEAF = blade(25, 44, n=16)
_UPPER, _, _LOWER = blade(15, 70, notch=0.85, n=30)
FERN = _UPPER + _LOWER[::-1]
SPRIG = outline("0,0 22,-22 58,-18 98,16 52,30 20,22")
SPOT = arc(1, 0.55, n=12)
MUSHROOMS = (
    (-78, 50, 1.3, -5, TEAL), (96, 52, 0.92, 8, PINK), (28, 54, 0.42, 4, AMBER),
    (-330, 96, 1.25, 7, PINK), (360, 110, 1.4, -6, TEAL), (270, 104, 0.6, -12, AMBER),
    (-600, 100, 1.6, 4, AMBER), (620, 100, 1.1, 4, PINK),
)  # fmt: skip


def paint(easel: Easel) -> None:
    sky = easel.soft(*SKY)
    sky.glow((60, 130, 70), 30, -120, 260, 300)
    for x, y, size, _, colour in MUSHROOMS:
        sky.glow(mix(BLACK, colour, 0.4), x, y - 100 * size, 130 * size)
    easel.spread(sky)
    chance = Chance(4)
    for colour, gap, size in ((20, 84, 76), 200, 0.95), ((9, 48, 50), 380, 1.25):
        for x in easel.columns(gap):
            lean, side = chance.between(-5, 5), chance.pick((1, -1))
            tree = easel.at(x + gap / 2, 10, size * chance.between(1.15, 1.35), lean, side)
            tree.shape(colour, TREE)
        easel.mist(HAZE, -130, 60, 130)
    easel.mist(NIGHT, -200, easel.top, 235)
    for x in easel.columns(170):
        for turn, side in (-84, 1), (-52, 1), (-70, -1):
            easel.at(x + 5, 48, 0.95, turn, side).shape((13, 74, 62), FERN)
    _bank(easel, 44, (10, 58, 52))
    for x, y, size, turn, colour in MUSHROOMS:
        if easel.shows(x, 70 * size):
            _mushroom(easel.at(x, y, size, turn), colour)
    _bank(easel, 104, NIGHT)
    if is_tall(easel):
        easel.mist((16, 96, 80), 120, easel.bottom, 220)
    for x in easel.columns(46):
        _vine(easel, x, chance.between(0.5, 1) * (50 + min(abs(x), 480) * 0.62))
    for corner in lower_corners(easel):
        _thicket(corner.at(0, 0, 1.2))
    if is_tall(easel):
        for x, size, colour in (-46, 0.42, AMBER), (40, 0.56, PINK), (-6, 0.28, TEAL):
            _mushroom(easel.at(x, easel.bottom + 2, size, x / 5), colour)


def _bank(easel: Easel, y: float, colour: Colour) -> None:
    chance = Chance(int(y))
    grass = [
        (x + chance.between(-4, 4), y + 7 * sin(x / 70 + y) - x % 2 * chance.between(4, 19))
        for x in easel.columns(7)
    ]
    easel.shape(colour, land(easel, grass, max(y + 70, easel.bottom * (colour == NIGHT) + 1)))


def _mushroom(easel: Easel, light: Colour) -> None:
    easel.lit(mix(NIGHT, light, 0.3), STEM, mix(NIGHT, light, 0.7), (2, 0))
    gills = easel.at(0, -98)
    gills.shape(mix(NIGHT, light, 0.85), arc(62, 11))
    for point in arc(60, 10, 0, 180, 12):
        gills.line(mix(NIGHT, light, 0.4), [(0, -3), point])
    brim = [(x, y - 98) for x, y in arc(62, 4, 0, -180, 10)]
    easel.lit(mix((14, 18, 50), light, 0.26), CAP + brim, light, (0, -1))
    for x, y, radius in SPOTS:
        easel.at(x, y, radius, x / 2).shape(mix(NIGHT, light, 0.62), SPOT)
    easel.glow(mix(BLACK, light, 0.4), 0, -88, 70, 26)


def _vine(easel: Easel, root: int, length: float) -> None:
    stalk = [(root + 7 * sin(y / 37 + root), easel.top + y) for y in range(0, int(length) + 17, 16)]
    colour = mix(NIGHT, SAP, 0.06 + root % 3 * 0.05 + min(abs(root), 300) / 2000)
    easel.line(colour, stalk, 1.4)
    for index, (x, y) in enumerate(stalk):
        easel.at(x, y, 0.22, 30, index % 2 * 2 - 1).shape(colour, SPRIG)
    if length > 110 and easel.is_clear(*stalk[-1], 14):
        _bell(easel.at(*stalk[-1], 0.7), (PINK, AMBER, TEAL)[root % 3])


def _bell(easel: Easel, colour: Colour) -> None:
    easel.shape(colour, BELL, mix(colour, WHITE, 0.5))
    easel.glow(mix(BLACK, colour, 0.6), 0, 16, 44)


def _thicket(corner: Easel) -> None:
    """Leaves that fan out from a corner of the screen."""
    for turn, size in (-92, 2.2), (-62, 1.9):
        corner.at(6, 0, size, turn).shape((14, 84, 62), FERN)
    for turn, size, light in (-100, 1.8, 0.3), (-68, 1.5, 0.46), (-32, 1.4, 0.26):
        leaf, (upper, rib, lower) = corner.at(-6, 10, size, turn), LEAF
        vein = mix(NIGHT, SAP, light + 0.22)
        leaf.shape(mix(NIGHT, SAP, light), upper + rib[::-1], vein)
        leaf.shape(mix(NIGHT, SAP, light * 0.5), lower + rib[::-1], vein)
        for step in range(1, 13, 2):
            leaf.line(vein, [upper[step + 2], rib[step], lower[step + 2]])


WING = rounded(outline("0,0 5,-9 14,-10 13,-2 5,1 10,5 6,12 2,6 0,0"), 1)


def _moth(easel: Easel, pose: float) -> None:
    spread, body = 0.62 + 0.38 * cos(tau * pose), easel.at(0, 0, 0.5, 20)
    for side in (1, -1):
        body.shape((110, 220, 160), [(x * spread * side, y) for x, y in WING])


MOVERS = (
    Mover(_moth, (18, 16), (-160, -60), (150, -170), 19, 0.62, poses=5, cycle=0.5, sway=12),
    Mover(_moth, (18, 16), (150, -130), (-10, -40), 13, 0.3, poses=5, cycle=0.75, sway=8),
)
