"""Each tune, measured from its samples."""

from itertools import pairwise

import pytest

from game.audio.notation import notes_of
from game.folder import description
from game.host.base import SAMPLE_RATE
from tests.audio.studio import MUSIC_PEAK, TUNES, decibels, layers_of, peak, share_in_key, tiers

LOUDNESS = -24  # dB, with one layer
each_tune = pytest.mark.parametrize("name", TUNES)


def test_each_world_the_bosses_and_the_menu_have_their_own_key_tempo_and_lead():
    assert set(TUNES) == set(description.TUNES)
    traits = [(tune.shift % 12, tune.tempo, tune.parts[0].voice) for tune in TUNES.values()]
    assert [len(set(trait)) for trait in zip(*traits, strict=True)] == [8, 8, 8]


@each_tune
def test_it_lasts_a_minute_in_three_sections_whose_bars_are_whole(name):
    tune = TUNES[name]
    assert len(tiers(name)[0]) >= 60 * SAMPLE_RATE
    assert len({tuple(tune.melody[section]) for section in tune.form}) == 3
    assert all(len(tune.melody[it]) == len(tune.chords[it]) for it in tune.form)
    for part in tune.parts:
        assert any(notes_of(tune, part))
        for section, bars in (part.bars or tune.melody).items():
            assert len(tune.chords[section]) % len(bars) == 0
            assert {len(bar) / tune.beats for bar in bars if len(bar) > 1} <= {1, 1.5, 2, 3, 4}


@each_tune
def test_it_is_in_key(name):
    assert share_in_key(tiers(name)[-1], TUNES[name].shift) > 0.93


@each_tune
def test_it_is_as_loud_as_the_others_all_through_and_leaves_room_for_effects(name):
    first, *_ = mixes = tiers(name)
    levels = [decibels(mix) for mix in mixes]
    assert len(mixes) == (1 if name == "menu" else 4)
    assert LOUDNESS - 1 < levels[0] <= levels[-1] < LOUDNESS + 2
    span = len(first) // 16
    assert all(abs(decibels(first[n * span : (n + 1) * span]) - levels[0]) < 2.5 for n in range(16))
    assert peak(mixes[-1]) < MUSIC_PEAK


@each_tune
def test_the_loop_sounds_as_if_the_tune_played_on(name):
    """Across the seam, the samples are those in the middle of the same bars written twice."""
    tune = TUNES[name]
    ends = {it: tune.chords[it][-2:] for it in tune.chords}
    short = tune._replace(form="A", chords=ends, tempo=120)  # whose beat is whole samples
    twice = short._replace(form="AA")
    assert [layer * 2 for layer in layers_of(short)] == layers_of(twice)

    whole = tiers(name)[-1]
    around = whole[-200:] + whole[:200]
    steps = [abs(b - a) for a, b in pairwise(around)]
    assert steps[199] < max(steps)
    assert any(whole[-20:])
