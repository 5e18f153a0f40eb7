"""Turns pygame's events into pointers and named keys, and knows which device steers."""

import pygame

from ..host.base import COMMAND_KEYS
from ..ui.pointer import MOUSE, Pointer, PointerPhase
from ..ui.screen import DIRECTIONS
from ..view.camera import Camera
from ..view.layout import Layout
from .keys import Bindings, Key

STICK_RANGE = 32768
STICK_DEAD_ZONE = 0.3  # a worn stick rests at 0.2 or more
STICK_MOVE = 0.15  # less is a tremble, which takes the paddle from no other device
STICK_STEP = 0.6  # how far a stick must lean to step through a menu
TREMBLE = 10  # CSS pixels; a finger or a mouse that strays further has been moved

SHORTCUTS = {pygame.K_z: "undo", pygame.K_y: "redo"}
SHIFTED = {"undo": "redo", "next": "previous"}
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
DEVICES = {
    **dict.fromkeys(FINGER_PHASES, "touch"),
    **dict.fromkeys([*MOUSE_PHASES, pygame.MOUSEWHEEL], "mouse"),
    **dict.fromkeys([pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERAXISMOTION], "pad"),
    pygame.KEYDOWN: "keys",
}

Axis = tuple[int, int]  # a pad's number, and SDL's for the axis


class Devices:
    """The one that last moved steers."""

    def __init__(self) -> None:
        self.bindings = Bindings({})
        self.in_use = ""  # "touch", "mouse", "keys" or "pad", once there has been input
        self.has_been_tapped = False  # iOS gives sound, and a frame its 60 Hz, only after a tap
        self._held: dict[object, str] = {}  # a key or button: its direction. The latest is last
        self._leans: dict[Axis, float] = {}
        self._idle_leans: dict[Axis, float] = {}  # as they were when another device took over
        self._steering_pad: int | None = None
        self._mouse: Pointer | None = None
        self._mouse_is_idle = False  # a key or a stick has taken over from it
        self._landing: Pointer | None = None  # of a finger that has not strayed

    @property
    def is_analogue(self) -> bool:
        return self._steering_pad is not None

    def lean(self, camera: Camera) -> float:
        """From -1, towards the field's left wall, to 1."""
        if self._steering_pad is None:
            ways = [camera.way_in_field(*DIRECTIONS[name])[0] for name in self._held.values()]
            return next(filter(None, reversed(ways)), 0)
        stick = [self._leans.get((self._steering_pad, axis), 0) for axis in STICK_KEYS]
        lean, _ = camera.way_in_field(*stick)
        return max(abs(lean) - STICK_DEAD_ZONE, 0) / (1 - STICK_DEAD_ZONE) * (1 if lean > 0 else -1)

    def release_all(self) -> None:
        self._held = {}
        self._hand_over(None)

    def translate(
        self, event: pygame.Event, layout: Layout, *, in_play: bool
    ) -> Pointer | str | None:
        """A pointer, the name of a key, or nothing."""
        if meant := self._meaning(event, layout, in_play=in_play):
            self.in_use = DEVICES[event.type]
        return meant

    def _meaning(
        self, event: pygame.Event, layout: Layout, *, in_play: bool
    ) -> Pointer | str | None:
        kind, tremble = event.type, TREMBLE * layout.density
        if kind in FINGER_PHASES:
            x, y = event.x * layout.screen.width, event.y * layout.screen.height
            finger = Pointer(FINGER_PHASES[kind], x, y, abs(event.finger_id))
            self._watch_for_tap(finger, tremble)
            self.release_all()
            return finger
        if kind in MOUSE_PHASES:
            button = getattr(event, "button", pygame.BUTTON_LEFT)
            if getattr(event, "touch", False) or button > pygame.BUTTON_RIGHT:
                return None  # an echo of a finger, or of the wheel
            x, y = event.pos
            mouse = Pointer(MOUSE_PHASES[kind], x, y, MOUSE, button == pygame.BUTTON_RIGHT)
            return self._move_mouse(mouse, tremble)
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            name = self._name_of_key(event, in_play=in_play)
            return self._hold(event.scancode, name if kind == pygame.KEYDOWN else None)
        if kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            name = PAD_BUTTONS.get(event.button) if kind == pygame.CONTROLLERBUTTONDOWN else None
            return self._hold((event.instance_id, event.button), name)
        if kind == pygame.CONTROLLERAXISMOTION and event.axis in STICK_KEYS:
            return self._move_stick((event.instance_id, event.axis), event.value / STICK_RANGE)
        if kind == pygame.MOUSEWHEEL and event.y:
            return "page up" if event.y > 0 else "page down"
        return None

    def _name_of_key(self, event: pygame.Event, *, in_play: bool) -> str | None:
        if event.mod & COMMAND_KEYS:
            name = SHORTCUTS.get(event.key)
        else:
            name = self.bindings.meaning(Key(event.scancode, event.key), in_play=in_play)
        return SHIFTED.get(name, name) if name and event.mod & pygame.KMOD_SHIFT else name

    def _hold(self, control: object, name: str | None) -> str | None:
        """Without a `name`, let it go."""
        self._held.pop(control, None)
        if name in DIRECTIONS:
            self._held[control], self._mouse_is_idle = name, True
            self._hand_over(None)
        return name

    def _move_mouse(self, mouse: Pointer, tremble: float) -> Pointer | None:
        has_trembled = mouse.phase == "move" and self._mouse and mouse.is_near(self._mouse, tremble)
        if self._mouse_is_idle and has_trembled:
            return None
        self._mouse, self._mouse_is_idle = mouse, False
        self.release_all()
        return mouse

    def _move_stick(self, axis: Axis, lean: float) -> str | None:
        before, self._leans[axis] = self._leans.get(axis, 0), lean
        if abs(lean) <= STICK_DEAD_ZONE:
            self._idle_leans[axis] = 0
        elif abs(lean - self._idle_leans.get(axis, 0)) > STICK_MOVE:
            self._mouse_is_idle = True
            self._hand_over(axis[0])
        if abs(lean) > STICK_STEP >= before * (1 if lean > 0 else -1):
            return STICK_KEYS[axis[1]][lean > 0]
        return None

    def _hand_over(self, pad: int | None) -> None:
        if pad != self._steering_pad:
            self._steering_pad, self._idle_leans = pad, dict(self._leans)

    def _watch_for_tap(self, finger: Pointer, tremble: float) -> None:
        landing = finger if finger.phase == "down" else self._landing
        if landing and landing.number == finger.number:
            is_near = finger.is_near(landing, tremble)
            self._landing = landing if is_near else None
            self.has_been_tapped |= is_near and finger.phase == "up"
