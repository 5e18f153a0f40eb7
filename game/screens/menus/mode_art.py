"""A small picture for each mode, in the strokes of an icon. All that matters is within 22 of 0."""

from pygame import Surface

from ...rules.content.modes import MODES
from ...ui.plates import rounded
from ...view.cache import cached
from ...view.icons import paint_icon
from ...view.paint import gradient, scaled
from ...view.theme import (
    BLUE,
    CYAN,
    GREEN,
    GROUND,
    MAGENTA,
    ORANGE,
    VIOLET,
    WHITE,
    YELLOW,
    Colour,
    mix,
)

HEIGHT = 50  # of a poster, in the units of its strokes
ICON_GRID = 21
DARK: Colour = (16, 12, 48)
Layer = tuple[Colour, str] | tuple[Colour, str, float, float, float]  # or an icon: x, y and size

SPARKS = (
    "D -30 -17 .7; D 27 -19 .9; D -21 -21 .5; D 36 -6 .6; D -42 -8 .8; D 47 -16 .7; D -55 -18 .6"
)
PICTURES: dict[str, tuple[Colour, tuple[Layer, ...]]] = {
    "campaign": (MAGENTA, (
        ((255, 140, 130), "D 0 -2 19"),
        ((255, 205, 120), "D 0 -2 15"),
        ((112, 30, 132), "P -99 26 -70 -4 -52 9 -34 -7 -18 6 0 4 18 5 33 -9 52 8 70 -3 99 26"),
        (DARK, "P -60 26 -30 18 -14 4 -9 6 3 -10 15 5 20 3 36 19 60 26"),
        ((66, 26, 104), "P 3 -10 15 5 20 3 36 19 60 26 12 26 4 8"),
        (CYAN, "L -14 24 11 17 -7 10 6 3 2 -4"),
        (WHITE, "D 11 17 2.8; D -7 10 2.5; D 6 3 2.1"),
        (DARK, "star", 3, -14.5, 15), (WHITE, "star", 3, -14.5, 10),
    )),
    "run": (ORANGE, (
        ((200, 84, 50), "P 0 30 -70 -26 -44 -26; P 0 30 -22 -26 -8 -26; P 0 30 8 -26 22 -26;"
         " P 0 30 44 -26 70 -26; P 0 30 -99 0 -99 -18; P 0 30 99 0 99 -18"),
        (CYAN, "P -28 -8 -8 -15 2 16 -18 23"), (DARK, "P -26.1 -7 -8.9 -13.1 .1 15 -17.1 21.1"),
        (CYAN, "multiball", -17, 3, 11),
        (GREEN, "P 28 -8 8 -15 -2 16 18 23"), (DARK, "P 26.1 -7 8.9 -13.1 -.1 15 17.1 21.1"),
        (GREEN, "burst", 17.5, 3, 12),
        (YELLOW, "P -12 -19 12 -19 12 17 -12 17"),
        ((70, 30, 110), "P -10.4 -17.4 10.4 -17.4 10.4 15.4 -10.4 15.4"),
        (ORANGE, "bolt", 0.8, 0, 26), (WHITE, "bolt", 0, -1, 24),
    )),
    "daily": (GREEN, (
        ((36, 160, 110), "D 0 26 44"), ((90, 215, 130), "D 0 26 33"),
        (DARK, "P -16 -13 20 -13 20 22 -16 22"),
        ((236, 250, 245), "P -18 -15 18 -15 18 20 -18 20"),
        ((255, 70, 110), "P -18 -15 18 -15 18 -6 -18 -6"),
        (DARK, "L -9 -19 -9 -12; L 9 -19 9 -12"),
        ((150, 200, 190), "; ".join([f"D {x} {y} 2.2" for x in (-12, 12) for y in (0, 7, 14)])),
        (ORANGE, "burst", 0, 7, 21), (YELLOW, "D 0 7 5.2"),
    )),
    "cabinet": (BLUE, (
        ((70, 120, 240), "L -99 19 99 19; L -30 19 -44 26; L 30 19 44 26"),
        (CYAN, "P -18 -21 18 -21 16 -13 16 9 22 17 22 26 -22 26 -22 17 -16 9 -16 -13"),
        (DARK, "P -14 -13 14 -13 14 10 -14 10; P -20 19 20 19 20 26 -20 26"),
        (MAGENTA, "P -15.5 -19.5 15.5 -19.5 14.4 -15 -14.4 -15; D 7 14.5 2; D 13 14.5 2"),
        (CYAN, "; ".join([f"P {x} {y} {x + 5} {y} {x + 5} {y + 2} {x} {y + 2}"
                          for x in (-12, -5.7, 0.7, 7) for y in (-11, -7.7, -4.4)][:-1])),
        (WHITE, "P -7 6.4 2 6.4 2 8 -7 8"),
        (YELLOW, "D 4 1.5 1.7"), (DARK, "L -10 16 -10 13"), ((255, 70, 110), "D -10 11.5 2.6"),
    )),
}  # fmt: skip


def mode_colour(mode: str) -> Colour:
    return PICTURES[mode][0] if mode in PICTURES else VIOLET


@cached(4, "screen")
def square_art(mode: str, side: int) -> Surface:
    """For a row of a list."""
    return rounded(mode_art(mode, (side, side)), side // 5)


def mode_art(mode: str, size: tuple[int, int]) -> Surface:
    """A mode that has none of its own shows its icon."""
    colour, layers = PICTURES.get(mode) or (VIOLET, ((WHITE, MODES[mode].icon, 0, 0, 30),))
    width, height = 2 * size[0], 2 * size[1]
    image = gradient((width, height), (mix(GROUND, colour, 0.25), mix(GROUND, colour, 0.75)))
    unit = min(height / HEIGHT, width / 56)
    for ink, strokes, *place in ((WHITE, SPARKS), *layers):
        x, y, side = place or (0, 0, ICON_GRID)
        centre = width / 2 + x * unit, height + (y - HEIGHT / 2) * unit
        paint_icon(image, strokes, centre, side * unit, ink)
    return scaled(image, size)
