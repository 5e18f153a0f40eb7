"""The velocity with which a ball leaves a surface, still or moving."""

from math import copysign, sqrt

from .angles import with_speed
from .contacts import Response
from .paddle import reflected
from .shapes import Ball, Body
from .sweep import Hit

PARTING = 1e-4  # units a second; a ball that only kept pace would hit again through rounding


def bounced(vx: float, vy: float, hit: Hit, response: Response) -> tuple[float, float]:
    if response == "axis":
        # The overlap is shallower along the normal's larger component. An axis on which the
        # ball is already leaving has nothing to reverse.
        closing_x, closing_y = vx * hit.nx < 0, vy * hit.ny < 0
        if closing_x and (abs(hit.nx) > abs(hit.ny) or not closing_y):
            return -vx, vy
        return (vx, -vy) if closing_y else (vx, vy)
    if hit.nx and hit.ny:
        return with_speed(*reflected(vx, vy, hit), sqrt(vx * vx + vy * vy))
    return reflected(vx, vy, hit)


def bounced_off_body(ball: Ball, hit: Hit, response: Response, body: Body) -> tuple[Ball, float]:
    """The ball, and the push along the normal that it needs to stay ahead of a faster body."""
    x, y, vx, vy, radius = ball
    _, nx, ny = hit
    speed = sqrt(vx * vx + vy * vy)
    advance = body.vx * nx + body.vy * ny
    if advance > 0:
        vx, vy = bounced(vx - body.vx, vy - body.vy, hit, response)
        vx, vy = with_speed(vx + body.vx, vy + body.vy, speed)
    else:  # a retreating body cannot slow the ball, which would follow it and hit it again
        vx, vy = bounced(vx, vy, hit, response)
    needed = advance + PARTING
    if vx * nx + vy * ny >= needed:
        return Ball(x, y, vx, vy, radius), 0.0
    # At its old speed the ball would be caught again, so it turns away as far as it must, or can.
    outward = min(needed, speed)
    sideways = copysign(sqrt(max(speed * speed - outward * outward, 0.0)), vy * nx - vx * ny)
    vx, vy = outward * nx - sideways * ny, outward * ny + sideways * nx
    return Ball(x, y, vx, vy, radius), needed - outward
