"""Follows a finger or a mouse in even strides, which leave out its tremble and keep a replay short.

Nothing is averaged or delayed: the target moves in the tick in which the pointer does. Once the
pointer is still, the target is the step nearest to it.
"""

from ..rules.commands import TARGET_STEPS
from ..rules.tuning import FIELD_WIDTH

TREMBLE = 1.5  # steps by which the target may miss a pointer that moves
SLACK_SECONDS = 0.003  # and also by as far as it goes in this time
MAX_SLACK = 6.0  # steps, in all
MAX_PACE = 4  # ticks between two moves of one motion: a frame at 30 Hz
SETTLE_TICKS = 3  # when its next move is this late, the pointer is still


class Strides:
    def __init__(self) -> None:
        self._pointer = 0.0
        self._target = self._stride = 0
        self._ticks = self._pace = 0  # since the pointer moved, and between its last two moves

    def follow(self, x: float, ticks_per_second: float) -> int:
        """This tick's target, in steps, for a pointer at `x` field units."""
        pointer = x * TARGET_STEPS
        self._ticks += 1
        if pointer != self._pointer:
            self._pointer, self._pace, self._ticks = pointer, min(self._ticks, MAX_PACE), 0
            self._stride = self._next_stride(pointer - self._target, ticks_per_second / self._pace)
            self._target += self._stride
        elif self._ticks > self._pace + SETTLE_TICKS:
            self._target, self._stride = round(pointer), 0
        return max(0, min(FIELD_WIDTH * TARGET_STEPS, self._target))

    def _next_stride(self, distance: float, moves_a_second: float) -> int:
        """The last one again if that is near enough, or else the roundest number that is."""
        if abs(distance) <= TREMBLE:
            return 0
        if not self._stride and abs(distance) > MAX_SLACK:
            return round(distance)  # a jump lands exactly
        speed = min(abs(self._stride), abs(distance)) * moves_a_second
        slack = min(TREMBLE + speed * SLACK_SECONDS, MAX_SLACK)
        strides = [self._stride, *[round(distance / grain) * grain for grain in (8, 4, 2)]]
        return next(stride for stride in strides if abs(distance - stride) <= slack)
