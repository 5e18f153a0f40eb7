"""The player's choices that change the rules."""

from typing import NamedTuple

from ..tuning import Tuning

DIFFICULTIES: dict[str, dict[str, float]] = {
    "easy": {"start_speed": 200, "top_speed": 340, "paddle_width": 112, "harm_scale": 0},
    "normal": {},
    "hard": {"start_speed": 320, "top_speed": 620},
    "impossible": {"start_speed": 450, "top_speed": 1100, "ramp_seconds": 120},
}
SHAPES: dict[str, dict[str, float]] = {"flat": {}, "curved": {"paddle_curve": 0.09}}
FEELS: dict[str, dict[str, float]] = {
    "direct": {},
    "weighted": {"paddle_speed": 1000, "paddle_acceleration": 1000 / 0.11},
}


class Style(NamedTuple):
    difficulty: str = "normal"
    shape: str = "flat"
    feel: str = "direct"

    def tuning(self, **more: float) -> Tuning:
        return Tuning(
            **DIFFICULTIES[self.difficulty], **SHAPES[self.shape], **FEELS[self.feel], **more
        )
