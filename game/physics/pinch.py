"""The rest of the tick for a ball that has run out of bounces among bodies.

It waits. A body that reaches it carries it, and if that takes it into a second thing, the two
pinch it.
"""

from .bodies import sweep_bodies
from .contacts import BREAKABLE, Contact, Respond, Surface, first_hit, is_gone
from .shapes import Arena, Ball, Path

MAX_PINCHES = 8  # in one tick; each but the last removes something


def wait_out(
    ball: Ball, seconds: float, arena: Arena, respond: Respond | None
) -> tuple[Ball, bool]:
    """The ball, and whether it was pinched. If nothing gave way, it is where that happened."""
    x, y, vx, vy, radius = ball
    everything = range(len(arena.bodies))
    pinched = False
    for _ in range(MAX_PINCHES):
        reached = sweep_bodies(Path(x, y, 0.0, 0.0), arena.bodies, radius, seconds)
        if reached is None:
            break
        push, carrier, carrier_cell = reached
        seconds -= seconds * push.time
        carrier_vx, carrier_vy = arena.velocity_of(carrier)
        path = Path(x, y, carrier_vx * seconds, carrier_vy * seconds)
        hit, surface, cell, body = first_hit(path, radius, arena, everything, seconds)
        if hit is None:
            return Ball(x + path.dx, y + path.dy, vx, vy, radius), pinched

        pinched = True
        x, y = x + path.dx * hit.time, y + path.dy * hit.time
        seconds -= seconds * hit.time
        carrier_surface: Surface = "cell" if carrier_cell >= 0 else "body"
        jaws = (
            Contact(carrier_surface, x, y, push.nx, push.ny, carrier_cell, carrier, pinches=True),
            Contact(surface, x, y, hit.nx, hit.ny, cell, body, pinches=True),
        )
        if not any(_gives_way(jaw, arena, respond) for jaw in jaws):
            break
    return Ball(x, y, vx, vy, radius), pinched


def _gives_way(jaw: Contact, arena: Arena, respond: Respond | None) -> bool:
    if respond is None or jaw.surface not in BREAKABLE:
        return False
    respond(jaw)
    return is_gone(arena, jaw)
