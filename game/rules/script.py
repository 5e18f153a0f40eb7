"""What a level's things do over time: how they move, what grows back, and how a boss attacks."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from .rows import Attack

PHASES = 3  # of a boss fight
MAX_CUES = 24
MIN_BOSS_HEALTH, MAX_BOSS_HEALTH = 3, 999
Path = Literal["slide", "circle", "march"]
# In cells. "across" is to the right, then as far to the left.
WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1), "across": (1, 0)}


class Area(NamedTuple):
    """Columns and rows, counted from 0, with both ends included."""

    left: int
    top: int
    right: int
    bottom: int

    def holds(self, cell: int, columns: int) -> bool:
        row, column = divmod(cell, columns)
        return self.left <= column <= self.right and self.top <= row <= self.bottom


class Move(NamedTuple):
    path: Path
    area: Area
    way: str
    cells: float  # how far; for a circle, to its centre
    seconds: float  # there and back, once round, or to the end of a march
    phase: int = 1  # from which it goes on


class Regrowth(NamedTuple):
    area: Area
    seconds: float  # after a brick has broken
    phase: int = 1


class Threat(NamedTuple):
    attack: Attack
    seconds: float  # of calm before it
    phase: int = 1


Cue = Move | Regrowth | Threat


class Script(NamedTuple):
    """All but the first phase's moves needs a boss, which is a level with a core."""

    moves: tuple[Move, ...] = ()
    regrowths: tuple[Regrowth, ...] = ()
    threats: tuple[Threat, ...] = ()
    boss_health: int = 20

    @property
    def cues(self) -> tuple[Cue, ...]:
        return (*self.moves, *self.regrowths, *self.threats)

    def with_cues(self, cues: Iterable[Cue]) -> "Script":
        """In the order of phases, as level text has them, so that a round trip changes nothing."""
        ordered = sorted(cues, key=lambda cue: cue.phase)
        return self._replace(
            moves=tuple([cue for cue in ordered if isinstance(cue, Move)]),
            regrowths=tuple([cue for cue in ordered if isinstance(cue, Regrowth)]),
            threats=tuple([cue for cue in ordered if isinstance(cue, Threat)]),
        )
