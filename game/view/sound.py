"""Which sound an event makes. Sounds are synthesised a slice at a time, between frames."""

from array import array
from collections.abc import Iterator

from ..host.base import Host
from ..rules.tuning import FIELD_WIDTH, HARMFUL
from ..rules.world import Event
from .synth import Note, slices

PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26)  # semitones that a combo climbs
MAX_AT_ONCE = 3
REPEAT_SECONDS = 0.045


def _tune(pitches: tuple[int, ...], each: float, last: float) -> list[Note]:
    return [Note(each, pitch) for pitch in pitches[:-1]] + [Note(last, pitches[-1])]


# In the order that a first game needs them.
SOUNDS: dict[str, list[Note]] = {
    "serve": [Note(0.09, 330, 1.8)],
    "paddle": [Note(0.11, 196, 0.85, "thud", 0.75)],
    "wall": [Note(0.045, 294, 0.9, "thud", 0.3)],
    **{f"break {n}": [Note(0.16, 392 * 2 ** (tone / 12))] for n, tone in enumerate(PENTATONIC)},
    "crack": [Note(0.06, 260, 0.7, "buzz", 0.4)],
    "pickup": _tune((523, 659, 784, 1047), 0.05, 0.14),
    "harm": [Note(0.1, 233, 0.9, "buzz"), Note(0.18, 175, 0.8, "buzz")],
    "life lost": [Note(0.4, 330, 0.3, "thud", 0.6)],
    "knock": [Note(0.07, 120, 0.7, "buzz")],
    "shot": [Note(0.07, 1100, 0.35, "thud", 0.18)],
    "clang": [Note(0.14, 185, 1, "metal", 0.25)],
    "blast": [Note(0.36, 5, 0.2, "noise", 0.7)],
    "lightning": [Note(0.18, 24, 0.4, "noise", 0.3)],
    "floor": [Note(0.12, 147, 2, gain=0.6)],
    "heal": [Note(0.16, 440, 1.5, gain=0.22)],
    "gift": _tune((784, 1175), 0.07, 0.16),
    "won": _tune((523, 659, 784, 1047, 784, 1319), 0.085, 0.45),
    "lost": _tune((392, 330, 262, 196), 0.15, 0.5),
    "tap": [Note(0.04, 660, gain=0.25)],
}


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
            elif name == "pickup" and event.name in HARMFUL:
                name = "harm"
            if name in SOUNDS and self.now - self.played_at.get(name, -1) >= REPEAT_SECONDS:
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
