"""One ball through one tick: find the earliest contact, bounce, go on with the time left."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .bodies import bodies_near
from .bounce import bounced, bounced_off_body
from .contacts import BREAKABLE, Contact, Respond, first_hit, is_gone
from .paddle import Decision, Encounter, Paddle, in_lane
from .pinch import wait_out
from .portals import through_portal
from .room import overlaps
from .shapes import Arena, Ball, Path
from .way_out import at_nearest_free_place

MAX_BOUNCES = 8  # in one tick; a ball that needs more waits at its last safe point


class Flight(NamedTuple):
    ball: Ball
    contacts: tuple[Contact, ...] = ()
    decision: Decision | None = None  # None while the ball is far from the paddle's height
    capped: bool = False  # it ran into MAX_BOUNCES, and not because a body was closing in
    freed: bool = False  # it had no room, and was put at the nearest free place


def move_ball(
    ball: Ball,
    seconds: float,
    arena: Arena,
    paddle: Paddle | None = None,
    respond: Respond | None = None,
    watch: Callable[[Contact], object] | None = None,
) -> Flight:
    """Move a ball that starts inside the walls and outside the still cells.

    `respond` hears of each contact with a cell or a body as it happens, and may remove it.
    Without it nothing is changed, so the same call serves to look ahead. `watch` hears of every
    contact of the flight, before `respond` does.
    """
    encounter = (
        Encounter(paddle, ball, seconds) if paddle and in_lane(paddle, ball, seconds) else None
    )
    paddle_ahead = encounter  # None once the ball has been sent away from the paddle
    near = _within_reach(ball, 0.0, seconds, arena) if arena.bodies else ()
    ride_x = ride_y = 0.0  # the velocity that the paddle or a body adds, while it pushes the ball
    contacts: tuple[Contact, ...] = ()
    bounces = 0
    pressed = False  # whether a body has advanced on the ball

    while bounces < MAX_BOUNCES:
        x, y, vx, vy, radius = ball
        path = Path(x, y, (vx + ride_x) * seconds, (vy + ride_y) * seconds)
        hit, surface, cell, index = first_hit(path, radius, arena, near, seconds)
        if paddle_ahead:
            paddle_hit = paddle_ahead.sweep(ball, seconds)
            if paddle_hit and (hit is None or paddle_hit.time <= hit.time):
                hit, surface, cell, index = paddle_hit, "paddle", -1, -1
            else:
                paddle_ahead.note_miss(ball, seconds, hit.time if hit else 1.0)
        if hit is None:
            ball = Ball(x + path.dx, y + path.dy, vx, vy, radius)
            break

        x, y = x + path.dx * hit.time, y + path.dy * hit.time
        ball = Ball(x, y, vx, vy, radius)
        seconds -= seconds * hit.time
        if seconds < 0 and arena.bodies:  # without them, recorded games depend on the old bits
            seconds = 0.0  # rounding put a wall's hit after the tick, and time would run backwards
        body = arena.bodies[index] if index >= 0 else None  # `respond` may remove it
        beyond = through_portal(ball, hit, body, arena, seconds) if body else None
        contact = Contact("portal" if beyond else surface, x, y, hit.nx, hit.ny, cell, index)
        if not (surface == "paddle" and paddle_ahead and paddle_ahead.touching):
            contacts += (contact,)
            if watch:
                watch(contact)
        response = respond(contact) if respond and contact.surface in BREAKABLE else "reflect"
        if response == "pass" and is_gone(arena, contact):
            continue

        bounces += 1
        ride_x = ride_y = push = 0.0  # in a squeeze, the wall wins
        if paddle_ahead and surface == "paddle":
            ball = paddle_ahead.bounce(ball, hit, seconds)
            ride_x, paddle_ahead = paddle_ahead.velocity, None
        elif beyond:
            ball = beyond
        elif body:
            ball, push = bounced_off_body(ball, hit, response, body)
            ride_x, ride_y = push * hit.nx, push * hit.ny
            pressed = pressed or body.vx * hit.nx + body.vy * hit.ny > 0
        else:
            ball = Ball(x, y, *bounced(vx, vy, hit, response), radius)
        if beyond or push:
            near = _within_reach(ball, push, seconds, arena)
        if surface == "floor":
            paddle_ahead = encounter

    capped, decision = bounces == MAX_BOUNCES, None
    if encounter:
        ball, decision = encounter.free(ball, arena.width), encounter.decision
    if contacts and arena.bodies:
        near = range(len(arena.bodies))  # `respond` may have put a body in the ball's way
    if not near:
        return Flight(ball, contacts, decision, capped)

    if capped:
        ball, pinched = wait_out(ball, seconds, arena, respond)
        capped = not (pressed or pinched)
    freed = _is_inside(ball, arena, near)
    if freed:
        ball = at_nearest_free_place(ball, arena)
    return Flight(ball, contacts, decision, capped, freed)


def _within_reach(ball: Ball, push: float, seconds: float, arena: Arena) -> Sequence[int]:
    """The bodies that the ball may meet in the time left, however it bounces."""
    x, y, vx, vy, radius = ball
    return bodies_near(arena.bodies, x, y, radius + (abs(vx) + abs(vy) + push) * seconds, seconds)


def _is_inside(ball: Ball, arena: Arena, near: Sequence[int]) -> bool:
    for index in near:
        body = arena.bodies[index]
        if body and overlaps(body.shape, ball.x, ball.y, ball.radius):
            return True
    return False
