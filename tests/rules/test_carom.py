"""Charges, what they plough and pay, and the meter."""

from statistics import mean

from game.autopilot.pilot import EXPERT, STRAIGHT_SHOOTER
from game.autopilot.trial import Trial
from game.rules.commands import PRESS, Command
from game.rules.content import modes
from game.rules.content.styles import Style
from game.rules.effects import grant
from game.rules.world import World
from tests.rules.worlds import campaign_levels, hit, kinds, land, put_ball, rally, run, run_until

CAROM = {"max_charge": 3, "carom_points": 2, "meter_size": 5}


def bank(world, times=1):
    for _ in range(times):
        put_ball(world, 390, 480, 200, -160)
        run_until(world, "wall")
    return world.life.balls[0]


def test_each_wall_before_the_first_brick_is_a_charge_up_to_three():
    world = rally(**CAROM)
    assert [bank(world).charge for _ in range(4)] == [1, 2, 3, 3]


def test_steel_a_bumper_and_a_deflector_are_cushions_and_the_ceiling_is_none():
    for thing in "#@/":
        world = rally(thing, **CAROM)
        put_ball(world, 198, 130, 10, -260)
        run_until(world, "charge", most=40)
    put_ball(world, 300, 12, 20, -260)
    assert kinds(run_until(world, "wall")) == ["wall"]


def test_each_charge_ploughs_one_brick_and_every_bank_raises_the_whole_shot():
    world = rally("r", "r", "r3", "r3", **CAROM)
    bank(world, 2)
    put_ball(world, 198, 160, 10, -260)
    points = [event.value for event in run(world, 50) if event.kind == "break"]
    assert points == [10 * 5, 12 * 5, 14 * 5]
    assert (world.board.bricks_left, world.life.balls[0].body.vy > 0) == (2, True)


def test_a_wall_after_the_first_brick_is_no_charge_until_the_next_return():
    world = rally("r", **CAROM)
    hit(world, 1)
    assert bank(world).charge == 0
    land(world)
    assert bank(world).charge == 1
    land(world)
    assert (world.life.balls[0].charge, world.life.balls[0].banks) == (0, 0)


def test_cabinet_has_no_carom_and_no_meter():
    world = World(modes.cabinet(1))
    run(world, 1, Command(action=PRESS))
    assert bank(world).charge == 0
    run_until(world, "break")
    assert world.meter == 0


def test_a_press_fires_the_special_only_with_a_full_meter_which_it_does_not_refill():
    world = rally("r " * 13, "r " * 13, **CAROM)
    for column in range(5):
        assert "special" not in kinds(run(world, 1, Command(action=PRESS)))
        events = hit(world, 2, column)
    assert "meter full" in kinds(events)
    assert "special" in kinds(run(world, 1, Command(action=PRESS)))
    put_ball(world, 380, 480, 0, -1e-3)
    assert (kinds(run(world, 110)).count("break"), world.meter) == (2, 0)


def test_a_press_that_lets_go_of_a_ball_keeps_the_special():
    world = rally(**CAROM)
    world.meter = 5
    grant(world, "catch")
    land(world)
    assert "serve" in kinds(run(world, 1, Command(action=PRESS)))
    assert world.has_special


def test_a_pilot_that_banks_clearly_outscores_one_that_shoots_straight():
    def score(skill):
        setups = [modes.custom(n, Style(), level) for n, level in enumerate(campaign_levels()[:11])]
        return mean(Trial(setup, skill).play_out().world.score for setup in setups)

    assert score(EXPERT) > 1.25 * score(STRAIGHT_SHOOTER)


def test_a_reinforced_brick_stands_up_to_one_charged_blow():
    world = rally("r6")
    world.life.balls[0].charge = 3
    hit(world, 1)
    assert (world.board.health[19], world.life.balls[0].charge) == (3, 0)
