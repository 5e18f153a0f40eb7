from math import inf

import pytest

from game import text
from game.rules.commands import PRESS, Command
from game.rules.content.power_ups import POWER_UPS
from game.rules.effects import duration, grant
from game.rules.state import Drop
from tests.rules.worlds import hit, kinds, land, put_ball, rally, run, run_until, speed_of


def given(name, *rows, **tuning):
    world = rally(*rows, **tuning)
    world.life.drops.append(Drop(name, 200, 540))
    run_until(world, "pickup")
    run(world, 1)
    return world


def test_every_power_up_has_its_test():
    assert [
        name
        for name in POWER_UPS
        if f"test_{name.rstrip(' 123456').replace(' ', '_')}" not in globals()
    ] == []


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


def test_lance():
    world = given("lance", "#", "r", "=", "r3", "r2 r r2")
    events = run(world, 120)
    assert (kinds(events).count("break"), kinds(events).count("clang")) == (4, 2)


def test_overcharge():
    world = given("overcharge", max_charge=3)
    land(world)
    assert (world.life.balls[0].charge, world.life.balls[0].banks) == (3, 0)


def test_thunder():
    world = given("thunder", "r3 " * 13)
    assert kinds(run(world, 400)).count("lightning") == 6  # and one as it was caught


def test_blast_ball():
    world = given("blast ball", "r r r r r", "r r3 r")
    hit(world, 2)
    run_until(world, "blast")
    assert world.board.bricks_left == 3


def test_extra_ball():
    assert len(given("extra ball").life.balls) == 2


def test_double():
    assert [it.value for it in hit(given("double", "r"), 1) if it.kind == "break"] == [20]


def test_gold_shower():
    world = given("gold shower", "r")
    hit(world, 1)
    assert [drop.name for drop in world.life.drops] == ["prize 1"]


def test_joker():
    world = rally()
    world.life.drops += [Drop("life", 20, 100), Drop("shrink", 20, 100), Drop("joker", 200, 545)]
    run(world, 2)
    assert (world.lives, world.life.drops, list(world.life.effects)) == (4, [], ["joker"])


def test_lucky_dip():
    world = rally()
    for _ in range(40):
        grant(world, "lucky dip")
    names = {event.name for event in world.events if event.kind == "pickup"}
    assert len(names) > 10
    assert all(POWER_UPS[name].odds for name in names - {"lucky dip"})


def test_more_time():
    world = rally()
    for name in ("wide", "fast", "more time"):
        grant(world, name)
    assert world.life.effects == {"wide": 27 * 120, "fast": 8 * 120}


@pytest.mark.parametrize("pips", range(1, 7))
def test_prize(pips):
    points = int(text.POWER_UPS[f"prize {pips}"][1].split()[0].replace(",", ""))
    assert given(f"prize {pips}").score == points + 25


def test_freeze():
    world = given("freeze")
    run(world, 20, Command(0))
    assert world.paddle.x == 200
    put_ball(world, 40, 420, 0, 260)
    assert "paddle" in kinds(run(world, 80, Command(0)))  # it thawed in time


def test_chaos():
    world, headings = given("chaos", "#"), set()
    for _ in range(5):
        put_ball(world, 200, 91.5, 20, -260)
        run(world, 1)
        headings.add(round(world.life.balls[0].body.vx))
    assert len(headings) == 5


def test_weak():
    world = given("weak", "r3 " * 13)
    blows = [kinds(hit(world, 1, column))[0] for column in [*range(13)] * 2]
    assert 5 <= blows.count("clang") <= 16
    assert blows.count("crack") == 26 - blows.count("clang")


def test_bad_magnet():
    world = given("bad magnet")
    world.life.drops += [Drop("life", 60, 350), Drop("shrink", 60, 350)]
    put_ball(world, 380, 480, 0, -1e-3)
    assert [event.name for event in run(world, 240) if event.kind == "pickup"] == ["shrink"]


def test_darkness():
    world = given("darkness", "r")
    assert world.modifiers.is_dark
    assert [it.value for it in hit(world, 1) if it.kind == "break"] == [20]


def test_ghost():
    world = given("ghost")
    run(world, 5, Command(390))
    assert land(world)
    put_ball(world, 380, 480, 0, -1e-3)
    run(world, 70)
    put_ball(world, 195, 535, 0, 260)
    assert "paddle" not in kinds(run_until(world, "ball lost"))


def special_on_armour(name):
    world = rally(*["r3 " * 13] * 6)
    grant(world, name)
    return kinds(run(world, 240))


def test_airstrike():
    assert special_on_armour("airstrike").count("blast") == 5


def test_thunderclap():
    assert special_on_armour("thunderclap").count("lightning") == 24


def test_broadside():
    assert special_on_armour("broadside").count("blast") == 5


def test_flock():
    _, *others = given("flock").life.balls
    assert [(ball.body.vx > 0, ball.body.vy < 0) for ball in others] == [
        (False, True),
        (True, True),
    ]


def test_stasis():
    world = given("stasis", max_charge=3)
    land(world)
    assert (world.arena.floor, world.life.balls[0].charge) == (594, 3)
    assert world.speed < rally().speed


def test_reset():
    world = given("wide")
    grant(world, "reset")
    run(world, 1)
    assert (world.life.effects, world.paddle.width) == ({}, 90)


@pytest.mark.parametrize("name", [name for name in POWER_UPS if POWER_UPS[name].seconds])
def test_an_effect_ends_on_time_and_leaves_nothing(name):
    world = rally(*["r3 " * 13] * 6)  # more than any of them breaks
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


def test_a_wall_drops_its_bonus_when_it_breaks():
    world = given("pierce", "=l")
    hit(world, 1)
    assert [drop.name for drop in world.life.drops] == ["life"]


def test_a_floor_outlasts_a_rebound_from_the_underside_of_a_late_paddle():
    world = rally(perks=["net", "net"], floor_lingers=1)
    put_ball(world, 190, 582, 150, 210)
    events = run(world, 100)
    assert kinds(events).count("floor") > 1
    assert (world.lives, world.board.level_counts["net"]) == (3, 1)

    put_ball(world, 190, 582, 150, 210)
    events = run(world, 100)
    assert "knock" in kinds(events)
    assert (world.lives, world.life.balls[0].body.y < 540, world.arena.floor) == (3, True, inf)
