"""The history of Runs: its limits, two tabs, exports, and what a later version wrote."""

import json

import pytest

from game import text
from game.playthrough import progress, streak
from game.playthrough.unlocks import Standing
from game.saves import backup
from game.saves.history import MAX_DAYS, MAX_RUNS, MAX_STORED, PastRun
from tests.player import Player
from tests.saves.test_released import rewritten
from tests.saves.visits import exported, saves_in
from tests.screens.runs import DAY, all_text, clear_levels, lose, lost_game, profile_of, won_game
from tests.screens.test_screens import at_title

RUN = PastRun("a", 1e9, "run", 1, "normal", 1, "lancer", "", "lost", 2, 500, "px", {"twin": 2})


def history_in(storage):
    return saves_in(storage).profile.history.runs()


def test_it_keeps_the_latest_runs_and_the_best_of_the_latest_dailies():
    history = saves_in({}).profile.history
    for day in range(MAX_DAYS + 3):
        for score in (900, 100):
            name = f"{day} {score}"
            history.add(RUN._replace(id=name, ended_at=day, mode="daily", seed=day, score=score))
    for number in range(MAX_RUNS + 3):
        history.add(RUN._replace(id=str(number), ended_at=1e9 + number))
    runs = history.runs()
    assert [int(run.id) for run in runs[:MAX_RUNS]] == list(range(MAX_RUNS + 2, 2, -1))
    assert [(run.seed, run.score) for run in runs[MAX_RUNS:]] == [
        (day, 900) for day in range(MAX_DAYS + 2, 2, -1)
    ]


def test_a_won_daily_is_better_than_a_higher_score():
    history = saves_in({}).profile.history
    history.add(RUN._replace(id="won", mode="daily", result="won", score=1))
    history.add(RUN._replace(id="lost", mode="daily", score=2))
    assert history.best_dailies()[RUN.seed].id == "won"


@pytest.mark.parametrize("is_full", [False, True])
def test_the_runs_of_two_tabs_add_up(is_full):
    storage = {}
    tabs = [Player(f"mode=run&seed={seed}", storage=storage) for seed in (1, 2)]
    tabs[0].host.full = is_full
    for tab in tabs:
        lose(tab)
    tabs[0].host.full = False
    tabs[0].app.shell.saves.catch_up()
    assert [run.seed for run in history_in(storage)] == [2, 1]
    assert progress.runs_played(saves_in(storage).profile) == 2


def test_a_victory_that_two_tabs_finish_is_there_once():
    first = won_game()
    second = Player(storage=first.host.storage)
    second.tap("Continue")
    for tab in (second, first):
        tab.tap("Finish")
    assert [run.result for run in history_in(first.host.storage)] == ["won"]


def test_a_run_that_is_given_up_is_listed_but_unlocks_nothing():
    player = Player("mode=run")
    clear_levels(player)
    player.take_first_choices()
    player.tap("Pause", "Restart", "Start over")
    assert [(run.result, run.level) for run in history_in(player.host.storage)] == [("left", 2)]
    assert Standing.of(profile_of(player)).feats == []


def test_an_export_carries_all_of_it_and_adds_to_what_is_there_once():
    source = won_game(storage=lost_game("daily").host.storage)
    target = lost_game()
    for _ in range(2):
        target.open_file("saves.json", exported(source))
    here, there = saves_in(target.host.storage).profile, profile_of(source)
    assert here.history.runs()[1:] == there.history.runs()
    assert set(Standing.of(here).feats) >= set(Standing.of(there).feats)
    assert (Standing.of(here).tier, streak.days_played(here)) == (2, {DAY})
    assert progress.runs_played(here) == 3


def test_the_profile_keeps_to_the_shape_and_the_limits_that_were_released():
    player = won_game(storage=won_game("daily").host.storage)
    profile = json.loads(exported(player))["profile"]
    assert set(profile) == {"settings", "bests"}
    assert max(map(len, profile["bests"].values())) <= backup.MAX_FIGURES
    assert {type(it) for best in profile["bests"].values() for it in best.values()} == {int}
    assert not any("stars" in best for best in profile["bests"].values())


def with_history(*runs, **changes):
    export = json.loads(exported(at_title()))
    return json.dumps(export | {"history": [run._asdict() | changes for run in runs]}).encode()


@pytest.mark.parametrize(
    "change",
    [{"score": -1}, {"marks": "p" * 61}, {"perks": {"twin": 10**6}}, {"tier": "1"}, {"id": None}],
)
def test_an_export_with_a_damaged_run_changes_nothing(change):
    player = at_title()
    player.open_file("saves.json", with_history(RUN, **change))
    assert text.PROBLEMS["damaged export"].format(source="saves.json") in player.state["text"]
    assert player.host.storage == {}


def test_an_export_with_too_many_runs_is_refused():
    player = at_title()
    player.open_file("saves.json", with_history(*[RUN] * (MAX_STORED + 1)))
    assert (player.state["text"][0], player.host.storage) == (text.CANNOT_OPEN(), {})


def test_a_run_from_a_wrong_clock_does_not_stay_on_top():
    player = at_title()
    player.open_file("saves.json", with_history(RUN, ended_at=9e11))
    lost_game(storage=player.host.storage)
    assert [run.id == RUN.id for run in history_in(player.host.storage)] == [False, True]


def test_a_later_versions_run_is_shown_and_kept_whole():
    later = {"mode": "daily", "paddle": "oar", "rule": "fog", "result": "", "tier": 12}
    later |= {"marks": "pz", "perks": {"gravity": 1, "twin": 1}, "medals": 3}
    player = at_title()
    player.open_file("saves.json", with_history(RUN, **later))
    player.tap_id("records", "history", "run-1", "share-result")
    assert "oar" in all_text(player)
    lost_game(storage=player.host.storage)
    assert json.loads(exported(player))["history"][1] == RUN._asdict() | later


def test_a_damaged_history_is_set_aside_and_takes_no_unlock_with_it():
    storage = rewritten(lost_game().host.storage, "history", lambda runs: runs.append(7))
    damaged = storage["history"]
    assert "debut" in Standing.of(saves_in(storage).profile).feats
    lost_game(storage=storage)
    assert (len(history_in(storage)), storage["history"]) == (1, damaged)
