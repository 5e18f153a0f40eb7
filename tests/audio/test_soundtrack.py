"""Which music plays when."""

import json
import subprocess
import sys

import pygame
import pytest

from game.audio.music import ENTRY_FADE, EXIT_FADE
from game.folder.description import PLACES
from game.formats.level_code import level_to_code
from game.rules.fever import FEVER_COMBOS
from game.screens.soundtrack import PAUSED
from tests.audio.studio import TUNES, FakeDeck, effect
from tests.player import GAME, FakeHost, Player
from tests.rules.worlds import campaign_levels

USUAL = 0.75**2


@pytest.fixture
def deck(monkeypatch):
    monkeypatch.setattr(FakeHost, "deck", FakeDeck())
    return FakeHost.deck


def hear(player, name):
    def is_playing():
        deck = player.host.deck
        playing = deck.calls and deck.calls[-1] and deck.slots[deck.calls[-1][0]]
        return playing and len(playing[0]) == 2 * TUNES[name].length

    player.until(is_playing, most=400)
    return player


def level_link(wanted):
    return f"level={level_to_code(next(filter(wanted, campaign_levels())))}"


def test_the_first_frame_imports_and_makes_no_sound():
    program = """
import sys
from tests.player import FakeHost, Player
FakeHost.deck = type("Deck", (), {"want_frame": lambda self: None})()
Player()
print(*sorted(name for name in sys.modules if name.startswith("game.audio.")))"""
    result = subprocess.run([sys.executable, "-c", program], cwd=GAME.parent, capture_output=True)
    assert result.stdout.splitlines()[-1] == b"game.audio.ration game.audio.speaker"


@pytest.mark.parametrize("palette", [2, 6])
def test_a_palette_picks_the_tune_and_bricks_ring_in_its_key(deck, palette):
    name = PLACES[palette - 1]
    player = hear(Player(level_link(lambda it: it.palette == palette and not it.has_boss)), name)
    player.app.shell.speaker.play("break 0")
    assert player.host.sounds["break 0"] == effect("break 0", TUNES[name].shift).tobytes()


def test_layers_enter_with_the_combo_and_leave_slowly_and_steady_play_asks_nothing(deck):
    player = hear(Player(), "neon-dawn")
    for combo in (*FEVER_COMBOS, 0):
        player.world.life.combo = combo
        player.frames(3)
    assert [sum(map(bool, gains)) for _, gains, _ in deck.calls] == [1, 2, 3, 4, 1]
    assert [fade for *_, fade in deck.calls[1:]] == [ENTRY_FADE] * 3 + [EXIT_FADE]
    before = len(deck.calls), deck.frames_wanted
    player.frames(30)
    assert (len(deck.calls), deck.frames_wanted) == before


def test_a_boss_has_its_tune_and_a_layer_for_each_phase(deck):
    player = hear(Player(level_link(lambda it: it.has_boss)), "boss")
    assert deck.calls[-1][1] == [USUAL, USUAL, 0, 0]
    player.world.board.phase_ticks += [0, 0]
    player.frames()
    assert deck.calls[-1][1] == [USUAL] * 4


def test_it_ducks_under_the_pause_menu_and_its_settings_and_the_title_has_its_own(deck):
    player = hear(Player(), "neon-dawn")
    player.tap_id("pause", "settings")
    assert deck.calls[-1][1][0] == USUAL * PAUSED
    player.tap_id("back", "resume")
    assert deck.calls[-1][1][0] == USUAL
    player.tap_id("pause", "menu")
    hear(player, "menu")


def test_a_tune_that_was_just_left_returns_at_once(deck):
    player = hear(Player(), "neon-dawn")
    shell, play, first = player.app.shell, player.app.shell.top, deck.calls[-1]
    shell.pop()
    hear(player, "menu")
    shell.push(play)
    player.frames()
    assert deck.calls[-1] == first


def test_a_screen_at_rest_asks_for_frames_until_its_tune_plays(deck):
    player = Player()
    player.tap_id("pause")
    assert not deck.calls
    while deck.frames_wanted:
        deck.frames_wanted = 0
        player.frames()
    assert deck.calls[-1][1][0] == USUAL * PAUSED


def test_m_and_off_stop_it_and_cabinet_has_none(deck):
    player = hear(Player(), "neon-dawn")
    player.press(pygame.K_m)
    assert deck.calls[-1] is None
    player.press(pygame.K_m)
    assert deck.calls[-1][1][0] == USUAL
    player.app.shell.choose({"music": "0"})
    player.frames()
    assert (deck.calls[-1], player.app.shell.speaker.volume) == (None, USUAL)
    deck.calls.clear()
    Player("mode=cabinet").frames(100)
    assert not any(deck.calls)


def test_music_starts_no_louder_than_a_stored_volume_and_then_keeps_its_own():
    earlier = Player()
    earlier.app.shell.choose({"volume": "25"})
    assert "music" not in json.dumps(earlier.host.storage)
    shell = Player(storage=earlier.host.storage).app.shell
    assert shell.settings["music"] == "25"
    shell.saves.profile.cycle("volume")
    assert (shell.settings["volume"], shell.settings["music"]) == ("50", "25")
