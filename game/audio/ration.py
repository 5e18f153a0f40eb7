"""Spreads long work over frames."""

from collections.abc import Callable, Iterator


class Ration:
    def __init__(self, stopwatch: Callable[[], float], busy: float, idle: float) -> None:
        """Seconds of work a frame: while a ball is in play, and while none is."""
        self.stopwatch, self.busy, self.idle = stopwatch, busy, idle
        self.credit = 0.0

    def spend(self, work: Iterator[None], *, is_busy: bool) -> None:
        """A step that takes too long is paid for by the frames after it."""
        self.credit = min(self.credit, 0) + (self.busy if is_busy else self.idle)
        if self.credit > 0:
            due = self.stopwatch() + self.credit
            for _ in work:
                self.credit = due - self.stopwatch()
                if self.credit <= 0:
                    break
