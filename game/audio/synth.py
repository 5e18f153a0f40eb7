"""A wavetable synthesiser in integers, which is what Python does fastest."""

from collections.abc import Iterator
from functools import lru_cache
from math import sin, tau
from typing import NamedTuple

from ..host.base import SAMPLE_RATE

TABLE = 256  # samples in one cycle; the inner loop relies on it
STEP = 48  # samples that share one pitch and loudness
STEPS_IN_SLICE = 12  # a fraction of a millisecond of work in the browser

# One sine bends the phase of another: (the ratio of their pitches, how far).
VOICES = {"bell": (2, 0.9), "thud": (1, 1.5), "buzz": (3, 2.6), "metal": (7, 3), "noise": (97, 999)}


class Note(NamedTuple):
    seconds: float
    pitch: float  # Hz
    slide: float = 1  # the last pitch, over the first
    voice: str = "bell"
    gain: float = 0.5


def slices(note: Note) -> Iterator[list[int]]:
    """Signed 16-bit samples."""
    wave, steps = _wave(note.voice), int(note.seconds * SAMPLE_RATE / STEP)
    phase, samples = 0, []
    for step in range(1, steps + 1):
        done = step / steps
        level = int(255 * note.gain * (1 - done) ** 2)
        stride = int(65536 * note.pitch * (1 + (note.slide - 1) * done) / SAMPLE_RATE) + 1
        end = phase + stride * STEP
        samples += [wave[at >> 8 & 255] * level >> 8 for at in range(phase, end, stride)]
        phase = end & 65535
        if step % STEPS_IN_SLICE == 0 or step == steps:
            yield samples
            samples = []


@lru_cache
def _wave(voice: str) -> list[int]:
    ratio, depth = VOICES[voice]
    angles = [tau * index / TABLE for index in range(TABLE)]
    return [int(32767 * sin(angle + depth * sin(ratio * angle))) for angle in angles]
