"""Effects: which are played, in which key, and how loud they get together."""

from array import array
from typing import get_args

import pytest

from game.audio.sounds import SOUNDS
from game.audio.speaker import CHARGE_SOUNDS, COMBO_SOUNDS, SILENT
from game.host.base import SAMPLE_RATE
from game.rules.events import Event, EventKind
from tests.audio.studio import FULL_SCALE, MUSIC_PEAK, effect, peak, pitch_classes, tiers
from tests.player import Player

PENTATONIC = (0, 2, 4, 7, 9)


def test_every_event_that_is_not_silent_has_an_effect_unlike_any_other():
    kinds = set(get_args(EventKind)) - {*SILENT, "break", "charge"}
    assert kinds | {f"break {COMBO_SOUNDS - 1}", f"charge {CHARGE_SOUNDS - 1}"} <= set(SOUNDS)
    made = [effect(name) for name in SOUNDS]
    assert len({samples.tobytes() for samples in made}) == len(SOUNDS)
    assert all(0.04 < peak(samples) < 1 - MUSIC_PEAK for samples in made)


@pytest.mark.parametrize("shift", [-4, 5])
@pytest.mark.parametrize("name", ["break 0", "break 4", "break 11", "charge 0", "charge 2"])
def test_bricks_and_charges_ring_on_the_pentatonic_scale_of_the_key(name, shift):
    shares = pitch_classes(effect(name, shift)[1000:], windows=1, highest=5000)
    assert sum(shares[(shift + step) % 12] for step in PENTATONIC) > 0.9


def test_effects_are_made_between_frames_and_a_combo_climbs_the_scale():
    player = Player()
    assert player.host.sounds == {}
    player.frames(900)
    assert set(player.host.sounds) == set(SOUNDS)
    player.play_well()
    notes = [name for name, _, _ in player.host.played if name.startswith("break")]
    assert notes[:2] == ["break 0", "break 1"]
    pans = [pan for *_, pan in player.host.played]
    assert min(pans) < -0.5 < 0.5 < max(pans)


def test_a_pile_of_the_loudest_effects_over_the_loudest_music_does_not_clip():
    player = Player()
    player.app.shell.choose({"volume": "100"})
    speaker, music = player.app.shell.speaker, tiers("steel-city")[-1]
    loudest = music.index(max(music))
    total = array("i", music[loudest - SAMPLE_RATE // 4 : loudest + 3 * SAMPLE_RATE])
    for frame in range(30):
        speaker.next_frame(1 / 60)
        player.host.played.clear()
        kinds = ["break", "blast", "carom", "wound", "paddle", "bump", "floor"]
        speaker.react([Event(it) for it in kinds + ["boss down", "won"] * (frame == 12)], frame)
        for name, volume, _ in player.host.played:
            for at, sample in enumerate(array("h", player.host.sounds[name])):
                total[frame * SAMPLE_RATE // 60 + at] += round(sample * volume)
    assert max(music) / FULL_SCALE < peak(total) < 1
