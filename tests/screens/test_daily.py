"""The screen before the Daily, its streak, and its result."""

import datetime

import pytest

from game.playthrough import records, streak
from game.playthrough.dates import date_of, day_from
from game.rules.content import modes
from game.rules.world import World
from game.text import perks as names
from game.text import progress as words
from tests.player import Player
from tests.saves.visits import leave, mid_rally, saves_in
from tests.screens.runs import DAY, all_text, clear_levels, lose, lost_game, move_to_day, won_game
from tests.screens.test_screens import at_title


def played_on(*days):
    storage = {}
    for day in days:
        move_to_day(day)
        lost_game("daily", storage)
    return storage


def streaks_on(day, storage):
    move_to_day(day)
    profile = saves_in(storage).profile
    return streak.current_streak(profile), streak.longest_streak(profile)


def test_a_date_reads_back_as_its_day():
    for day in range(0, 60_000, 7):
        assert day_from(str(datetime.date(1970, 1, 1) + datetime.timedelta(day))) == day
    assert {day_from(it) for it in ("", "2027-02-30", "2027-1-5", "soon", "9" * 99)} == {None}


def test_a_streak_stands_until_a_whole_day_is_missed():
    storage = played_on(DAY - 5, DAY - 4, DAY - 3, DAY - 1, DAY, DAY)
    assert [streaks_on(DAY + n, storage) for n in range(3)] == [(2, 3), (2, 3), (0, 3)]


def test_days_played_under_the_released_version_count():
    storage = {}
    for day in (DAY - 2, DAY - 1):
        saves_in(storage).profile.achieve(f"daily {date_of(day)}", score=700, level=2, combo=9)
    assert "2-day streak" in all_text(lost_game("daily", played_on(DAY - 1, DAY)))
    assert "3-day streak" in all_text(lost_game("daily", storage))


def test_a_daily_finished_days_late_does_not_mend_a_streak():
    profile = saves_in({}).profile
    for day in (DAY - 2, DAY - 1, DAY + 1):
        records.record(profile, World(modes.daily(day)))
    assert streak.days_played(profile) == {DAY - 1}


@pytest.mark.parametrize(
    ("days", "shown"),
    [
        ([], "Today's is waiting"),
        ([DAY - 2, DAY - 1], "Day 3 is waiting"),
        ([DAY - 1, DAY], "2-day streak"),
        ([DAY - 2], "Today's is waiting"),
    ],
)
def test_the_title_shows_the_streak_or_that_today_is_waiting(days, shown):
    storage = played_on(*days)
    move_to_day(DAY)
    assert f"Daily: {shown}" in all_text(Player(storage=storage) if days else at_title())


def test_the_screen_names_the_rule_and_the_paddle_that_are_then_played():
    player = at_title()
    player.tap("Daily")
    said = all_text(player)
    assert "Share result" not in player.labels
    player.tap("Start")
    plan = player.world.setup.plan
    assert all(it in said for it in (*names.DAILY_RULES[plan.rule], names.PADDLES[plan.paddle]))


def test_a_screen_left_open_past_midnight_starts_the_new_day():
    player = at_title()
    player.tap("Daily")
    move_to_day(DAY + 1)
    player.tap("Start")
    assert player.world.setup.seed == DAY + 1


def test_todays_unfinished_daily_is_offered():
    left = mid_rally("mode=daily")
    player = Player(storage=leave(left))
    player.tap("Daily", "Continue")
    assert player.state["digest"] == left.state["digest"]


def test_the_result_has_a_symbol_for_each_level_and_can_be_shared_again_days_later():
    player = Player("mode=daily")
    clear_levels(player, 4)
    clear_levels(player, seconds=300)
    clear_levels(player, lives_lost=1)
    lose(player)
    player.tap("Share result")
    rule, score = names.DAILY_RULES[player.world.setup.plan.rule][0], player.world.score
    assert player.host.shared[0].splitlines() == [
        f"Carom Daily 2027-01-15 · {rule}",
        "⭐⭐⭐⭐🟩 🔶❌▫️▫️▫️ ▫️▫️▫️▫️▫️",
        f"Level 7 · {score:,} points",
        "https://example.test/carom/#mode=daily",
    ]
    later = Player(storage=lost_game("daily", player.host.storage).host.storage)
    later.tap("Daily", "Share result", "Back")
    move_to_day(DAY + 3)
    later.tap("Records", "Daily · 2027-01-15", "Share result")
    assert later.host.shared == player.host.shared * 2


def test_a_won_daily_is_over_and_says_so():
    player = won_game("daily")
    assert (player.state["text"][0], "Go on" in player.labels) == (words.VICTORY(), False)
    player.tap("Share result")
    assert f"{words.VICTORY()} · " in player.host.shared[0]
    assert saves_in(player.host.storage).games.saved() == []
