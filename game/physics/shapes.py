"""The shapes that collide. Drawing takes its outlines from here too."""

from collections.abc import Sequence
from math import inf, sqrt
from typing import NamedTuple


class Ball(NamedTuple):
    x: float
    y: float
    vx: float
    vy: float
    radius: float


class Path(NamedTuple):
    """A point that moves in a straight line, by (dx, dy) as time runs from 0 to 1."""

    x: float
    y: float
    dx: float
    dy: float


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Capsule(NamedTuple):
    """Everything within `radius` of a spine.

    The spine's ends lie `half_span` to either side of (x, y). It is a segment if `rise` is 0,
    and otherwise an arc whose middle is `rise` higher than its ends.
    """

    x: float
    y: float
    half_span: float
    rise: float
    radius: float

    @property
    def width(self) -> float:
        return 2 * (self.half_span + self.radius)

    @property
    def arc_radius(self) -> float:
        return (self.half_span * self.half_span + self.rise * self.rise) / (2 * self.rise)


class Grid(NamedTuple):
    """Flush boxes. `cells` runs row by row, and a cell is solid unless it is 0."""

    left: float
    top: float
    cell_width: float
    cell_height: float
    columns: int
    cells: Sequence[int]

    def box(self, cell: int) -> Box:
        row, column = divmod(cell, self.columns)
        # Neighbours compute a shared edge from the same numbers, so no crack opens at a seam.
        return Box(
            self.left + column * self.cell_width,
            self.top + row * self.cell_height,
            self.left + (column + 1) * self.cell_width,
            self.top + (row + 1) * self.cell_height,
        )

    def centre(self, cell: int) -> tuple[float, float]:
        left, top, right, bottom = self.box(cell)
        return (left + right) / 2, (top + bottom) / 2


class Arena(NamedTuple):
    """Walls at x = 0, x = `width` and y = 0. The bottom is open unless there is a `floor`."""

    width: float
    grid: Grid
    floor: float = inf


def paddle_capsule(x: float, y: float, width: float, thickness: float, rise: float = 0) -> Capsule:
    return Capsule(x, y, (width - thickness) / 2, rise, thickness / 2)


def spine_height(capsule: Capsule, x: float) -> float:
    """The y of the spine above or below `x`; past an end, the y of that end."""
    across = x - capsule.x
    if not capsule.rise or abs(across) >= capsule.half_span:
        return capsule.y
    arc = capsule.arc_radius
    return capsule.y - capsule.rise + arc - sqrt(arc * arc - across * across)


def spine_points(capsule: Capsule, count: int) -> list[tuple[float, float]]:
    """`count` points along the spine, from its left end to its right."""
    left, step = capsule.x - capsule.half_span, 2 * capsule.half_span / (count - 1)
    return [(left + i * step, spine_height(capsule, left + i * step)) for i in range(count)]
