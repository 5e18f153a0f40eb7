"""The icon of each perk, in the strokes of icons.py."""

from collections.abc import Iterable
from math import cos, sin, tau

from .paint import Point

BOLT = (3, -10), (-7, 2), (-1, 2), (-3, 10), (7, -3), (1, -3)
ROCKET = (0, -10), (4, -4), (4, 3), (8, 8), (2, 6), (0, 10), (-2, 6), (-8, 8), (-4, 3), (-4, -4)
BULLET = (0, -10), (4, -5), (5, 0), (5, 10), (-5, 10), (-5, 0), (-4, -5)


def star(points: int, inner: float = 1) -> list[Point]:
    """The corners of one that reaches to 1, from the top."""
    turns = [(n * tau / (2 * points), inner if n % 2 else 1) for n in range(2 * points)]
    return [(reach * sin(turn), -reach * cos(turn)) for turn, reach in turns]


def shape(points: Iterable[Point], x: float, y: float, scale: float, kind: str = "P") -> str:
    return " ".join([kind, *[f"{x + scale * dx:.1f} {y + scale * dy:.1f}" for dx, dy in points]])


def _arc(x: float, y: float, radius: float, first: int, last: int) -> str:
    """Between two hours of a clock."""
    turns = [half_hour * tau / 24 for half_hour in range(2 * first, 2 * last + 1)]
    return shape([(sin(turn), -cos(turn)) for turn in turns], x, y, radius, "L")


def _burst(x: float, y: float, radius: float) -> str:
    return shape(star(8, 0.52), x, y, radius)


def _spark(x: float, y: float, radius: float) -> str:
    return shape(star(4, 0.36), x, y, radius)


def _dots(count: int, reach: float, radius: float) -> str:
    return "; ".join([f"D {reach * x:.1f} {reach * y:.1f} {radius}" for x, y in star(count)[::2]])


def _rays(count: int, inner: float, outer: float) -> str:
    ends = [[(inner * x, inner * y), (outer * x, outer * y)] for x, y in star(count)[::2]]
    return "; ".join([shape(ray, 0, 0, 1, "L") for ray in ends])


def _cell(x: float, y: float) -> str:
    return shape(star(3), x, y, 5.2)


PERK_ICONS = {
    # Carom
    "follow through": "L -9 9 -5 5; D -0.5 0.5 4.2; L 1 -8.5 8.5 -8.5 8.5 -1",
    "thin cut": "P -10 6 3 6 3 10 -10 10; L -7 -8 1 2.5 4 0; D 7 -3 3.6",
    "live rails": "L -9 -9 -9 9; L 9 -9 9 9; L -4.5 8 4.5 2.7 -4.5 -2.7 4.5 -8",
    "skylight": "L -9 -8.5 9 -8.5; L -8 7 -1 -4 4 3; P 9 10 -0.5 6.5 8 0",
    "trick shot": f"L -9 8 -1 4 3 0; {_arc(-1, -3.5, 5, -4, 4)}; L -5.3 -1 -2 3 2 5; D 6.5 6.5 3.6",
    "wide angle": "L -7 -6.5 0 -0.5 7 -6.5; L -4 5 4 5; P -9.5 5 -4 1 -4 9; P 9.5 5 4 1 4 9",
    "called shot": "O 0 0 10.4; O 0 -3 3.7; O 0 2.8 4.1",
    "hustler": "L 5.5 -5.5 -3 -6 -5.5 -3.5 -3.5 -0.7 3.5 0.7 5.5 3.5 3 6 -5.5 5.5; L 0 -9.5 0 9.5",
    "momentum": "P -9.5 3 -4.5 3 -4.5 9 -9.5 9; P -2.5 -3 2.5 -3 2.5 9 -2.5 9;"
    " P 4.5 -9.5 9.5 -9.5 9.5 9 4.5 9",
    "comet": "D 4.5 -4.5 5.4; L -1.5 1.5 -9 9; L -3.5 -4 -8.5 1; L 4 3.5 -1 8.5",
    "prism": "P -3 -9 5 8 -10.5 8; L 3 -4 9 -7.5; L 4.5 -0.5 9.5 -1.5; L 6.5 3 9.5 4",
    # Blast
    "volatile": "L -4 -9 4 -9; L -2.5 -9 -2.5 -3 -8 8 8 8 2.5 -3 2.5 -9; P -5 2 5 2 8 8 -8 8",
    "percussion": f"P -2 -10 8 -1 4 3.5 -6 -5.5; L 0 -2.5 -7.5 5.5; {_burst(4.5, 7, 4.2)}",
    "depth charge": f"L 0 -9.5 0 -6; P -6 -6.5 6 -6.5 0 -0.5; {_burst(0, 5.5, 6)}; L -9.5 6 -8 6;"
    " L 9.5 6 8 6",
    "minefield": f"D 0 0 6.2; {_rays(8, 5, 9)}",
    "heavy": "O 0 -6 4.2; P -5.5 -3 5.5 -3 9.5 9 -9.5 9",
    "countdown": f"D -2.5 3.5 7; L 0 0 4 -4; {_spark(6.5, -6.5, 5)}",
    "weak spot": "P -10 -7 0 -7 -4 -2 0.5 2 -3.5 7 -10 7; P 10 -7 3.5 -7 -0.5 -2 4 2 0 7 10 7",
    "shock wave": f"{_burst(0, 0, 5.5)}; {_arc(0, 0, 9, 1, 5)}; {_arc(0, 0, 9, 7, 11)}",
    "fireworks": f"{_rays(7, 3.2, 5.2)}; {_dots(7, 9, 1.8)}",
    "supernova": f"{_burst(0, 0, 7.5)}; P -12 0 0 -2.4 12 0 0 2.4; P 0 -11 2 0 0 11 -2 0",
    "meteor": "D -3.5 3.5 6.5; P -8 -1 1 -10 0 -4 10 -10 4 0 10 -1 1 8",
    # Lightning
    "sparks": f"{_spark(-3.5, 2.5, 8)}; {_spark(5.5, -6, 5)}; {_spark(6.5, 6.5, 4)}",
    "arc": "D -7 6 3.6; D 7 6 3.6; L -7 4 -7.5 -3 -3 -2 -1 -8.5 3 -3 7.5 -5 7 4",
    "static": "L -5 7 5 7; P -10.5 7 -5 3 -5 11; P 10.5 7 5 3 5 11; L -8 -2 -4 -8 0 -1 4 -8 8 -2",
    "lightning rod": f"D -5 -3 3; L -5 -3 -5 8; L -9 9 -1 9; {shape(BOLT, 5, -2.5, 0.8)}",
    "sky strike": f"L -9 -9 9 -9; {shape(BOLT, 0, 1.5, 0.95)}",
    "gathering storm": "D -5.5 -2.5 4.3; D 0 -5 5.3; D 5.5 -2.5 4.3; P -5.5 -2 5.5 -2 5.5 1.7"
    " -5.5 1.7; L -4 5 -6 9; L 1 5 -1 9; L 6 5 4 9",
    "high voltage": f"{shape(BOLT, -3.5, 0, 1)}; L 6 2 6 9; L 2.5 5.5 9.5 5.5",
    "fork": "L 2 -9.5 -2 -4.5 1 -2; L 1 -2 -6 2 -3.5 5 -8 9; L 1 -2 6.5 2 3 5 8 9",
    "fence": "L -8.5 -7 -8.5 9; L 8.5 -7 8.5 9; L -8 -2 -3 -5 3 0 8 -3; L -8 5 -3 2 3 7 8 4",
    "ball lightning": f"O 0 0 10.4; {shape(BOLT, 0, 0, 0.72)}",
    "tempest": "L -9 -8.5 9 -8.5; L -7.5 -4 5.5 -4; L -3.5 0.5 6 0.5; L -3 5 2.5 5; L -3 9 -2 9",
    # Swarm
    "twin": "D -5.3 0 4.8; D 5.3 0 4.8",
    "splitter": "L 0 9 0 3 -4 -2; L 0 3 4 -2; D -6.5 -6 3.8; D 6.5 -6 3.8",
    "mitosis": f"{_arc(-4, 0, 5.6, 4, 14)}; {_arc(4, 0, 5.6, -2, 8)}; D -4 0 2; D 4 0 2",
    "echo": f"D -6.5 0 3.6; {_arc(-6, 0, 8, 2, 4)}; {_arc(-6, 0, 14, 2, 4)}",
    "hive": f"{_cell(0, -5)}; {_cell(-5.4, 4.4)}; {_cell(5.4, 4.4)}",
    "second wind": f"L -9 -2 2 -2; {_arc(2, -5.4, 3.4, -3, 6)}; L -9 3 5.5 3;"
    f" {_arc(5.5, 6.2, 3.2, 0, 8)}",
    "crowd": "D 0 -6 3.4; D -7 -2.5 2.7; D 7 -2.5 2.7; P -4 9 -4 1 -2 -1 2 -1 4 1 4 9;"
    " P -10 9 -10 2 -5.7 1.5 -5.7 9; P 10 9 10 2 5.7 1.5 5.7 9",
    "parting shot": f"D -6 -5 3.8; P -10.5 2 -1.5 2 -6 9.5; {shape(ROCKET, 5, -1, 0.78)}",
    "herd": "D -4 -6 3; D 4 -6 3; D -7.5 0.5 3; D 0 0.5 3; D 7.5 0.5 3; L -9.5 7.5 9.5 7.5",
    "hydra": "L 0 9 0 -4; L 0 9 -6 4 -7 -1; L 0 9 6 4 7 -1; P 0 -11 3.6 -6 0 -2 -3.6 -6;"
    " P -9.5 -7 -4 -2.5 -7 1 -11 -1; P 9.5 -7 4 -2.5 7 1 11 -1",
    "starburst": f"{shape(star(5, 0.48), 0, 0, -6)}; {_dots(5, 8.2, 2.6)}",
    # Guns
    "gunner": f"P -9.5 5 9.5 5 9.5 9.5 -9.5 9.5; {shape(BULLET, 0, -3.6, 0.64)}",
    "turret": f"{_arc(-1.5, 5, 6.5, -3, 3).replace('L', 'P')}; L -9 8 6 8; L 0 0 7 -7; L 1 1 8 -6",
    "covering fire": "D 0 -6.5 3.6; L 0 2 0 9; L -5 9 -8.5 -1; L 5 9 8.5 -1",
    "barrage": f"{shape(ROCKET, -5.2, 3, 0.68)}; {shape(ROCKET, 5.2, -3, 0.68)}",
    "sniper": "O 0 0 8; L 0 -10 0 -3.6; L 0 10 0 3.6; L -10 0 -3.6 0; L 10 0 3.6 0",
    "ammo crate": "L -8 -7.5 8 -7.5 8 7.5 -8 7.5 -8 -7.5 8 7.5; L 8 -7.5 -8 7.5",
    "hollow point": "P -2.4 -10 0 -6 2.4 -10 5.4 -4 5.4 4 -5.4 4 -5.4 -4; P -6 6 6 6 6 10 -6 10",
    "bounty": f"{shape(star(6, 0.56), 0, 0, 9)}; {_dots(6, 8.6, 1.9)}",
    "outriggers": f"L -8 8 8 8; L -8 8 -8 4; L 8 8 8 4; {shape(BULLET, -7.5, -4.5, 0.55)};"
    f" {shape(BULLET, 7.5, -4.5, 0.55)}",
    "gatling": f"O 0 0 10.6; {_dots(6, 5, 2)}",
    "artillery": "P -9 -1 7 -10 10 -4.5 -6 5; D -2 5 5; L -2 5 -9 9; L 5 9 9 9",
    # Control
    "broad": "P -10 3.5 10 3.5 10 8.5 -10 8.5; L -4 -4 4 -4; P -10 -4 -4 -9 -4 1; P 10 -4 4 -9 4 1",
    "spare": "life",
    "calm": "L -9 -3 -5 -6.5 0 -4 4 -2 9 -5.5; L -9 5.5 -5 2 0 4.5 4 6.5 9 3",
    "net": "D 0 -6.5 3.6; L -9.5 -1 -6 8 6 8 9.5 -1 -9.5 -1; L -3 -1 -2 8; L 3 -1 2 8",
    "medic": "P -3.2 -9 3.2 -9 3.2 9 -3.2 9; P -9 -3.2 9 -3.2 9 3.2 -9 3.2",
    "bullseye": "O 0 0 10; O 0 0 5.9; D 0 0 2",
    "treasure": "P -5.5 -8 5.5 -8 10 -3 -10 -3; P -10 -1.2 10 -1.2 0 10",
    "capacitor": "L -9 -5.5 6 -5.5 6 5.5 -9 5.5 -9 -5.5; L 9 -1.5 9 1.5; P -6 -2.6 1 -2.6 1 2.6"
    " -6 2.6",
    "high stakes": "D -4.3 1.5 4.6; D 4.3 1.5 4.6; P -7.8 -1.4 0 -10.5 7.8 -1.4 0 3;"
    " P 0 1 4 10 -4 10",
    "aegis": "L 0 -9 8 -6.5 7.5 2 0 9.5 -7.5 2 -8 -6.5 0 -9; P 0 -9 8 -6.5 7.5 2 0 9.5",
    "midas": "P -10 -6 -4.5 -1 0 -9 4.5 -1 10 -6 7.5 4.5 -7.5 4.5; L -6.5 8 6.5 8",
}
