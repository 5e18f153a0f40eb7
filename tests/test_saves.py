import json
from pathlib import Path

import pygame
import pytest

from game import text
from game.host.base import FILE_OPENED, LINK_OPENED, StorageError
from game.host.desktop import DesktopHost
from game.rules import packs
from tests.player import Player

RELEASED = Path(__file__).parent / "golden" / "saves-1.json"


def mid_rally(link="", storage=None, ticks=500):
    player = Player(link, storage=storage)
    player.play_well(lambda: player.world.tick > ticks)
    return player


def leave(player):
    player.send(pygame.WINDOWFOCUSLOST)
    return player.host.storage


def test_a_first_visit_lands_in_level_1_and_a_later_one_continues_with_the_same_ball():
    first = Player()
    assert [first.state[key] for key in ("screen", "mode", "level")] == ["play", "campaign", 1]
    first.play_well(lambda: first.world.tick > 500)
    later = Player(storage=leave(first))
    assert (first.state["screen"], later.state["screen"]) == ("pause", "menu")
    later.tap("Continue")
    later.frames(80)  # still counting down
    assert (later.state["digest"], later.state["balls"]) == (
        first.state["digest"],
        first.state["balls"],
    )
    later.frames(20)
    assert later.state["tick"] > first.state["tick"]


def test_a_crash_loses_at_most_a_few_seconds():
    crashed = mid_rally(ticks=1500)
    later = Player(storage=crashed.host.storage)
    later.tap("Continue")
    assert crashed.world.tick - later.world.tick < 5 * 120


def test_a_run_left_at_the_perk_choice_comes_back_to_it():
    first = Player("mode=run&seed=3")
    first.play_well()
    later = Player(storage=first.host.storage)
    later.tap("Continue")
    assert (later.state["screen"], later.labels) == ("perks", first.labels)


def test_a_finished_game_is_not_offered_again():
    player = Player()
    player.play_well()
    later = Player(storage=player.host.storage)
    later.tap("Continue")
    assert (later.state["level"], later.state["score"]) == (2, 0)


def test_two_tabs_keep_each_others_stars_settings_and_games():
    storage = {}
    one, two = Player(storage=storage), Player("mode=cabinet", storage=storage)
    one.play_well()
    two.press(pygame.K_m)
    runs = [mid_rally(f"mode=run&seed={seed}", storage) for seed in (1, 2)]
    for tab in runs:
        leave(tab)
    saves = Player(storage=storage).app.shell.saves
    assert saves.profile.best("level 1", "stars") >= 1
    assert saves.profile.settings["sound"] == "off"
    assert sorted(game.seed for game in saves.games.saved()) == [1, 2]


def test_a_stale_tab_cannot_roll_a_game_back():
    stale = mid_rally()
    storage = leave(stale)
    ahead = Player(storage=storage)
    ahead.tap("Continue")
    ahead.play_well(lambda: ahead.world.tick > 1500)
    leave(ahead)
    stale.tap("Resume")
    stale.frames(100)
    leave(stale)
    saved = Player(storage=storage).app.shell.saves.games.saved()
    assert sorted(game.tick for game in saved) == [stale.world.tick, ahead.world.tick]
    later = Player(storage=storage)
    later.tap("Continue")
    assert len(later.labels) == 3
    later.tap("Continue")
    assert later.world.tick == ahead.world.tick


@pytest.mark.parametrize("key", ["save", "game-0"])
@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda content: content[:-5], text.SAVE_DAMAGED),
        (lambda content: content.replace('"', "'", 1), text.SAVE_DAMAGED),
        (lambda content: "[" * 100_000, text.SAVE_DAMAGED),
        (lambda content: content.replace("carom 1", "carom 2"), text.SAVE_TOO_NEW),
    ],
)
def test_an_unreadable_save_is_reported_once_and_never_overwritten(key, spoil, message):
    first = mid_rally()
    first.press(pygame.K_m)
    storage = leave(first)
    storage[key] = spoilt = spoil(storage[key])
    player = Player("mode=cabinet", storage=storage)
    assert player.state["notice"] == message
    player.press(pygame.K_m)
    player.play_well(lambda: player.world.tick > 400)
    later = Player(storage=leave(player))
    assert (storage[key], later.state["notice"]) == (spoilt, "")
    assert later.app.shell.settings == player.app.shell.settings
    assert json.loads(later.app.shell.saves.export())["unreadable"] == {key: spoilt}


def test_with_full_storage_it_plays_on_says_so_once_and_catches_up_later():
    player = Player()
    player.host.full = True
    player.play_well()
    assert player.host.spoken.count(text.STORAGE_FAILED) == 1
    player.host.full = False
    assert Player(storage=leave(player)).app.shell.saves.profile.best("level 1", "stars")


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
    assert Player(storage=player.host.storage).app.shell.saves.profile.best("level 1", "stars")


def exported(player):
    player.tap("Settings", "Export saves")
    return player.host.files["carom-saves.json"].encode()


def test_an_import_merges_and_a_bad_one_changes_nothing():
    source = Player()
    source.play_well()
    source.tap("Next level")
    source.play_well(lambda: source.world.tick > 500)
    source.tap("Pause")
    data = exported(source)

    target = mid_rally("mode=cabinet")
    before = dict(leave(target))
    for bad in (
        data[:-9],
        data.replace(b'"carom":1', b'"carom":2'),
        data.replace(b'"stars":', b'"stars":-'),
    ):
        target.open_file("saves.json", bad)
        assert "Nothing was changed" in target.state["text"][1]
        assert target.host.storage == before
        target.tap("OK")
    for _ in range(2):
        target.open_file("saves.json", b"\xef\xbb\xbf" + data + b"\r\n")
    saves = target.app.shell.saves
    assert sorted(game.mode for game in saves.games.saved()) == ["cabinet", "campaign"]
    assert saves.profile.bests == source.app.shell.saves.profile.bests


def test_an_import_pushes_out_no_game_and_says_what_it_left_out(monkeypatch):
    monkeypatch.setattr("game.saves.games.MAX_GAMES", 1)
    source, target = mid_rally("mode=run&seed=1", ticks=1500), mid_rally("mode=cabinet")
    source.tap("Pause")
    target.open_file("saves.json", exported(source))
    assert [game.mode for game in target.app.shell.saves.games.saved()] == ["cabinet"]
    assert target.state["notice"] == text.IMPORTED_IN_PART.format(count=1)


def test_an_import_counts_games_in_slots_past_the_limit(monkeypatch):
    source = mid_rally("mode=run&seed=3")
    source.tap("Pause")
    storage = leave(mid_rally("mode=run&seed=2", leave(mid_rally("mode=run&seed=1"))))
    target = Player(storage=storage)
    store = target.app.shell.saves.store
    store.write("game-0", None)  # that game has ended
    monkeypatch.setattr("game.saves.games.MAX_GAMES", 1)
    target.open_file("saves.json", exported(source))
    assert saved_seeds(storage) == [2]


def test_an_import_keeps_another_go_at_the_same_seed_but_no_earlier_copy():
    source, target = mid_rally("mode=run&seed=1"), Player("mode=run&seed=1")
    source.tap("Pause")
    target.frames(600)
    target.press(pygame.K_SPACE)
    source.open_file("saves.json", data := exported(source))
    source.tap("Back", "Resume")
    source.play_well(lambda: source.world.tick > 900)
    for player, seeds in ((source, [1]), (target, [1, 1])):
        player.open_file("saves.json", data)
        assert saved_seeds(player.host.storage) == seeds


def test_an_import_shows_on_the_open_screen_and_admits_what_could_not_be_stored():
    source = Player()
    source.play_well()
    source.tap("Menu")
    data = exported(source)
    target = Player()
    target.tap("Pause", "Menu", "Campaign")
    target.host.full = True
    target.open_file("saves.json", data)
    assert "2  Sweetheart" in target.labels
    assert target.state["notice"] == text.STORAGE_FAILED


def test_a_slow_import_cannot_be_left_half_done_and_spares_another_tabs_new_game(monkeypatch):
    monkeypatch.setattr("game.screens.waiting.WORKING_SECONDS", -1)  # one step a frame
    source = mid_rally("mode=run&seed=2", leave(mid_rally("mode=run&seed=1")))
    source.tap("Pause")
    target = Player("autopilot=1")
    storage = target.host.storage
    target.send(FILE_OPENED, name="saves.json", data=exported(source))
    target.until(lambda: saved_seeds(storage))
    assert (target.state["text"], saved_seeds(storage)) == ([text.IMPORTING], [1])

    leave(mid_rally("mode=run&seed=3", storage))
    target.press(pygame.K_ESCAPE)
    assert sorted(saved_seeds(storage)) == [1, 2, 3]
    assert target.state["notice"] == text.IMPORTED


def test_continue_does_not_open_a_game_that_has_since_taken_the_slot():
    other = mid_rally("mode=cabinet")
    stale = Player(storage=leave(other))
    other.tap("Resume")
    other.play_badly()
    leave(mid_rally("mode=campaign", other.host.storage))
    stale.tap("Continue")
    assert (stale.state["screen"], stale.state["notice"]) == ("menu", text.SAVE_GONE)
    stale.tap("Continue", "Pause")
    assert stale.state["mode"] == "campaign"


def test_a_pack_too_large_to_keep_leaves_the_kept_one():
    shelf = Player().app.shell.saves.shelf
    shelf.keep_pack("small", "r")
    shelf.keep_pack("large", "r" * 500_001)
    assert shelf.pack() == ("small", "r")


def saved_seeds(storage):
    return sorted(game.seed for game in Player(storage=storage).app.shell.saves.games.saved())


def test_no_game_gives_way_to_a_new_one_unless_the_player_agrees(monkeypatch):
    monkeypatch.setattr("game.saves.games.MAX_GAMES", 2)
    storage = {}
    for seed, ticks in ((1, 900), (2, 300)):
        leave(mid_rally(f"mode=run&seed={seed}", storage, ticks))
    Player("mode=run&seed=3", storage=storage).tap("Cancel")
    assert saved_seeds(storage) == [1, 2]
    player = Player("mode=run&seed=3", storage=storage)
    player.tap("Give it up")
    player.play_well(lambda: player.world.tick > 300)
    assert saved_seeds(leave(player)) == [1, 3]


def test_tabs_that_were_all_promised_the_last_slot_are_all_saved(monkeypatch):
    monkeypatch.setattr("game.saves.games.MAX_GAMES", 1)
    storage = {}
    tabs = [Player(f"mode=run&seed={seed}", storage=storage) for seed in (1, 2, 3)]
    for tab in tabs:
        tab.press(pygame.K_SPACE)
        leave(tab)
    assert saved_seeds(storage) == [1, 2, 3]
    tabs[1].tap("Resume")
    tabs[1].play_badly()
    assert saved_seeds(storage) == [1, 3]


def test_a_linked_level_resumes_from_its_link_and_leaves_continue_alone():
    own = mid_rally()
    link = f"level={packs.level_to_code(own.app.shell.campaign.level(2))}"
    storage = leave(own)
    guest = mid_rally(link, storage)
    leave(guest)
    for fragment, left in ((link, guest), ("", own)):
        later = Player(fragment, storage=storage)
        later.tap("Continue")
        assert later.state["digest"] == left.state["digest"]

    own.send(LINK_OPENED, parameters=guest.host.parameters)
    own.tap("Continue", "Pause", "Menu", "Resume")
    assert own.state["mode"] == "campaign"


@pytest.mark.parametrize("change", [{"rules": 2}, {"setup": {"tuning": {"gravity": 1}}}])
def test_a_game_from_newer_rules_is_kept_and_hides_no_other(change):
    first = mid_rally("mode=run&seed=1")
    storage, store = leave(first), first.app.shell.saves.store
    document = store.read("game-0", bool)
    document["game"] |= change | {"setup": document["game"]["setup"] | change.get("setup", {})}
    store.write("game-0", document)
    newer = storage["game-0"]

    player = Player("mode=run", storage=storage)
    if "Continue" in player.labels:
        player.tap("Continue")
    assert player.state["notice"] == text.SAVE_TOO_NEW
    later = Player(storage=leave(mid_rally("mode=cabinet", storage)))
    later.tap("Continue")
    assert (later.state["mode"], storage["game-0"]) == ("cabinet", newer)


def test_next_level_asks_about_a_game_left_there():
    player = Player()
    player.play_well()
    player.tap("Next level")
    player.play_well(lambda: player.world.tick > 300)
    player.tap("Pause", "Menu", "Campaign", "1  First Light")
    player.play_well()
    player.tap("Next level", "Continue")
    assert (player.state["level"], player.state["tick"] > 300) == (2, True)


def test_a_link_to_the_game_being_played_leaves_no_stale_copy():
    player = mid_rally("mode=run")
    player.send(LINK_OPENED, parameters={"mode": "run"})
    player.tap("Continue", "Pause", "Menu")
    assert "Campaign" in player.labels


def test_what_format_1_stored_still_opens_whole():
    player = Player(storage=json.loads(RELEASED.read_text()))
    saves = player.app.shell.saves
    assert (saves.profile.settings["shape"], saves.profile.best("level 1", "stars") > 0) == (
        "curved",
        True,
    )
    assert (len(saves.shelf.levels()), saves.shelf.pack()[0]) == (1, "pack.txt")
    player.tap("Continue")
    assert (player.state["mode"], player.state["level"], player.state["phase"]) == (
        "run",
        2,
        "rally",
    )
    assert (player.state["notice"], saves.store.unreadable) == ("", {})


def test_the_desktop_writes_all_of_a_save_or_none_of_it(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    host = DesktopHost({})
    host.store("save", "old")

    def fail(descriptor):
        raise OSError

    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(StorageError):
        host.store("save", "new")
    assert (host.load("save"), host.load("other")) == ("old", None)
    assert [path.name for path in host.folder.iterdir()] == ["save"]
