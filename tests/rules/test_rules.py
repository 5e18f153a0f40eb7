"""Bricks, combos, the paddle's body, and the help against dead time."""

import pytest

from game.playthrough.dates import day_of
from game.rules.commands import FIRST_CHOICE, NO_TARGET, Command
from game.rules.content import modes
from game.rules.content.styles import DIFFICULTIES, Style
from game.rules.effects import grant
from game.rules.shots import fire
from game.rules.step import step
from game.rules.world import World
from tests.rules.worlds import hit, kinds, land, level_of, put_ball, rally, run, run_until, speed_of

CELL = 13 + 6  # the middle of the first row that a test draws


@pytest.mark.parametrize(("word", "hits"), [("r", 1), ("r2", 2), ("r3", 3), ("r?", 2), ("r+", 2)])
def test_a_brick_takes_its_hits(word, hits):
    world = rally(word)
    assert [kinds(hit(world, 1)) for _ in range(hits)] == [["crack"]] * (hits - 1) + [["break"]]


@pytest.mark.parametrize("word", ["#", "="])
def test_walls_resist_a_plain_ball_and_do_not_count(word):
    world = rally(word)
    assert (kinds(hit(world, 1)), world.board.health[CELL], world.board.bricks_left) == (
        ["clang"],
        1,
        1,
    )


def test_explosions_chain_and_break_stone_but_not_steel():
    world = rally("r = o* o* o* # r")
    hit(world, 1)
    assert kinds(run(world, 60)).count("blast") == 3
    assert world.board.health[CELL - 3 : CELL + 4] == [1, 0, 0, 0, 0, 1, 1]


def test_a_healing_brick_heals_after_five_seconds():
    world = rally("g+")
    hit(world, 1)
    assert "heal" not in kinds(run(world, 595))
    assert "heal" in kinds(run(world, 10))
    assert world.board.health[CELL] == 2


def test_a_rocket_on_an_armoured_bonus_brick_releases_its_bonus_once():
    world = rally("y3l")
    fire(world, "rocket")
    run_until(world, "blast")
    assert (world.board.health[CELL], [drop.name for drop in world.life.drops]) == (0, ["life"])


def test_easy_drops_nothing_harmful():
    world = rally(*["r r r r r rn rf r r r r r r"] * 9, drop_chance=1, **DIFFICULTIES["easy"])
    for row in range(9, 0, -1):
        for column in range(13):
            hit(world, row, column)
    assert len({drop.name for drop in world.life.drops}) > 5
    assert not {drop.name for drop in world.life.drops} & {"shrink", "fast"}


def test_a_combo_grows_and_ends_with_a_shot_that_hits_nothing():
    world = rally("r r r")
    assert [hit(world, 1, column)[0].value for column in (5, 6, 7)] == [10, 12, 14]
    put_ball(world, 200, 535, 0, 260)
    assert "combo lost" not in kinds(run_until(world, "paddle"))
    assert "combo lost" in kinds(land(world))
    assert (world.life.combo, world.best_combo) == (0, 3)


def test_nothing_of_one_level_is_left_in_the_next():
    world = rally("o* g+ r")
    hit(world, 1)
    for name in ("cannon", "wide", "floor", "multiball"):
        grant(world, name)
    run(world, 2)
    world.board.bricks_left = 0
    run_until(world, "won")
    step(world, Command(action=FIRST_CHOICE))
    assert (world.number, world.life.phase, len(world.life.balls)) == (2, "serve", 1)
    assert not any(
        (
            world.life.drops,
            world.life.shots,
            world.life.effects,
            world.board.fuses,
            world.board.timers,
            world.life.combo,
        )
    )


def ticks_to_cross(world, command):
    run(world, 120, Command(0))
    start = world.tick
    while world.paddle.x < world.paddle_range[1] - 2:
        step(world, command)
    return (world.tick - start) / world.tuning.ticks_per_second


def test_each_feel_crosses_the_field_in_its_time():
    def world(feel):
        return World(modes.custom(1, Style(feel=feel), level_of("r")))

    assert ticks_to_cross(world("direct"), Command(800)) <= 0.08
    assert ticks_to_cross(World(modes.cabinet(1)), Command(800)) <= 0.08
    assert 0.33 <= ticks_to_cross(world("weighted"), Command(800)) <= 0.11 + 0.33
    assert ticks_to_cross(world("direct"), Command(NO_TARGET, 8)) == pytest.approx(
        310 / 600, abs=0.01
    )


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_long_rally_reaches_the_top_speed_and_nothing_passes_it(difficulty):
    world = rally(**DIFFICULTIES[difficulty])
    land(world)
    assert speed_of(world.life.balls[0]) == pytest.approx(world.tuning.start_speed, rel=0.01)
    world.life.rally_ticks = 120 * 120
    grant(world, "fast")
    top = {"easy": 340, "normal": 480, "hard": 620, "impossible": 1100}[difficulty]
    assert speed_of(world.life.balls[0]) == pytest.approx(top)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_vertical_orbit_is_broken_within_ten_seconds(difficulty):
    world = rally(**DIFFICULTIES[difficulty])
    grant(world, "slow")
    land(world)
    assert world.life.balls[0].body.vx == 0
    run_until(world, "nudge", most=1200)
    assert abs(world.life.balls[0].body.vx) > 15


def test_an_orbit_in_a_steel_box_is_broken_within_ten_seconds():
    world = rally("# # # # #", "# . . . #", "# . . . #", "# # # # #")
    ball = put_ball(world, 200, 104, 200, 166)
    run_until(world, "nudge", most=1200)
    assert abs(abs(ball.body.vx) - 200) > 10


def test_lightning_takes_the_last_bricks():
    world = rally("r r r r r r r r r", help_share=0.1)
    for column in range(2, 10):
        hit(world, 1, column)
    assert "lightning" not in kinds(run(world, 400))
    hit(world, 1, 10)
    assert "lightning" in kinds(run_until(world, "won", most=240))


def test_a_gift_comes_when_nothing_happens():
    world = rally(gift_seconds=7)
    run_until(world, "gift")
    assert (world.tick // 120, len(world.life.drops)) == (7, 1)


def test_the_daily_is_the_same_all_day_and_new_at_midnight_utc():
    def daily_at(unix_time):
        return modes.daily(day_of(unix_time))

    midnight = 20_820 * 86_400
    assert daily_at(midnight) == daily_at(midnight + 86_399)
    assert World(daily_at(midnight)).level != World(daily_at(midnight - 1)).level
