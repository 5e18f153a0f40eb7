"""One ball through one tick: find the earliest contact, bounce, go on with the time left."""

from collections.abc import Callable
from math import sqrt
from typing import Literal, NamedTuple

from .angles import with_speed
from .paddle import Decision, Encounter, Paddle, in_lane, reflected
from .shapes import Arena, Ball, Path
from .sweep import Hit, sweep_grid

MAX_BOUNCES = 8  # in one tick; a ball that needs more waits at its last safe point

Surface = Literal["wall", "ceiling", "floor", "cell", "paddle"]

# "reflect" bounces as a circle does. "axis" reverses one axis only, even at a corner.
# "pass" flies on, and is for a cell that the caller has just emptied.
Response = Literal["reflect", "axis", "pass"]


class Contact(NamedTuple):
    surface: Surface
    x: float  # the ball's centre
    y: float
    nx: float
    ny: float
    cell: int = -1


class Flight(NamedTuple):
    ball: Ball
    contacts: tuple[Contact, ...] = ()
    decision: Decision | None = None  # None while the ball is far from the paddle's height
    capped: bool = False  # it ran into MAX_BOUNCES


def move_ball(
    ball: Ball,
    seconds: float,
    arena: Arena,
    paddle: Paddle | None = None,
    respond: Callable[[Contact], Response] | None = None,
) -> Flight:
    """Move a ball that starts inside the walls and outside the cells.

    `respond` hears of each contact with a cell as it happens, and may change the grid. Without
    it nothing is changed, so the same call serves to look ahead.
    """
    encounter = (
        Encounter(paddle, ball, seconds) if paddle and in_lane(paddle, ball, seconds) else None
    )
    paddle_ahead = encounter  # None once the ball has been sent away from the paddle
    ride = 0.0  # the paddle's velocity, while it carries the ball
    contacts: tuple[Contact, ...] = ()
    bounces = 0

    while bounces < MAX_BOUNCES:
        x, y, vx, vy, radius = ball
        path = Path(x, y, (vx + ride) * seconds, vy * seconds)
        hit, surface, cell = _first_fixed_hit(path, radius, arena)
        if paddle_ahead:
            paddle_hit = paddle_ahead.sweep(ball, seconds)
            if paddle_hit and (hit is None or paddle_hit.time <= hit.time):
                hit, surface, cell = paddle_hit, "paddle", -1
            else:
                paddle_ahead.note_miss(ball, seconds, hit.time if hit else 1.0)
        if hit is None:
            ball = Ball(x + path.dx, y + path.dy, vx, vy, radius)
            break

        x, y = x + path.dx * hit.time, y + path.dy * hit.time
        seconds -= seconds * hit.time
        contact = Contact(surface, x, y, hit.nx, hit.ny, cell)
        if paddle_ahead and surface == "paddle":
            if not paddle_ahead.touching:
                contacts += (contact,)
            ball = paddle_ahead.bounce(Ball(x, y, vx, vy, radius), hit, seconds)
            ride, paddle_ahead = paddle_ahead.velocity, None
            bounces += 1
            continue

        contacts += (contact,)
        response = respond(contact) if respond and surface == "cell" else "reflect"
        if response != "pass" or arena.grid.cells[cell]:
            vx, vy = _bounced(vx, vy, hit, response)
            ride = 0.0  # in a squeeze, the wall wins
            bounces += 1
        if surface == "floor":
            paddle_ahead = encounter
        ball = Ball(x, y, vx, vy, radius)

    capped = bounces == MAX_BOUNCES
    if encounter is None:
        return Flight(ball, contacts, None, capped)
    inside_walls = max(ball.radius, min(arena.width - ball.radius, ball.x))
    ball = encounter.free(ball if ball.x == inside_walls else ball._replace(x=inside_walls))
    return Flight(ball, contacts, encounter.decision, capped)


def _first_fixed_hit(path: Path, radius: float, arena: Arena) -> tuple[Hit | None, Surface, int]:
    x, y, dx, dy = path
    width, grid, floor = arena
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

    in_grid = sweep_grid(path, grid, radius)
    if in_grid and (hit is None or in_grid[0].time <= hit.time):
        return in_grid[0], "cell", in_grid[1]
    return hit, surface, -1


def _bounced(vx: float, vy: float, hit: Hit, response: Response) -> tuple[float, float]:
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
