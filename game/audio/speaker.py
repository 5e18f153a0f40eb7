"""Which effect an event makes. Effects are synthesised between frames, in the music's key."""

from collections.abc import Iterator

from ..host.base import Host
from ..rules.content.power_ups import POWER_UPS
from ..rules.events import Event
from ..rules.tuning import FIELD_WIDTH
from .ration import Ration

COMBO_SOUNDS, CHARGE_SOUNDS = 12, 3
SILENT = ("decision", "contact", "capped", "nudge", "level")  # kinds of event
MAX_AT_ONCE = 3
NEVER_DROPPED = ("won", "lost", "life lost", "boss down", "last brick", "phase")
REPEAT_SECONDS = 0.045
LONGER_RESTS = {"perk": 0.8, "carom": 0.2, "grow": 0.2}  # seconds; these may come all the time
BUSY_RATION, IDLE_RATION = 0.0001, 0.0015  # seconds of work a frame
DIN_HALF_LIFE = 0.07  # seconds


class Speaker:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.volume = 1.0
        self.has_begun = False  # the first frame does not wait for any sound
        self.shift = 0  # the key, in semitones from C major
        self.played_at: dict[str, float] = {}
        self.now = 0.0
        self.room = MAX_AT_ONCE
        self.din = 0.0  # how many effects are still loud
        self._unmade: dict[str, Iterator[None]] = {}
        self._ration = Ration(host.stopwatch, BUSY_RATION, IDLE_RATION)
        self._planned: int | None = None  # the key that those are in

    def next_frame(self, seconds: float, *, is_busy: bool = False) -> None:
        self.now += seconds
        self.room = MAX_AT_ONCE
        self.din *= 0.5 ** (seconds / DIN_HALF_LIFE) if seconds else 0
        if seconds and self.volume:  # a frame that ends a rest has enough to do
            self._plan()
            if self._unmade:
                self._ration.spend(self._make_in_turn(), is_busy=is_busy)

    def react(self, events: list[Event], combo: int) -> None:
        for event in events:
            name: str = event.kind
            if name == "break":
                name = f"break {min(max(combo - 1, 0), COMBO_SOUNDS - 1)}"
            elif name == "charge":
                name = f"charge {min(event.value, CHARGE_SOUNDS) - 1}"
            elif name == "pickup" and POWER_UPS[event.name].is_harmful:
                name = "harm"
            rest = LONGER_RESTS.get(name, REPEAT_SECONDS)
            if name not in SILENT and self.now - self.played_at.get(name, -1) >= rest:
                self.played_at[name] = self.now
                self.play(name, 1.4 * (event.x / FIELD_WIDTH - 0.5) if event.y else 0)

    def play(self, name: str, pan: float = 0) -> None:
        if not (self.has_begun and self.volume and (self.room or name in NEVER_DROPPED)):
            return
        self.room = max(self.room - 1, 0)
        self._plan()
        for _ in self._unmade.pop(name, ()):
            pass  # needed before its turn came
        gain = 1 / (1 + self.din / 2)  # so that a pile of effects does not clip
        self.din += 1
        self.host.play_sound(name, self.volume * gain, pan)

    def _make_in_turn(self) -> Iterator[None]:
        for name, work in list(self._unmade.items()):
            for _ in work:  # `yield from` would close it when this is dropped
                yield
            del self._unmade[name]

    def _plan(self) -> None:
        if self._planned == self.shift:
            return
        from .sounds import SOUNDS, make_sound

        def make(name: str, shift: int) -> Iterator[None]:
            self.host.add_sound(name, (yield from make_sound(name, shift)))

        self._planned = self.shift
        self._unmade = {name: make(name, self.shift) for name in SOUNDS}
