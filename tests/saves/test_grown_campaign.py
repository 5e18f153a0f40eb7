"""The stock campaign grows, and players of its first edition lose nothing."""

import json

import pytest

from game.folder.campaign import Campaign, record_key
from game.folder.first_edition import NAMES
from game.playthrough import progress
from tests.player import FakeHost, Player, files_of_pack
from tests.saves.editions import first_edition, grown_edition, publish_levels
from tests.saves.test_released import released, rewritten
from tests.saves.visits import leave, saves_in
from tests.screens.test_screens import at_title


def by_number(count):
    return {f"level {n}": {"stars": 1 + n % 3, "score": n} for n in range(1, count + 1)}


def by_key(count):
    content = "".join(f"Level: {name}\n{rows}\n" for name, _, rows in first_edition())
    keys = Campaign(files_of_pack(content).get).keys()
    return dict(zip(keys, by_number(count).values(), strict=False))


def stored(bests):
    save = {"save": released("saves-1.json")["save"]}
    return rewritten(save, "save", lambda document: document.update(bests=bests))


def last_open(profile):
    return profile.campaign.level(progress.last_open_level(profile)).name


@pytest.fixture
def grown(monkeypatch):
    publish_levels(monkeypatch, grown_edition())


def test_the_stock_campaign_has_each_name_of_the_first_edition_once():
    names = [level.name for level in saves_in({}).profile.campaign]
    assert [names.count(name) for name in NAMES] == [1] * 48


@pytest.mark.parametrize("quota", [float("inf"), 0])
@pytest.mark.parametrize("bests", [by_number, by_key])
@pytest.mark.parametrize(
    ("won", "expected"), [(1, "Sweetheart"), (2, "Visitor"), (3, "Butterfly"), (8, "Temple")]
)
@pytest.mark.usefixtures("grown")
def test_stars_stay_and_what_was_reached_is_open(monkeypatch, quota, bests, won, expected):
    monkeypatch.setattr(FakeHost, "quota", quota)
    storage = stored(bests(won))
    for _ in range(2):
        profile = saves_in(storage).profile
        stars = {it.name: n for it in profile.campaign if (n := progress.stars_on(profile, it))}
        assert stars == {name: 1 + n % 3 for n, name in enumerate(NAMES[:won], 1)}
        assert last_open(profile) == expected


@pytest.mark.parametrize("bests", [by_number, by_key])
@pytest.mark.usefixtures("grown")
def test_an_old_export_opens_as_much_when_its_last_win_was_only_reached_here(bests):
    player = Player(storage=stored(bests(1)))
    profile = {"settings": {}, "bests": bests(2)}
    export = {"carom": 1, "profile": profile, "games": [], "levels": []}
    player.open_file("saves.json", json.dumps(export).encode())
    assert last_open(saves_in(player.host.storage).profile) == "Visitor"


@pytest.mark.usefixtures("grown")
def test_play_starts_the_first_new_level_and_the_map_offers_the_old_one():
    player = Player(storage=stored(by_number(1)))
    player.tap("Campaign")
    assert [label[0] for label in player.labels if "  " in label] == list("1234")
    player.tap("Back", "Continue")
    assert player.state["level"] == 2


@pytest.mark.usefixtures("grown")
def test_a_new_player_skips_nothing():
    player = Player()
    player.play_well()
    assert progress.last_open_level(saves_in(leave(player)).profile) == 2


@pytest.mark.usefixtures("grown")
def test_a_first_visit_reads_only_the_level_that_it_plays():
    player = at_title()
    assert len(player.app.shell.campaign._levels) == 1


@pytest.mark.usefixtures("grown")
def test_a_game_left_on_a_redrawn_level_has_its_record_and_goes_on_from_its_new_place():
    storage = released("saves-1-every-kind.json")
    player = Player(storage={key: storage[key] for key in ("save", "game-0")})
    player.tap("Continue")
    player.play_well()
    assert f"Best {player.world.score:,}" in " ".join(player.state["text"])
    player.tap("Next level")
    assert (player.world.level.name, player.state["level"]) == ("Butterfly", 8)


def test_in_an_authors_campaign_a_number_is_todays(monkeypatch):
    publish_levels(monkeypatch, [("Sweetheart", 1, "r"), ("First Light", 1, "g"), ("C", 1, "b")])
    profile = saves_in(stored(by_number(1))).profile
    assert [profile.best(record_key(level), "stars") for level in profile.campaign] == [2, 0, 0]
    assert progress.last_open_level(profile) == 2
