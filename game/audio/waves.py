"""One cycle of each waveform, in signed bytes."""

from array import array
from functools import lru_cache
from math import hypot, sin, tau

from ..host.mixing import FULL_GAIN, Mix

CYCLE = 16_384  # so long that whole strides through it come close to any pitch
POINTS = 1024  # that differ, in a tone's cycle
RUN_IN = 64  # samples, before which a filter has not settled
NOISE_SCALE = 92  # leaves room for a peak of nearly five standard deviations

# The strength of each harmonic. All start at zero and cross it half-way, which the synth relies on.
TONES: dict[str, list[float]] = {
    "sine": [1],
    "round": [1, 0.4, 0.16, 0.06],
    "hollow": [1, 0, 0.25, 0, 0.08],
    "organ": [1, 0.7, 0.5, 0.3, 0, 0.2, 0, 0.15],
    "warm": [n**-1.5 for n in range(1, 11)],
    "saw": [1 / n for n in range(1, 21)],
    "square": [n % 2 / n for n in range(1, 16)],
    "reed": [sin(tau * n / 8) / n for n in range(1, 16)],
}
# The filter that white noise goes through.
NOISES: dict[str, list[float]] = {
    "hiss": [1, -2, 1],
    "rustle": [1, 2, 1, -1, -2, -1],
    "wind": [1, 2, 3, 3, 2, 1, -1, -2, -3, -3, -2, -1],
    "rumble": [sin(tau * n / 60) for n in range(1, 60)],
}


@lru_cache(12)
def tone(name: str, harmonics: int) -> bytes:
    """With only so many harmonics: any above half the sample rate would sound out of tune."""
    strengths, sine, mix = TONES[name][:harmonics], _sine(), Mix(POINTS)
    for number, strength in enumerate(strengths, 1):
        gain = round(FULL_GAIN * abs(strength) / sum(map(abs, strengths)))
        harmonic = (sine * number)[:: number if strength > 0 else -number]
        mix.add(harmonic.tobytes(), [0], gain)
    points = array("h", mix.samples())
    peak, repeats = max(map(abs, points)), CYCLE // POINTS
    coarse, cycle = bytes([round(127 * it / peak) & 255 for it in points]), bytearray(CYCLE)
    for offset in range(repeats):
        cycle[offset::repeats] = coarse
    return bytes(cycle)


@lru_cache
def noise(name: str) -> bytes:
    taps, white = NOISES[name], _white_noise()
    ones = int.from_bytes(b"\x01\x00" * (len(white) // 2), "little")
    scale = NOISE_SCALE / hypot(*taps)
    # Multiplying big integers is convolving their digits.
    kernel = sum(round(tap * scale) << 16 * place for place, tap in enumerate(taps))
    filtered = (int.from_bytes(white, "little") - 128 * ones) * kernel + 32_896 * ones
    signed = (filtered ^ ones << 15).to_bytes(2 * len(white), "little", signed=True)
    return signed[2 * RUN_IN + 1 :: 2][:CYCLE]


@lru_cache
def _white_noise() -> bytes:
    """A byte in each sixteen bits. The digits of a big power are as good as random."""
    size = CYCLE + RUN_IN
    white = bytearray(2 * size)
    white[::2] = (3 ** (6 * size)).to_bytes(2 * size, "little")[:size]
    return bytes(white)


@lru_cache
def _sine() -> "array[int]":
    return array("h", [int(30_000 * sin(tau * (n + 0.5) / POINTS)) for n in range(POINTS)])
