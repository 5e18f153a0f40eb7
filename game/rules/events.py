"""What comes out of a tick, for sound, effects and the black box."""

from typing import Literal, NamedTuple

from .. import physics

EventKind = Literal[
    "serve", "wall", "paddle", "knock", "floor", "decision", "capped", "nudge",
    "clang", "crack", "break", "heal", "blast", "lightning", "shot", "gift", "pickup",
    "combo lost", "ball lost", "life lost", "won", "lost", "level",
]  # fmt: skip


class Event(NamedTuple):
    kind: EventKind
    x: float = 0
    y: float = 0
    value: int = 0  # points for "break" and "pickup", the ball's number for "decision"
    name: str = ""  # a power-up, a shot, or a brick's colour
    decision: physics.Decision | None = None
