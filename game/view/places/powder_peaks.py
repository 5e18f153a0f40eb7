"""A volcano over a lake of lava, and the mines round it."""

from ...chance import Chance
from ..paint import Point
from ..theme import mix
from .easel import Easel
from .motifs import arc, is_tall, outline, range_of_peaks, rounded
from .place import Mover

SKY = (
    (-540, (16, 5, 18)), (-300, (56, 12, 32)), (-110, (138, 30, 38)), (30, (236, 96, 44)),
    (36, (255, 130, 40)), (76, (120, 28, 20)), (130, (170, 44, 20)), (210, (110, 26, 20)),
    (290, (255, 104, 28)),
)  # fmt: skip
ROCK, EMBER, LAVA, HOT = (20, 7, 16), (168, 46, 30), (255, 104, 28), (255, 214, 96)
HAZY = (84, 24, 34)
SHORE, CRATER = 36, (34, -196)
CABLE = (-300, -150), (300, -62)

CONE = outline("-270,232 -176,168 -150,140 -112,118 -66,58 -52,48 -28,-2 -16,4 -4,0 10,5 27,-4 "
               "46,40 60,50 96,108 128,128 160,166 262,232")  # fmt: skip
GULLIES = (
    outline("-28,-2 -52,48 -66,58 -112,118 -150,140 -176,168 -270,232 -170,232 -120,160 -86,140 "
            "-58,84 -40,66"),
    outline("-12,8 -26,70 -52,124 -60,180 -96,232 -44,232 -36,150 -14,96"),
    outline("22,6 34,62 66,112 84,170 140,232 160,232 104,160 84,106 48,58"),
)  # fmt: skip
FLOWS = (
    (rounded(outline("-2,3 -8,34 8,66 -6,104 16,140 -8,184 14,232")), 1),
    (rounded(outline("4,70 34,104 36,146 70,184 66,232")), 0.6),
    (rounded(outline("-18,4 -30,44 -54,84 -62,122 -104,164 -120,232")), 0.5),
)
BILLOW = arc(1, 0.85)
CLIFF = outline("0,400 8,210 30,190 38,130 62,112 70,40 88,28 92,0 210,0 226,-50 250,-66 268,-150 "
                "296,-190 320,-140 350,-160 400,-60 440,-74 470,-170 500,-150 540,-230 590,-130 "
                "900,-90 900,400")  # fmt: skip
LEDGES = (
    outline("92,0 88,28 70,40 62,112 84,70 104,46 118,0"),
    outline("38,130 30,190 8,210 0,400 40,230 58,196"),
    outline("296,-190 268,-150 250,-66 226,-50 210,0 196,70 232,16 262,-40 284,-120"),
    outline("540,-230 500,-150 470,-170 440,-74 400,-60 380,30 470,-40 516,-110"),
    outline("350,-160 320,-140 306,-60 280,-10 270,90 300,20 330,-40"),
)
FISSURES = (
    outline("250,-60 244,-20 258,6 246,44 262,70 240,118 252,160 232,230"),
    outline("246,44 216,62 208,92 176,110 170,150 140,190"),
    outline("104,46 118,76 106,104 122,136 100,190"),
)
HEADFRAME = outline("-20,0 -8,-78 8,-78 20,0 -16,-26 16,-26 -12,-52 12,-52 -8,-78 8,-78 62,0")
SHED = outline("24,0 24,-24 46,-38 70,-24 70,-52 78,-52 78,-20 92,-20 92,0")
SLAB = outline("-54,0 -40,-3 -36,-7 -8,-6 4,-9 40,-6 38,-2 54,2 30,4 22,8 -6,6 -30,8")
KEG = rounded(outline("-9,0 -13,-14 -9,-28")) + rounded(outline("9,-28 13,-14 9,0"))


def paint(easel: Easel) -> None:
    sky = easel.soft(*SKY)
    sky.glow((200, 70, 20), *CRATER, 210, 190)
    easel.spread(sky)
    _smoke(easel.at(*CRATER))
    shore = easel.at(0, SHORE)
    far = [(-190, 170), (250, 200), (-420, 260), (500, 290), (-680, 220), (740, 200)]
    range_of_peaks(shore, far, (72, 16, 34), (104, 24, 38))
    easel.mist((226, 84, 44), -110, SHORE, 190)
    _volcano(easel.at(*CRATER))
    easel.mist(LAVA, -40, SHORE, 120)
    range_of_peaks(
        shore, [(-190, 66), (215, 52), (-110, 26), (130, 20)], (36, 10, 22), (96, 24, 26)
    )
    _crust(easel)
    easel.line((12, 4, 10), CABLE, 1.1)
    for (x, y), side in zip(CABLE, (-1, 1), strict=True):
        if easel.shows(x, 140):
            _mine(easel.at(x, y + 82, side=side))
    if is_tall(easel):
        _trestle(easel.at(0, easel.bottom - 62))
    chance = Chance(5)
    for _ in easel.columns(14):
        ember = easel.at(chance.between(easel.left, easel.right), chance.between(-380, 0))
        ember.line(mix(EMBER, LAVA, chance.share()), [(0, 0), (-1.5, -3)], 1)


def _smoke(crater: Easel) -> None:
    chance = Chance(11)
    for puff in range(40, 0, -1):
        rise, radius = puff / 40, 10 + puff * chance.between(0.5, 1.2)
        x, y = [chance.between(-1.7, 1.7) * puff for _ in range(2)]
        billow = crater.at(x - 330 * rise**2.4, y / 2 + 6 - 290 * rise**1.1, radius)
        body = mix((124, 36, 34), (40, 13, 30), rise**0.5)
        billow.lit(body, BILLOW, mix(body, LAVA, 0.6 - 0.48 * rise**0.5), (0.08, 0.16))


def _volcano(crater: Easel) -> None:
    crater.lit((40, 11, 26), CONE, EMBER, (0, -1.5))
    for gully in GULLIES:
        crater.shape((70, 17, 30), gully)
    for course, width in FLOWS:
        _stream(crater, course, width)
    crater.glow((255, 150, 50), 0, -2, 56, 40)


def _stream(source: Easel, course: list[Point], width: float) -> None:
    """Lava, hottest in its middle and wider as it runs down."""
    for colour, half in ((132, 30, 26), 8), (LAVA, 4), (HOT, 1.3):
        left, right = [
            [(x + side * half * width * (0.5 + y / 170), y) for x, y in course] for side in (-1, 1)
        ]
        source.shape(colour, left + right[::-1])


def _crust(easel: Easel) -> None:
    """Slabs on the lake, larger as they come nearer."""
    chance, y = Chance(2), SHORE + 4.0
    while y < easel.bottom + 20:
        size = 0.36 + (y - SHORE) / 110
        for x in easel.columns(round(100 * size)):
            across, down = chance.between(-14, 14) + y * 37 % 60 - 60, chance.between(-2, 2)
            slab = easel.at(x + across * size, y + down * size, size, side=chance.pick((1, -1)))
            slab.lit((44, 12, 20), SLAB, (96, 22, 22), (0, 1.6 * size))
        y += 17 * size


def _mine(mine: Easel) -> None:
    cliff = mine.at(-118, 0)
    cliff.lit(ROCK, CLIFF, LAVA, (-1.5, -0.5))
    for ledge in LEDGES:
        cliff.shape((62, 16, 24), ledge)
    for fissure in FISSURES:
        cliff.line((104, 24, 24), fissure, 6)
        cliff.line((226, 76, 26), fissure, 1.6)
    mine.line(ROCK, HEADFRAME, 2.4)
    mine.disc(ROCK, 0, -82, 13, 2.5)
    mine.shape(ROCK, SHED)
    for x in (34, 52):
        mine.shape(HOT, [(x, -18), (x + 8, -18), (x + 8, -9), (x, -9)])
    mine.glow((150, 70, 20), 47, -13, 40)


def _trestle(deck: Easel) -> None:
    for x in deck.columns(56):
        deck.line(ROCK, [(x, 70), (x, 0), (x + 56, 56), (x, 56), (x + 56, 0)], 4)
    deck.box(ROCK, deck.left, -2, deck.right - deck.left, 9)
    deck.box(HOT, deck.left, -3, deck.right - deck.left, 1)
    cart = deck.at(-120, -3)
    cart.lit((255, 190, 70), outline("-24,-34 -14,-46 -4,-41 6,-50 24,-34"), HOT, (0, -1))
    cart.lit(ROCK, outline("-31,-36 31,-36 24,-8 -24,-8"), LAVA, (1, -1))
    for x in (-14, 14):
        cart.disc(ROCK, x, -6, 7)
    for x, y in (116, -3), (143, -3), (130, -31):
        keg = deck.at(x, y)
        keg.lit(ROCK, KEG, LAVA, (-1.2, 0))
        for hoop in (-8, -21):
            keg.box(EMBER, -11, hoop, 22, 1.4)


def _gondola(easel: Easel, _pose: float) -> None:
    """Small and hazy, or it would pass for a brick or a drop."""
    car = easel.at(0, -4, 0.42)
    car.line(HAZY, outline("0,-16 0,-4"), 2)
    car.shape(HAZY, outline("0,-7 11,-2 13,8 8,15 -8,15 -13,8 -11,-2"))
    car.box(EMBER, -8, 2, 16, 3)


_LEFT, _RIGHT = (-264, -134.2), (264, -56.7)  # under the cable, short of the headframes
MOVERS = (
    Mover(_gondola, (14, 24), _LEFT, _RIGHT, 44, head_start=0.3),
    Mover(_gondola, (14, 24), _RIGHT, _LEFT, 44, head_start=0.3),
)
