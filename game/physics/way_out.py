"""The nearest place with room for a ball.

Grown by the ball's radius, every shape is outlined by lines and circles. The nearest free place
is the nearest point of one of those, or a point where two cross, so only such points are tried.
"""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from .room import is_free
from .shapes import Arena, Ball, Bar, Circle, Grid, Shape

FIRST_REACH = 8.0  # units; the search doubles it until there is room
DOUBLINGS = 12
PARALLEL = 1e-12  # the sine of an angle between lines that is only rounding

Point = tuple[float, float]


class Line(NamedTuple):
    """The points that lie `offset` along the unit normal from the origin."""

    nx: float
    ny: float
    offset: float

    def height(self, x: float, y: float) -> float:
        return x * self.nx + y * self.ny - self.offset


Edge = Line | Circle


def at_nearest_free_place(ball: Ball, arena: Arena) -> Ball:
    """A ball that fits nowhere, being wider than the arena, stays where it is."""
    x, y, _, _, radius = ball
    reach = FIRST_REACH
    for _ in range(DOUBLINGS):
        places = _candidates(_edges_near(ball, arena, reach), x, y)
        ranked = sorted([((a - x) * (a - x) + (b - y) * (b - y), a, b) for a, b in places])
        for distance_squared, place_x, place_y in ranked:
            if distance_squared > reach * reach:
                break  # an edge that is out of reach may offer better
            if is_free(arena, place_x, place_y, radius):
                return ball._replace(x=place_x, y=place_y)
        reach *= 2
    return ball


def _edges_near(ball: Ball, arena: Arena, reach: float) -> list[Edge]:
    x, y, _, _, radius = ball
    edges: list[Edge] = [Line(1, 0, radius), Line(1, 0, arena.width - radius), Line(0, 1, radius)]
    for shape in [arena.grid, *[body.shape for body in arena.bodies if body]]:
        if shape.may_reach(x, y, reach + radius):
            edges += _outline(shape, ball, reach)
    return list(dict.fromkeys(edges))  # the cells of a row share their lines


def _outline(shape: Shape, ball: Ball, reach: float) -> Iterator[Edge]:
    if isinstance(shape, Grid):
        for cell in shape.solid_cells_near(ball.x, ball.y, reach + ball.radius):
            yield from _cell_outline(shape, cell, ball.radius)
    elif isinstance(shape, Bar):
        along_x, along_y, _ = shape.axis()
        spine, grown = shape.x1 * along_y - shape.y1 * along_x, shape.radius + ball.radius
        yield Line(along_y, -along_x, spine - grown)
        yield Line(along_y, -along_x, spine + grown)
        yield Circle(shape.x1, shape.y1, grown)
        yield Circle(shape.x2, shape.y2, grown)
    else:
        yield Circle(shape.x, shape.y, shape.radius + ball.radius)


def _cell_outline(grid: Grid, cell: int, radius: float) -> list[Edge]:
    """Only the sides and corners that no neighbour hides."""
    left, top, right, bottom = grid.box(cell)
    joined_left, joined_top, joined_right, joined_bottom = grid.joined_sides(cell)
    sides = ((left, -radius, joined_left), (right, radius, joined_right))
    levels = ((top, -radius, joined_top), (bottom, radius, joined_bottom))
    xs = [(x, outward) for x, outward, joined in sides if not joined]
    ys = [(y, outward) for y, outward, joined in levels if not joined]
    return [
        *[Line(1, 0, x + outward) for x, outward in xs],
        *[Line(0, 1, y + outward) for y, outward in ys],
        *[Circle(x, y, radius) for x, _ in xs for y, _ in ys],
    ]


def _candidates(edges: list[Edge], x: float, y: float) -> Iterator[Point]:
    for index, edge in enumerate(edges):
        yield _nearest_point(edge, x, y)
        for other in edges[:index]:
            yield from _crossings(edge, other)


def _nearest_point(edge: Edge, x: float, y: float) -> Point:
    if isinstance(edge, Line):
        height = edge.height(x, y)
        return x - edge.nx * height, y - edge.ny * height
    x, y = x - edge.x, y - edge.y
    length = sqrt(x * x + y * y)
    if not length:
        return edge.x, edge.y + edge.radius
    return edge.x + x * edge.radius / length, edge.y + y * edge.radius / length


def _crossings(first: Edge, second: Edge) -> list[Point]:
    if isinstance(first, Line):
        return _two_lines(first, second) if isinstance(second, Line) else _chord(first, second)
    return _chord(second, first) if isinstance(second, Line) else _two_circles(first, second)


def _two_lines(first: Line, second: Line) -> list[Point]:
    sine = first.nx * second.ny - first.ny * second.nx
    if abs(sine) < PARALLEL:
        return []
    x, y = first.nx * first.offset, first.ny * first.offset
    along = -second.height(x, y) / sine
    return [(x - first.ny * along, y + first.nx * along)]


def _chord(line: Line, circle: Circle) -> list[Point]:
    """The ends of the chord that a line cuts from a circle."""
    height = line.height(circle.x, circle.y)
    if abs(height) > circle.radius:
        return []
    x, y = _nearest_point(line, circle.x, circle.y)
    half = sqrt(circle.radius * circle.radius - height * height)
    return [(x - line.ny * half, y + line.nx * half), (x + line.ny * half, y - line.nx * half)]


def _two_circles(first: Circle, second: Circle) -> list[Point]:
    dx, dy = second.x - first.x, second.y - first.y
    apart = sqrt(dx * dx + dy * dy)
    if not apart:
        return []
    nx, ny = dx / apart, dy / apart
    to_chord = (apart + (first.radius - second.radius) * (first.radius + second.radius) / apart) / 2
    return _chord(Line(nx, ny, first.x * nx + first.y * ny + to_chord), first)
