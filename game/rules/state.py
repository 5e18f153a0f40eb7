"""The parts of a world that do not last as long as it does.

formats/snapshot.py saves their attributes. A save that lacks one keeps the value given here.
"""

from typing import Literal, NamedTuple

from .. import physics
from .level import Level

Phase = Literal["serve", "rally", "won", "lost"]


class Drop(NamedTuple):
    name: str  # a power-up's id
    x: float
    y: float


class Shot(NamedTuple):
    name: str  # "bolt" or "rocket"
    x: float
    y: float


class Ball:
    def __init__(self, number: int, body: physics.Ball, tick: int) -> None:
        self.number = number
        self.body = body
        self.before = body  # at the start of the tick
        self.held_at: float | None = None  # its offset on the paddle
        self.launch_tick = tick  # when it last left the paddle, or was caught
        self.progress_tick = tick  # when it last did damage, or was nudged
        self.pierce_until = 0  # a tick


class Board:
    """What starts afresh with each level."""

    def __init__(self, level: Level) -> None:
        self.health = level.health  # the hits left, by cell
        self.bricks_at_start = level.breakable
        self.bricks_left = self.bricks_at_start
        self.level_ticks = 0  # in rallies
        self.lives_lost = 0
        self.offer: list[str] = []  # perks to choose from, once it is won
        self.fuses: dict[int, int] = {}  # cell: the tick at which it explodes
        self.timers: dict[int, int] = {}  # cell: the tick at which its brick's "timer" is due
        self.level_counts: dict[str, float] = {}  # for rows of content, each under its id


class Life:
    """What starts afresh with each life."""

    def __init__(self, tick: int) -> None:
        self.phase: Phase = "serve"
        self.balls: list[Ball] = []
        self.drops: list[Drop] = []
        self.shots: list[Shot] = []
        self.effects: dict[str, int] = {}  # power-up: ticks left
        self.combo = 0
        self.rally_ticks = 0
        self.hit_tick = tick  # when a brick was last damaged
        self.progress_tick = tick  # when one was last damaged for good
        self.help_cell = -1  # where lightning is charging
        self.help_charge = 0  # ticks
        self.life_counts: dict[str, float] = {}  # for rows of content, each under its id


class Modifiers:
    """What perks and effects change while they last. It is worked out again, not saved."""

    def __init__(self) -> None:
        self.width = 1.0  # times the paddle's
        self.speed = 1.0  # times the balls'
        self.pull = 0.0  # on helpful drops, in units a second
        self.has_floor = False
        self.pierces = False
