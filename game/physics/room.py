"""Is there room for a ball here?"""

from math import inf, sqrt

from .shapes import FLUSH, Arena, Bar, Box, Circle, Grid, Shape


def is_free(arena: Arena, x: float, y: float, radius: float, seconds_left: float = 0.0) -> bool:
    """Whether a ball is between the walls and inside nothing, `seconds_left` before the tick ends.

    A ball that only touches is free. The floor and the paddle do not count.
    """
    reach = radius - FLUSH
    if not (reach <= x <= arena.width - reach and reach <= y):
        return False
    for body in arena.bodies:
        if body:
            shape, vx, vy, _ = body
            if overlaps(shape, x + vx * seconds_left, y + vy * seconds_left, radius):
                return False
    return not overlaps(arena.grid, x, y, radius)


def overlaps(shape: Shape, x: float, y: float, radius: float) -> bool:
    return shape.may_reach(x, y, radius) and distance_to(shape, x, y, radius) < radius - FLUSH


def distance_to(shape: Shape | Box, x: float, y: float, within: float = 1e9) -> float:
    """From a point to a shape's edge; negative inside it.

    Only the cells `within` that distance are measured. A grid with none is infinitely far.
    """
    if isinstance(shape, Grid):
        cells = shape.solid_cells_near(x, y, within)
        return min([distance_to(shape.box(cell), x, y) for cell in cells], default=inf)
    if isinstance(shape, Circle):
        return _length(x - shape.x, y - shape.y) - shape.radius
    if isinstance(shape, Bar):
        along_x, along_y, length = shape.axis()
        x, y = x - shape.x1, y - shape.y1
        along = max(0.0, min(length, x * along_x + y * along_y))
        return _length(x - along * along_x, y - along * along_y) - shape.radius
    beside, beyond = max(shape.left - x, x - shape.right), max(shape.top - y, y - shape.bottom)
    return _length(beside, beyond) if beside > 0 and beyond > 0 else max(beside, beyond)


def _length(x: float, y: float) -> float:
    return sqrt(x * x + y * y)
