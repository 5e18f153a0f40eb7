"""The synthesiser, the mixer and the notation."""

import math
from array import array

import pytest

from game.audio.notation import LOWEST_C, notes_of, read_tune
from game.audio.synth import Note, Oscillator, Voice, synthesise
from game.audio.voices import VOICES
from game.host.base import SAMPLE_RATE
from game.host.mixing import Mix
from tests.audio.studio import finish, spectrum

FADING_SINE = Voice((Oscillator("sine", 1, decay=0.2),), 0.1, is_held=True)
SMALL_TUNE = """
# Two bars, twice.
AA tempo=60 shift=2 swing=0.5
chords
  A a f
melody
  A C-.. .E--
saw gain=100
strings octave=3 chord=135
  A # %
bass octave=2
  A 1.5.
hat gain=100
  A .o..............
"""


def test_a_mix_is_the_sum_of_its_parts():
    mix = Mix(4)
    mix.add(array("h", [-32768, 1000]).tobytes(), [0, 2])
    mix.add(array("h", [32767, -4000, 8]).tobytes(), [0], gain=64)
    assert list(array("h", mix.samples())) == [-24577, 0, -32766, 1000]


@pytest.mark.parametrize("pitch", [55, 233.08, 1760])
def test_a_note_is_within_three_cents_and_its_steps_make_no_noise(pitch):
    samples = finish(synthesise(Note(FADING_SINE, pitch, 0.5)))[:8192]
    rises = [n for n in range(1, len(samples)) if samples[n - 1] < 0 <= samples[n]]
    heard = SAMPLE_RATE * (len(rises) - 1) / (rises[-1] - rises[0])
    assert abs(1200 * math.log2(heard / pitch)) < 3
    amplitudes = spectrum(samples, 0, 4096)
    stray = [it for n, it in enumerate(amplitudes) if abs(n * SAMPLE_RATE / 4096 - pitch) > 300]
    assert max(stray) < max(amplitudes) / 100


@pytest.mark.parametrize("name", VOICES)
def test_a_voice_has_room_for_its_oscillators_and_ends_in_silence(name):
    assert sum(it.gain for it in VOICES[name].oscillators) <= 1
    samples = finish(synthesise(Note(VOICES[name], 220, 0.1 * VOICES[name].is_held)))
    assert max(samples) > 4000
    assert max(map(abs, samples[-8:])) < 300


def test_the_notation():
    tune = read_tune(SMALL_TUNE)

    def played(part):
        """Semitones above the lowest C, the beat, and the beats for which it is held."""
        return [
            (round(12 * math.log2(note.pitch / LOWEST_C)), round(at / SAMPLE_RATE, 3), note.seconds)
            for bar in list(notes_of(tune, part))[:2]
            for note, _, at in bar
        ]

    lead, chords, bass, hat = map(played, tune.parts)
    assert tune.length == 16 * SAMPLE_RATE
    assert lead == [(62, 0, 1.8), (66, 5, 2.7)]
    assert [key for key, *_ in chords] == [47, 38, 42, 43, 47, 38]  # B minor, G major
    assert [key for key, *_ in bass] == [35, 42, 31, 38]
    assert hat == [(48, 0.375, 0), (48, 4.375, 0)]
