"""A wavetable synthesiser in which Python never touches a single sample.

A stepped slice of a wave sets the pitch, and `bytes.translate` the loudness. Both change only
where the wave crosses zero, so no step is heard.
"""

from array import array
from collections.abc import Generator
from functools import lru_cache
from math import exp, sin, tau
from typing import NamedTuple

from ..host.base import SAMPLE_RATE
from ..host.mixing import Mix
from .waves import CYCLE, NOISES, TONES, noise, tone

HALF_CYCLE = CYCLE // 2
STEPS = 32  # of pitch and loudness in a note, unless they would be longer than LONGEST_STEP
LONGEST_STEP = 256  # samples
LONGEST_SLICE = 100_000  # bytes of the wave that one step strides over
HIGHEST_HARMONIC = 9000  # Hz
HARMONIC_COUNTS = (20, 10, 5, 2, 1)  # few, so that few waves are made
VIBRATO_RATE, VIBRATO_ONSET = 5.5, 0.35  # Hz; seconds
BEND_SECONDS = 0.025


class Oscillator(NamedTuple):
    wave: str
    gain: float  # a voice's add up to 1 at most
    decay: float = 1  # seconds in which it falls by two thirds of the way to `sustain`
    sustain: float = 0
    ratio: float = 1  # to the note's pitch
    attack: float = 0.001
    vibrato: float = 0  # as a share of the pitch
    bend: float = 0  # it starts so many times its pitch too high


class Voice(NamedTuple):
    oscillators: tuple[Oscillator, ...]
    release: float  # seconds
    is_held: bool = False  # or struck: then the release is all of the note


class Note(NamedTuple):
    voice: Voice
    pitch: float  # Hz
    seconds: float = 0  # before the release
    slide: float = 1  # the last pitch, over the first

    @property
    def length(self) -> int:
        return int((self.seconds + self.voice.release) * SAMPLE_RATE)


def synthesise(note: Note) -> Generator[None, None, bytes]:
    """Signed 16-bit samples. It pauses often, so that a frame can do a little of the work."""
    mix = Mix(note.length)
    for oscillator in note.voice.oscillators:
        samples = _oscillate(oscillator, note)
        yield
        mix.add(samples, [0])
        yield
    return mix.samples()


def _oscillate(oscillator: Oscillator, note: Note) -> bytes:
    wave, gain, decay, sustain, ratio, attack, vibrato, bend = oscillator
    length, slide, release = note.length, note.slide, note.voice.release * SAMPLE_RATE
    if wave in NOISES:
        cycle, pace, slide = noise(wave), 1.0, 1
    else:
        top = note.pitch * ratio * max(slide, 1)
        fits = [count for count in HARMONIC_COUNTS if count * top < HIGHEST_HARMONIC]
        if not fits:
            return b""
        cycle = tone(wave, min(fits[0], len(TONES[wave])))
        pace = note.pitch * ratio * CYCLE / SAMPLE_RATE
    fastest = int(pace * max(slide, 1) * (1 + bend + vibrato)) + 2
    longest = min(length // STEPS, LONGEST_STEP, LONGEST_SLICE // fastest)
    table = cycle * (3 + fastest * longest // CYCLE)

    lows, highs = [], []
    done, phase, lag = 0, 0, 0.0
    while done < length:
        count = min(longest, 24 + done // 2)  # short at first, to follow the attack
        seconds = (done + count / 2) / SAMPLE_RATE
        exact = pace * slide ** (done / length)
        if bend:
            exact *= 1 + bend * exp(-seconds / BEND_SECONDS)
        if vibrato:
            depth = vibrato * min(seconds / VIBRATO_ONSET, 1)
            exact *= 1 + depth * sin(tau * VIBRATO_RATE * seconds)
        stride = int(exact + lag)
        lag += exact - stride  # what whole strides lose is made up later
        end = phase + stride * count
        if wave not in NOISES:
            end += -end % HALF_CYCLE
        piece = table[phase:end:stride]
        done += len(piece)
        phase = (phase + stride * len(piece)) % CYCLE
        envelope = min(seconds / attack, sustain + (1 - sustain) * exp(-seconds / decay))
        ending = min(max(length - done, 0) / release, 1)
        low, high = _amplifier(int(255 * gain * envelope * ending))
        lows.append(piece.translate(low))
        highs.append(piece.translate(high))
    samples = bytearray(2 * done)
    samples[::2], samples[1::2] = b"".join(lows), b"".join(highs)
    return bytes(samples[: 2 * length])


@lru_cache(256)
def _amplifier(level: int) -> tuple[bytes, bytes]:
    """Tables from a signed byte to the low and the high byte of `level` times as much."""
    if not level:
        return bytes(256), bytes(256)
    products = array("h", [*range(0, 128 * level, level), *range(-128 * level, 0, level)]).tobytes()
    return products[::2], products[1::2]
