"""Outlines and bits of landscape that several places use."""

from collections.abc import Iterable
from itertools import pairwise
from math import cos, pi, radians, sin

from ...chance import Chance
from ..paint import Point
from ..theme import Colour
from .easel import Easel

STAR_SHADES = (90, 90, 130), (130, 130, 170), (200, 200, 235)


def outline(text: str) -> list[Point]:
    """Points from text such as "0,0 4,-2"."""
    pairs = [word.split(",") for word in text.split()]
    return [(float(x), float(y)) for x, y in pairs]


def rounded(points: list[Point], times: int = 2) -> list[Point]:
    """Cuts off every corner but the first and the last, so many times over."""
    for _ in range(times):
        cut = [
            (x + (to_x - x) * share, y + (to_y - y) * share)
            for (x, y), (to_x, to_y) in pairwise(points)
            for share in (0.25, 0.75)
        ]
        points = [points[0], *cut, points[-1]]
    return points


def arc(across: float, down: float, start: float = 0, end: float = 360, n: int = 24) -> list[Point]:
    """`n` steps along an ellipse, clockwise in degrees from its right."""
    turns = [radians(start + (end - start) * step / n) for step in range(n + 1)]
    return [(across * cos(turn), down * sin(turn)) for turn in turns]


def blade(
    width: float, bend: float, notch: float = 0, n: int = 12
) -> tuple[list[Point], list[Point], list[Point]]:
    """One edge, the rib and the other edge of a leaf that runs 100 to the right, and curls."""
    upper, rib, lower = [], [], []
    x = y = 0.0
    for step in range(n + 1):
        turn = radians(bend * step / n)
        half = width * sin(pi * (step / n) ** 0.7) * (1 - notch * (step % 2))
        sweep = turn + notch * 0.7  # leaflets lean towards the tip
        upper.append((x + half * sin(sweep), y - half * cos(sweep)))
        sweep = turn - notch * 0.7
        lower.append((x - half * sin(sweep), y + half * cos(sweep)))
        rib.append((x, y))
        x, y = x + 100 / n * cos(turn), y + 100 / n * sin(turn)
    return upper, rib, lower


def land(easel: Easel, skyline: Iterable[Point], foot: float) -> list[Point]:
    """All between a line across the screen and a height below it."""
    return [*skyline, (easel.right + 9, foot), (easel.left - 9, foot)]


def is_tall(easel: Easel) -> bool:
    """Whether there is room for a foreground under the field, as on a phone."""
    return easel.bottom > 190


def lower_corners(easel: Easel) -> list[Easel]:
    """The screen's, with x pointing inwards. They shrink where the field leaves little room."""
    (width, height), field = easel.image.get_size(), easel.field
    room = max((width - field.width) / 2, height - field.bottom) / easel.unit
    size = min(max(room / 300, 0.4), 1)
    return [
        easel.at(x, easel.bottom, size, 0, side) for x, side in ((easel.left, 1), (easel.right, -1))
    ]


def stars(easel: Easel, count: int, lowest: float) -> None:
    chance = Chance(7)
    for star in range(count):
        x, y = chance.between(easel.left, easel.right), chance.between(easel.top, lowest)
        easel.box(STAR_SHADES[star % 3], x, y, 0.7, 0.7)


def grid(easel: Easel, colour: Colour, gap: int, splay: float) -> None:
    """A ruled floor, whose lines are `gap` apart at the horizon."""
    for x in easel.columns(gap):
        easel.line(colour, [(x, 0), (x * (1 + easel.bottom * splay), easel.bottom)])
    y = 6.0
    while y < easel.bottom:
        easel.box(colour, easel.left, y, easel.right - easel.left, 0.5)
        y = y * 1.5 + 4


def range_of_peaks(easel: Easel, peaks: Iterable[Point], shade: Colour, light: Colour) -> None:
    """Mountains that stand on the horizon, each lit on the side that faces the middle."""
    for x, height in peaks:
        if easel.shows(x, height * 1.4):
            peak = easel.at(x, 0, height / 100, side=-1 if x > 0 else 1)
            peak.shape(shade, MOUNTAIN)
            peak.shape(light, MOUNTAIN_FACE)


MOUNTAIN = outline(
    "-140,0 -92,-38 -76,-42 -52,-72 -38,-66 0,-100 22,-76 36,-72 74,-34 88,-32 135,0"
)
MOUNTAIN_FACE = [*MOUNTAIN[5:], *outline("58,0 66,-14 30,-40 34,-24 4,-54 10,-70")]
