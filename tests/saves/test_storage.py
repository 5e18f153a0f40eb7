"""Storage that is full, damaged, or shared with another tab."""

import json

import pygame
import pytest

from game import text
from game.host.base import CARRIED_OVER, STORAGE_CHANGED
from game.saves.store import ROOM_FOR_PROGRESS
from tests.player import FakeHost, Player
from tests.saves.visits import exported, game_key, leave, mid_rally, saved_seeds, saves_in, stars_in
from tests.screens.test_screens import SIZES, at_title, check_layout


def test_two_tabs_keep_each_others_stars_settings_and_games():
    storage = {}
    one, two = Player(storage=storage), Player("mode=cabinet", storage=storage)
    one.play_well()
    two.press(pygame.K_m)
    for tab in [mid_rally(f"mode=run&seed={seed}", storage) for seed in (1, 2)]:
        leave(tab)
    assert (stars_in(storage) > 0, saved_seeds(storage)) == (True, [1, 2])
    assert saves_in(storage).profile.settings["sound"] == "off"


def test_stars_won_while_storage_was_full_merge_with_what_another_tab_wrote_since():
    one = Player()
    one.host.full, storage = True, one.host.storage
    one.play_well()
    assert (one.state["unsaved"], one.host.spoken.count(text.PROBLEMS["storage full"])) == (True, 1)
    one.host.full = False
    Player("mode=cabinet", storage=storage).press(pygame.K_m)
    one.frames()
    assert (one.state["unsaved"], stars_in(storage) > 0) == (False, True)
    assert saves_in(storage).profile.settings["sound"] == "off"


def test_the_mark_outlasts_every_notice_and_leads_to_an_export_of_what_is_unsaved():
    player = Player()
    player.host.full = True
    player.play_well(lambda: player.world.tick > 600)
    player.tap("Pause", "Settings", "Difficulty")
    player.until(lambda: not player.state["notice"])
    player.tap("Back", "Export saves")
    export = json.loads(player.host.files["carom-saves.json"])
    assert (len(export["games"]), export["profile"]["settings"]) == (1, {"difficulty": "hard"})
    player.tap("Resume", "Not saved")
    assert "storage is full" in player.state["text"][1]
    player.host.full = False
    player.send(STORAGE_CHANGED)
    assert (player.state["screen"], "Not saved" in player.labels) == ("pause", False)


@pytest.mark.parametrize("size", SIZES)
def test_the_mark_fits_every_menu(size):
    player = at_title(size)
    player.host.full = True
    player.press(pygame.K_m)
    for path in (["Campaign"], ["Settings"], ["Help"], ["My Levels", "New level"], []):
        player.tap(*path)
        assert "Not saved" in player.labels
        check_layout(player)
        player.tap(*["Back"] * len(path))
    for name in ("daily", "back", "records", "collection", "back", "back", "run", "start"):
        player.tap_id(name)
        check_layout(player)
    player.take_first_choices()
    check_layout(player)
    player.tap("Pause")
    check_layout(player)


def test_where_storage_is_erased_the_mark_stays_until_the_saves_are_carried_over(monkeypatch):
    monkeypatch.setattr(FakeHost, "storage_lasts", False)
    monkeypatch.setattr(FakeHost, "is_in_frame", True)
    framed, carried = Player(), []
    framed.host.open_own_tab = lambda saves: carried.extend(saves) or True
    framed.play_well()
    framed.tap("Open own tab")
    assert framed.state["unsaved"]
    framed.send(CARRIED_OVER)
    assert not framed.state["unsaved"]
    framed.press(pygame.K_m)
    assert framed.state["unsaved"]

    monkeypatch.setattr(FakeHost, "storage_lasts", True)
    monkeypatch.setattr(FakeHost, "carried_saves", carried)
    own_tab = Player()
    own_tab.until(lambda: own_tab.state["screen"] == "menu")
    own_tab.tap("Continue")
    assert (own_tab.state["level"], own_tab.state["unsaved"]) == (2, False)


def test_unfinished_games_leave_room_for_stars(monkeypatch):
    monkeypatch.setattr(FakeHost, "quota", ROOM_FOR_PROGRESS + 6000)
    storage = {}
    tabs = [mid_rally(f"mode=run&seed={seed}", storage) for seed in (1, 2, 3)]
    stored = [tab.world.setup.seed for tab in tabs if not tab.state["unsaved"]]
    assert 0 < len(stored) < 3
    Player("mode=campaign", storage=storage).play_well()
    assert (stars_in(storage) > 0, saved_seeds(storage)) == (True, stored)


@pytest.mark.parametrize("screen", ["Records", "Settings", "Campaign", "My Levels"])
def test_an_open_screen_follows_another_tab(screen):
    here = at_title()
    here.tap(screen)
    before = here.app.shell.top.spoken()
    there = Player("mode=campaign", storage=here.host.storage)
    there.press(pygame.K_m)
    there.play_well()
    there.open_file("pack.txt", b"Level: One\nr")
    here.frames()
    there.tap("Back", "Menu", screen)
    assert before != here.app.shell.top.spoken()
    assert screen == "Campaign" or here.app.shell.top.spoken() == there.app.shell.top.spoken()
    assert here.app.shell.speaker.volume == 0


@pytest.mark.parametrize("find_key", [lambda storage: "save", game_key])
@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda content: content[:-5], text.PROBLEMS["damaged save"]),
        (lambda content: content.replace('"', "'", 1), text.PROBLEMS["damaged save"]),
        (lambda content: "[" * 100_000, text.PROBLEMS["damaged save"]),
        (lambda content: content.replace("carom 1", "carom 2"), text.PROBLEMS["newer save"]),
    ],
)
def test_an_unreadable_save_is_reported_once_and_never_overwritten(find_key, spoil, message):
    first = mid_rally()
    first.press(pygame.K_m)
    storage = leave(first)
    key = find_key(storage)
    storage[key] = spoilt = spoil(storage[key])
    player = Player("mode=cabinet", storage=storage)
    assert player.state["notice"] == message
    player.press(pygame.K_m)
    player.play_well(lambda: player.world.tick > 400)
    later = Player(storage=leave(player))
    assert (storage[key], later.state["notice"]) == (spoilt, "")
    assert later.app.shell.settings == player.app.shell.settings
    assert json.loads(exported(later))["unreadable"] == {key: spoilt}


def test_a_later_versions_settings_are_kept():
    player = Player()
    later = {"settings": {"music": "on", "shape": "wavy"}, "bests": {}, "badges": [1]}
    player.app.shell.saves.store.change("save", bool, lambda _: later)
    player.press(pygame.K_m)
    profile = saves_in(player.host.storage).profile
    assert profile.settings["shape"] == "flat"
    assert profile.refresh() == later | {"settings": later["settings"] | {"sound": "off"}}


@pytest.mark.parametrize("link", ["autopilot=1&speed=30", "mode=cabinet&speed=2", "mode=stress"])
def test_unattended_play_does_not_touch_the_saves(link):
    player = Player(link)
    player.press(pygame.K_SPACE)
    player.frames(300)
    assert (leave(player), player.world.tick > 0) == ({}, True)


def test_a_game_begun_from_the_menu_after_an_autopilot_link_is_saved():
    player = Player("autopilot=1")
    player.tap("Pause", "Menu", "Play")
    player.play_well()
    assert stars_in(player.host.storage)
