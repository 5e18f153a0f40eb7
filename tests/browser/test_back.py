"""The browser's Back button."""

from tests.browser.harness import CABINET
from tests.screens.runs import lost_game

ELSEWHERE = "about:blank"


def back(game):
    game.page.evaluate("void setTimeout(() => history.back())")


def back_to(game, screen):
    back(game)
    game.wait_for(lambda state: state["screen"] == screen)


def assert_back_leaves(game):
    game.page.wait_for_function("history.state.depth === 0")
    back(game)
    game.page.wait_for_url(ELSEWHERE)


def test_back_pauses_closes_one_screen_at_a_time_and_leaves_only_from_the_title(open_game):
    game = open_game()
    game.serve()
    back_to(game, "pause")
    game.tap("Settings")
    game.tap("Keys")
    entries = game.page.evaluate("history.length")
    # Chrome would skip an entry that was added between two Backs, without a gesture.
    game.page.evaluate("history.pushState = () => console.error('added without a gesture'); 0")
    for screen in ("settings", "pause", "menu"):
        back_to(game, screen)
    assert "continue" in [button["id"] for button in game.state()["buttons"]]
    assert game.page.evaluate("history.length") == entries < 10
    assert_back_leaves(game)


def test_back_leaves_from_a_title_that_buttons_or_a_reload_led_to(open_game):
    game = open_game()
    game.serve()
    for label in ("Pause", "Menu", "Help"):
        game.tap(label)
    game.reload()
    game.page.wait_for_function("history.state.depth === 0")
    game.tap("Records")
    game.tap("Back")
    assert_back_leaves(game)


def test_back_closes_the_pages_own_dialog_first(open_game):
    game = open_game()
    for label in ("Pause", "Menu", "My Levels", "Paste code"):
        game.tap(label)
    screen = game.state()["screen"]
    back(game)
    game.page.wait_for_selector("dialog[open]", state="detached")
    assert game.state()["screen"] == screen
    back_to(game, "menu")


def test_back_does_not_follow_a_link_again(open_game):
    game = open_game()
    game.page.evaluate("link => { location.hash = link }", CABINET)
    game.wait_for(lambda state: state["mode"] == "cabinet")
    game.serve()
    back_to(game, "pause")
    back(game)
    assert game.wait_for(lambda state: state["mode"] == "campaign")["screen"] == "pause"


def test_a_challenge_that_was_answered_does_not_come_back_with_the_title(open_game):
    sender = lost_game()
    sender.tap_id("challenge")
    game = open_game(sender.host.shared[0].partition("#")[2])
    game.tap("Not now")
    game.page.wait_for_function("history.state.depth === 0")
    game.reload()
    assert game.state()["screen"] != "challenge"
