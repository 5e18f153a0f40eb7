"""Saves, packs and links in the built page, played by touch."""

import json

import pytest

from game.formats.level_code import level_to_code, parse_level
from tests.browser.harness import labels
from tests.browser.test_hosts import FULL_STORAGE

FREE_STORAGE = """for (const key of Object.keys(localStorage))
    if (!key.startsWith("carom:")) localStorage.removeItem(key)"""
COUNT_PERSIST = "navigator.storage.persist = async () => { window.asked = (window.asked ?? 0) + 1 }"
# Wherever the serve goes, it meets a brick whose blast takes the rest.
EASY = "Level: {}\n" + "o* " * 14 + "\n"


def pick(game, label, name, content):
    with game.page.expect_file_chooser() as chooser:
        game.tap(label)
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content.encode()})
    game.wait_for(lambda state: state["screen"] == "pack")


def in_my_levels(game):
    for label in ("Pause", "Menu", "My Levels"):
        game.tap(label)
    return game


def win(game):
    game.read_the_screen()
    game.serve()
    game.wait_for(lambda state: state["screen"] == "results")


def stored(game, name):
    content = game.page.evaluate("name => localStorage['carom:' + name]", name)
    return content and json.loads(content.partition("\n")[2])


def test_stars_won_on_full_storage_are_marked_and_then_merge_with_another_tabs_change(open_game):
    link = "level=" + level_to_code(parse_level(EASY.format("Easy")))
    one = open_game(link, script=FULL_STORAGE)
    win(one)
    one.wait_for(lambda state: not state["notice"])
    assert (one.state()["unsaved"], "Not saved" in labels(one.state())) == (True, True)
    with one.page.expect_download() as download:
        one.tap("Export saves")
    assert len(json.loads(download.value.path().read_text())["profile"]["bests"]) == 1

    two = open_game(beside=one)
    two.page.evaluate(FREE_STORAGE)
    two.page.keyboard.press("m")
    one.wait_for(lambda state: not state["unsaved"])
    save = stored(two, "save")
    assert (save["settings"], len(save["bests"])) == ({"sound": "off"}, 1)


def test_a_resting_tab_tries_again_by_itself_and_asks_once_for_lasting_storage(open_game):
    game = open_game(script=COUNT_PERSIST)
    game.page.evaluate(FULL_STORAGE)
    for label in ("Pause", "Settings", "Difficulty"):
        game.tap(label)
    game.wait_for(lambda state: state["unsaved"] and not state["notice"])
    game.page.evaluate(FREE_STORAGE)
    game.wait_for(lambda state: not state["unsaved"])
    game.tap("Difficulty")
    assert stored(game, "save")["settings"] == {"difficulty": "impossible"}
    assert game.page.evaluate("asked") == 1


def test_two_packs_are_kept_with_their_places_after_a_reload(open_game):
    game = in_my_levels(open_game())
    pick(game, "Open file", "first.txt", "".join(map(EASY.format, "ABC")))
    game.tap("2  B")
    win(game)
    game.tap("Menu")
    game.tap("Back")
    pick(game, "Open file", "second.csv", "Level: Café,,\nr,,r\n")
    game.reload()
    game.tap("My Levels")
    assert {"first.txt", "second.csv"} <= set(labels(game.state()))
    assert "first.txt: Level 3 of 3" in game.page.text_content("#announcer")
    game.tap("first.txt")
    game.tap("3  C")
    assert game.state()["level"] == 3


def test_double_taps_paint_nothing(open_game):
    def double_tap(centre):
        game.read_the_screen()
        # Sent at once, so that a slow machine cannot pull the two taps apart.
        game.cdp.send("Input.synthesizeTapGesture", {**centre, "tapCount": 2, "duration": 20})
        game.frames()

    def place(label):
        return dict(zip("xy", game.centre_of(label), strict=True)) | {"gestureSourceType": "touch"}

    game = in_my_levels(open_game())
    double_tap(place("New level"))
    game.tap("Bonus")
    double_tap(place("Slow"))
    assert (game.state()["screen"], stored(game, "levels")) == ("editor", None)
    game.read_the_screen()
    game.tap_at(*game.field_point(200, 200))
    assert len(stored(game, "levels")) == 1


@pytest.mark.parametrize(
    "link", ["mode=Daily.", "level=" + level_to_code(parse_level("Level:\nr"))]
)
def test_a_link_acts_once_and_again_when_it_is_opened_again(open_game, host, link):
    game = open_game(link)
    mode = game.state()["mode"]
    assert (game.page.url, mode in ("daily", "custom")) == (host.url, True)
    game.read_the_screen()
    game.page.keyboard.press("m")  # no longer a first visit
    game.reload()
    assert game.state()["screen"] == "menu"
    for _ in range(2):
        game.page.goto(f"{host.url}#{link}")
        assert game.wait_for(lambda state: state["screen"] in ("play", "perks"))["mode"] == mode
        if mode == "custom":
            game.tap("Pause")
        game.tap("Menu")
