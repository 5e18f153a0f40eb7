"""A player made of code. It reads the world, looks ahead with the real sweep, and only commands."""

from math import inf
from typing import NamedTuple

from .. import physics
from ..chance import Chance
from ..rules.commands import FIRST_CHOICE, PRESS, TARGET_STEPS, Command
from ..rules.state import Ball
from ..rules.tuning import FIELD_WIDTH
from ..rules.world import World

STRIDE = 70.0  # units that one look-ahead step covers
MAX_STRIDES = 16
WIDEST_AIM = 0.8  # of the offset; further out, a small error would miss the ball
SERVE_SECONDS = 0.4


class Skill(NamedTuple):
    reaction_seconds: float  # from a ball's turn to the hand's
    aim_error: float  # units, typically, for a ball at 300 units a second
    shots_weighed: int  # 0 just returns the ball


EXPERT = Skill(0.08, 1.5, 11)
BEGINNER = Skill(0.3, 20.0, 1)


class Autopilot:
    def __init__(self, skill: Skill = EXPERT, seed: int = 0) -> None:
        self.skill = skill
        self.chance = Chance(seed)  # its own: the world's belongs to the rules
        self.target = FIELD_WIDTH / 2
        self.waited = 0
        self.watched = (0, False)  # a ball's number, and whether it is falling
        self.plan_tick = 0  # when the next look ahead is due
        self.landing: physics.Ball | None = None
        self.landing_tick = 0
        self.error = 0.0
        self.offset = 0.0
        self.best_value = -inf
        self.shots_left = 0

    def command(self, world: World) -> Command:
        flying = [ball for ball in world.life.balls if ball.held_at is None]
        if flying:
            self._steer(world, min(flying, key=lambda ball: _urgency(world, ball)))
        action = 0
        self.waited = 0 if flying and len(flying) == len(world.life.balls) else self.waited + 1
        if self.waited >= world.tuning.ticks(SERVE_SECONDS):
            self.waited = 0
            offer = world.board.offer
            action = FIRST_CHOICE + self.chance.below(len(offer)) if offer else PRESS
        return Command(round(max(0, min(FIELD_WIDTH, self.target)) * TARGET_STEPS), 0, action)

    def _steer(self, world: World, ball: Ball) -> None:
        tuning, paddle, body = world.tuning, world.paddle, ball.body
        if self.watched != (ball.number, body.vy > 0):
            self.watched = ball.number, body.vy > 0
            self.plan_tick = world.tick + tuning.ticks(self.skill.reaction_seconds)
            self._misjudge(world)
        if world.tick >= self.plan_tick:
            self.plan_tick = world.tick + tuning.ticks(0.25)  # bricks and speeds change
            self.landing, seconds = _landing(world, body) if body.vy > 0 else (None, 0.0)
            self.landing_tick = world.tick + tuning.ticks(seconds)

        seconds_left = (self.landing_tick - world.tick) / tuning.ticks_per_second
        drop_x = _reachable_drop(world, seconds_left if self.landing else inf)
        if drop_x is not None:
            wanted = drop_x
        elif self.landing:
            if self.shots_left:
                self._weigh_a_shot(world, self.landing)  # one a tick keeps frames even
            wanted = self.landing.x + self.error - self.offset * (paddle.width / 2 + body.radius)
        else:
            wanted = (body.x + FIELD_WIDTH / 2) / 2
        # A hand glides; it does not jump.
        self.target += (wanted - self.target) * min(1.0, 22 / tuning.ticks_per_second)

    def _misjudge(self, world: World) -> None:
        bell = self.chance.share() + self.chance.share() + self.chance.share() - 1.5
        self.error = 2 * bell * self.skill.aim_error * world.speed / 300
        self.offset, self.best_value, self.shots_left = 0.0, -inf, self.skill.shots_weighed

    def _weigh_a_shot(self, world: World, landing: physics.Ball) -> None:
        self.shots_left -= 1
        share = (self.shots_left + self.chance.share()) / self.skill.shots_weighed
        offset = (2 * share - 1) * WIDEST_AIM * (0.6 if self.skill.shots_weighed == 1 else 1)
        low, high = world.paddle_range
        if not low <= landing.x - offset * (world.paddle.width / 2 + landing.radius) <= high:
            return
        vx, vy = physics.aim(world.paddle, offset, STRIDE)
        value = _shot_value(world, landing._replace(vx=vx, vy=vy)) + self.chance.share()
        if value > self.best_value:
            self.offset, self.best_value = offset, value


def _urgency(world: World, ball: Ball) -> float:
    """Roughly the time until a ball needs the paddle."""
    _, y, _, vy, _ = ball.body
    if y > world.paddle.y:
        return inf
    return (world.paddle.y - y if vy > 0 else world.paddle.y + y) / abs(vy)


def _landing(world: World, ball: physics.Ball) -> tuple[physics.Ball | None, float]:
    """Where and in how many seconds a falling ball reaches the paddle, unless it turns back."""
    paddle = world.paddle
    height = paddle.y - paddle.rise - paddle.radius - ball.radius - world.tuning.forgiveness
    seconds = 0.0
    for _ in range(MAX_STRIDES):
        if ball.vy <= 0:
            break
        left = (height - ball.y) / ball.vy
        if left < 1e-6:
            return ball, seconds
        stride = min(left, 2 * STRIDE / (abs(ball.vx) + ball.vy))
        ball = physics.move_ball(ball, stride, world.arena).ball
        seconds += stride
    return None, 0.0


def _shot_value(world: World, ball: physics.Ball) -> float:
    """Bricks count, and more so those behind the wall, where a ball keeps working."""
    value = 0.0
    for _ in range(MAX_STRIDES):
        flight = physics.move_ball(ball, 1.0, world.arena)
        ball = flight.ball
        for contact in flight.contacts:
            brick = world.level.cells[contact.cell] if contact.surface == "cell" else None
            if brick and not brick.kind.is_wall:
                prized = "break" in brick.kind.does or contact.cell in world.board.timers
                value += 5 + 4 * prized + 3 * (brick.bonus != "") + 3 * (contact.ny < 0)
        if ball.vy > 0 and ball.y > world.paddle.y - 2 * STRIDE:
            break
        value -= 0.25
    return value


def _reachable_drop(world: World, seconds_until_ball: float) -> float | None:
    """The x of a helpful drop that lands soon, and well before the ball."""
    tuning = world.tuning
    spare = 0.25 + FIELD_WIDTH / tuning.paddle_speed
    for name, x, y in world.life.drops:
        seconds = (world.paddle.y - y) / max(tuning.drop_speed, 1)
        is_helpful = not world.setup.power_ups[name].is_harmful
        if is_helpful and 0 < seconds < min(0.5, seconds_until_ball - spare):
            return x
    return None
