"""What balls do in a tick: wait, fly, meet things, and get lost."""

from .. import physics
from . import bricks, carom, impacts
from .events import Event
from .state import Ball
from .tuning import FIELD_HEIGHT
from .world import World

NEED_SECONDS = 0.6  # before a ball lands, from when the paddle must be free to meet it
SCATTER_ANGLE = 70  # degrees to either side of straight out
RELEASE_SPREAD, RELEASE_LEAN = 0.7, 0.1  # as offsets on the paddle; no ball goes straight up


def wait_for_serve(world: World, pressed: bool) -> None:
    ball, tuning = world.life.balls[0], world.tuning
    ball.before = ball.body
    world.carry(ball)
    if not pressed:
        return
    turn = world.chance.between(-tuning.serve_spread, tuning.serve_spread)
    world.life.phase = "rally"
    world.life.hit_tick = world.life.progress_tick = world.tick
    _launch(world, ball, physics.rotated(tuning.serve_lean, -1.0, turn))
    split(world, ball, int(tuning.serve_balls) - 1)


def move_balls(world: World, pressed: bool) -> None:
    tuning = world.tuning
    paddle = physics.Paddle(world.paddle_before, world.paddle, tuning.forgiveness)
    solid = paddle if world.is_paddle_solid else None
    for ball in world.life.balls[:]:
        ball.before = ball.body
        if ball.held_at is None:
            _fly(world, ball, solid)
            continue
        world.carry(ball)
        if pressed or world.tick - ball.launch_tick >= tuning.ticks(tuning.hold_seconds):
            _launch(world, ball, physics.aim(world.paddle, ball.held_at, 1.0))


def split(world: World, ball: Ball, count: int) -> None:
    """Add up to `count` copies of a ball, fanned out to both sides."""
    tuning, body = world.tuning, ball.body
    heading = (0.0, -1.0) if ball.held_at is not None else (body.vx, body.vy)
    pairs = (count + 1) // 2
    for index in range(min(count, int(tuning.max_balls) - len(world.life.balls))):
        turn = tuning.split_angle * (index // 2 + 1) / pairs * (1 if index % 2 else -1)
        vx, vy = physics.rotated(*heading, turn)
        # A copy rises or falls as its ball does, so none is born heading into the paddle.
        vy = abs(vy) if heading[1] > 0 else -abs(vy)
        set_direction(world, world.add_ball(body), vx, vy, world.speed)


def release(world: World, count: int) -> None:
    """Add up to `count` balls that fan out from the paddle."""
    for index in range(min(count, int(world.tuning.max_balls) - len(world.life.balls))):
        offset = RELEASE_SPREAD * ((2 * index + 1) / count - 1) + RELEASE_LEAN
        _launch(world, world.add_held_ball(offset), physics.aim(world.paddle, offset, 1.0))


def match_speeds(world: World) -> None:
    speed = world.speed
    for ball in world.life.balls:
        if ball.held_at is None:
            set_direction(world, ball, ball.body.vx, ball.body.vy, speed)


def pierce_for(world: World, ball: Ball, seconds: float) -> None:
    ball.pierce_until = max(ball.pierce_until, world.tick + world.tuning.ticks(seconds))


def highest(world: World) -> Ball:
    return min(world.life.balls, key=lambda ball: ball.body.y)


def any_held(world: World) -> bool:
    return any(ball.held_at is not None for ball in world.life.balls)


def need_paddle(world: World) -> bool:
    return any(
        0 < world.paddle.y - ball.body.y < ball.body.vy * NEED_SECONDS for ball in world.life.balls
    )


def scatter(world: World, ball: Ball, contact: physics.Contact) -> None:
    """Send a ball that has bounced off something away from it in any direction."""
    _, _, vx, vy, _ = ball.body
    if vx * contact.nx + vy * contact.ny > 0:
        turn = world.chance_for("scatter").between(-SCATTER_ANGLE, SCATTER_ANGLE)
        set_direction(world, ball, *physics.rotated(contact.nx, contact.ny, turn), world.speed)


def _fly(world: World, ball: Ball, paddle: physics.Paddle | None) -> None:
    tuning, bricks_before = world.tuning, world.board.bricks_left

    def respond(contact: physics.Contact) -> physics.Response:
        if contact.body >= 0 or not tuning.classic_hits:
            return impacts.meet(world, ball, contact)
        if world.board.bricks_left == bricks_before:
            bricks.damage(world, contact.cell, 1)
        return "axis"

    def watch(contact: physics.Contact) -> None:
        if contact.surface == "wall":  # not the ceiling, which a straight shot would get for free
            carom.bank(world, ball, contact.x, contact.y)

    seconds = 1 / tuning.ticks_per_second
    flight = physics.move_ball(ball.body, seconds, world.arena, paddle, respond, watch)
    ball.body = body = flight.ball
    if flight.decision:
        world.events.append(Event("decision", value=ball.number, decision=flight.decision))
    if flight.capped:
        world.events.append(Event("capped", body.x, body.y, ball.number))
    if flight.freed:
        world.events.append(Event("contact", body.x, body.y, ball.number, "let out"))
    if flight.contacts:
        _after_contacts(world, ball, flight)
        if world.board.bricks_left < bricks_before:
            world.call_rows("after breaks", ball)
    elif flight.decision and body[2:] != ball.before[2:]:
        set_direction(world, ball, body.vx, body.vy)  # a pressing paddle turned it
    if ball.is_saved and body.y < world.paddle.y - world.paddle.radius - body.radius:
        ball.is_saved = False
        world.refresh()
    if body.y - body.radius > FIELD_HEIGHT:
        world.life.balls.remove(ball)
        world.events.append(Event("ball lost", body.x, FIELD_HEIGHT))
        world.call_rows("ball lost", ball)
    elif world.has_waited(max(ball.launch_tick, ball.damage_tick), tuning.recall_seconds):
        _recall(world, ball)


def _after_contacts(world: World, ball: Ball, flight: physics.Flight) -> None:
    tuning, decision = world.tuning, flight.decision
    for contact in flight.contacts:
        _after_contact(world, ball, contact)

    set_direction(world, ball, ball.body.vx, ball.body.vy)
    if decision and decision.outcome == "front":
        _return_ball(world, ball, decision.offset)
    elif ball.body.y < world.paddle.y and _is_orbiting(world, ball):
        turn = tuning.orbit_nudge * world.chance.between(0.6, 1.4) * world.chance.pick((-1, 1))
        set_direction(world, ball, *physics.rotated(ball.body.vx, ball.body.vy, turn))
        ball.progress_tick = world.tick
        world.events.append(Event("nudge", ball.body.x, ball.body.y))


def _after_contact(world: World, ball: Ball, contact: physics.Contact) -> None:
    surface, radius = contact.surface, ball.body.radius
    x, y = contact.x - contact.nx * radius, contact.y - contact.ny * radius
    if surface == "paddle":
        world.events.append(Event("paddle" if contact.ny < 0 else "knock", x, y))
    elif surface == "portal":
        ball.before = ball.before._replace(x=ball.body.x, y=ball.body.y)  # it is not drawn between
        impacts.note_contact(world, ball, contact)
        world.events += [Event("portal", x, y), Event("portal", ball.body.x, ball.body.y)]
    elif surface in ("cell", "body"):
        if (cell := world.stage.cell_of(contact.body, contact.cell)) >= 0:
            world.call_brick(cell, "bounce", ball, contact)
            world.call_rows("touch", ball, cell, contact)
    else:
        world.events.append(Event("floor" if surface == "floor" else "wall", x, y))
        if surface == "floor" and world.tuning.floor_lingers:
            if ball.is_saved:
                return  # the paddle's underside sent it back, and it is still the same save
            ball.is_saved = True
        world.call_rows("cushion", ball, surface)


def _return_ball(world: World, ball: Ball, offset: float) -> None:
    tuning, paddle = world.tuning, world.paddle
    was_falling = ball.before.vy > 0  # a swipe that meets a rising ball again ends no shot
    if was_falling and world.life.combo and world.life.hit_tick < ball.launch_tick:
        world.events.append(Event("combo lost", paddle.x, paddle.y, world.life.combo))
        world.life.combo = int(world.life.combo * tuning.combo_keep)
    ball.launch_tick = world.tick
    carom.begin_shot(ball)
    world.call_rows("return", ball, offset)
    match_speeds(world)


def _is_orbiting(world: World, ball: Ball) -> bool:
    tuning, idle_ticks = world.tuning, world.tick - ball.progress_tick
    if not tuning.orbit_seconds or not idle_ticks:
        return False
    upright = abs(ball.body.vx) < tuning.upright_share * abs(ball.body.vy)
    return upright or idle_ticks >= tuning.ticks(tuning.orbit_seconds)


def _recall(world: World, ball: Ball) -> None:
    """No nudge frees a ball that gates have shut in, so it is put back on the paddle."""
    world.events.append(Event("recall", ball.body.x, ball.body.y))
    ball.held_at, ball.launch_tick = 0.0, world.tick
    world.carry(ball)
    ball.before = ball.body
    carom.begin_shot(ball)


def _launch(world: World, ball: Ball, heading: tuple[float, float]) -> None:
    if ball.pierce_until > ball.launch_tick:
        ball.pierce_until += world.tick - ball.launch_tick  # time in the hand does not count
    ball.held_at, ball.is_banking = None, True
    ball.launch_tick = ball.progress_tick = world.tick
    set_direction(world, ball, *heading, world.speed)
    world.events.append(Event("serve", ball.body.x, ball.body.y))


def set_direction(world: World, ball: Ball, vx: float, vy: float, speed: float = 0.0) -> None:
    """Never too near the horizontal. Without a `speed`, the length of (vx, vy) is kept."""
    if speed:
        vx, vy = physics.with_speed(vx, vy, speed)
    x, y, _, _, radius = ball.body
    ball.body = physics.Ball(x, y, *physics.steepened(vx, vy, world.tuning.min_angle), radius)
