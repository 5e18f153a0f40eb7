"""Input that was begun for one screen does not act on the next.

Screens act only on a pointer that they saw land, so it is enough to hold back landings and keys.
"""

from .pointer import Pointer

Press = Pointer | str  # a key has a name

QUIET_SECONDS = 0.4  # a press that follows another sooner belongs with it
LONGEST_SECONDS = 2.0  # by then, even a player who keeps tapping has seen the new screen
REACH = 32  # points between the halves of a double tap
ACTING_KEYS = ("confirm", "space")  # a second Escape or arrow key is meant
ANY_PRESS = "any"
SYSTEM_BACK = "system back"
SWIPE_SECONDS = 1.5  # Android's swipe for Back first takes the touch away, which pauses


class InputGuard:
    def __init__(self) -> None:
        self.screen: object = None  # the one that the last press was for
        self.last: Press = ""
        self.began = self.pressed = self.interrupted = -LONGEST_SECONDS

    def note(self, press: Press, now: float, screen: object = None) -> None:
        """Without a `screen`, it was for something that has now gone."""
        self.last, self.screen, self.began, self.pressed = press, screen, now, now
        self.interrupted = -LONGEST_SECONDS

    def note_interruption(self, now: float) -> None:
        self.interrupted = now

    def admits(self, press: Press, screen: object, now: float, pixels_a_point: float) -> bool:
        if isinstance(press, Pointer) and press.phase != "down":
            if press.phase == "up" and screen is self.screen:
                self.note(press, now, screen)
            return True
        if press == SYSTEM_BACK and now - self.interrupted < SWIPE_SECONDS:
            self.note(press, now, screen)
            return False
        is_soon = now - self.pressed < QUIET_SECONDS and now - self.began < LONGEST_SECONDS
        if screen is not self.screen and is_soon and self._repeats(press, pixels_a_point):
            self.pressed = now
            return False
        self.note(press, now, screen)
        return True

    def _repeats(self, press: Press, pixels_a_point: float) -> bool:
        last = self.last
        if isinstance(press, Pointer) and isinstance(last, Pointer):
            return press.is_near(last, REACH * pixels_a_point)
        return last == ANY_PRESS or (press in ACTING_KEYS and last in ACTING_KEYS)
