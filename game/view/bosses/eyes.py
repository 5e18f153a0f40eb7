"""An eye in each of its moods."""

from math import ceil, copysign, cos, sin, tau
from typing import Literal, NamedTuple

from pygame import Surface

from ..cache import cached
from ..paint import Point, centred
from ..theme import BLACK, GROUND, RED, WHITE, YELLOW, Colour, mix
from .features import EYES, draw_figure
from .pen import Pen

Mood = Literal["watch", "glare", "blink", "wince", "dead"]
VEINS = ((1, 0.1, 0.72, 0.26, 0.55, 0.1), (0.8, 0.55, 0.6, 0.42, 0.45, 0.56))
CIRCLE = [(cos(step * tau / 24), sin(step * tau / 24)) for step in range(24)]


class Look(NamedTuple):
    kind: str
    size: tuple[int, int]  # pixels
    colour: Colour
    side: int  # of the face: -1, 0 or 1
    phase: int = 1
    mood: Mood = "watch"


def eye_image(look: Look, gaze: Point = (0, 0)) -> Surface:
    """`gaze` is at most 1 long."""
    (width, height), eyes = look.size, EYES[look.kind]
    look = look._replace(size=(width := min(width, round(height * eyes.widest)), height))
    if look.mood not in ("watch", "glare"):
        return _lids(look)
    is_glaring, across = look.mood == "glare", min(width, height) * eyes.iris
    image = _white(look.kind, look.size, look.phase, is_glaring).copy()
    x = width / 2 + gaze[0] * (width - across) * 0.3
    y = height * 0.52 + gaze[1] * (height - across) * 0.24
    iris = _iris(look.kind, ceil(across), RED if is_glaring else look.colour)
    image.fblits([centred(iris, x, y), (_lids(look), (0, 0))])
    return image


def _pen(size: tuple[int, int], tint: Colour) -> tuple[Pen, float]:
    """Its unit is half the height. Also half the width, in that unit."""
    return Pen(size, (size[0] / 2, size[1] / 2), size[1] / 2, tint), size[0] / size[1]


@cached(16)
def _outline(kind: str, wide: float, gap: float) -> list[Point]:
    """So far inside the socket's edge."""
    power = EYES[kind].corners
    return [
        (copysign(abs(x) ** power, x) * (wide - gap), copysign(abs(y) ** power, y) * (1 - gap))
        for x, y in CIRCLE
    ]


@cached(24)
def _white(kind: str, size: tuple[int, int], phase: int, is_glaring: bool) -> Surface:
    (pen, wide), white = _pen(size, GROUND), (255, 250, 150) if is_glaring else EYES[kind].white
    pen.shape(mix(white, (120, 40, 90), 0.3), _outline(kind, wide, 0.07))
    pen.shape(white, [(x, y + 0.1) for x, y in _outline(kind, wide, 0.3)])
    _veins(pen, wide, phase - 1)
    return pen.finish()


def _veins(pen: Pen, wide: float, count: int) -> None:
    for vein in VEINS[:count]:
        for side in (-wide, wide):
            pen.line(RED, [(vein[n] * side * 0.8, vein[n + 1] * 0.9) for n in (0, 2, 4)], 0.07)


@cached(16)
def _iris(kind: str, across: int, colour: Colour) -> Surface:
    (pen, _), eyes = _pen((across, across), BLACK), EYES[kind]
    for ring, radius in enumerate(eyes.rings):
        pen.oval(colour if ring % 2 else mix(colour, BLACK, 0.9), 0, 0, radius)
    draw_figure(pen, eyes.pupil, 1, c=colour)
    if eyes.rings:
        pen.oval(WHITE, -0.36, -0.24, 0.2)
    return pen.finish()


@cached(64)
def _lids(look: Look) -> Surface:
    """The socket, with a hole where the eye is open."""
    (pen, wide), colour, mood = _pen(look.size, GROUND), look.colour, look.mood
    eyes, lid = EYES[look.kind], WHITE if mood == "wince" else mix(colour, GROUND, 0.72)
    for ink, gap in (GROUND, 0), (colour, 0.07), (lid, 0.17):
        pen.shape(ink, _outline(look.kind, wide, gap))
    if mood == "dead":
        for way in (-0.45, 0.45):
            pen.line(WHITE, [(-0.45, way), (0.45, -way)], 0.2)
    elif mood == "wince":  # wide with shock
        _veins(pen, wide, len(VEINS))
        pen.oval(GROUND, 0, 0, 0.2)
    elif mood == "blink":
        pen.line(WHITE, [(n * wide * 0.22, 0.3 - n * n * 0.03) for n in range(-3, 4)], 0.13)
    else:
        frown, opening = eyes.frown * (0.85 + 0.15 * look.phase), []
        for x, y in _outline(look.kind, wide, 0.2):
            outward = x / wide * look.side if look.side else 1.6 * abs(x / wide) - 0.5
            opening.append((x, max(y, min(-0.8 + frown * (1 - outward), -y))))
        pen.shape((*GROUND, 0), opening)
        pen.line(GROUND, [*opening[12:], opening[0]], 0.13)
        draw_figure(pen, eyes.trim, wide, c=colour)
    if look.phase == 3:
        pen.line(YELLOW, [(0.3 * wide, -0.9), (0.42 * wide, -0.6), (0.3 * wide, -0.5)], 0.07)
    return pen.finish()
