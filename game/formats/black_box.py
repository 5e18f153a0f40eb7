"""The last decisions of the physics, kept exactly as it returned them."""

from collections import deque

from ..rules.events import Event
from .replay import Replay, replay_to_code

TICKS = 400
HEADER = (
    "Carom black box: the {ticks} ticks up to tick {tick}\ntick\tball\toutcome\tclearance\tx\ty"
)


class BlackBox:
    def __init__(self, first_tick: int) -> None:
        self.first_tick = first_tick  # of a resumed game, it has nothing earlier
        self.entries: deque[tuple[int, Event]] = deque()

    def record(self, tick: int, events: list[Event]) -> None:
        entries = self.entries
        for event in events:
            if event.kind in ("decision", "capped", "contact"):
                entries.append((tick, event))
        while entries and entries[0][0] <= tick - TICKS:
            entries.popleft()

    def report(self, last_tick: int, replay: Replay) -> str:
        """Tab-separated text that ends in a replay, which `carom replay` accepts whole."""
        self.record(last_tick, [])
        lines = [HEADER.format(ticks=min(TICKS, last_tick - self.first_tick), tick=last_tick)]
        for tick, event in self.entries:
            met = event.name or "bounce cap"
            outcome, clearance, x, y, _ = event.decision or (met, 0, event.x, event.y, 0)
            lines.append(f"{tick}\t{event.value}\t{outcome}\t{clearance:.4f}\t{x:.4f}\t{y:.4f}")
        return "\n".join([*lines, "", f"replay={replay_to_code(replay)}", ""])
