"""The kinds of eye and of mouth.

A figure is the right half of some shapes, within 10 of its middle. Each starts with the letter of
its ink, which is a capital for a line.
"""

from typing import NamedTuple

from ..paint import points_in
from ..theme import GROUND, WHITE, YELLOW, Colour
from .pen import Pen

INKS = {"k": GROUND, "w": WHITE, "y": YELLOW, "o": (255, 110, 20), "r": (226, 30, 96)}
NIGHT = (14, 10, 44)


class Eyes(NamedTuple):
    white: Colour
    pupil: str  # a figure
    iris: float = 0.66  # of the eye's height
    rings: tuple[float, ...] = (1, 0.85)  # of the iris, dark and bright in turn
    frown: float = 0  # how far the lid comes down
    corners: float = 1  # 1 is an oval, less is squarer and more is sharper
    widest: float = 9  # times its height
    trim: str = ""  # a figure over the whole eye


DOT = "k 0 -5 3.5 -3.5 5 0 3.5 3.5 0 5"
EYES = {
    "almond": Eyes(WHITE, DOT, frown=0.28),
    "visor": Eyes(NIGHT, "c 0 -7 10 -7 10 7 0 7; w 0 -5 4 -5 4 5 0 5", rings=(), corners=0.25,
                  trim="C 0 0 9 0"),
    "burning": Eyes((255, 150, 20), "y 0 -9 10 0 0 10; w 0 -5 7 0 0 6; k 0 -9 1.6 0 0 9", 0.8, (),
                    frown=0.52),
    "petalled": Eyes((255, 226, 244), DOT, 0.56, frown=0.2, trim="r 0 -10 1.8 -7 0 -5; "
                     "r 2.4 -6 5.6 -10 5.4 -4; r 5.8 -4 10 -7.6 8.4 0; r 6 4 9 8 3.6 6.6"),
    "fish": Eyes((214, 255, 240), "", 0.6, (1, 0.86, 0.72), widest=1),
    "lens": Eyes(NIGHT, "w 0 -2.4 2.4 0 0 2.4", 0.74, (1, 0.94, 0.74, 0.56), widest=1,
                 trim="W 0 -9 0 -7; W 0 9 0 7; W 7 0 9 0"),
    "beady": Eyes((70, 8, 44), "", 0.7, (1,), frown=0.42, widest=1.15),
    "starry": Eyes((30, 30, 130), "c 0 -10 2.6 -2.6 10 0 2.6 2.6 0 10; w 0 -4 3 0 0 4", 0.74, (),
                   trim="w 6 -3 6.5 -2 6 -1 5.5 -2; w 4.6 3 5 4 4.6 5 4.2 4"),
    "keyhole": Eyes((255, 214, 110), "k 0 -9 4 -7.6 5 -3.6 2.4 0 5 9 0 9", rings=(), corners=0.45),
    "compound": Eyes((255, 70, 120), "", 0.5, (), corners=1.15, trim="K 0 -8 7 4; K 0 8 7 -4; "
                     "K 0 -2 4.6 6; K 0 2 4.6 -6; K 4 -7 8 0 4 7"),
    "snake": Eyes((196, 255, 80), "k 0 -10 3 -4 3 4 0 10", 0.74, (), frown=0.4),
    "sight": Eyes((130, 10, 30), "W 0 -10 0 10; W 0 0 10 0", 0.62, (1, 0.9, 0.66), corners=1.7),
}  # fmt: skip
MOUTHS = {  # "t" is the throat
    "grin": "t 0 -5 5 -6 9.6 -9 8 1 5 7 0 9; w 0 -5 1.4 -5 0 2; w 1.4 -5 4.2 -6 2.8 2; "
    "w 4.2 -6 7 -7.4 5.6 0; w 7 -7.4 9.4 -9 7.8 -2; w 0.2 9 1.4 3 2.8 8; w 3 8 4.2 2 5.4 6",
    "grille": "k 0 -8 9.6 -8 8 8 0 8; c 0 -5 .6 -5 .6 5 0 5; c 1.8 -5 3 -5 3 5 1.8 5; "
    "c 4.2 -5 5.4 -5 5.4 5 4.2 5; c 6.6 -5 7.8 -5 7.4 5 6.6 5",
    "furnace": "k 0 -9 10 -9 8.6 10 0 10; o 0 -1 2 -7 4 -1 6 -7 9 -7 8 8 6 2 4 8 2 2 0 8; "
    "y 0 2 2 -3.6 4 2 6 -3.6 7.6 2 6 -1 4 4.6 2 -1 0 4.6",
    "lips": "r 0 -5 1.6 -9 4 -4 7.6 -5 4.6 5 2 9 0 9; k 0 -1 3 -1.6 7.4 -5 3.4 2 0 3; "
    "w 1.8 -1.4 3.4 -1.8 2.6 7",
    "maw": "t 0 -9 4 -8 8 -2 9.6 8 5 7 0 7; w 0 -4 .7 7 0 7; w 1.8 7 2.4 -7 3.2 7; "
    "w 4.2 7 4.8 -3 5.6 7; w 6.6 7 7 -8 8.2 8",
    "wave": "k 0 -8 8 -8 9.6 0 8 8 0 8; W 0 -6 1.2 6 2.4 -4 3.6 3 4.8 -2 5.8 0 8.6 0",
    "mandibles": "t 0 -7 5 -7 4 5 0 7; k 3 -10 7.4 -8 7.6 3 4 9 .4 10 3.4 1; "
    "w 4 -8 6.6 -6.6 6.6 2 3.8 7.4 1.6 8.4 4.4 1",
    "gasp": "c 0 -9 2.4 -7 3.4 0 2.4 7 0 9; k 0 -6.6 1.7 -5 2.4 0 1.7 5 0 6.6",
    "clenched": "k 0 -7 9 -7 9 8 0 8; w 0 -5 8.2 -5 8.2 6 0 6; K 0 .5 9 .5; K 0 -6 0 7; "
    "K 2.8 -6 2.8 7; K 5.6 -6 5.6 7",
    "sting": "k 0 -8 5 -9 3 -1 0 10; c 0 -6 3.4 -6.6 2 -1 0 6; K 0 -2 3 -2",
    "forked": "t 0 -6 9.4 -9 6 0 0 2; w 3.4 -7 6 -8 4.4 9; r 0 -2 .7 -2 .7 4 2.2 10 0 6",
    "guns": "k 0 -3 9.6 -9 9 2 0 9; C 0 1 8 -5; C 0 5.6 8 -.4",
    "slack": "k 0 -7 3 -6 6 0 7 8 3.6 5 0 4; w 1.6 -6 3.2 -5.4 2.4 -1; r 0 0 2 1 2 7 1 10 0 10",
}


def draw_figure(pen: Pen, figure: str, wide: float, **inks: Colour) -> None:
    """Its height is two of the pen's units, and its width `wide` times that."""
    for shape in figure.split(";") if figure else ():
        letter, *words = shape.split()
        ink, half = (INKS | inks)[letter.lower()], points_in(words)
        for side in (-wide, wide):
            points = [(x * side / 10, y / 10) for x, y in half]
            if letter.isupper():
                pen.line(ink, points, 0.13)
            else:
                pen.shape(ink, points)
