"""Where a ball that touches a portal comes out."""

from .room import is_free
from .shapes import Arena, Ball, Body, Circle
from .sweep import Hit


def through_portal(
    ball: Ball, hit: Hit, entry: Body, arena: Arena, seconds_left: float
) -> Ball | None:
    """The ball on the far side of the partner. None if `entry` has no partner, or it is blocked."""
    partner = arena.bodies[entry.exit] if entry.exit >= 0 else None
    if partner is None or not isinstance(partner.shape, Circle):
        return None
    if (ball.vx - partner.vx) * hit.nx + (ball.vy - partner.vy) * hit.ny >= 0:
        return None  # it would come out heading back in
    reach = partner.shape.radius + ball.radius
    x = partner.shape.x - partner.vx * seconds_left - hit.nx * reach
    y = partner.shape.y - partner.vy * seconds_left - hit.ny * reach
    return ball._replace(x=x, y=y) if is_free(arena, x, y, ball.radius, seconds_left) else None
