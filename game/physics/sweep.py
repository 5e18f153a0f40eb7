"""When does a moving point first come within a radius of a shape? Detection only.

A point that starts within the radius hits at time 0 if it is approaching, and not at all if
it is separating.
"""

from math import copysign, sqrt
from typing import NamedTuple

from .shapes import Bar, Box, Capsule, Grid, Path

TIE = 1e-12  # of a path's time; hits this close are simultaneous, and the first found wins
GRAZE = 1e-9  # square units; a slower approach or a finer graze is only rounding


class Hit(NamedTuple):
    time: float
    nx: float  # the unit normal, out of the shape
    ny: float


def sweep_circle(path: Path, centre_x: float, centre_y: float, radius: float) -> Hit | None:
    x, y, dx, dy = path
    x, y = x - centre_x, y - centre_y
    approach = -(x * dx + y * dy)
    if approach <= GRAZE:
        return None
    outside = x * x + y * y - radius * radius
    time = 0.0
    if outside > 0:
        length_squared = dx * dx + dy * dy
        discriminant = approach * approach - length_squared * outside
        if discriminant <= GRAZE * length_squared:
            return None
        time = outside / (approach + sqrt(discriminant))  # the form that does not cancel
        if time > 1:
            return None
    x, y = x + dx * time, y + dy * time
    length = sqrt(x * x + y * y)
    return Hit(time, x / length, y / length)


def sweep_box(
    path: Path,
    box: Box,
    radius: float,
    joined: tuple[int, int, int, int] = (0, 0, 0, 0),
) -> Hit | None:
    """Sweep against the box rounded by `radius`: four faces and four circles.

    `joined` marks the left, top, right and bottom sides that are flush with another box. They
    and their corners are inside the joint shape, so a seam is as smooth as one face.
    """
    x, y, dx, dy = path
    left, top, right, bottom = box
    joined_left, joined_top, joined_right, joined_bottom = joined
    first = None

    if dy and not (joined_top if dy > 0 else joined_bottom):
        time = _time_to_face(top - y if dy > 0 else y - bottom, abs(dy), radius)
        if time <= 1 and left <= x + dx * time <= right:
            first = Hit(time, 0.0, -copysign(1, dy))
    if dx and not (joined_left if dx > 0 else joined_right):
        time = _time_to_face(left - x if dx > 0 else x - right, abs(dx), radius)
        if time <= 1 and top <= y + dy * time <= bottom:
            first = _earlier(first, Hit(time, -copysign(1, dx), 0.0))
    if first:
        return first  # the shape is convex, so a path enters it only once

    for corner_x, joined_side in ((left, joined_left), (right, joined_right)):
        if not joined_side:
            if not joined_top:
                first = _earlier(first, sweep_circle(path, corner_x, top, radius))
            if not joined_bottom:
                first = _earlier(first, sweep_circle(path, corner_x, bottom, radius))
    return first


def sweep_grid(path: Path, grid: Grid, radius: float) -> tuple[Hit, int] | None:
    """The first hit and its cell; the leftmost on a tie. Looks only at cells near the path."""
    x, y, dx, dy = path
    left, top, cell_width, cell_height, columns, cells = grid
    reach = radius + GRAZE
    low, high = (y, y + dy) if dy > 0 else (y + dy, y)
    last_row = len(cells) // columns - 1
    from_row = int((low - reach - top) // cell_height)
    if from_row > last_row:
        return None
    rows = range(max(from_row, 0), min(int((high + reach - top) // cell_height), last_row) + 1)
    low, high = (x, x + dx) if dx > 0 else (x + dx, x)
    from_column = max(int((low - reach - left) // cell_width), 0)
    to_column = min(int((high + reach - left) // cell_width), columns - 1)

    first = None
    for column in range(from_column, to_column + 1):
        for row in rows:
            cell = row * columns + column
            if not cells[cell]:
                continue
            hit = sweep_box(path, grid.box(cell), radius, grid.joined_sides(cell))
            if hit and (first is None or hit.time < first[0].time - TIE):
                first = hit, cell
    return first


def sweep_bar(path: Path, bar: Bar, radius: float) -> Hit | None:
    """Sweep against the side that faces the path's start, then the two round ends."""
    x, y, dx, dy = path
    x, y, reach = x - bar.x1, y - bar.y1, bar.radius + radius
    along_x, along_y, length = bar.axis()
    nx, ny = (along_y, -along_x) if x * along_y >= y * along_x else (-along_y, along_x)
    approach = -(dx * nx + dy * ny)
    if approach * reach > GRAZE:
        time = max(x * nx + y * ny - reach, 0.0) / approach
        if time <= 1 and 0 <= (x + dx * time) * along_x + (y + dy * time) * along_y <= length:
            return Hit(time, nx, ny)
    return _earlier(
        sweep_circle(path, bar.x1, bar.y1, reach), sweep_circle(path, bar.x2, bar.y2, reach)
    )


def sweep_capsule(path: Path, capsule: Capsule, radius: float) -> Hit | None:
    """Sweep a ball of `radius` against a capsule that stands still."""
    x, y, half_span, rise, _ = capsule
    reach = capsule.radius + radius
    if not rise:
        return sweep_box(path, Box(x - half_span, y, x + half_span, y), reach)

    first = _earlier(
        sweep_circle(path, x - half_span, y, reach), sweep_circle(path, x + half_span, y, reach)
    )
    arc = capsule.arc_radius
    centred = Path(path.x - x, path.y - (y - rise + arc), path.dx, path.dy)
    starts_outside = centred.x * centred.x + centred.y * centred.y >= arc * arc
    crown = sweep_circle(centred, 0, 0, arc + reach) if starts_outside else None
    if crown and _faces_arc(capsule, crown.nx, crown.ny):
        first = _earlier(first, crown)
    hollow = _sweep_out_of_circle(centred, arc - reach)
    if hollow and starts_outside and hollow.time == 0:
        return first  # it is above the spine, not pressing into the underside
    if hollow and _faces_arc(capsule, -hollow.nx, -hollow.ny):
        first = _earlier(first, hollow)
    return first


def from_spine(capsule: Capsule, x: float, y: float) -> tuple[float, float]:
    """The vector to (x, y) from the nearest point of the spine."""
    across, half_span = x - capsule.x, capsule.half_span
    if capsule.rise:
        arc = capsule.arc_radius
        down = y - (capsule.y - capsule.rise + arc)
        if _faces_arc(capsule, across, down):
            beyond = 1 - arc / sqrt(across * across + down * down)
            return across * beyond, down * beyond
        return across - copysign(half_span, across), y - capsule.y
    return across - max(-half_span, min(half_span, across)), y - capsule.y


def distance_to_spine(capsule: Capsule, x: float, y: float) -> float:
    x, y = from_spine(capsule, x, y)
    return sqrt(x * x + y * y)


def closest_approach(path: Path, capsule: Capsule) -> tuple[float, float]:
    """(distance, time) at which a path that does not cross the spine is nearest to it."""
    x, y, dx, dy = path
    length_squared = dx * dx + dy * dy
    times = [0.0, 1.0]
    if length_squared:
        # Between its own ends, a path is nearest where it passes an end or the arc's centre.
        landmarks = [(capsule.x + side * capsule.half_span, capsule.y) for side in (-1, 1)]
        if capsule.rise:
            landmarks.append((capsule.x, capsule.y - capsule.rise + capsule.arc_radius))
        for mark_x, mark_y in landmarks:
            time = ((mark_x - x) * dx + (mark_y - y) * dy) / length_squared
            if 0 < time < 1:
                times.append(time)
    return min([(distance_to_spine(capsule, x + dx * t, y + dy * t), t) for t in times])


def _time_to_face(distance: float, approach: float, radius: float) -> float:
    """More than 1 if the point is already past the face."""
    return 2.0 if distance < 0 else max(distance - radius, 0.0) / approach


def _sweep_out_of_circle(path: Path, radius: float) -> Hit | None:
    """Against the inside of a circle around the origin."""
    x, y, dx, dy = path
    length_squared = dx * dx + dy * dy
    outward = x * dx + y * dy
    outside = x * x + y * y - radius * radius
    discriminant = outward * outward - length_squared * outside
    if outside >= 0 and outward > GRAZE:
        time = 0.0
    elif discriminant > 0:
        time = (sqrt(discriminant) - outward) / length_squared
    else:
        return None
    if not 0 <= time <= 1:
        return None
    x, y = x + dx * time, y + dy * time
    length = sqrt(x * x + y * y)
    return Hit(time, -x / length, -y / length)


def _faces_arc(capsule: Capsule, x: float, y: float) -> bool:
    """Whether the direction (x, y) from the arc's centre passes between the spine's ends."""
    return y < 0 and abs(x) * (capsule.arc_radius - capsule.rise) <= capsule.half_span * -y


def _earlier(first: Hit | None, second: Hit | None) -> Hit | None:
    if second and (first is None or second.time < first.time - TIE):
        return second
    return first
