"""A slip of the finger, or a change of mind, costs no game."""

import pygame
import pytest

from tests.player import Player
from tests.screens.test_screens import PACK, at_title
from tests.test_saves import leave, mid_rally, saved_seeds


def test_the_second_tap_of_a_double_tap_does_not_answer_the_question_that_the_first_opened():
    player = Player("mode=run&seed=3")
    player.play_well()
    player.tap(player.labels[0], "Pause")
    restart = player.centre_of("Restart")
    for _ in range(2):
        player.tap_at(*restart)
        player.frames(6)
    assert (player.labels, player.state["level"]) == (["Start over", "Cancel"], 2)
    player.frames(30)
    player.tap_at(*restart)
    assert (player.state["screen"], player.state["level"]) == ("play", 1)


@pytest.mark.parametrize(
    "press", [lambda player: player.tap_at(195, 450), lambda player: player.press(pygame.K_SPACE)]
)
def test_the_perks_wait_for_a_player_who_is_still_tapping_but_not_for_ever(press):
    player = Player("mode=run&seed=3")
    player.play_well(lambda: player.world.offer)
    taps = 0
    while player.state["screen"] == "play":
        press(player)
        player.frames(13)
        taps += 1
    assert (player.state["screen"], 10 <= taps <= 16) == ("perks", True)


def test_a_restart_touches_no_other_game():
    storage = leave(mid_rally("mode=run&seed=1"))
    player = mid_rally("mode=run&seed=2", storage)
    player.tap("Pause", "Restart")
    assert (player.state["screen"], saved_seeds(storage)) == ("play", [1])


def test_a_skip_that_is_cancelled_keeps_the_game():
    player = at_title()
    player.open_file("pack.txt", PACK.encode())
    for card in ("2  Number 2", "1  Number 1"):
        player.tap(card)
        player.press(pygame.K_SPACE)
        player.tap("Pause", "Menu" if card.startswith("2") else "Skip level")
    player.tap("Cancel")
    assert len(saved_seeds(player.host.storage)) == 2
    player.tap("2  Number 2", "Continue", "Pause", "Skip level")
    assert (player.state["level"], len(saved_seeds(player.host.storage))) == (3, 1)


def test_a_mode_link_works_with_a_capital_or_a_full_stop():
    for typed in ("Daily", "daily."):
        assert Player(f"mode={typed}").state["mode"] == "daily"


def test_the_sound_is_what_settings_say_after_another_tab_mutes():
    player = Player("mode=cabinet")
    Player(storage=player.host.storage).app.shell.change_setting("sound")
    player.tap("Pause", "Menu")
    shell = player.app.shell
    assert (shell.settings["sound"], shell.speaker.volume) == ("off", 0)


def test_an_import_leaves_the_settings_chosen_here():
    here, there = Player(), Player()
    here.app.shell.change_setting("difficulty")
    for setting in ("difficulty", "difficulty", "shape"):
        there.app.shell.change_setting(setting)
    here.open_file("saves.json", there.app.shell.saves.export().encode())
    settings = here.app.shell.settings
    assert (settings["difficulty"], settings["shape"]) == ("hard", "curved")
