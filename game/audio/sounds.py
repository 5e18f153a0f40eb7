"""Every effect, as layers of notes. Most are named after the event that makes them."""

from collections.abc import Generator
from typing import NamedTuple

from ..host.base import SAMPLE_RATE
from ..host.mixing import FULL_GAIN, Mix
from .notation import LETTERS, hertz, semitones
from .synth import Note, synthesise
from .voices import VOICES


class Layer(NamedTuple):
    voice: str
    notes: str  # white keys and rests, which are moved into the music's key
    octave: int
    gain: float
    each: float = 0  # seconds from one note to the next
    held: float = 0  # seconds
    slide: float = 1


L = Layer
# The pentatonic scale, since it goes with every chord of the key.
COMBO_NOTES = [(letter, octave) for octave in (4, 5, 6) for letter in "cdega"][3:]

# In the order that a first game needs them.
# fmt: off
SOUNDS: dict[str, list[Layer]] = {
    "serve": [L("glide", "e", 4, 0.24, held=0.04, slide=2), L("shaker", "c", 4, 0.15)],
    "paddle": [L("thud", "g", 3, 0.36), L("marimba", "g", 4, 0.08)],
    "wall": [L("thud", "d", 4, 0.17)],
    **{f"break {n}": [L("chime", letter, octave, 0.34 - n / 150), L("hat", "c", 4, 0.12)]
       for n, (letter, octave) in enumerate(COMBO_NOTES)},
    **{f"charge {n}": [L("marimba", notes, 5, 0.15, 0.04), L("chip", notes, 4, 0.05, 0.04)]
       for n, notes in enumerate(("e", "ea", "eaD"))},
    "carom": [L("bell", "gCG", 5, 0.11, 0.035), L("kick", "e", 2, 0.16)],
    "crack": [L("rim", "c", 4, 0.32), L("snare", "e", 3, 0.12)],
    "pickup": [L("chime", "cegC", 5, 0.18, 0.05), L("chip", "cegC", 4, 0.06, 0.05)],
    "harm": [L("zap", "af", 3, 0.26, 0.11, 0.08, 0.85)],
    "combo lost": [L("marimba", "ec", 4, 0.08, 0.06)],
    "ball lost": [L("glide", "a", 4, 0.16, held=0.12, slide=0.4)],
    "life lost": [L("zap", "e", 4, 0.16, held=0.4, slide=0.25), L("boom", "c", 2, 0.35)],
    "tap": [L("tick", "E", 4, 0.14), L("tick", ".A", 4, 0.07, 0.025)],
    "arrive": [L("whoosh", "c", 4, 0.25, held=0.3), L("marimba", "cgCG", 4, 0.1, 0.1)],
    "fever 1": [L("pluck", "gCE", 4, 0.2, 0.06), L("open-hat", "..c", 4, 0.15, 0.06)],
    "fever 2": [L("pluck", "gCEGA", 4, 0.2, 0.055), L("whoosh", "c", 4, 0.2, held=0.2)],
    "fever 3": [L("pluck", "cegaCEG", 5, 0.17, 0.05), L("crash", "c", 4, 0.25),
                L("kick", "c", 2, 0.2)],
    "last brick": [L("boom", "c", 2, 0.38, held=0.3), L("bell", "cgE", 5, 0.1, 0.02),
                   L("glide", "C", 5, 0.08, held=0.6, slide=0.25)],
    "won": [L("brass", "cegC.g", 4, 0.2, 0.085, 0.06), L("bell", "......E", 5, 0.12, 0.085),
            L("brass", "......C", 4, 0.12, 0.085, 0.4), L("brass", "......E", 4, 0.15, 0.085, 0.4)],
    "lost": [L("piano", "Eaec", 4, 0.2, 0.17, 0.15), L("sub", "...a", 2, 0.14, 0.17, 0.6)],
    **{f"star {n}": [L("bell", notes, 5, 0.18, 0.05), L("thud", notes[0], 3, 0.16)]
       for n, notes in enumerate(("cg", "eC", "gCE"), 1)},
    "count": [L("tick", "e", 6, 0.08)],
    "card": [L("shaker", "c", 4, 0.45), L("tick", ".g", 4, 0.1, 0.04)],
    "record": [L("chip", "gCEGEG", 4, 0.14, 0.07), L("bell", "......CEG", 5, 0.13, 0.07)],
    "knock": [L("tom", "c", 3, 0.24), L("rim", "c", 3, 0.12)],
    "shot": [L("zap", "C", 5, 0.09, held=0.02, slide=0.35)],
    "clang": [L("metal", "a", 4, 0.18), L("hat", "c", 4, 0.1)],
    "blast": [L("boom", "c", 2, 0.55, held=0.1), L("snare", "c", 3, 0.2)],
    "lightning": [L("clap", "cc.c", 4, 0.5, 0.03), L("zap", "A", 5, 0.1, held=0.1, slide=0.2)],
    "floor": [L("glide", "d", 3, 0.28, held=0.06, slide=2), L("chime", ".d", 5, 0.08, 0.04)],
    "heal": [L("glass", "a", 4, 0.12, slide=1.5)],
    "gift": [L("bell", "gD", 5, 0.16, 0.07)],
    "prize": [L("chip", "gCgCE", 5, 0.1, 0.05), L("bell", "....E", 5, 0.12, 0.05)],
    "recall": [L("glide", "C", 5, 0.14, held=0.15, slide=0.5), L("drop", ".c", 5, 0.18, 0.2)],
    "bump": [L("glide", "c", 5, 0.2, held=0.03, slide=2), L("tom", "g", 3, 0.15)],
    "meter full": [L("bell", "eaE", 5, 0.16, 0.06)],
    "special": [L("zap", "a", 3, 0.24, held=0.28, slide=6), L("crash", "c", 4, 0.2)],
    "portal": [L("glass", "D", 5, 0.12, slide=0.3), L("glide", "d", 4, 0.1, held=0.15, slide=4)],
    "switch": [L("rim", "cg", 4, 0.18, 0.06), L("chip", "aD", 4, 0.1, 0.06)],
    "open": [L("metal", "cg", 4, 0.14, 0.09), L("growl", "c", 3, 0.13, held=0.25, slide=1.5)],
    "grow": [L("marimba", "cde", 4, 0.1, 0.04)],
    "hatch": [L("rim", "gg", 4, 0.1, 0.05), L("drop", "..a", 4, 0.15, 0.05)],
    "pop": [L("glide", "e", 5, 0.2, slide=2.4), L("rim", "c", 5, 0.1)],
    "fade": [L("glass", "e", 5, 0.07, slide=0.7)],
    "wound": [L("zap", "d", 3, 0.22, held=0.16, slide=0.5), L("metal", "d", 4, 0.12),
              L("snare", "c", 3, 0.15)],
    "warning": [L("reed", "AA", 4, 0.16, 0.14, 0.06)],
    "strike": [L("boom", "e", 2, 0.28), L("zap", "E", 5, 0.13, held=0.15, slide=0.15)],
    "struck": [L("zap", "bfb", 2, 0.22, 0.06, 0.05, 0.8), L("clap", "c", 4, 0.5)],
    "phase": [L("snarl", "a", 2, 0.26, held=0.5, slide=2), L("tom", "ccc", 3, 0.16, 0.12)],
    "boss down": [L("boom", "agec", 2, 0.48, 0.16, 0.4), L("crash", "...c", 4, 0.25, 0.16),
                  L("zap", "A", 4, 0.12, held=0.9, slide=0.1)],
    "perk": [L("chime", "G", 5, 0.07)],
    "beam": [L("zap", "E", 5, 0.16, held=0.16, slide=0.25), L("open-hat", "c", 4, 0.12)],
    "arc": [L("hat", "ccc", 4, 0.28, 0.02), L("chip", "a", 5, 0.04, slide=1.6)],
    "reroll": [L("marimba", "gDaE", 4, 0.14, 0.035), L("shaker", "cc", 4, 0.18, 0.07)],
    "evolve": [L("saw", "c", 3, 0.16, held=0.5, slide=4), L("whoosh", "c", 4, 0.25, held=0.4),
               L("bell", "........gCEG", 5, 0.14, 0.07)],
}
# fmt: on


def make_sound(name: str, shift: int) -> Generator[None, None, bytes]:
    notes = []
    for voice, letters, octave, gain, each, held, slide in SOUNDS[name]:
        for place, letter in enumerate(letters):
            if letter in LETTERS:
                pitch = hertz(12 * octave + shift + semitones(LETTERS.index(letter)))
                start = int(place * each * SAMPLE_RATE)
                notes.append((Note(VOICES[voice], pitch, held, slide), start, gain))
    mix = Mix(max(start + note.length for note, start, _ in notes))
    for note, start, gain in notes:
        mix.add((yield from synthesise(note)), [start], round(gain * FULL_GAIN))
    return mix.samples()
