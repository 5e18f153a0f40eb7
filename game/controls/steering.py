"""Gathers input between ticks, and gives each tick its Command."""

from ..rules.balls import any_held
from ..rules.commands import FULL_PUSH, NO_TARGET, PRESS, Command
from ..rules.world import World
from ..ui.pointer import MOUSE, Pointer
from .strides import Strides

RELATIVE_GAIN = 1.3  # a thumb should not need the whole width of the screen
# A key's push grows with the square of the time held, from one step: a tap aims, a hold travels.
KEY_RAMP_SECONDS = 0.055  # until the second step
ARRIVED = 2  # field units
TAP_TRAVEL = 12  # field units; a finger that has moved further was dragging


class Steering:
    def __init__(self) -> None:
        self.target: float | None = None
        self.fingers: dict[int, float] = {}  # their last x; the first to land steers
        self.tapping: set[int] = set()  # fingers that press when they lift
        self._travel: dict[int, float] = {}  # how far each has dragged
        self._has_lifted = False  # after a drag: that serves, but it must not fire the special
        self.action = 0  # held until a tick takes it
        self._is_placed = False  # keys chose the target, and the paddle is not there yet
        self._key_lean = self._key_seconds = 0.0
        self._strides = Strides()

    def forget_presses(self) -> None:
        self.tapping = set()
        self.drop_action()

    def drop_action(self) -> None:
        self.action, self._has_lifted = 0, False

    def point(self, pointer: Pointer, x: float, relative_to: float | None) -> None:
        """`x` is in field units. A relative drag goes on from the paddle's x, `relative_to`."""
        if pointer.number == MOUSE:
            self.target = x
            if pointer.phase == "down":
                self.action = PRESS
            return
        last_x = self.fingers.get(pointer.number, x)
        self.fingers[pointer.number] = x
        self._travel[pointer.number] = self._travel.get(pointer.number, 0) + abs(x - last_x)
        if pointer.phase == "down":
            self.tapping.add(pointer.number)
        elif pointer.phase == "up" and pointer.number in self.tapping:
            self.tapping.remove(pointer.number)
            if self._travel[pointer.number] < TAP_TRAVEL:
                self.action = PRESS
            else:
                self._has_lifted = True
        if pointer.number == next(iter(self.fingers)):
            if relative_to is None:
                self.target = x
            elif pointer.phase == "down" or self.target is None:
                self.target = relative_to
            else:
                self.target += (x - last_x) * RELATIVE_GAIN
        if pointer.phase == "up":
            del self.fingers[pointer.number], self._travel[pointer.number]

    def push(self, lean: float, seconds: float, *, is_analogue: bool) -> int:
        """How hard a stick or a key pushes during the next `seconds`."""
        key_lean = 0 if is_analogue else lean
        if key_lean != self._key_lean:
            self._key_lean, self._key_seconds = key_lean, 0
        ramp = (self._key_seconds + seconds / 2) / KEY_RAMP_SECONDS
        self._key_seconds += seconds
        return round(lean * (FULL_PUSH if is_analogue else min(1 + int(ramp * ramp), FULL_PUSH)))

    def place(self, push: int, seconds: float, world: World) -> None:
        """While time stands still, a push moves the place where the paddle will go."""
        if push:
            low, high = world.paddle_range
            start = world.paddle.x if self.target is None else max(low, min(high, self.target))
            self.target = start + push / FULL_PUSH * world.tuning.key_speed * seconds
            self._is_placed = True

    def command(self, push: int, world: World) -> Command:
        action = PRESS if self._has_lifted and any_held(world) else self.action
        self.drop_action()
        if self.target is not None:
            # A relative drag must turn round at once, however far past a wall it went.
            low, high = world.paddle_range
            self.target = max(low - 1, min(high + 1, self.target))
            self._is_placed &= abs(self.target - world.paddle.x) > ARRIVED
        if push and not self._is_placed:
            self.target = None
        if self.target is None:
            return Command(NO_TARGET, push, action)
        return Command(self._strides.follow(self.target, world.tuning.ticks_per_second), 0, action)
