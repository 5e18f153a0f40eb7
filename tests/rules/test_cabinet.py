from math import atan2, degrees

import pytest

from game.autopilot.trial import Trial
from game.rules.commands import PRESS, Command
from game.rules.content import modes
from game.rules.step import step
from game.rules.timestep import Timestep
from game.rules.world import World
from tests.rules.worlds import kinds, put_ball, run, run_until, speed_of


def served(seed=7):
    world = World(modes.cabinet(seed))
    step(world, Command(action=PRESS))
    return world


def test_the_wall_is_eight_by_four_and_flush_from_the_corner():
    world = World(modes.cabinet(7))
    assert (world.board.bricks_left, world.lives, world.paddle.width) == (32, 3, 60)
    assert world.arena.grid.box(0) == (0, 0, 50, 20)
    assert world.arena.grid.box(31) == (350, 60, 400, 80)


def test_the_ball_waits_for_a_tap_and_leaves_at_four_units_a_tick():
    world = World(modes.cabinet(7))
    run(world, 600)
    assert world.life.phase == "serve"
    balls = [served(seed).life.balls[0] for seed in range(300)]
    turns = [degrees(atan2(ball.body.vx, -ball.body.vy) - atan2(2, 2.8)) for ball in balls]
    assert -11 <= min(turns) < -10
    assert 10 < max(turns) <= 11
    assert all(speed_of(ball) == pytest.approx(4 * 60) for ball in balls)


def test_the_paddle_eases_to_the_finger_and_its_left_edge_stays_within_0_and_340():
    world, lefts = served(), []
    for target in (0, 800):
        for _ in range(12):
            step(world, Command(target))
            lefts.append(world.paddle.x - 30)
    assert (min(lefts), max(lefts)) == pytest.approx((0, 340))
    assert 0 < lefts[2] < lefts[1] < lefts[0]


def test_on_a_seam_only_the_left_brick_breaks():
    world = served()
    put_ball(world, 100, 88, 0, -240)
    run(world, 2)
    assert (world.board.health[25], world.board.health[26], world.score) == (0, 1, 10)


def test_one_brick_breaks_in_a_tick_even_in_an_inside_corner():
    world = served()
    world.board.health[26:28] = [0, 0]
    put_ball(world, 107, 67, -170, -170)
    assert kinds(run(world, 1)).count("break") == 1


def test_a_corner_reverses_one_axis():
    world = served()
    world.board.health[26:28] = [0, 0]
    ball = put_ball(world, 104, 88, -80, -226)
    run_until(world, "break")
    assert (ball.body.vx, ball.body.vy) == (-80, 226)


def test_it_is_won_at_320():
    world = Trial(modes.cabinet(7)).play_out().world
    assert (world.life.phase, world.score) == ("won", 320)


def test_it_is_lost_with_the_third_ball():
    world, seen = served(), []
    while not world.over:
        put_ball(world, 20, 590, 0, 240)
        run_until(world, "ball lost")
        seen.append((world.lives, world.life.phase))
        step(world, Command(action=PRESS))
    assert seen == [(2, "serve"), (1, "serve"), (0, "lost")]


def test_a_stall_is_capped():
    assert Timestep(modes.cabinet(7)).ticks_for(2.0) == 5
    assert Timestep(modes.daily(0)).ticks_for(2.0) == 30
