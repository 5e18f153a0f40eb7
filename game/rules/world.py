"""The state of a game."""

import zlib
from collections.abc import Callable
from math import inf

from .. import physics
from ..chance import Chance
from .events import Event
from .level import Level
from .rows import BrickMoment, Moment, Perk, PowerUp
from .setup import Mode, Setup
from .stage import Stage
from .state import Ball, Board, Life, Modifiers, RunState
from .tuning import FIELD_WIDTH, LIMITS

MIN_PADDLE_WIDTH, MAX_PADDLE_WIDTH = 40, 240
MIN_RISE = 0.1  # a lower arch is drawn and played flat: its circle is too large to work with
MAX_RISE = 10.0  # under a higher arch, a ball could be below the spine yet above its ends

Call = tuple[Callable[..., bool | None], float, str]  # a row's function, strength and id


class World:
    """What lasts for a whole game. `board` lasts for a level, and `life` for a life."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.tick = 0
        self.score = 0
        self.best_combo = 0
        self.meter = 0
        self.lives = int(setup.tuning.lives)
        self.balls_made = 0
        self.chance = Chance(setup.seed)
        self.streams: dict[str, Chance] = {}  # see `chance_for`
        self.perks: list[str] = []  # as they were taken
        self.tuning = setup.tuning  # with those perks
        self.strengths = {name: perk.start for name, perk in setup.perks.items()}
        self.levels: list[Level] = []  # so far; the last one is being played
        self.paddle = self.paddle_before = self.shaped_paddle(FIELD_WIDTH / 2, 1)
        self.paddle_velocity = 0.0
        self.events: list[Event] = []  # of the latest tick
        self.run = RunState()
        self.begin_level()
        self.call_rows("begin")

    def begin_level(self) -> None:
        self.levels.append(self.level_for(self.number + 1, self.run.last_route))
        self.set_board()

    def level_for(self, number: int, route: int) -> Level:
        setup, index = self.setup, number - self.setup.first_number
        if index >= len(setup.levels) and setup.mode.generate:
            return setup.mode.generate(setup, number, route)
        return setup.levels[index]

    def set_board(self) -> None:
        self.board = Board(self.level)
        self.stage = Stage(self.level, self.board, self.tuning)
        self.begin_life()
        for cell in range(len(self.level.cells)):
            self.call_brick(cell, "start")
        self.call_rows("level")

    def begin_life(self) -> None:
        self.life = Life(self.tick)
        self.refresh()
        self.paddle = self.paddle_before = self.shaped_paddle(self.paddle.x, 1)
        self.add_held_ball(0.0)

    def refresh(self) -> None:
        """Work out again what follows from the level, the perks and the effects."""
        self.functions = self._active_functions()
        self.modifiers = modifiers = Modifiers()
        self.call_rows("modify", modifiers)

        tuning, stage = self.tuning, self.stage
        has_floor = modifiers.has_floor or any(ball.is_saved for ball in self.life.balls)
        floor = tuning.floor_y if has_floor else inf
        self.arena = physics.Arena(FIELD_WIDTH, stage.grid, floor, stage.bodies)
        self.feel = physics.Feel(
            tuning.paddle_speed, tuning.paddle_acceleration, tuning.paddle_easing
        )
        width = self.shaped_paddle(0, modifiers.width).width
        self.paddle_range = width / 2, FIELD_WIDTH - width / 2

    def call_rows(self, moment: Moment, *details: object) -> None:
        for function, strength, row_id in self.functions.get(moment, ()):
            if function(self, strength, *details):
                # The sign shows where something last happened.
                place = next((event for event in self.events[::-1] if event.y), self.paddle)
                self.events.append(Event("perk", place.x, place.y, name=row_id))

    def call_brick(self, cell: int, moment: BrickMoment, *details: object) -> None:
        brick = self.stage.cells[cell]
        if brick and moment in brick.kind.does:
            brick.kind.does[moment](self, cell, *details)

    def chance_for(self, row_id: str) -> Chance:
        """A new row's own random stream, so that its draws shift nobody else's."""
        if row_id not in self.streams:
            self.streams[row_id] = Chance(self.setup.seed ^ zlib.crc32(row_id.encode()))
        return self.streams[row_id]

    @property
    def level(self) -> Level:
        return self.levels[-1]

    @property
    def number(self) -> int:
        return self.setup.first_number + len(self.levels) - 1

    @property
    def in_play(self) -> bool:
        return self.life.phase in ("serve", "rally") and not self.board.offer

    @property
    def is_choosing(self) -> bool:
        return bool(self.board.offer) or self.board.has_routes

    @property
    def over(self) -> bool:
        return not (self.in_play or self.is_choosing)

    @property
    def meter_share(self) -> float:
        return min(self.meter / max(int(self.tuning.meter_size), 1), 1.0)

    @property
    def has_special(self) -> bool:
        return self.meter_share == 1 and bool(self.setup.special)

    @property
    def is_paddle_solid(self) -> bool:
        still_seconds = (self.tick - self.life.moved_tick) / self.tuning.ticks_per_second
        return still_seconds <= self.modifiers.solid_seconds

    @property
    def speed(self) -> float:
        """The speed that balls take at their next meeting with the paddle."""
        tuning = self.tuning
        start = tuning.start_speed * (1 + tuning.speedup_per_level * (self.number - 1))
        ramp = min(1.0, self.life.rally_ticks / tuning.ticks(tuning.ramp_seconds))
        pace = min(start + max(tuning.top_speed - start, 0) * ramp, tuning.top_speed)
        scale = tuning.speed_scale * self.modifiers.speed
        speed = min(pace * scale, tuning.top_speed) * self.modifiers.overdrive
        return max(min(speed, LIMITS["top_speed"][1]), 30.0)

    def shaped_paddle(self, x: float, width_scale: float) -> physics.Capsule:
        tuning = self.tuning
        width = max(MIN_PADDLE_WIDTH, min(MAX_PADDLE_WIDTH, tuning.paddle_width * width_scale))
        x = max(width / 2, min(FIELD_WIDTH - width / 2, x))
        rise = min(width * tuning.paddle_curve, MAX_RISE)
        rise = rise if rise >= MIN_RISE else 0.0
        return physics.paddle_capsule(x, tuning.paddle_y, width, tuning.paddle_thickness, rise)

    def add_ball(self, body: physics.Ball) -> Ball:
        self.balls_made += 1
        self.life.balls.append(ball := Ball(self.balls_made, body, self.tick))
        return ball

    def add_held_ball(self, offset: float) -> Ball:
        ball = self.add_ball(physics.Ball(0.0, 0.0, 0.0, 0.0, self.tuning.ball_radius))
        ball.held_at = offset
        self.carry(ball)
        ball.before = ball.body
        return ball

    def carry(self, ball: Ball) -> None:
        """Keep a held ball on the paddle."""
        paddle, radius = self.paddle, ball.body.radius
        x = paddle.x + (ball.held_at or 0.0) * (paddle.width / 2 + radius)
        x = max(radius, min(FIELD_WIDTH - radius, x))
        ball.body = physics.Ball(x, physics.resting_height(paddle, x, radius), 0.0, 0.0, radius)

    def has_waited(self, since_tick: int, seconds: float) -> bool:
        """Never, for 0 seconds."""
        return 0 < seconds * self.tuning.ticks_per_second <= self.tick - since_tick

    def pierces(self, ball: Ball) -> bool:
        return ball.pierce_until > self.tick or self.modifiers.pierces

    def _active_functions(self) -> dict[Moment, list[Call]]:
        setup, effects = self.setup, self.life.effects
        active: list[tuple[Mode | Perk | PowerUp, float]] = [(setup.mode, 1)]
        if not self.run.is_resting:
            active += [(setup.perks[name], n) for name, n in self.strengths.items() if n]
        active += [(row, row.amount) for row in setup.power_ups.values() if row.id in effects]
        functions: dict[Moment, list[Call]] = {}
        for row, strength in active:
            for moment, function in row.does.items():
                functions.setdefault(moment, []).append((function, strength, row.id))
        return functions
