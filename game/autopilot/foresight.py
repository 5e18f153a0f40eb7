"""Looking ahead with the real sweep: where a ball lands, and what a shot is worth."""

from .. import physics
from ..rules.world import World

STRIDE = 70.0  # units that one look-ahead step covers
MAX_STRIDES = 16
TO_THE_BRICKS = 340.0  # units that a shot typically flies; moving things are taken as they are then


def landing(world: World, ball: physics.Ball) -> tuple[physics.Ball | None, float]:
    """Where and in how many seconds a falling ball reaches the paddle, unless it turns back."""
    paddle, arena = world.paddle, _arena_after(world, 0)
    height = paddle.y - paddle.rise - paddle.radius - ball.radius - world.tuning.forgiveness
    seconds = 0.0
    for _ in range(MAX_STRIDES):
        if ball.vy <= 0:
            break
        left = (height - ball.y) / ball.vy
        if left < 1e-6:
            return ball, seconds
        stride = min(left, 2 * STRIDE / (abs(ball.vx) + ball.vy))
        ball = physics.move_ball(ball, stride, arena).ball
        seconds += stride
    return None, 0.0


def shot_value(
    world: World, start: physics.Ball, offset: float, in_seconds: float, bank_worth: float
) -> float:
    """Bricks count, and more so those behind the wall, where a ball keeps working."""
    vx, vy = physics.aim(world.paddle, offset, STRIDE)
    ball = start._replace(vx=vx, vy=vy)
    arena = _arena_after(world, in_seconds + TO_THE_BRICKS / world.speed)
    value, banks, is_banking = 0.0, 0, True
    for _ in range(MAX_STRIDES):
        flight = physics.move_ball(ball, 1.0, arena)
        ball = flight.ball
        for contact in flight.contacts:
            if worth := _worth(world, contact, is_charged=is_banking and banks > 0):
                value += worth * (1 + bank_worth * banks)
                is_banking = False
            elif is_banking and contact.surface not in ("portal", "ceiling"):
                banks = min(banks + 1, int(world.tuning.max_charge))
        if ball.vy > 0 and ball.y > world.paddle.y - 2 * STRIDE:
            break
        value -= 0.25
    return value


def _worth(world: World, contact: physics.Contact, *, is_charged: bool) -> float:
    """Nothing, for a cushion."""
    board, cell = world.board, world.stage.cell_of(contact.body, contact.cell)
    brick = world.stage.cells[cell] if cell >= 0 else None
    if brick is None:
        return 0
    kind = brick.kind
    if kind.is_core:
        return 16
    if not kind.is_wall:
        prized = "break" in kind.does or cell in board.timers
        is_marked = cell in board.marks.values()
        return 5 + 4 * prized + 3 * (brick.bonus != "") + 3 * (contact.ny < 0) + 12 * is_marked
    if kind.id == "switch":
        return 0 if board.returns else 7
    return 7 if kind.breaks_to == "banked balls" and is_charged else 0


def _arena_after(world: World, seconds: float) -> physics.Arena:
    bodies = world.stage.still_bodies(world.tuning.ticks(seconds))
    return world.arena._replace(bodies=bodies)
