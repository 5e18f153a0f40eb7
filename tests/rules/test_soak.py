import pytest

from game.autopilot.pilot import BEGINNER, EXPERT, Autopilot
from game.autopilot.trial import Trial
from game.chance import Chance
from game.formats.recorded_game import Game
from game.formats.replay import replay_from_code, replay_to_code, verify
from game.formats.shapes import parse_json, to_json
from game.formats.snapshot import NOT_SAVED, digest, world_to_record
from game.rules.acts import RUN_LEVELS
from game.rules.content import modes
from game.rules.content.paddles import PADDLES
from game.rules.content.perks import FAMILIES, RUN_PERKS
from game.rules.content.styles import Style
from tests.bench.runs import Job, play
from tests.rules.wild import soak, wild_commands, wild_game
from tests.rules.worlds import campaign_levels


@pytest.mark.parametrize("seed", range(32))
def test_random_perks_drops_and_things_keep_the_invariants(seed):
    ticks, problem = soak(seed, 6000, crowded=seed % 2)
    assert problem == ""
    assert ticks > 1000


@pytest.mark.parametrize("seed", range(8))
def test_resuming_at_random_ticks_is_the_same_as_playing_on(seed):
    game, resumed = [wild_game(seed, crowded=seed % 2) for _ in range(2)]
    chance = Chance(seed)
    for _, command in zip(range(9000), wild_commands(game, seed), strict=False):
        if chance.happens(0.004) or game.world.board.offer:
            resumed = Game.from_record(parse_json(to_json(resumed.to_record())))
        game.advance(command)
        resumed.advance(command)
    assert to_json(resumed.to_record()) == to_json(game.to_record())
    assert digest(verify(replay_from_code(replay_to_code(resumed.replay())))) == digest(game.world)


def test_a_save_holds_every_part_of_a_world():
    game, pilot = wild_game(1), Autopilot()
    while not (game.world.perks and game.world.life.effects):
        game.advance(pilot.command(game.world))
    world, resumed = game.world, Game.from_record(parse_json(to_json(game.to_record()))).world
    names = [name for part in (world, world.run, world.board, world.life) for name in vars(part)]
    assert len(names) == len(set(names))  # they share one record
    assert set(NOT_SAVED) <= {*names, *vars(world.life.balls[0])}
    for name in ("tuning", "strengths", "functions", "feel", "paddle_range", "levels"):
        assert getattr(resumed, name) == getattr(world, name)
    assert (resumed.arena.floor, resumed.stage.cells) == (world.arena.floor, world.stage.cells)


def test_the_autopilot_clears_every_campaign_level():
    levels = campaign_levels()
    setups = [modes.campaign(1, Style(), level, n) for n, level in enumerate(levels, 1)]
    worlds = [Trial(setup).play_out().world for setup in setups]
    assert [w.level.name for w in worlds if w.life.phase != "won" or w.board.lives_lost >= 3] == []
    assert [level.palette for level in levels] == sorted([1, 2, 3, 4, 5, 6] * 12)


@pytest.mark.parametrize("taste", ["carom", "swarm", "guns"])
def test_the_expert_wins_a_run(taste):
    result = play(Job(len(taste), "expert", taste))
    assert (result.is_won, result.level) == (True, RUN_LEVELS)


@pytest.mark.parametrize("seed", range(6))
def test_a_run_with_a_plan_resumes_anywhere_and_replays(seed):
    setup = modes.run(seed, Style(), 1 + seed, list(PADDLES)[seed])
    gifts = [
        row.id for row in RUN_PERKS.values() if row.family == FAMILIES[seed] and not row.parents
    ]
    setup = setup._replace(plan=setup.plan._replace(gifts=tuple(gifts), weight=0.5))
    game, resumed, chance = Game(setup), Game(setup), Chance(seed)
    for _, command in zip(range(8000), wild_commands(game, seed), strict=False):
        if chance.happens(0.05 if game.world.is_choosing else 0.004):
            resumed = Game.from_record(parse_json(to_json(resumed.to_record())))
        game.advance(command)
        resumed.advance(command)
    assert game.world.run.routes or game.world.over
    assert to_json(resumed.to_record()) == to_json(game.to_record())
    assert digest(verify(replay_from_code(replay_to_code(resumed.replay())))) == digest(game.world)


def test_a_beginner_loses_more_balls_than_an_expert():
    def lost(skill):
        setups = [modes.custom(n, Style("hard"), campaign_levels()[n]) for n in range(6)]
        return sum(Trial(setup, skill).play_out().world.board.lives_lost for setup in setups)

    assert lost(BEGINNER) > lost(EXPERT) + 2


def test_the_autopilot_does_not_touch_the_world():
    game, pilot = wild_game(3, crowded=True), Autopilot()
    for _ in range(1500):
        before = to_json(world_to_record(game.world))
        command = pilot.command(game.world)
        assert to_json(world_to_record(game.world)) == before
        game.advance(command)
