"""What a ball meets first in an arena, and the record of that meeting."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from .bodies import sweep_among
from .shapes import Arena, Grid, Path
from .sweep import Hit, sweep_grid

# "body" is a circle, a bar, or a portal whose exit is blocked. "portal" is one gone through.
Surface = Literal["wall", "ceiling", "floor", "cell", "body", "portal", "paddle"]
BREAKABLE = ("cell", "body")  # the surfaces that the caller responds to

# "reflect" bounces as a circle does. "axis" reverses one axis only, even at a corner.
# "pass" flies on, and is for a cell or a body that the caller has just removed.
Response = Literal["reflect", "axis", "pass"]


class Contact(NamedTuple):
    surface: Surface
    x: float  # the ball's centre
    y: float
    nx: float
    ny: float
    cell: int = -1  # in the body's grid, or else in the arena's
    body: int = -1
    pinches: bool = False


Respond = Callable[[Contact], Response]


def first_hit(
    path: Path, radius: float, arena: Arena, near: Sequence[int], seconds: float
) -> tuple[Hit | None, Surface, int, int]:
    """The hit, and its surface, cell and body. Of the bodies, only the `near` ones are swept."""
    x, y, dx, dy = path
    width, grid, floor, bodies = arena
    hit: Hit | None = None
    surface: Surface = "wall"
    if dx < 0 and x + dx <= radius:
        hit = Hit(max((radius - x) / dx, 0.0), 1.0, 0.0)
    elif dx > 0 and x + dx >= width - radius:
        hit = Hit(max((width - radius - x) / dx, 0.0), -1.0, 0.0)

    level: Hit | None = None
    if dy < 0 and y + dy <= radius:
        level = Hit(max((radius - y) / dy, 0.0), 0.0, 1.0)
    elif dy > 0 and y < floor and y + dy >= floor - radius:
        level = Hit(max((floor - radius - y) / dy, 0.0), 0.0, -1.0)
    if level and (hit is None or level.time < hit.time):
        hit, surface = level, "ceiling" if dy < 0 else "floor"

    cell = -1
    in_grid = sweep_grid(path, grid, radius)
    if in_grid and (hit is None or in_grid[0].time <= hit.time):
        hit, surface, cell = in_grid[0], "cell", in_grid[1]

    on_body = sweep_among(path, bodies, near, radius, seconds) if near else None
    if on_body and (hit is None or on_body[0].time < hit.time):
        hit, body, cell = on_body
        return hit, "cell" if cell >= 0 else "body", cell, body
    return hit, surface, cell, -1


def is_gone(arena: Arena, contact: Contact) -> bool:
    """Whether the caller has removed the cell or the body of a contact."""
    if contact.body < 0:
        return not arena.grid.cells[contact.cell]
    body = arena.bodies[contact.body]
    return body is None or (isinstance(body.shape, Grid) and not body.shape.cells[contact.cell])
