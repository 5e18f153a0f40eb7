"""How many pixels the screen may have: all of its own, unless frames run late."""

from collections import deque

MOST_PIXELS = 3840 * 2160
FEWEST_PIXELS = 1_320_000  # a phone's at 2x; below this, fewer pixels save little
SMOOTH_SECONDS = 1 / 60
LATE = 1.5  # times the display's beat
LATE_SHARE = 0.2
TRIAL_SECONDS = 2.0
TRIAL_FRAMES = 10  # at least, so that one stall decides nothing
IDLE_FRAMES = 15


class Sharpness:
    """A frame that drew nothing shows the display's own beat, which is 30 Hz to save power."""

    def __init__(self) -> None:
        self.most_pixels = MOST_PIXELS
        self._beat = SMOOTH_SECONDS
        self._idle: deque[float] = deque(maxlen=IDLE_FRAMES)
        self._trial: list[float] = []

    def count(self, seconds: float, pixels: int, *, drew: bool) -> bool:
        """Take in how long a frame lasted. Returns whether `most_pixels` has changed."""
        before = self.most_pixels
        if drew:
            self._count_drawn(seconds, pixels)
        else:
            self._count_idle(seconds)
        return self.most_pixels != before

    def _count_drawn(self, seconds: float, pixels: int) -> None:
        self._trial.append(seconds)
        if sum(self._trial) >= TRIAL_SECONDS and len(self._trial) >= TRIAL_FRAMES:
            late = [gap for gap in self._trial if gap > LATE * self._beat]
            if len(late) > LATE_SHARE * len(self._trial) and pixels > FEWEST_PIXELS:
                self.most_pixels = max(pixels // 2, FEWEST_PIXELS)
            self._trial = []

    def _count_idle(self, seconds: float) -> None:
        self._idle.append(seconds)
        if len(self._idle) == IDLE_FRAMES:
            beat = max(sorted(self._idle)[IDLE_FRAMES // 2], SMOOTH_SECONDS)
            if beat > LATE * self._beat:
                self.most_pixels = MOST_PIXELS  # the pixels were not to blame
            self._beat = beat
