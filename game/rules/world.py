"""The state of a game, the command that goes into a tick and the events that come out."""

from math import inf
from typing import Literal, NamedTuple

from .. import physics
from .chance import Chance
from .level import Level
from .setup import Setup
from .tuning import FIELD_WIDTH

TARGET_STEPS = 2  # in one field unit
NO_TARGET = -1
FULL_PUSH = 8
PRESS = 1  # the action that serves or lets go of a caught ball
FIRST_CHOICE = 2  # this action and the next two choose a perk

MIN_PADDLE_WIDTH, MAX_PADDLE_WIDTH = 40, 240
MIN_RISE = 0.1  # a lower arch is drawn and played flat: its circle is too large to work with
MAX_RISE = 10.0  # under a higher arch, a ball could be below the spine yet above its ends

Phase = Literal["serve", "rally", "won", "lost"]
EventKind = Literal[
    "serve", "wall", "paddle", "knock", "floor", "decision", "capped", "nudge",
    "clang", "crack", "break", "heal", "blast", "lightning", "shot", "gift", "pickup",
    "combo lost", "ball lost", "life lost", "won", "lost", "level",
]  # fmt: skip


class Command(NamedTuple):
    """All that a player, the autopilot or a replay can say in one tick."""

    target: int = NO_TARGET  # where the paddle should go, in steps from the left wall
    push: int = 0  # without a target: from -FULL_PUSH (left) to FULL_PUSH
    action: int = 0


class Event(NamedTuple):
    kind: EventKind
    x: float = 0
    y: float = 0
    value: int = 0  # points for "break" and "pickup", the ball's number for "decision"
    name: str = ""  # a power-up, a shot, or a brick's colour
    decision: physics.Decision | None = None


class Drop(NamedTuple):
    name: str
    x: float
    y: float


class Shot(NamedTuple):
    name: str  # "bolt" or "rocket"
    x: float
    y: float


class Ball:
    def __init__(self, number: int, body: physics.Ball, tick: int) -> None:
        self.number = number
        self.body = self.before = body  # `before` is only for drawing between ticks
        self.held_at: float | None = None  # its offset on the paddle
        self.launch_tick = tick  # when it last left the paddle, or was caught
        self.progress_tick = tick  # when it last did damage, or was nudged
        self.pierce_until = 0


class World:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.tuning = setup.tuning  # with the perks taken so far
        self.chance = Chance(setup.seed)
        self.tick = 0
        self.score = 0
        self.best_combo = 0
        self.lives = int(setup.tuning.lives)
        self.perks: list[str] = []
        self.levels: list[Level] = []  # so far; the last one is being played
        self.paddle = self.paddle_before = self.shaped_paddle(FIELD_WIDTH / 2, 1)
        self.paddle_velocity = 0.0
        self.balls_made = 0
        self.begin_level()

    def begin_level(self) -> None:
        """Start the next level, with nothing left over from the last."""
        setup, index = self.setup, len(self.levels)
        if index < len(setup.levels):
            level = setup.levels[index]
        else:
            from .generator import generate_level  # only runs need it

            level = generate_level(setup.seed, index + 1)
        self.levels.append(level)
        self.health = level.health
        self.bricks_at_start = self.bricks_left = level.breakable
        self.level_ticks = 0  # in rallies
        self.lives_lost = 0
        self.nets = int(self.tuning.nets)
        self.offer: list[str] = []  # perks to choose from
        self.fuses: dict[int, int] = {}  # cell: the tick at which it explodes
        self.healing: dict[int, int] = {}  # cell: the tick at which it heals
        self.begin_life()

    def begin_life(self) -> None:
        self.phase: Phase = "serve"
        self.combo = 0
        self.rally_ticks = 0
        self.hit_tick = self.progress_tick = self.tick
        self.help_cell = -1  # where lightning is charging
        self.help_charge = 0  # ticks
        self.sparks = 0  # lightning that broken bricks have earned, one strike a tick
        self.effects: dict[str, int] = {}  # power-up: ticks left
        self.drops: list[Drop] = []
        self.shots: list[Shot] = []
        self.balls: list[Ball] = []
        self.refresh()
        self.paddle = self.paddle_before = self.shaped_paddle(self.paddle.x, 1)
        ball = self.add_ball(physics.Ball(0.0, 0.0, 0.0, 0.0, self.tuning.ball_radius))
        ball.held_at = 0.0
        self.carry(ball)
        ball.before = ball.body

    def refresh(self) -> None:
        """Work out again what follows from the tuning, the level and the effects."""
        tuning, level = self.tuning, self.level
        left = (FIELD_WIDTH - level.columns * tuning.cell_width) / 2
        grid = physics.Grid(
            left, tuning.grid_top, tuning.cell_width, tuning.cell_height, level.columns, self.health
        )
        has_floor = "floor" in self.effects or self.nets > 0 or tuning.endless
        self.arena = physics.Arena(FIELD_WIDTH, grid, tuning.floor_y if has_floor else inf)
        self.feel = physics.Feel(
            tuning.paddle_speed, tuning.paddle_acceleration, tuning.paddle_easing
        )
        self.width_scale = self.amount_of("wide") * self.amount_of("shrink")
        width = self.shaped_paddle(0, self.width_scale).width
        self.paddle_range = width / 2, FIELD_WIDTH - width / 2

    @property
    def level(self) -> Level:
        return self.levels[-1]

    @property
    def number(self) -> int:
        return self.setup.first_number + len(self.levels) - 1

    @property
    def in_play(self) -> bool:
        return self.phase in ("serve", "rally")

    @property
    def over(self) -> bool:
        return self.phase == "lost" or (self.phase == "won" and not self.offer)

    @property
    def speed(self) -> float:
        """The speed that balls take at their next meeting with the paddle."""
        tuning = self.tuning
        start = tuning.start_speed * (1 + tuning.speedup_per_level * (self.number - 1))
        ramp = min(1.0, self.rally_ticks / tuning.ticks(tuning.ramp_seconds))
        pace = min(start + max(tuning.top_speed - start, 0) * ramp, tuning.top_speed)
        scale = tuning.speed_scale * self.amount_of("slow") * self.amount_of("fast")
        return max(min(pace * scale, tuning.top_speed), 30.0)

    def amount_of(self, effect: str) -> float:
        return self.setup.power_ups[effect].amount if effect in self.effects else 1.0

    def shaped_paddle(self, x: float, width_scale: float) -> physics.Capsule:
        tuning = self.tuning
        width = max(MIN_PADDLE_WIDTH, min(MAX_PADDLE_WIDTH, tuning.paddle_width * width_scale))
        x = max(width / 2, min(FIELD_WIDTH - width / 2, x))
        rise = min(width * tuning.paddle_curve, MAX_RISE)
        rise = rise if rise >= MIN_RISE else 0.0
        return physics.paddle_capsule(x, tuning.paddle_y, width, tuning.paddle_thickness, rise)

    def add_ball(self, body: physics.Ball) -> Ball:
        self.balls_made += 1
        self.balls.append(Ball(self.balls_made, body, self.tick))
        return self.balls[-1]

    def carry(self, ball: Ball) -> None:
        """Keep a held ball on the paddle."""
        paddle, radius = self.paddle, ball.body.radius
        x = paddle.x + (ball.held_at or 0.0) * (paddle.width / 2 + radius)
        x = max(radius, min(FIELD_WIDTH - radius, x))
        ball.body = physics.Ball(x, physics.resting_height(paddle, x, radius), 0.0, 0.0, radius)

    def pierces(self, ball: Ball) -> bool:
        return ball.pierce_until > self.tick or "pierce" in self.effects
