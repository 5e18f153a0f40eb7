from statistics import median

import pytest

from game.rules import modes
from game.rules.autopilot import BEGINNER, EXPERT, Autopilot
from game.rules.chance import Chance
from game.rules.game import Game
from game.rules.records import parse_json, to_json
from game.rules.replay import replay_from_code, replay_to_code, verify
from game.rules.snapshot import digest, world_to_record
from game.rules.trial import Trial
from tests.rules.worlds import campaign_levels, generated_setup, soak, wild_commands, wild_game


@pytest.mark.parametrize("seed", range(24))
def test_random_perks_and_drops_keep_the_invariants(seed):
    ticks, problem = soak(seed, 8000)
    assert problem == ""
    assert ticks > 1000


@pytest.mark.parametrize("seed", range(8))
def test_resuming_at_random_ticks_is_the_same_as_playing_on(seed):
    game, resumed, chance = wild_game(seed), wild_game(seed), Chance(seed)
    for _, command in zip(range(9000), wild_commands(game, seed), strict=False):
        if chance.happens(0.004) or game.world.offer:
            resumed = Game.from_record(parse_json(to_json(resumed.to_record())))
        game.advance(command)
        resumed.advance(command)
    assert to_json(resumed.to_record()) == to_json(game.to_record())
    assert digest(verify(replay_from_code(replay_to_code(resumed.replay())))) == digest(game.world)


def test_a_save_holds_every_part_of_a_world():
    world = wild_game(1).world
    derived = {"setup", "tuning", "levels", "bricks_at_start", "paddle_before", "paddle_range"}
    assert set(vars(world)) - set(world_to_record(world)) == derived | {
        "arena",
        "feel",
        "width_scale",
    }


def test_the_autopilot_clears_every_campaign_level():
    levels = campaign_levels()
    setups = [modes.campaign(1, modes.Style(), level, n) for n, level in enumerate(levels, 1)]
    worlds = [Trial(setup).play_out().world for setup in setups]
    assert [w.level.name for w in worlds if w.phase != "won" or w.lives_lost >= 3] == []
    assert [level.palette for level in levels] == sorted([1, 2, 3, 4, 5, 6] * 8)


@pytest.mark.parametrize("seed", range(10))
def test_the_autopilot_clears_generated_levels(seed):
    assert [n for n in range(1, 21) if not Trial(generated_setup(seed, n)).play_out().cleared] == []


def test_a_run_gets_harder_in_spite_of_its_perks():
    def play(number):
        trials = [Trial(generated_setup(seed, number), BEGINNER).play_out() for seed in range(9)]
        return median(t.seconds for t in trials), sum(t.world.lives_lost for t in trials)

    (_, lost_early), (seconds, lost_late) = play(3), play(18)
    assert 40 <= seconds <= 120
    assert lost_late > 3 * lost_early


def test_a_beginner_loses_more_balls_than_an_expert():
    def lost(skill):
        setups = [modes.custom(n, modes.Style("hard"), campaign_levels()[n]) for n in range(6)]
        return sum(Trial(setup, skill).play_out().world.lives_lost for setup in setups)

    assert lost(BEGINNER) > lost(EXPERT) + 2


def test_the_autopilot_does_not_touch_the_world():
    game, pilot = wild_game(3), Autopilot()
    for _ in range(1500):
        before = to_json(world_to_record(game.world))
        command = pilot.command(game.world)
        assert to_json(world_to_record(game.world)) == before
        game.advance(command)
