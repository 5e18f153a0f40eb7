"""The parts of a world.

formats/snapshot.py saves their attributes. A save that lacks one keeps the value given here.
"""

from math import inf
from typing import Literal, NamedTuple

from .. import physics
from .level import Brick, Level

Phase = Literal["serve", "rally", "won", "lost"]


class Drop(NamedTuple):
    name: str  # a power-up's id
    x: float
    y: float


class Shot(NamedTuple):
    name: str  # one of SHOTS
    x: float
    y: float


class Drifter(NamedTuple):
    x: float  # of its nest, at the time
    y: float
    born: int  # by the board's clock


class Hazard(NamedTuple):
    """A stretch of the lane that a boss is about to strike."""

    effect: str  # a power-up's id
    left: float
    right: float


class Clear(NamedTuple):
    """How a level of a Run was won."""

    lives_lost: int
    ticks: int
    score: int  # the Run's, by then
    is_quick: bool


class RunState:
    """What a Run has come to."""

    def __init__(self) -> None:
        self.routes: list[int] = []  # which was taken to each level after the first
        self.clears: list[Clear] = []
        self.picks = 1  # left in this offer
        self.rerolls = 0
        self.tally: dict[str, int] = {}  # of events, by kind
        self.most_balls = 0
        self.last_target = 0.0  # of a command
        self.still_ticks = 0  # of rallies, since the player last steered
        self.is_resting = False  # its perks are, so that no build plays by itself
        self.run_counts: dict[str, float] = {}  # for rows of content, each under its id

    @property
    def last_route(self) -> int:
        return self.routes[-1] if self.routes else 0


class Ball:
    def __init__(self, number: int, body: physics.Ball, tick: int) -> None:
        self.number = number
        self.body = body
        self.before = body  # at the start of the tick
        self.held_at: float | None = None  # its offset on the paddle
        self.launch_tick = tick  # when it last left the paddle, or was caught
        self.progress_tick = tick  # when it last did damage, or was nudged
        self.damage_tick = tick  # when it last did damage
        self.pierce_until = 0  # a tick
        self.charge = 0  # the bricks that it can still plough through
        self.banks = 0  # of this shot; they raise all its points
        self.is_banking = False  # it has left the paddle, and met no brick yet
        self.is_saved = False  # by a floor, and not yet above the paddle


class Board:
    """What starts afresh with each level."""

    def __init__(self, level: Level) -> None:
        self.health = level.health  # the hits left, by cell
        self.bricks_at_start = level.breakable
        self.bricks_left = self.bricks_at_start
        self.level_ticks = 0  # in rallies
        self.lives_lost = 0
        self.offer: list[str] = []  # perks to choose from
        self.rerolled = 0  # times
        self.has_routes = False  # to choose from, after the perks
        self.marks: dict[str, int] = {}  # perk: the cell that it has marked
        self.jolts: list[int] = []  # cells near which lightning is about to strike
        self.fuses: dict[int, int] = {}  # cell: the tick at which it explodes
        self.timers: dict[int, int] = {}  # cell: the tick at which its brick's "timer" is due
        self.returns: dict[int, int] = {}  # cell: the tick from which it turns solid
        self.grown: dict[int, Brick] = {}  # cell: what has taken the place of the level's own
        self.level_counts: dict[str, float] = {}  # for rows of content, each under its id
        self.clock = 0  # ticks in play; all that moves follows it
        self.drifters: list[Drifter] = []
        self.boss_health = level.script.boss_health if level.has_boss else 0
        self.boss_rests_until = 0  # a tick
        self.phase_ticks = [0]  # the clock at the start of each phase so far

    @property
    def boss_phase(self) -> int:
        """From 1; it is 0 without a living boss."""
        return len(self.phase_ticks) if self.boss_health else 0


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
        self.moved_tick = tick  # when the paddle last moved
        self.hazards: list[Hazard] = []
        self.strike_tick = 0  # when they are due
        self.attacks = 0  # so far
        self.calm_ticks = 0  # since the last one ended
        self.help_cell = -1  # where lightning is charging
        self.help_charge = 0  # ticks
        self.life_counts: dict[str, float] = {}  # for rows of content, each under its id


class Modifiers:
    """What perks and effects change while they last. It is worked out again, not saved."""

    def __init__(self) -> None:
        self.width = 1.0  # times the paddle's
        self.speed = 1.0  # times the balls'
        self.overdrive = 1.0  # likewise, but past their top speed
        self.strike_hits = 0  # more for lightning
        self.bolt_hits = 0  # more for a bolt
        self.pull = 0.0  # on helpful drops, in units a second
        self.harm_pull = 0.0  # on harmful ones
        self.points = 1.0  # times a brick's
        self.weakness = 0.0  # the chance that a ball's hit does nothing
        self.solid_seconds = inf  # for which the paddle stays solid once it stops
        self.has_floor = False
        self.is_floor_free = False  # a save by it spends no net or fence
        self.pierces = False
        self.is_frozen = False  # the paddle
        self.is_dark = False
