"""A finger or the mouse."""

from typing import Literal, NamedTuple

MOUSE = -1  # a pointer's number; fingers have their own

PointerPhase = Literal["down", "move", "up"]


class Pointer(NamedTuple):
    phase: PointerPhase
    x: float  # pixels
    y: float
    number: int = MOUSE
    secondary: bool = False  # the right mouse button

    def is_near(self, other: "Pointer", pixels: float) -> bool:
        return max(abs(self.x - other.x), abs(self.y - other.y)) < pixels
