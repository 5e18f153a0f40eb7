"""A boss's health, phases, armour and attacks, and the six of the campaign."""

import pytest

from game.autopilot.pilot import Autopilot
from game.formats.recorded_game import Game
from game.formats.shapes import parse_json, to_json
from game.formats.snapshot import digest
from game.rules.bricks import explode
from game.rules.commands import Command
from game.rules.content import modes
from game.rules.content.attacks import ATTACKS
from game.rules.content.styles import Style
from game.rules.effects import grant
from game.rules.hazards import safe_places
from tests.rules.worlds import campaign_levels, hit, kinds, put_ball, rally, run, run_until

BOSSES = [level for level in campaign_levels() if level.has_boss]


def wound(world):
    run(world, 40)
    return hit(world, 1)


def test_its_cores_share_their_health_and_its_fall_wins_the_level():
    world = rally("r$ r$ r3", "Boss: 3")
    hit(world, 1, 5)
    assert "wound" not in kinds(hit(world, 1))  # it is safe for a moment
    assert "phase" in kinds(wound(world))
    assert kinds(wound(world)).count("break") == 4
    assert (world.life.phase, world.board.boss_health) == ("won", 0)


def test_charges_and_blasts_wound_it_more():
    world = rally("r$ r$ r$", max_charge=3)
    world.life.balls[0].charge = 2
    hit(world, 1)
    assert (world.board.boss_health, world.life.balls[0].charge) == (17, 0)
    run(world, 40)
    explode(world, 19)
    assert world.board.boss_health == 15


def test_a_phase_starts_its_moves_from_where_things_are():
    world = rally("r$", "Boss: 6", "Phase: 2", "March: G2 right 2 in 1 s")
    wound(world)
    assert (world.board.boss_phase, world.stage.centre(19)) == (1, (200, 74))
    wound(world)
    run(world, 60)
    assert (world.board.boss_phase, world.stage.centre(19)) == (2, (228, 74))


def test_armour_grows_back_without_anything_to_earn():
    world = rally("r$ . . . .", "rl", "Regrow: G3 after 2 s", drop_chance=1)
    hit(world, 2)
    before, world.life.drops = (world.score, [], world.life.hit_tick), []
    assert "grow" not in kinds(run(world, 239))
    assert "grow" in kinds(run(world, 1))
    assert "break" in kinds(hit(world, 2))
    assert (world.score, world.life.drops, world.life.hit_tick) == before


def test_without_a_core_nothing_grows_back_or_attacks():
    world = rally("r", "Regrow: G2 after 1 s", "Attack: beam every 1 s")
    hit(world, 1)
    assert run(world, 400) == []


@pytest.mark.parametrize("name", ATTACKS)
def test_an_attack_is_announced_and_costs_a_struck_paddle_its_meter(name):
    world = rally("r$", f"Attack: {name} every 2 s", meter_size=10)
    run_until(world, "warning")
    world.meter, announced, (_, left, right) = 5, world.tick, world.life.hazards[0]
    run_until(world, "struck", Command(round(left + right)))
    assert world.tick - announced >= 0.9 * 120
    assert (list(world.life.effects), world.meter, world.lives) == ([ATTACKS[name].effect], 0, 3)


@pytest.mark.parametrize("name", ATTACKS)
@pytest.mark.parametrize("x", [0, 120, 200, 400])
@pytest.mark.parametrize("width", [60, 135])
def test_an_attack_can_be_dodged_from_anywhere(name, x, width):
    world = rally("r$", f"Attack: {name} every 2 s", paddle_width=width)
    run(world, 240, Command(2 * x))
    (start, end), *_ = safe_places(world.life.hazards, width)
    assert "struck" not in kinds(run(world, 200, Command(round(start + end))))


def test_attacks_take_turns():
    world = rally("r$", "Attack: beam every 4 s", "Attack: jaws every 2 s")
    counts = []
    for _ in range(4):
        run_until(world, "warning")
        counts.append(len(world.life.hazards))
        run_until(world, "strike")
        put_ball(world, 380, 480, 0, -1e-3)
    assert counts == [1, 2, 1, 2]


def test_an_attack_waits_for_a_falling_ball_and_half_a_second_more():
    world = rally("r$", "Attack: beam every 2 s")
    run_until(world, "warning")
    run(world, 100)
    put_ball(world, 200, 420, 10, 260)
    assert "strike" not in kinds(run_until(world, "paddle") + run(world, 58))
    assert "strike" in kinds(run(world, 3))


def test_lightning_leaves_a_boss_to_the_player():
    world = rally("r$", "r " * 13, help_share=0.9)
    grant(world, "pierce")
    for column in range(5):
        hit(world, 2, column)
    assert "lightning" not in kinds(run(world, 500))


def test_each_world_ends_in_a_boss_with_something_new_in_each_phase():
    assert campaign_levels()[11::12] == BOSSES
    assert [{cue.phase for cue in level.script.cues} for level in BOSSES] == [{1, 2, 3}] * 6


def test_at_least_thirty_levels_use_things():
    old_kinds = {"plain", "tough", "armoured", "explosive", "healing", "hidden", "stone", "steel"}
    with_things = [
        level
        for level in campaign_levels()
        if level.script.moves or {brick.kind.id for brick in level.cells if brick} - old_kinds
    ]
    assert len(with_things) >= 30


@pytest.mark.parametrize("level", BOSSES, ids=lambda level: level.name)
def test_a_fight_resumes_from_a_save_in_mid_attack(level):
    game, pilot = Game(modes.campaign(2, Style(), level, 12)), Autopilot()
    while not (game.world.life.hazards and game.world.board.boss_phase > 1):
        assert game.world.in_play
        game.advance(pilot.command(game.world))
    resumed = Game.from_record(parse_json(to_json(game.to_record())))
    assert resumed.world.life.hazards == game.world.life.hazards
    for _ in range(2000):
        command = pilot.command(game.world)
        assert resumed.advance(command) == game.advance(command)
    assert digest(resumed.world) == digest(game.world)
