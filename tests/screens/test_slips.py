"""A slip of the finger, or a change of mind, costs no game."""

import pygame
import pytest

from game.formats.level_code import level_to_code, parse_level
from game.host.base import DIALOG_CONFIRMED, DIALOG_TAPPED, WENT_BACK
from tests.player import Player
from tests.saves.visits import leave, mid_rally, saved_seeds
from tests.screens.test_making import in_editor, kept
from tests.screens.test_screens import PACK, at_title


def test_the_second_tap_of_a_double_tap_does_not_answer_the_question_that_the_first_opened():
    player = Player("mode=run&seed=3", (844, 390))
    player.play_well()
    player.take_first_choices()
    player.tap("Pause")
    x, y = player.centre_of("Restart")
    restart = x, y - 20  # where it overlaps the answer
    for _ in range(2):
        player.tap_at(*restart)
        player.frames(6)
    assert (player.labels, player.state["level"]) == (["Start over", "Cancel"], 2)
    player.frames(30)
    player.tap_at(*restart)
    assert (player.state["screen"], player.state["level"]) == ("perks", 1)


def double_tap(player, label):
    player.read_the_screen()
    x, y = player.centre_of(label)
    for slip in (0, 9):
        player.tap_at(x + slip, y + slip)
        player.frames(8)


def test_a_double_tap_on_the_way_into_the_editor_paints_nothing():
    player = at_title()
    player.tap("My Levels")
    double_tap(player, "New level")
    player.tap("Name")
    player.answer("Blank")
    player.send(DIALOG_TAPPED, pos=(195, 300))
    player.tap_at(195, 300)
    player.tap("Back", "Blank")
    double_tap(player, "Edit")
    player.tap("Bonus")
    double_tap(player, "Slow")
    assert (player.state["screen"], kept(player)[0].breakable) == ("editor", 0)


def test_a_double_enter_in_the_code_dialog_does_not_serve():
    player = at_title()
    player.tap("My Levels", "Paste code")
    player.send(DIALOG_CONFIRMED)
    player.answer(level_to_code(parse_level("Level:\nr")))
    player.press(pygame.K_RETURN)
    assert player.state["phase"] == "serve"


def test_quick_taps_on_one_screen_all_count():
    player = in_editor()
    player.tap("Details")
    player.read_the_screen()
    double_tap(player, "Scenery")
    assert player.app.shell.top.draft.level.palette == 3


def pad_press(player):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        player.send(kind, instance_id=0, button=pygame.CONTROLLER_BUTTON_A)


PRESSES = {
    "finger": lambda player: player.tap_at(195, 450),
    "key": lambda player: player.press(pygame.K_SPACE),
    "pad": pad_press,
}


@pytest.mark.parametrize("press", PRESSES.values(), ids=PRESSES)
def test_presses_that_go_on_from_play_take_no_perk_until_they_pause(press):
    player = Player("mode=run&seed=3")
    player.play_well(lambda: player.world.board.offer)
    held = len(player.world.perks)
    for _ in range(10):
        press(player)
        player.frames(13)
    assert (player.state["screen"], len(player.world.perks)) == ("perks", held)
    player.frames(20)
    for _ in range(2):
        press(player)
    assert len(player.world.perks) == held + 1


def test_a_key_that_comes_with_game_over_leaves_it_on_the_screen():
    player = Player("mode=cabinet&seed=7")
    player.play_badly()
    player.press(pygame.K_ESCAPE, pygame.K_RETURN)
    assert player.state["text"][0] == "Game over"


def test_a_finger_from_the_last_screen_or_the_last_life_steers_but_does_not_serve():
    player = at_title()
    player.finger(pygame.FINGERDOWN, 30, 30, number=1)
    player.tap("Cabinet")
    for kind in (pygame.FINGERMOTION, pygame.FINGERUP):
        player.finger(kind, *player.on_field(40), number=1)
    assert (player.state["phase"], player.state["paddle"]["x"] < 100) == ("serve", True)
    player.press(pygame.K_SPACE)
    player.finger(pygame.FINGERDOWN, *player.on_field(0))
    player.until(lambda: player.state["lives"] < 3, seconds=0.05)
    player.finger(pygame.FINGERUP, *player.on_field(0))
    assert player.state["phase"] == "serve"


def test_a_restart_touches_no_other_game():
    storage = leave(mid_rally("mode=run&seed=1"))
    player = mid_rally("mode=run&seed=2", storage)
    player.tap("Pause", "Restart", "Start over")
    assert (player.state["screen"], saved_seeds(storage)) == ("perks", [1])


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


def test_a_mode_link_works_with_a_capital_or_punctuation():
    for link in ("mode=Daily", "mode=daily.", "mode=daily)!", "Mode=daily"):
        assert Player(link).state["mode"] == "daily"


def test_a_swipe_for_back_only_pauses_though_it_first_takes_the_touch():
    player = Player()
    player.press(pygame.K_SPACE)
    player.send(pygame.WINDOWFOCUSLOST)
    player.frames(40)
    player.send(WENT_BACK)
    assert player.state["screen"] == "pause"
    player.send(WENT_BACK)
    assert player.state["screen"] == "menu"


def test_a_back_that_was_meant_to_pause_does_not_close_the_results():
    player = Player("mode=cabinet&seed=7")
    player.play_well()
    player.send(WENT_BACK)
    assert player.state["screen"] == "results"
