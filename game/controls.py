"""From fingers, mice, keys and gamepads to what the player means, and on to a Command."""

import pygame

from .host.base import COMMAND_KEYS
from .rules.commands import FULL_PUSH, NO_TARGET, PRESS, TARGET_STEPS, Command
from .rules.tuning import FIELD_WIDTH
from .ui.pointer import MOUSE, Pointer, PointerPhase

STICK_RANGE = 32768
STICK_DEAD_ZONE = 0.18
STICK_STEP = 0.6  # how far a stick must lean to step through a menu
RELATIVE_GAIN = 1.3  # a thumb should not need the whole width of the screen

KEYS = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_RETURN: "confirm",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "next",
    pygame.K_ESCAPE: "back",
    pygame.K_BACKSPACE: "erase",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
    pygame.K_p: "pause",
    pygame.K_m: "mute",
    pygame.K_d: "overlay",
    pygame.K_b: "black box",
    pygame.K_f: "faster",
}
SHORTCUTS = {pygame.K_z: "undo", pygame.K_y: "redo"}
PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_A: "confirm",
    pygame.CONTROLLER_BUTTON_B: "back",
    pygame.CONTROLLER_BUTTON_START: "pause",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "page up",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "page down",
}
STICK_KEYS = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}

FINGER_PHASES: dict[int, PointerPhase] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}
MOUSE_PHASES: dict[int, PointerPhase] = {
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
}


class Controls:
    """Translates events, and remembers what is held down."""

    def __init__(self) -> None:
        self.held: list[str] = []  # the latest last
        self.sticks: dict[int, float] = {}

    @property
    def push(self) -> int:
        for key in reversed(self.held):
            if key in ("left", "right"):
                return FULL_PUSH if key == "right" else -FULL_PUSH
        lean = self.sticks.get(pygame.CONTROLLER_AXIS_LEFTX, 0)
        return round(lean * FULL_PUSH) if abs(lean) > STICK_DEAD_ZONE else 0

    def release_all(self) -> None:
        self.held, self.sticks = [], {}

    def translate(self, event: pygame.Event, size: tuple[int, int]) -> Pointer | str | None:
        """A pointer, the name of a key, or nothing."""
        kind = event.type
        if kind in FINGER_PHASES:
            x, y = event.x * size[0], event.y * size[1]
            return Pointer(FINGER_PHASES[kind], x, y, abs(event.finger_id))
        if kind in MOUSE_PHASES:
            button = getattr(event, "button", pygame.BUTTON_LEFT)
            if getattr(event, "touch", False) or button > pygame.BUTTON_RIGHT:
                return None  # an echo of a finger, or of the wheel
            x, y = event.pos
            return Pointer(MOUSE_PHASES[kind], x, y, MOUSE, button == pygame.BUTTON_RIGHT)
        if kind == pygame.KEYDOWN and event.mod & COMMAND_KEYS:
            shifted = event.key == pygame.K_z and event.mod & pygame.KMOD_SHIFT
            return "redo" if shifted else SHORTCUTS.get(event.key)
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            return self._key(KEYS.get(event.key), kind == pygame.KEYDOWN)
        if kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            return self._key(PAD_BUTTONS.get(event.button), kind == pygame.CONTROLLERBUTTONDOWN)
        if kind == pygame.CONTROLLERAXISMOTION and event.axis in STICK_KEYS:
            return self._stick(event.axis, event.value / STICK_RANGE)
        if kind == pygame.MOUSEWHEEL and event.y:
            return "page up" if event.y > 0 else "page down"
        return None

    def _key(self, key: str | None, down: bool) -> str | None:
        self.held = [held for held in self.held if held != key]
        if key and down:
            self.held.append(key)
        return key if down else None

    def _stick(self, axis: int, lean: float) -> str | None:
        before, self.sticks[axis] = self.sticks.get(axis, 0), lean
        if abs(lean) > STICK_STEP >= before * (1 if lean > 0 else -1):
            return STICK_KEYS[axis][lean > 0]
        return None


class Steering:
    """Gathers input between ticks. A press is held until a tick takes it."""

    def __init__(self) -> None:
        self.target: float | None = None
        self.fingers: dict[int, float] = {}  # their last x; the first to land steers
        self.tapping: set[int] = set()  # fingers that press when they lift
        self.action = 0

    def forget_presses(self) -> None:
        self.tapping, self.action = set(), 0

    def point(self, pointer: Pointer, x: float, relative_to: float | None) -> None:
        """`x` is in field units. A relative drag goes on from the paddle's x, `relative_to`."""
        if pointer.number == MOUSE:
            self.target = x
            if pointer.phase == "down":
                self.action = PRESS
            return
        if pointer.phase == "down":
            self.tapping.add(pointer.number)
        elif pointer.phase == "up" and pointer.number in self.tapping:
            self.tapping.remove(pointer.number)
            self.action = PRESS
        last_x = self.fingers.get(pointer.number, x)
        self.fingers[pointer.number] = x
        if pointer.number == next(iter(self.fingers)):
            if relative_to is None:
                self.target = x
            elif pointer.phase == "down" or self.target is None:
                self.target = relative_to
            else:
                self.target += (x - last_x) * RELATIVE_GAIN
        if pointer.phase == "up":
            del self.fingers[pointer.number]

    def command(self, push: int, paddle_range: tuple[float, float]) -> Command:
        action, self.action = self.action, 0
        if push:
            self.target = None
        if self.target is None:
            return Command(NO_TARGET, push, action)
        # A relative drag must turn round at once, however far past a wall it went.
        self.target = max(paddle_range[0] - 1, min(paddle_range[1] + 1, self.target))
        return Command(round(min(self.target, FIELD_WIDTH) * TARGET_STEPS), 0, action)
