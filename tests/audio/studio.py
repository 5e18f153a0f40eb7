"""Tunes and effects as samples, and what can be measured from those."""

import cmath
import math
from array import array
from functools import cache
from operator import mul

from game.audio.notation import LOWEST_C, read_tune
from game.audio.recording import record
from game.audio.sounds import make_sound
from game.host.base import SAMPLE_RATE
from game.host.mixing import Mix
from tests.player import GAME

TUNES = {path.stem: read_tune(path.read_text()) for path in sorted(GAME.glob("audio/tunes/*.txt"))}
FULL_SCALE = 32768
MUSIC_PEAK = 0.55  # the rest is for effects


class FakeDeck:
    def __init__(self):
        self.slots, self.calls, self.frames_wanted = [[], []], [], 0

    def erase(self, slot):
        self.slots[slot] = []

    def begin_layer(self, length):
        self.mix = Mix(length)

    def add(self, samples, starts, gain):
        self.mix.add(samples, starts, gain)

    def keep_layer(self, slot, pan):
        self.slots[slot].append(self.mix.samples())

    def load(self, slot, audio):
        self.slots[slot] = [audio]

    def is_loading(self, slot):
        return False

    def play(self, slot, gains, seconds):
        self.calls.append((slot, gains, seconds))

    def stop(self):
        self.calls.append(None)

    def want_frame(self):
        self.frames_wanted += 1


def layers_of(tune):
    deck = FakeDeck()
    list(record(tune, deck, 0))
    return deck.slots[0]


@cache
def tiers(name):
    """The tune with one layer, with two, and so on."""
    mix, mixes = Mix(TUNES[name].length), []
    for layer in layers_of(TUNES[name]):
        mix.add(layer, [0])
        mixes.append(array("h", mix.samples()))
    return mixes


def finish(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return array("h", end.value)


def effect(name, shift=0):
    return finish(make_sound(name, shift))


def peak(samples):
    return max(max(samples), -min(samples)) / FULL_SCALE


def decibels(samples):
    """The mean power, against full scale."""
    some = samples[:: 1 + len(samples) // 20_000]
    return 10 * math.log10(sum(map(mul, some, some)) / len(some) / FULL_SCALE**2 + 1e-12)


def _fourier(values):
    if len(values) == 1:
        return values
    even, odd = _fourier(values[::2]), _fourier(values[1::2])
    odd = list(map(mul, odd, _turns(len(values))))
    return [a + b for a, b in zip(even, odd, strict=True)] + [
        a - b for a, b in zip(even, odd, strict=True)
    ]


@cache
def _turns(size):
    return [cmath.exp(-1j * math.tau * n / size) for n in range(size // 2)]


def spectrum(samples, start, size):
    """The amplitude at each multiple of SAMPLE_RATE / size, through a Hann window."""
    piece = [*samples[start : start + size], *[0] * size][:size]
    windowed = [it * (1 - math.cos(math.tau * n / size)) for n, it in enumerate(piece)]
    return [2 * abs(it) / size / FULL_SCALE for it in _fourier(windowed)[: size // 2]]


def pitch_classes(samples, windows, size=4096, highest=2000):
    """The share of the power from 200 Hz up that is nearest to C, C sharp and so on."""
    powers = [0.0] * 12
    for start in range(0, len(samples) - windows, len(samples) // windows):
        for index, amplitude in enumerate(spectrum(samples, start, size)):
            if 200 < (pitch := index * SAMPLE_RATE / size) < highest:
                powers[round(12 * math.log2(pitch / LOWEST_C)) % 12] += amplitude**2
    return [power / sum(powers) for power in powers]


def share_in_key(samples, shift, windows=16):
    shares = pitch_classes(samples, windows)
    return sum(shares[(int(shift) + step) % 12] for step in (0, 2, 4, 5, 7, 9, 11))
