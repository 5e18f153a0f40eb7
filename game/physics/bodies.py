"""Sweeps against bodies. Each is swept where it ends the tick, by the path as it sees it."""

from collections.abc import Sequence

from .shapes import FLUSH, Body, Circle, Grid, Path
from .sweep import TIE, Hit, sweep_bar, sweep_circle, sweep_grid


def bodies_near(
    bodies: Sequence[Body | None], x: float, y: float, reach: float, seconds: float
) -> list[int]:
    """The indices of those that may come within `reach` of (x, y) in the last `seconds`."""
    reach += FLUSH
    near = []
    for index, body in enumerate(bodies):
        if body:
            shape, vx, vy, _ = body
            margin = reach + (abs(vx) + abs(vy)) * seconds if vx or vy else reach
            if shape.may_reach(x, y, margin):
                near.append(index)
    return near


def sweep_bodies(
    path: Path, bodies: Sequence[Body | None], radius: float, seconds: float
) -> tuple[Hit, int, int] | None:
    """The first hit, its body, and its cell or -1. The path covers the tick's last `seconds`."""
    reach = radius + abs(path.dx) + abs(path.dy)
    near = bodies_near(bodies, path.x, path.y, reach, seconds)
    return sweep_among(path, bodies, near, radius, seconds)


def sweep_among(
    path: Path, bodies: Sequence[Body | None], near: Sequence[int], radius: float, seconds: float
) -> tuple[Hit, int, int] | None:
    first = None
    for index in near:
        body = bodies[index]
        found = _sweep_body(path, body, radius, seconds) if body else None
        if found and (first is None or found[0].time < first[0].time - TIE):
            first = found[0], index, found[1]
    return first


def _sweep_body(path: Path, body: Body, radius: float, seconds: float) -> tuple[Hit, int] | None:
    shape, slide_x, slide_y = body.shape, body.vx * seconds, body.vy * seconds
    path = Path(path.x + slide_x, path.y + slide_y, path.dx - slide_x, path.dy - slide_y)
    if isinstance(shape, Grid):
        return sweep_grid(path, shape, radius)
    if isinstance(shape, Circle):
        hit = sweep_circle(path, shape.x, shape.y, shape.radius + radius)
    else:
        hit = sweep_bar(path, shape, radius)
    return (hit, -1) if hit else None
