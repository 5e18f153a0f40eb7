"""Everything that decides a game before its first command."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from .level import Level
from .rows import NO_BEHAVIOUR, Behaviour, Perk, PowerUp
from .tuning import Tuning


class Plan(NamedTuple):
    """How a Run of three acts begins, and how hard its levels are."""

    tier: int  # this and the next two are labels for records; the setup has their numbers
    paddle: str
    rule: str  # of the day, in a Daily
    gifts: tuple[str, ...]  # perks to begin with
    extra_hazards: int  # on each level, besides the one that its route shows
    weight: float  # times the hits that a level or a boss takes


class Route(NamedTuple):
    """One of the two levels that a Run can go on with."""

    layout: str  # or a boss
    hazard: str  # or that boss again
    reward: str  # for clearing it


class Mode(NamedTuple):
    id: str
    icon: str
    # A "chosen" level is the player's own, a pack's or a link's.
    levels: Literal["campaign", "chosen", "generated", "built in"]
    record_per: Literal["level", "difficulty", "day", "mode"]  # what a record is kept for
    new: Callable[..., "Setup"] | None = None  # from a seed and a style, if it needs no level
    generate: Callable[["Setup", int, int], Level] | None = None  # by its number and route
    routes: Callable[["Setup", int], list[Route]] | None = None  # to the level of this number
    does: Behaviour = NO_BEHAVIOUR
    max_frame_ticks: int = 0  # if it has a limit of its own
    is_styled: bool = True  # by the player's difficulty and paddle
    is_classic: bool = False  # its own colours, a status line, and no stars
    is_endless: bool = False  # it is never won or lost, so only the autopilot plays it

    @property
    def is_daily(self) -> bool:
        """Its seed is the number of the UTC day."""
        return self.record_per == "day"


class Setup(NamedTuple):
    mode: Mode
    seed: int
    tuning: Tuning
    levels: tuple[Level, ...]  # the mode may generate more
    power_ups: Mapping[str, PowerUp]  # by id; any other is off
    perks: Mapping[str, Perk] = {}  # offered between levels; without them, there is one level
    toll: Mapping[str, float] = {}  # added to the tuning with each perk
    first_number: int = 1
    difficulty: str = "normal"  # a label for records; the tuning has the numbers
    special: str | None = None  # the power-up that a full meter fires
    plan: Plan | None = None  # a Run without one has no acts and no routes, and is never won

    def routes(self, number: int) -> list[Route]:
        return self.mode.routes(self, number) if self.plan and self.mode.routes else []
