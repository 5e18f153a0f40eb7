"""Feats, and what they open."""

import pytest

from game.autopilot.pilot import EXPERT, Autopilot
from game.folder.campaign import record_key
from game.playthrough import feats, records, setups
from game.playthrough.feats import FEATS
from game.playthrough.news import NO_NEWS, take_news
from game.playthrough.unlocks import TIER_SETTING, UNLOCKS, Standing
from game.rules import offers
from game.rules.content import modes
from game.rules.content.paddles import PADDLES
from game.rules.content.perks import FAMILIES, RUN_PERKS
from game.rules.content.styles import Style
from game.rules.content.tiers import TIERS
from game.rules.state import Clear
from game.rules.step import step
from game.rules.world import World
from game.text import progress as words
from tests.player import Player
from tests.saves.test_released import released
from tests.saves.visits import saves_in
from tests.screens.runs import (
    clear_levels,
    lose,
    lost_game,
    profile_of,
    with_everything_open,
    won_game,
)

NEWCOMER = Standing([], 0, 1)


def test_every_feat_has_words_and_every_unlock_a_feat_and_a_prize():
    assert list(words.FEATS) == list(FEATS)
    assert len({name for name, _ in words.FEATS.values()}) == len(FEATS) >= 30
    assert len({unlock[:2] for unlock in UNLOCKS}) == len(UNLOCKS)
    for unlock in UNLOCKS:
        assert unlock.id in (PADDLES if unlock.kind == "paddle" else RUN_PERKS)
        assert unlock.feat in FEATS


def test_a_newcomer_has_one_paddle_half_of_the_perks_and_a_build_in_each_family():
    usable = [perk for perk in RUN_PERKS.values() if NEWCOMER.can_use(perk.id)]
    assert len(RUN_PERKS) / 2 <= len(usable) < len(RUN_PERKS)
    for family in FAMILIES:
        evolves = [bool(perk.parents) for perk in usable if perk.family == family]
        assert (evolves.count(False) >= 5, evolves.count(True)) == (True, 1), family
    assert [name for name in PADDLES if not NEWCOMER.lock_on("paddle", name)] == ["lancer"]


def test_a_run_has_only_the_perks_that_are_open():
    locked = {unlock.id for unlock in UNLOCKS if unlock.kind == "perk"}
    assert not locked & set(setups.for_run(saves_in({})).perks)
    assert set(setups.for_run(saves_in(with_everything_open())).perks) == set(RUN_PERKS)


def test_each_of_the_first_three_runs_unlocks_something_however_badly_it_goes():
    first_visit, counts = Player(), []
    first_visit.play_well()
    storage = first_visit.host.storage
    for _ in range(3):
        standing = Standing.of(profile_of(lost_game(storage=storage)))
        counts.append(sum(map(standing.has, UNLOCKS)))
    assert counts == [1, 2, 3]


def test_stars_from_the_released_version_count_at_once():
    profile = saves_in(released("saves-1-every-kind.json")).profile
    standing = Standing.of(profile)
    opened = [unlock for unlock in UNLOCKS if standing.has(unlock)]
    assert opened == [unlock for unlock in UNLOCKS if 0 < unlock.stars <= standing.stars] != []


def test_all_the_stars_open_every_paddle_and_earn_the_campaigns_feats():
    profile = saves_in({}).profile
    profile.achieve_all({record_key(it): {"stars": 3, "reached": 1} for it in profile.campaign})
    standing = Standing.of(profile)
    assert all(standing.has(it) for it in UNLOCKS if it.stars or it.kind == "paddle")
    assert standing.feats == ["stargazer", "homecoming"]


def clears(*lives_lost, quick=0):
    return [Clear(lost, 1, 1, index < quick) for index, lost in enumerate(lives_lost)]


def counts(world):
    profile = saves_in({}).profile
    records.record(profile, world)
    return {name: feat.progress(profile) for name, feat in FEATS.items() if feat.in_run}


def test_what_the_levels_of_a_run_count_for():
    world = World(modes.run(1, Style()))
    world.run.clears = clears(0, 0, 1, 0, 0, 0, 2, 0, quick=2)
    expected = {"deep run": 8, "untouchable": 3, "sprinter": 2, "comeback": 2, "day won": 0}
    assert counts(world).items() >= expected.items()


def test_what_a_build_counts_for():
    world = World(modes.run(1, Style()))
    world.perks.clear()
    evolution = next(perk for perk in RUN_PERKS.values() if perk.parents)
    stranger = next(it for it in RUN_PERKS.values() if it.family != evolution.family)
    for name in (*evolution.parents, evolution.id, stranger.id, stranger.id):
        offers.take_perk(world, name)
    assert counts(world).items() >= {"apex": 1, "specialist": 3, "all-rounder": 1}.items()


@pytest.mark.parametrize(
    ("paddle", "feat"),
    [
        ("lancer", "bank job"), ("sapper", "wrecker"), ("tesla", "stormbringer"),
        ("shepherd", "juggler"), ("gunship", "trigger happy"), ("warden", "safe hands"),
    ],
)  # fmt: skip
def test_each_familys_feat_moves_in_a_level_played_with_its_paddle(paddle, feat):
    world, pilot = World(modes.run(1, Style(), 1, paddle)), Autopilot(EXPERT)
    while not (world.run.clears or world.over):
        step(world, pilot.command(world))
    assert feats.counts_in(world)[FEATS[feat].key][feats.COUNT] > 1


def test_a_worse_run_takes_no_progress_away():
    storage = lost_game(levels=3).host.storage
    assert FEATS["deep run"].progress(profile_of(lost_game(storage=storage, levels=1))) == 3


def test_no_feat_asks_for_more_balls_than_a_run_allows():
    assert FEATS["juggler"].goal <= modes.run(1, Style()).tuning.max_balls


def test_each_win_opens_the_next_tier_up_to_the_last():
    storage, opened = {}, []
    for tier in TIERS:
        saves_in(storage).profile.choose({TIER_SETTING: str(tier)})
        won_game(storage=storage).tap("Finish")
        opened.append(Standing.of(saves_in(storage).profile).tier)
    assert opened == [*list(TIERS)[1:], len(TIERS)]
    assert {"climber", "summit"} <= set(Standing.of(saves_in(storage).profile).feats)
    assert FEATS["full fleet"].progress(saves_in(storage).profile) == 1


def test_a_won_daily_opens_no_tier():
    standing = Standing.of(profile_of(won_game("daily")))
    assert (standing.tier, "day won" in standing.feats) == (1, True)


def test_news_is_told_once_between_two_tabs():
    storage = released("saves-1-every-kind.json")
    first, second = saves_in(storage), saves_in(storage)
    assert take_news(first.profile).unlocks
    second.catch_up()
    assert take_news(second.profile) == NO_NEWS


def test_a_sped_up_game_a_demo_and_a_replay_earn_nothing():
    player = Player("mode=daily&speed=2")
    clear_levels(player)
    lose(player)
    assert "Next:" not in player.app.shell.top.spoken()
    demo = Player("mode=run&seed=1&autopilot=1&speed=100")
    demo.until(lambda: demo.world.number > 1)
    played = Player("mode=run&seed=1")
    played.play_badly()
    viewer = Player(f"replay={played.state['replay']}&speed=100")
    viewer.until(lambda: viewer.state["screen"] == "results")
    assert [it.host.storage for it in (player, demo, viewer)] == [{}, {}, {}]
