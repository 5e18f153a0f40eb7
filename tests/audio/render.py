"""python -m tests.audio.render FOLDER [TUNE...] writes each tune as a WAV and a spectrogram.

Layers join in one after another. `effects` is every effect in a row.
"""

import math
import sys
import wave
from array import array
from pathlib import Path

from PIL import Image, ImageOps

from game.audio.sounds import SOUNDS
from game.host.base import SAMPLE_RATE
from tests.audio.studio import TUNES, decibels, effect, peak, share_in_key, spectrum, tiers
from tests.bench.common import print_table

WINDOW, COLUMNS, ROWS = 2048, 900, 480
LOWEST_PITCH, FLOOR_DECIBELS = 45, -80


def spectrogram(samples):
    """Time runs to the right, and octaves upwards."""
    top = SAMPLE_RATE / 2 / LOWEST_PITCH
    bins = [int(WINDOW / 2 / top ** ((row + 1) / ROWS)) for row in range(ROWS)]
    picture = Image.new("L", (COLUMNS, ROWS))
    for x in range(COLUMNS):
        amplitudes = spectrum(samples, x * len(samples) // COLUMNS, WINDOW)
        for y, index in enumerate(bins):
            level = 20 * math.log10(amplitudes[index] + 1e-9)
            picture.putpixel((x, y), round(330 * max(1 - level / FLOOR_DECIBELS, 0)))
    return ImageOps.colorize(picture, "black", "lightyellow", "darkmagenta")


def write(samples, path):
    with wave.open(str(path.with_suffix(".wav")), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(samples)
    spectrogram(samples).save(path.with_suffix(".png"))


def main(folder, *names):
    Path(folder).mkdir(parents=True, exist_ok=True)
    rows = []
    for name in names or [*TUNES, "effects"]:
        samples = array("h")
        if name == "effects":
            for sound in SOUNDS:
                samples += effect(sound) + array("h", [0] * WINDOW)
        else:
            mixes, tune = tiers(name), TUNES[name]
            for tier, mix in enumerate(mixes):
                samples += mix[len(samples) : (tier + 1) * len(mix) // len(mixes)]
            loudness = f"{decibels(mixes[0]):.1f} / {decibels(mixes[-1]):.1f} dB"
            in_key = f"{share_in_key(mixes[-1], tune.shift):.0%}"
            seconds = f"{tune.length / SAMPLE_RATE:.0f} s"
            rows.append((name, seconds, loudness, f"{peak(mixes[-1]):.2f}", in_key))
        write(samples, Path(folder, name))
    print_table(("Tune", "Length", "One layer / all", "Peak", "In key"), *rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
