"""Every sound is a few notes from one FM voice, made a slice at a time between frames."""

from array import array
from collections.abc import Iterator
from math import sin, tau
from typing import NamedTuple

from ..host.base import SAMPLE_RATE, Host
from ..rules.tuning import FIELD_WIDTH, HARMFUL
from ..rules.world import Event

SLICE = 400  # samples: well under a millisecond of work in the browser
ATTACK = 40  # samples; without one, a note starts with a click
PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26)  # semitones that a combo climbs
MAX_AT_ONCE = 3
REPEAT_SECONDS = 0.045


class Note(NamedTuple):
    seconds: float
    pitch: float  # Hz
    slide: float = 1  # the last pitch, over the first
    ratio: float = 2  # of the modulator; whole numbers ring, others clang
    brightness: float = 1  # very high is noise
    gain: float = 0.5


def _tune(pitches: tuple[int, ...], each: float, last: float) -> list[Note]:
    return [Note(each, pitch) for pitch in pitches[:-1]] + [Note(last, pitches[-1])]


SOUNDS: dict[str, list[Note]] = {
    "serve": [Note(0.09, 330, 1.8)],
    "paddle": [Note(0.11, 196, 0.85, 1, 2.2, 0.75)],
    "wall": [Note(0.045, 294, 0.9, 1, 1, 0.3)],
    **{f"break {n}": [Note(0.16, 392 * 2 ** (tone / 12))] for n, tone in enumerate(PENTATONIC)},
    "crack": [Note(0.06, 260, 0.7, 2.76, 4, 0.45)],
    "pickup": _tune((523, 659, 784, 1047), 0.05, 0.14),
    "harm": [Note(0.1, 233, 0.9, 1.5, 3), Note(0.18, 175, 0.8, 1.5, 3)],
    "life lost": [Note(0.4, 330, 0.3, 1, 2.5, 0.6)],
    "knock": [Note(0.07, 120, 0.7, 1.41, 2, 0.6)],
    "shot": [Note(0.07, 1100, 0.35, 1, 1, 0.18)],
    "clang": [Note(0.14, 740, 1, 1.41, 2.5, 0.25)],
    "blast": [Note(0.36, 85, 0.35, 17.3, 60, 0.7)],
    "lightning": [Note(0.18, 1400, 0.2, 3.7, 14, 0.3)],
    "floor": [Note(0.12, 147, 2, 2, 2, 0.6)],
    "heal": [Note(0.16, 440, 1.5, 1, 0.3, 0.22)],
    "gift": _tune((784, 1175), 0.07, 0.16),
    "won": _tune((523, 659, 784, 1047, 784, 1319), 0.085, 0.45),
    "lost": _tune((392, 330, 262, 196), 0.15, 0.5),
    "tap": [Note(0.04, 660, 1, 2, 0.6, 0.25)],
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
        for name, work in self.unmade.items():
            if not next(work, False):
                del self.unmade[name]
            break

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
            count = int(note.seconds * SAMPLE_RATE)
            for start in range(0, count, SLICE):
                samples.extend(_samples(note, count, range(start, min(start + SLICE, count))))
                yield True
        self.host.add_sound(name, samples.tobytes())


def _samples(note: Note, count: int, indices: range) -> list[int]:
    _, pitch, slide, ratio, brightness, gain = note
    step, peak = tau * pitch / SAMPLE_RATE, 32767 * gain
    bend = step * (slide - 1) / (2 * count)
    return [
        int(peak * level * sin(phase + brightness * level * sin(ratio * phase)))
        for index in indices
        for left in (1 - index / count,)
        for level in (left * left if index > ATTACK else index / ATTACK * left * left,)
        for phase in (index * (step + bend * index),)
    ]
