"""Which sound an event makes. Sounds are synthesised a slice at a time, between frames."""

from array import array
from collections.abc import Iterator

from ..host.base import Host
from ..rules.content.power_ups import POWER_UPS
from ..rules.events import Event
from ..rules.tuning import FIELD_WIDTH
from .sounds import CHARGE_PITCHES, PENTATONIC, SOUNDS
from .synth import slices

MAX_AT_ONCE = 3
REPEAT_SECONDS = 0.045
LONGER_RESTS = {"perk": 0.8}  # seconds; a strong build acts all the time


class Speaker:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.volume = 1.0
        self.unmade = {name: self._make(name) for name in SOUNDS}
        self.played_at: dict[str, float] = {}
        self.now = 0.0
        self.room = MAX_AT_ONCE

    def next_frame(self, seconds: float) -> None:
        self.now += seconds
        self.room = MAX_AT_ONCE
        if self.unmade and seconds:  # the first frame, and one that ends a rest, have enough to do
            name, work = next(iter(self.unmade.items()))
            if not next(work, False):
                del self.unmade[name]

    def react(self, events: list[Event], combo: int) -> None:
        for event in events:
            name: str = event.kind
            if name == "break":
                name = f"break {min(max(combo - 1, 0), len(PENTATONIC) - 1)}"
            elif name == "charge":
                name = f"charge {min(event.value, len(CHARGE_PITCHES)) - 1}"
            elif name in ("pickup", "struck") and POWER_UPS[event.name].is_harmful:
                name = "harm"
            rest = LONGER_RESTS.get(name, REPEAT_SECONDS)
            if name in SOUNDS and self.now - self.played_at.get(name, -1) >= rest:
                self.played_at[name] = self.now
                self.play(name, 1.4 * (event.x / FIELD_WIDTH - 0.5) if event.y else 0)

    def play(self, name: str, pan: float = 0) -> None:
        if not self.volume or not (self.room or name in ("won", "lost", "life lost")):
            return
        self.room = max(self.room - 1, 0)
        for _ in self.unmade.pop(name, ()):
            pass  # needed before its turn came
        self.host.play_sound(name, self.volume, pan)

    def _make(self, name: str) -> Iterator[bool]:
        samples = array("h")
        for note in SOUNDS[name]:
            for piece in slices(note):
                samples.extend(piece)
                yield True
        self.host.add_sound(name, samples.tobytes())
