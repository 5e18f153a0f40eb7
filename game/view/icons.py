"""Small pictograms, as strokes on a grid from -10 to 10.

"L" is a line through points, "P" a filled polygon, "D" a dot and "O" a ring (x, y, radius).
Strokes can be given wherever a name can, so a row of content may bring an icon of its own.
"""

import pygame
from pygame import Surface

from .cache import cached
from .paint import oversampled, reduced, stroke
from .theme import Colour

STROKE_RADIUS = 1.35
ICONS = {
    "multiball": "D 0 -5 3.8; D -5.5 4 3.8; D 5.5 4 3.8",
    "wide": "L -5 0 5 0; P -10 0 -3 -6 -3 6; P 10 0 3 -6 3 6",
    "shrink": "P -1.5 0 -9.5 -7.5 -9.5 7.5; P 1.5 0 9.5 -7.5 9.5 7.5",
    "catch": "L -8 -1 -8 7 8 7 8 -1; D 0 -1 4.4",
    "slow": "P -7 -9 7 -9 0 1; P -7 9 7 9 0 -1",
    "fast": "P -9 -7 0 0 -9 7; P 0 -7 9 0 0 7",
    "pierce": "L 0 9 0 -4; P 0 -10 -5 -3 5 -3; L -9 3 -5 3; L 5 3 9 3",
    "cannon": "P -9 -1 5 -8.5 8.5 -3 -4 6; D -6 2.4 4.4; L 5.6 -9 9 -3; O 1 5.5 5",
    "rockets": "P 0 -10 4 -4 4 3 8 8 2 6 0 10 -2 6 -8 8 -4 3 -4 -4",
    "floor": "L -9 7 9 7; L -7 -6 0 2 7 -6",
    "life": "D -4.3 -3.4 5; D 4.3 -3.4 5; P -8.3 -0.3 0 -3 8.3 -0.3 0 9",
    "magnet": "P -4 -8 -0.5 -4.5 -3.5 -1.5 -3.5 3.5 1.5 3.5 4.5 0.5 8 4 3.5 8.5 -4 9 -9 4 -8.5"
    " -3.5; P -2.5 -9 0 -11 3.4 -7.6 1 -5.6; P 9 2.5 11 0 7.6 -3.4 5.6 -1",
    "star": "P 0 -10 2.9 -3.6 9.8 -2.9 4.6 1.9 6.1 8.8 0 5.2 -6.1 8.8 -4.6 1.9 -9.8 -2.9 -2.9 -3.6",
    "burst": "P 0 -10 2 -4.6 7 -7 4.6 -2 10 0 4.6 2 7 7 2 4.6 0 10 -2 4.6 -7 7 -4.6 2 -10 0"
    " -4.6 -2 -7 -7 -2 -4.6",
    "bolt": "P 3 -10 -7 2 -1 2 -3 10 7 -3 1 -3",
    "plus": "P -2.6 -8 2.6 -8 2.6 8 -2.6 8; P -8 -2.6 8 -2.6 8 2.6 -8 2.6",
    "target": "O 0 0 7; D 0 0 2; L 0 -9 0 -6; L 0 9 0 6; L -9 0 -6 0; L 9 0 6 0",
    "pause": "P -7 -8 -2 -8 -2 8 -7 8; P 2 -8 7 -8 7 8 2 8",
    "play": "P -6 -9 9 0 -6 9",
    "left": "L 3 -8 -5 0 3 8",
    "right": "L -3 -8 5 0 -3 8",
    "up": "L -8 4 0 -4 8 4",
    "down": "L -8 -4 0 4 8 -4",
    "cross": "L -7 -7 7 7; L 7 -7 -7 7",
    "undo": "P -10 -3 -3 -9 -3 3; L -4 -3 4 -3 8 0 8 4 4 7 -2 7",
    "redo": "P 10 -3 3 -9 3 3; L 4 -3 -4 -3 -8 0 -8 4 -4 7 2 7",
    "lock": "P -8 -1 8 -1 8 9 -8 9; L -4.5 -1 -4.5 -5 -2 -8 2 -8 4.5 -5 4.5 -1",
    "warning": "L 0 -9 9.5 8 -9.5 8 0 -9; L 0 -2 0 1; D 0 4.6 1.4",
    "spikes": "P 0 -11 3 -7.5 8 -8 7.5 -3 11 0 7.5 3 8 8 3 7.5 0 11 -3 7.5 -8 8 -7.5 3 -11 0"
    " -7.5 -3 -8 -8 -3 -7.5",
    "ring": "O 0 0 8",
    "square": "L -6.5 -6.5 6.5 -6.5 6.5 6.5 -6.5 6.5 -6.5 -6.5",
    "diamond": "L 0 -9 9 0 0 9 -9 0 0 -9",
    "key": "O -5 0 5.5; L 0 0 9 0 9 5; L 4.5 0 4.5 4",
    "bank": "L -9 -5 -9 7; D 6 7 3.6; D -0.5 4 1.6; L -5 1 2 -4.5; P 9 -10 -1.5 -8.5 5 0",
    "chaos": "L -9 -5 -5 -5 1 5 5 5; L -9 5 -5 5 1 -5 5 -5; P 10.5 -5 4 -10 4 -1; P 10.5 5 4 10 4"
    " 1",
    "sprout": "L 0 9 0 0; P 0 1 1 -6 4 -9 10 -9 9 -3 6 0; P 0 4 -1 -2 -4 -5 -10 -5 -9 1 -6 4; L"
    " -5 9 5 9",
    "drifter": "P -9 -7 -1 -2 -3 2 -8 0; P 9 -7 1 -2 3 2 8 0; L -6 7 -3 5 0 8 3 5 6 7",
    "eye": "L -9.5 0 -5 -5 0 -6.5 5 -5 9.5 0 5 5 0 6.5 -5 5 -9.5 0; D 0 0 3.4",
    "lance": "L -5 9 -5 -3; P -5 -10 -9 -1 -1 -1; L 5 9 5 -3; P 5 -10 1 -1 9 -1",
    "ball": "D 3.5 -3.5 6; L -4 4 -8.5 8.5; L -6 -2 -9 1; L 2 6 -1 9",
    "double": "L -9 -3 -3 4; L -3 -3 -9 4; L 1 -5 3 -7 7 -7 8.5 -4 1.5 7 9 7",
    "coins": "L 5.5 -5 2 -6.5 -3 -6.5 -5.5 -3.5 -3 -0.5 3 0.5 5.5 3.5 3 6.5 -2 6.5 -5.5 5; L 0"
    " -9.5 0 -7; L 0 9.5 0 7",
    "question": "L -5 -4 -3 -8 3 -8 5 -4 0 0 0 2.5; D 0 8 1.9",
    "clock": "O 0 0 9.5; L 0 -4.5 0 0 4 2",
    "snow": "L 0 -9 0 9; L -8 -4.5 8 4.5; L -8 4.5 8 -4.5",
    "feather": "P 9 -10 8 -3 3 -2 6 0 2 4 -5 5 -5 -2 -2 -5 -1 -2 1 -8; L -3 3 -9 9",
    "moon": "P 3 -9 -3 -8 -7 -4 -8 1 -5 7 1 9 6 8 9 4 3 4 -1 0 -1 -5",
    "ghost": "L -7 8 -7 -3 -4 -8 4 -8 7 -3 7 8 3.5 5 0 8 -3.5 5 -7 8; D -2.7 -2 1.7; D 2.7 -2 1.7",
    "airstrike": "P -6 -10 0 -8 6 -10 6 -5.5 2 -4 5.5 0 5.5 4 3 8 0 10 -3 8 -5.5 4 -5.5 0 -2 -4"
    " -6 -5.5",
    "thunderclap": "P -2 -10 -10 2 -6 2 -8 10 0 -2 -4 -2; P 8 -10 0 2 4 2 2 10 10 -2 6 -2",
    "flock": "D 0 -6.5 3.4; D -4.6 0 3; D 4.6 0 3; D -8 6.5 2.6; D 8 6.5 2.6; D 0 6.5 2.6",
    "broadside": "P -7 -6 -4.5 -2 -4.5 4 -9.5 4 -9.5 -2; P 0 -10 2.5 -6 2.5 4 -2.5 4 -2.5 -6;"
    " P 7 -6 9.5 -2 9.5 4 4.5 4 4.5 -2; L -9 8.5 9 8.5",
    "stasis": "P -6 -9 -1.6 -9 -1.6 4 -6 4; P 1.6 -9 6 -9 6 4 1.6 4; L -8 8 8 8",
    "pips 1": "D 0 0 4",
    "pips 2": "D -4.6 4.6 4; D 4.6 -4.6 4",
    "pips 3": "D -6 6 3.4; D 0 0 3.4; D 6 -6 3.4",
    "pips 4": "D -5.2 -5.2 3.7; D 5.2 -5.2 3.7; D -5.2 5.2 3.7; D 5.2 5.2 3.7",
    "pips 5": "D -6 -6 3.3; D 6 -6 3.3; D 0 0 2.8; D -6 6 3.3; D 6 6 3.3",
    "pips 6": "D -5 -7 2.9; D 5 -7 2.9; D -5 0 2.9; D 5 0 2.9; D -5 7 2.9; D 5 7 2.9",
    "keys": "L -9.5 -6 9.5 -6 9.5 6 -9.5 6 -9.5 -6; D -4.5 -2 1.4; D 0 -2 1.4; D 4.5 -2 1.4;"
    " L -3.5 2 3.5 2",
    "erase": "P 2 -9 9.5 -1.5 3 5 -4.5 -2.5; L -4 -1.5 -8.5 3 -4 8 8 8; L 2 4.5 -1 8",
    "mirror": "P -2.5 -8 -2.5 8 -10 8; L 3.5 -6 3.5 7 9 7 3.5 -6",
    "bricks": "P -5 -8 5 -8 5 -1.5 -5 -1.5; P -10 1 -1 1 -1 8 -10 8; P 1.5 1 10 1 10 8 1.5 8",
    "tick": "L -8 1 -3 6 8 -6",
    "share": "D 6 -6.5 3.4; D -6 0 3.4; D 6 6.5 3.4; L 6 -6.5 -6 0 6 6.5",
    "glint": "P 0 -10 2 -2 10 0 2 2 0 10 -2 2 -10 0 -2 -2",
    "sun": "D 0 -3 6; L -9 6 9 6",
    "globe": "O 0 0 10.4; L -8.5 0 8.5 0; L 0 -9 -3.2 -5 -4.2 0 -3.2 5 0 9 3.2 5 4.2 0 3.2 -5 0 -9",
    "rewind": "P 0 -7 -10 0 0 7; P 9 -7 -1 0 9 7",
}
DIRECTIONAL = frozenset(("left", "right", "undo", "redo", "rewind"))  # flipped on a mirrored page


@cached(128)
def icon(name: str, size: int, colour: Colour) -> Surface:
    image = oversampled(size, size, colour)
    paint_icon(image, name, image.get_rect().center, image.get_width(), colour)
    return reduced(image)


def paint_icon(
    image: Surface, name: str, centre: tuple[float, float], size: float, colour: Colour
) -> None:
    step = size / 21
    for shape in ICONS.get(name, name).split("; "):
        kind, *words = shape.split()
        lengths = [float(word) * step for word in words]
        pairs = zip(lengths[::2], lengths[1::2], strict=False)
        points = [(centre[0] + x, centre[1] + y) for x, y in pairs]
        if kind == "L":
            stroke(image, colour, points, STROKE_RADIUS * step)
        elif kind == "P":
            pygame.draw.polygon(image, colour, points)
        else:
            width = 0 if kind == "D" else max(round(1.6 * STROKE_RADIUS * step), 1)
            pygame.draw.circle(image, colour, points[0], lengths[2], width)
