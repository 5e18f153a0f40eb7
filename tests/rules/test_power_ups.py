from math import inf

import pytest

from game.rules.commands import PRESS, Command
from game.rules.content.power_ups import POWER_UPS
from game.rules.effects import duration, grant
from game.rules.state import Drop
from tests.rules.worlds import hit, kinds, land, put_ball, rally, run, run_until, speed_of


def given(name, *rows):
    world = rally(*rows)
    world.life.drops.append(Drop(name, 200, 540))
    run_until(world, "pickup")
    run(world, 1)
    return world


def test_every_power_up_has_its_test():
    assert [name for name in POWER_UPS if f"test_{name}" not in globals()] == []


def test_multiball():
    assert len({ball.body[2:4] for ball in given("multiball").life.balls}) == 3


def test_wide():
    assert given("wide").paddle.width == 135


def test_shrink():
    assert given("shrink").paddle.width == pytest.approx(61.2)


def test_catch():
    world = given("catch")
    land(world, 0.5)
    run(world, 30, Command(200))
    assert world.life.balls[0].body[:4] == pytest.approx((126, 547, 0, 0))
    run(world, 1, Command(200, action=PRESS))
    assert world.life.balls[0].body.vx == pytest.approx(speed_of(world.life.balls[0]) / 2)
    land(world)
    run_until(world, "serve", most=301)


def test_slow():
    assert speed_of(given("slow").life.balls[0]) == pytest.approx(260 * 0.72, rel=0.01)


def test_fast():
    assert speed_of(given("fast").life.balls[0]) == pytest.approx(260 * 1.3, rel=0.01)


def test_pierce():
    world = given("pierce", "#", "=", "r3", "r2")
    put_ball(world, 195, 170, 20, -260)
    assert kinds(run_until(world, "clang")) == ["break"] * 3 + ["clang"]
    assert world.life.balls[0].body.vy > 0


def test_cannon():
    world = given("cannon", "r2 . r")
    assert sorted(shot.x for shot in world.life.shots) == [161, 239]
    put_ball(world, 380, 480, 0, -1e-3)
    assert kinds(run(world, 170)).count("break") == 2


def test_rockets():
    world = given("rockets", "r r r r r", "r r3 r")
    run_until(world, "blast")
    assert world.board.bricks_left == 3


def test_floor():
    world = given("floor")
    put_ball(world, 20, 570, 0, 260)
    run_until(world, "floor")
    assert world.life.balls[0].body.vy < 0


def test_life():
    assert given("life").lives == 4


def test_magnet():
    world = given("magnet")
    world.life.drops += [Drop("life", 20, 350), Drop("shrink", 20, 350)]
    put_ball(world, 380, 480, 0, -1e-3)
    assert [event.name for event in run(world, 240) if event.kind == "pickup"] == ["life"]


@pytest.mark.parametrize("name", [name for name in POWER_UPS if POWER_UPS[name].seconds])
def test_an_effect_ends_on_time_and_leaves_nothing(name):
    world = rally()
    grant(world, name)
    put_ball(world, 380, 480, 0, -1e-3)
    run(world, duration(world, name) - 1)
    assert name in world.life.effects
    run(world, 2)
    assert (world.life.effects, world.paddle.width, world.arena.floor) == ({}, 90, inf)
    assert speed_of(world.life.balls[0]) == pytest.approx(world.speed, rel=0.01)


def test_opposites_replace_each_other():
    world = given("wide")
    grant(world, "shrink")
    assert list(world.life.effects) == ["shrink"]


def test_a_flick_cannot_jump_over_a_drop():
    world = rally(paddle_speed=20_000, paddle_acceleration=1e7)
    run(world, 10, Command(0))
    world.life.drops.append(Drop("life", 130, 555))
    assert "pickup" in kinds(run(world, 1, Command(800)))


def test_a_bonus_brick_drops_what_it_shows():
    world = rally("rg")
    hit(world, 1)
    assert [drop.name for drop in world.life.drops] == ["cannon"]
