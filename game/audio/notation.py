"""Reads a tune's text into the notes of each layer. docs/sound.md describes the notation."""

from collections.abc import Iterator
from typing import NamedTuple

from ..host.base import SAMPLE_RATE
from .synth import Note
from .voices import VOICES

LETTERS = "cdefgabCDEFGAB"  # two octaves of white keys
MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
LOWEST_C = 16.3516  # Hz, in octave 0
OFF_BEAT, SOFT, ECHO = 0.85, 0.5, 0.3  # gains
GATE = 0.9  # the share of its written length for which a note is held

Bars = dict[str, list[str]]  # by section


class Part(NamedTuple):
    voice: str
    bars: Bars  # none: it plays the melody
    layer: float = 0
    octave: float = 4
    gain: float = 1  # in 256ths
    echo: float = 0  # beats later
    chord: float = 135  # the degrees that `#` plays


class Tune(NamedTuple):
    form: str
    chords: Bars
    melody: Bars
    parts: list[Part]
    tempo: float
    shift: float = 0  # semitones from the white keys
    beats: float = 4
    swing: float = 0  # how late every other sixteenth comes, as a share of one

    @property
    def beat(self) -> float:
        return 60 * SAMPLE_RATE / self.tempo

    @property
    def length(self) -> int:
        return round(sum(len(self.chords[it]) for it in self.form) * self.beats * self.beat)


def read_tune(text: str) -> Tune:
    blocks: list[tuple[str, dict[str, float], Bars]] = []
    for line in text.splitlines():
        if not line or line.startswith("#"):
            continue
        head, *words = line.split()
        if line.startswith(" "):
            for place, word in enumerate(words):
                words[place] = words[place - 1] if word == "%" else word
            blocks[-1][2].update(dict.fromkeys(head, words))
        else:
            pairs = [word.split("=") for word in words]
            blocks.append((head, {name: float(value) for name, value in pairs}, {}))
    (form, numbers, _), (*_, chords), (*_, melody), *rest = blocks
    parts = [Part(voice, bars, **options) for voice, options, bars in rest]
    return Tune(form, chords, melody, parts, **numbers)


def semitones(degree: int) -> int:
    """Of a white key, counted from c."""
    return degree // 7 * 12 + MAJOR_SCALE[degree % 7]


def hertz(key: float) -> float:
    return float(LOWEST_C * 2 ** (key / 12))


def notes_of(tune: Tune, part: Part) -> Iterator[list[tuple[Note, int, int]]]:
    """Bar after bar: each note, with its gain and the sample at which it starts."""
    voice, beat, bar_start = VOICES[part.voice], tune.beat, 0.0
    for section in tune.form:
        bars = (part.bars or tune.melody).get(section, ["."])
        for number, chord in enumerate(tune.chords[section]):
            bar, notes = bars[number % len(bars)], []
            onward, step = bar + bars[(number + 1) % len(bars)], tune.beats / len(bar)
            for place, sign in enumerate(bar):
                if sign in ".-":
                    continue
                steps = len(onward) - place - len(onward[place + 1 :].lstrip("-"))
                seconds = GATE * steps * step * 60 / tune.tempo if voice.is_held else 0
                at = place * step
                gain = part.gain * (SOFT if sign == "o" else OFF_BEAT if at % 1 else 1)
                at += bar_start + (tune.swing / 4 if at % 0.5 == 0.25 else 0)
                for key in _keys(sign, LETTERS.index(chord), tune, part):
                    note = Note(voice, hertz(key), round(seconds, 3))
                    notes.append((note, round(gain), round(at * beat)))
                    if part.echo:
                        notes.append((note, round(gain * ECHO), round((at + part.echo) * beat)))
            yield notes
            bar_start += tune.beats


def _keys(sign: str, root: int, tune: Tune, part: Part) -> list[float]:
    """In semitones above the lowest C."""
    floor = round(12 * part.octave)
    if sign in "xo":
        return [floor]
    if sign in LETTERS:
        return [floor + tune.shift + semitones(LETTERS.index(sign))]

    def in_octave(degree: int) -> float:
        return floor + (semitones(degree) + tune.shift - floor) % 12

    if sign == "#":  # kept within one octave, each chord moves as little as it can to the next
        return [in_octave(root + int(degree) - 1) for degree in f"{part.chord:.0f}"]
    return [in_octave(root) + semitones(root + int(sign) - 1) - semitones(root)]
