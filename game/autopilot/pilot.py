"""A player made of code. It reads the world, looks ahead, and only commands."""

from math import inf
from typing import NamedTuple

from .. import physics
from ..chance import Chance
from ..rules import balls, hazards
from ..rules.bricks import breakable_cells
from ..rules.commands import FIRST_CHOICE, PRESS, TARGET_STEPS, Command
from ..rules.state import Ball
from ..rules.tuning import FIELD_WIDTH
from ..rules.world import World
from . import foresight
from .tastes import Taste, at_random

SERVE_SECONDS = 0.4
GLANCE_TICKS = 16  # between two looks at what the special would hit


class Skill(NamedTuple):
    reaction_seconds: float  # from a ball's turn to the hand's
    aim_error: float  # units, typically, for a ball at 300 units a second
    shots_weighed: int  # 0 just returns the ball
    bank_worth: float = 0  # more times a shot's worth, for each bank
    widest_aim: float = 0.85  # of the offset; further out, a small error would miss the ball


EXPERT = Skill(0.08, 1.5, 11, bank_worth=2)
STRAIGHT_SHOOTER = EXPERT._replace(bank_worth=-1, widest_aim=0.4)
BEGINNER = Skill(0.3, 20.0, 1, widest_aim=0.48)


class Autopilot:
    def __init__(self, skill: Skill = EXPERT, seed: int = 0, taste: Taste = at_random) -> None:
        self.skill, self.taste = skill, taste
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
            action = FIRST_CHOICE + self.choice(world) if world.is_choosing else PRESS
        elif world.has_special and flying and world.tick % GLANCE_TICKS == 0:
            action = PRESS * _has_target_above(world)
        # A ghost paddle must keep moving.
        x = self.target if world.is_paddle_solid else world.paddle.x + world.tick % 2 * 2 - 1
        return Command(round(max(0, min(FIELD_WIDTH, x)) * TARGET_STEPS), 0, action)

    def choice(self, world: World) -> int:
        """Of a perk, a reroll or a route."""
        return self.taste(world, self.chance)

    def _steer(self, world: World, ball: Ball) -> None:
        tuning, paddle, body = world.tuning, world.paddle, ball.body
        if self.watched != (ball.number, body.vy > 0):
            self.watched = ball.number, body.vy > 0
            self.plan_tick = world.tick + tuning.ticks(self.skill.reaction_seconds)
            self._misjudge(world)
        if world.tick >= self.plan_tick:
            self.plan_tick = world.tick + tuning.ticks(0.25)  # bricks and speeds change
            self.landing, seconds = foresight.landing(world, body) if body.vy > 0 else (None, 0.0)
            self.landing_tick = world.tick + tuning.ticks(seconds)

        seconds_left = (self.landing_tick - world.tick) / tuning.ticks_per_second
        drop_x = _reachable_drop(world, seconds_left if self.landing else inf)
        if drop_x is not None:
            wanted = drop_x
        elif self.landing:
            if self.shots_left:
                self._weigh_a_shot(world, self.landing, seconds_left)  # one a tick: even frames
            wanted = self.landing.x + self.error - self.offset * (paddle.width / 2 + body.radius)
        else:
            wanted = (body.x + FIELD_WIDTH / 2) / 2
        if world.life.hazards and not balls.need_paddle(world):
            wanted = _out_of_harm(world, wanted) + self.error
        # A hand glides; it does not jump.
        self.target += (wanted - self.target) * min(1.0, 22 / tuning.ticks_per_second)

    def _misjudge(self, world: World) -> None:
        bell = self.chance.share() + self.chance.share() + self.chance.share() - 1.5
        self.error = 2 * bell * self.skill.aim_error * world.speed / 300
        self.offset, self.best_value, self.shots_left = 0.0, -inf, self.skill.shots_weighed

    def _weigh_a_shot(self, world: World, landing: physics.Ball, in_seconds: float) -> None:
        self.shots_left -= 1
        share = (self.shots_left + self.chance.share()) / self.skill.shots_weighed
        offset = (2 * share - 1) * self.skill.widest_aim
        low, high = world.paddle_range
        if not low <= landing.x - offset * (world.paddle.width / 2 + landing.radius) <= high:
            return
        value = foresight.shot_value(world, landing, offset, in_seconds, self.skill.bank_worth)
        value += self.chance.share()
        if value > self.best_value:
            self.offset, self.best_value = offset, value


def _urgency(world: World, ball: Ball) -> float:
    """Roughly the time until a ball needs the paddle."""
    _, y, _, vy, _ = ball.body
    if y > world.paddle.y:
        return inf
    return (world.paddle.y - y if vy > 0 else world.paddle.y + y) / abs(vy)


def _has_target_above(world: World) -> bool:
    """With a boss, only a core is worth the special."""
    stage = world.stage
    return any(
        abs(stage.centre(cell)[0] - world.paddle.x) < world.tuning.cell_width / 2
        for cell in breakable_cells(world)
        if (brick := stage.cells[cell]) and brick.kind.is_core == bool(world.board.boss_health)
    )


def _out_of_harm(world: World, x: float) -> float:
    places = hazards.safe_places(world.life.hazards, world.paddle.width)
    nearest = [max(start, min(end, x)) for start, end in places]
    return min(nearest, key=lambda place: abs(place - x), default=x)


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
