"""What comes out of a tick, for sound, effects and the black box."""

from typing import Literal, NamedTuple

from .. import physics

EventKind = Literal[
    "serve", "wall", "paddle", "knock", "floor", "decision", "capped", "nudge",
    "clang", "crack", "break", "heal", "blast", "lightning", "shot", "gift", "pickup",
    "combo lost", "ball lost", "life lost", "won", "lost", "level",
    "charge", "carom", "meter full", "special", "prize", "recall", "contact",
    "bump", "portal", "switch", "open", "grow", "hatch", "pop", "fade",
    "wound", "phase", "boss down", "warning", "strike", "struck",
    "perk", "evolve", "reroll", "beam", "arc",
]  # fmt: skip


class Event(NamedTuple):
    kind: EventKind
    x: float = 0
    y: float = 0
    value: int = 0  # points, a charge, a phase, a width, an arc's cell or a ball's number
    name: str = ""  # a power-up, a perk, a shot, a brick's colour, or what a ball met
    decision: physics.Decision | None = None
