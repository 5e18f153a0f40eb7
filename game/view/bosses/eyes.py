"""An eye in each of its moods."""

from math import cos, sin, tau
from typing import Literal, NamedTuple

from pygame import Surface

from ..cache import cached
from ..paint import Point, centred
from ..theme import BLACK, GROUND, RED, WHITE, YELLOW, Colour, mix
from .pen import Pen

Mood = Literal["watch", "glare", "blink", "wince", "dead"]
WHITES = (WHITE, (255, 246, 220), (255, 228, 200))  # by phase
VEINS = ((1, 0.1, 0.72, 0.26, 0.55, 0.1), (0.8, 0.55, 0.6, 0.42, 0.45, 0.56))


class Look(NamedTuple):
    size: tuple[int, int]  # pixels
    colour: Colour
    side: int  # of the face: -1, 0 or 1
    phase: int = 1
    mood: Mood = "watch"


def eye_image(look: Look, gaze: Point = (0, 0)) -> Surface:
    """`gaze` is at most 1 long."""
    (width, height), lids = look.size, _lids(look)
    if look.mood not in ("watch", "glare"):
        return lids
    is_glaring, across = look.mood == "glare", min(width, height) * 0.66
    image = _white(look.size, look.phase, is_glaring).copy()
    x = width / 2 + gaze[0] * (width - across) * 0.3
    y = height * 0.53 + gaze[1] * (height - across) * 0.24
    iris = _iris(round(across), RED if is_glaring else look.colour, is_glaring or look.phase > 1)
    image.fblits([centred(iris, x, y), (lids, (0, 0))])
    return image


def _pen(size: tuple[int, int], tint: Colour) -> tuple[Pen, float]:
    """Its unit is half the height. Also half the width, in that unit."""
    return Pen(size, (size[0] / 2, size[1] / 2), size[1] / 2, tint), size[0] / size[1]


@cached(24)
def _white(size: tuple[int, int], phase: int, is_glaring: bool) -> Surface:
    (pen, wide), white = _pen(size, GROUND), (255, 250, 150) if is_glaring else WHITES[phase - 1]
    pen.oval(mix(white, (120, 40, 90), 0.3), 0, 0, wide * 0.94, 0.94)
    pen.oval(white, 0, 0.12, wide * 0.76, 0.66)
    for vein in VEINS[: phase - 1]:
        for side in (-wide, wide):
            pen.line(RED, [(vein[n] * side * 0.88, vein[n + 1]) for n in (0, 2, 4)], 0.07)
    return pen.finish()


@cached(16)
def _iris(across: int, colour: Colour, is_slit: bool) -> Surface:
    pen, _ = _pen((across, across), BLACK)
    pen.oval(mix(colour, BLACK, 0.65), 0, 0, 1)
    pen.oval(colour, 0, 0, 0.85)
    pen.oval(mix(colour, WHITE, 0.4), 0, 0.25, 0.58, 0.52)
    pen.oval(BLACK, 0, 0, *((0.24, 0.78) if is_slit else (0.48, 0.48)))
    pen.oval(WHITE, -0.36, -0.2, 0.18)
    return pen.finish()


@cached(64)
def _lids(look: Look) -> Surface:
    """The socket, with a hole where the eye is open."""
    (pen, wide), colour, mood = _pen(look.size, GROUND), look.colour, look.mood
    lid = mix(colour, GROUND, 0.72)
    pen.oval(GROUND, 0, 0, wide, 1)
    pen.oval(WHITE if mood == "wince" else colour, 0, 0, wide - 0.07, 0.93)
    pen.oval(mix(RED, GROUND, 0.25) if mood == "wince" else lid, 0, 0, wide - 0.17, 0.83)
    if mood == "dead":
        for way in (-0.45, 0.45):
            pen.line(WHITE, [(-0.45, way), (0.45, -way)], 0.2)
    elif mood == "wince":
        for side in [look.side] if look.side else [-1, 1]:
            outer, inner = side * wide * 0.5, -look.side * wide * 0.45
            pen.line(WHITE, [(outer, -0.42), (inner, 0), (outer, 0.42)], 0.2)
    elif mood == "blink":
        pen.line(WHITE, [(n * wide * 0.24, 0.3 - n * n * 0.03) for n in range(-3, 4)], 0.13)
    else:
        frown = 0.2 + 0.08 * look.phase + 0.06 * (mood == "glare")
        opening = []
        for step in range(24):
            x, y = cos(step * tau / 24), 0.8 * sin(step * tau / 24)
            outward = x * look.side if look.side else 1.6 * abs(x) - 0.5
            opening.append((x * (wide - 0.2), max(y, min(-0.78 + frown * (1 - outward), -y))))
        pen.shape((*GROUND, 0), opening)
        pen.line(GROUND, [*opening[12:], opening[0]], 0.13)
    if look.phase == 3:
        pen.line(YELLOW, [(0.3 * wide, -0.9), (0.42 * wide, -0.6), (0.3 * wide, -0.5)], 0.07)
    return pen.finish()
