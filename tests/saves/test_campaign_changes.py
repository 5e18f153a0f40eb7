"""An author changes a published campaign, and players keep what they have won."""

import pytest

from game.folder.campaign import record_key
from tests.player import FakeHost, Player, files_of_pack, own_game
from tests.saves.visits import leave, saves_in

WALLED = "# # # # #\n" * 2 + "# # r # #\n" + "# # # # #\n" * 2


@pytest.fixture
def publish(monkeypatch):
    def publish(levels):
        """Each is a name and rows, as in "One=r r|g g"."""
        content = "".join("Level: {}\n{}\n".format(*level.split("=")) for level in levels)
        content = content.replace("|", "\n")
        monkeypatch.setattr(FakeHost, "game", own_game(files_of_pack(content))["game"])

    return publish


def stars(storage):
    profile = saves_in(storage).profile
    return [profile.best(record_key(level), "stars") for level in profile.campaign]


@pytest.mark.parametrize(
    ("first", "later", "expected"),
    [
        ("A=r B=g C=b", ["New=y A=r B=g C=b"], [0, 3, 2, 0]),
        ("A=r B=g C=b", ["C=b B=g A=r"], [0, 2, 3]),
        ("A=r B=g C=b", ["New=y B=g2 A=r3 C=b"], [0, 2, 3, 0]),
        ("A=r B=g C=b", ["C=b Bee=g A=r"], [0, 2, 3]),
        ("A=r B=g C=b", ["A=r Bee=g C=b", "A=r Bee=g2 C=b"], [3, 2, 0]),
        ("A=r B=g C=b", ["B=g C=b", "C=b B=g A=r"], [0, 2, 3]),
        ("=r =g =b", ["=y =r =g =b"], [0, 3, 2, 0]),
        ("=r =g|w|y =b", ["=p =r =g2|w|y =b"], [0, 3, 2, 0]),
        ("=r =g =b", ["=g =b"], [2, 0]),
        ("A=r B=g|w|y C=b", ["A=r C=b Bee=g2|w|y"], [3, 0, 2]),
        ("A=r A=g A=b", ["A=y A=g A=b"], [0, 2, 0]),
        ("A=r B=r C=r", ["C=r A=r B=r"], [0, 3, 2]),
    ],
)
def test_stars_stay_with_their_levels(publish, first, later, expected):
    publish(first.split())
    profile = saves_in(storage := {}).profile
    for level, count in zip(profile.campaign, (3, 2), strict=False):
        profile.achieve(record_key(level), stars=count)
    for levels in later:
        publish(levels.split())
        found = stars(storage)
    assert found == expected


def test_a_new_first_level_locks_none_that_was_open_and_a_left_game_goes_on_in_order(publish):
    publish(["A=r", "B=g g g g", "C=b", "D=w"])
    player = Player()
    player.play_well()
    player.tap("Next level")
    player.play_well(lambda: player.world.board.level_ticks)
    publish(["New=y", "A=r", "B=g g g g", "C=b", "D=w"])
    later = Player(storage=leave(player))
    later.tap("Campaign")
    assert later.labels == ["Back", "1  New", "2  A", "3  B"]
    later.tap("3  B", "Continue")
    later.play_well()
    later.tap("Next level")
    assert (later.world.level.name, later.state["level"]) == ("C", 4)


def test_lightning_clears_a_brick_that_is_walled_in(publish):
    publish([f"Walled={WALLED}", "Next=r"])
    player = Player()
    player.play_well()
    assert player.world.board.level_ticks < 30 * 120
    player.tap("Next level")
    assert player.world.level.name == "Next"


def test_a_level_with_nothing_to_break_gives_no_stars_and_bars_no_way(publish):
    publish(["Empty=# . #", "Next=r"])
    player = Player()
    assert player.world.level.name == "Next"
    player.tap("Pause", "Menu", "Campaign", "1  Empty")
    player.play_well()
    assert ("0 of 3 stars" in player.state["text"], "Next level" in player.labels) == (True, True)
