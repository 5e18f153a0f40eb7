"""Unfinished games."""

import pytest

from game import text
from game.formats.level_code import level_to_code, parse_level
from game.formats.upgrades import RULES_VERSION
from game.host.base import LINK_OPENED
from game.playthrough.dates import SECONDS_A_DAY
from tests.player import FakeHost, Player
from tests.saves.visits import game_key, leave, mid_rally, saved_seeds, saves_in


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


def test_a_game_has_one_copy_however_often_it_is_resumed():
    storage = leave(mid_rally("mode=run&seed=1"))
    for ticks in (700, 900):
        player = Player(storage=storage)
        player.tap("Continue")
        player.play_well(lambda player=player, ticks=ticks: player.world.tick > ticks)
        assert game_key(leave(player))


def test_continue_says_so_if_another_tab_has_just_ended_the_game():
    other = mid_rally("mode=cabinet")
    stale = Player(storage=leave(other))
    other.tap("Resume")
    other.play_badly()
    stale.host.seen = dict(stale.host.storage)  # it has not heard yet
    stale.tap("Continue")
    assert (stale.state["screen"], stale.state["notice"]) == ("menu", text.PROBLEMS["game gone"])


def test_any_number_of_games_is_kept_and_listed():
    storage = {}
    for seed in range(34):
        leave(mid_rally(f"mode=run&seed={seed}", storage, ticks=60))
    player = Player(storage=storage)
    player.tap("Games", "Previous page")
    player.tap([label for label in player.labels if label.startswith("Run")][-1], "Continue")
    assert (len(saved_seeds(storage)), player.state["mode"]) == (34, "run")


@pytest.mark.parametrize(
    "way",
    [
        ["Restart", "Start over"],
        ["Menu", "Run", "Start", "Start over"],
        ["Menu", "Games", "Run · Level 1", "Give it up", "Give it up"],
    ],
)
def test_a_run_is_given_up_only_after_asking_and_its_score_is_recorded(way):
    storage = leave(mid_rally("mode=cabinet&seed=7"))
    player = mid_rally("mode=run&seed=1", storage)
    player.tap("Pause")
    score = player.world.score
    player.tap(*way[:-1])
    assert (saved_seeds(storage), "Cancel" in player.labels) == ([1, 7], True)
    player.tap(way[-1])
    assert saved_seeds(storage) == [7]
    assert saves_in(storage).profile.best("run normal tier 1", "score") == score > 0


def test_a_daily_left_at_midnight_is_offered_with_its_date(monkeypatch):
    left = mid_rally("mode=daily")
    storage, day = leave(left), left.world.setup.seed
    monkeypatch.setattr(FakeHost, "unix_time", lambda _: (day + 1) * SECONDS_A_DAY)
    for answer, seed in (("Today's Daily", day + 1), ("Continue", day)):
        player = Player(storage=storage)
        player.tap("Daily", "Start")
        assert player.state["text"][1].startswith("Daily 2027-01-15")
        player.tap(answer)
        assert player.world.setup.seed == seed


def test_a_linked_level_resumes_from_its_link_and_leaves_continue_alone():
    own = mid_rally()
    link = f"level={level_to_code(own.app.shell.campaign.level(2))}"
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


@pytest.mark.parametrize(
    "change", [{"rules": RULES_VERSION + 1}, {"setup": {"tuning": {"gravity": 1}}}]
)
def test_a_game_from_newer_rules_is_kept_and_hides_no_other(change):
    first = mid_rally("mode=run&seed=1")
    storage, store = leave(first), first.app.shell.saves.store
    key = game_key(storage)
    document = store.read(key, bool)
    document["game"] |= change | {"setup": document["game"]["setup"] | change.get("setup", {})}
    store.put_bulky(key, bool, document)
    newer = storage[key]

    player = Player("mode=run", storage=storage)
    if "Continue" in player.labels:
        player.tap("Continue")
    assert player.state["notice"] == text.PROBLEMS["newer save"]
    later = Player(storage=leave(mid_rally("mode=cabinet", storage)))
    later.tap("Continue")
    assert (later.state["mode"], storage[key]) == ("cabinet", newer)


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


def test_a_link_that_is_reloaded_before_the_serve_is_kept_but_not_one_that_is_left():
    link = "level=" + level_to_code(parse_level("Level: Gift\nr r"))
    storage = Player(link).host.storage
    later = Player(storage=storage)
    later.tap("Continue")
    assert later.world.level.name == "Gift"
    Player(link, storage=storage).tap("Pause", "Menu")
    assert saved_seeds(storage) == []


@pytest.mark.parametrize(
    ("link", "stays"), [("mode=run", False), ("level=L2eN", True), ("autopilot=1", True)]
)
def test_only_a_demo_or_a_newer_versions_link_stays_in_the_address(link, stays):
    assert ("forget_link" not in Player(link).host.calls) == stays
