"""The shapes that collide. Drawing takes its outlines from here too."""

from collections.abc import Sequence
from math import inf, sqrt
from typing import NamedTuple, Protocol

FLUSH = 1e-7  # units; a ball that overlaps by less only rests on the surface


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


class Circle(NamedTuple):
    x: float
    y: float
    radius: float

    def may_reach(self, x: float, y: float, margin: float) -> bool:
        """A quick, generous test: False only if (x, y) is further off than `margin`."""
        margin += self.radius
        return -margin <= y - self.y <= margin and -margin <= x - self.x <= margin


class Bar(NamedTuple):
    """Everything within `radius` of a segment, at any slant."""

    x1: float
    y1: float
    x2: float
    y2: float
    radius: float

    def may_reach(self, x: float, y: float, margin: float) -> bool:
        x1, y1, x2, y2, radius = self
        margin += radius
        return (y1 - margin <= y <= y2 + margin or y2 - margin <= y <= y1 + margin) and (
            x1 - margin <= x <= x2 + margin or x2 - margin <= x <= x1 + margin
        )

    def axis(self) -> tuple[float, float, float]:
        """The unit vector from the first end to the second, and the length between them."""
        dx, dy = self.x2 - self.x1, self.y2 - self.y1
        length = sqrt(dx * dx + dy * dy)
        return (dx / length, dy / length, length) if length else (1.0, 0.0, 0.0)


class Cells(Protocol):
    """A list, or a view onto one. It is never sliced or iterated."""

    def __len__(self) -> int: ...

    def __getitem__(self, cell: int, /) -> int: ...


class Grid(NamedTuple):
    """Flush boxes. `cells` runs row by row, and a cell is solid unless it is 0."""

    left: float
    top: float
    cell_width: float
    cell_height: float
    columns: int
    cells: Cells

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

    def may_reach(self, x: float, y: float, margin: float) -> bool:
        left, top, cell_width, cell_height, columns, cells = self
        return (
            left - margin <= x <= left + columns * cell_width + margin
            and top - margin <= y <= top + len(cells) // columns * cell_height + margin
        )

    def solid_cells_near(self, x: float, y: float, margin: float) -> list[int]:
        """Those that meet the square which reaches `margin` to each side of (x, y)."""
        left, top, cell_width, cell_height, columns, cells = self
        across = _spanned(x - left, margin, cell_width, columns)
        down = _spanned(y - top, margin, cell_height, len(cells) // columns)
        near = [row * columns + column for row in down for column in across]
        return [cell for cell in near if cells[cell]]

    def joined_sides(self, cell: int) -> tuple[int, int, int, int]:
        """Whether a cell has a solid neighbour to its left, top, right and bottom."""
        columns, cells = self.columns, self.cells
        return (
            cell % columns > 0 and cells[cell - 1],
            cell >= columns and cells[cell - columns],
            cell % columns < columns - 1 and cells[cell + 1],
            cell + columns < len(cells) and cells[cell + columns],
        )


Shape = Grid | Circle | Bar


class Body(NamedTuple):
    """A shape where it is at the end of a tick, and the velocity at which it slid there."""

    shape: Shape
    vx: float = 0.0
    vy: float = 0.0
    exit: int = -1  # makes a circle a portal: the index of its partner among the bodies


class Arena(NamedTuple):
    """Walls at x = 0, x = `width` and y = 0. The bottom is open unless there is a `floor`."""

    width: float
    grid: Grid
    floor: float = inf
    bodies: Sequence[Body | None] = ()

    def velocity_of(self, index: int) -> tuple[float, float]:
        """Of the body at an index. What is not a body, at -1, stands still."""
        body = self.bodies[index] if index >= 0 else None
        return (body.vx, body.vy) if body else (0.0, 0.0)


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


def _spanned(middle: float, margin: float, size: float, count: int) -> range:
    first, last = int((middle - margin) // size), int((middle + margin) // size)
    return range(max(first, 0), min(last + 1, count))
