"""Even frames in a desktop window. pygame's Clock waits whole milliseconds: 62 frames for 60."""

import time


class Pacer:
    def __init__(self) -> None:
        self._due = time.perf_counter()

    def wait(self, rate: float) -> float:
        """Sleep until the next frame, and return the time for which it was due."""
        self._due += 1 / rate
        now = time.perf_counter()
        if now > self._due + 1 / rate:
            self._due = now  # after a stall, no burst of frames to catch up
        time.sleep(max(self._due - now, 0))
        return self._due
