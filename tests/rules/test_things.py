"""Each thing in a level, and each way of moving."""

from math import hypot

import pytest

from game.formats.black_box import BlackBox
from game.formats.recorded_game import Game
from game.rules.bricks import explode
from game.rules.effects import grant
from game.rules.shots import fire
from tests.rules.worlds import hit, kinds, put_ball, rally, run, run_until, speed_of

MIDDLE = 13 + 6  # the cell in the middle of the first row under the spare one


def shift_after(seconds, *cues):
    world = rally("r", *cues)
    run(world, round(seconds * 120) - world.board.clock)
    x, y = world.stage.centre(MIDDLE)
    return (x - 200) / 28, (y - 74) / 20


@pytest.mark.parametrize(
    ("cue", "path"),
    [
        ("Slide: G2 right 2 in 4 s", [(1, 0), (2, 0), (1, 0), (0, 0)]),
        ("Slide: G2 across 2 in 4 s", [(2, 0), (0, 0), (-2, 0), (0, 0)]),
        ("Circle: G2 down 2 in 4 s", [(2, 2), (0, 4), (-2, 2), (0, 0)]),
        ("March: 2 down 3 in 3 s", [(0, 1), (0, 2), (0, 3), (0, 3)]),
    ],
)
def test_a_move_follows_its_path_second_by_second(cue, path):
    assert [shift_after(n, cue) for n in (1, 2, 3, 4)] == [
        pytest.approx(place, abs=1e-6) for place in path
    ]


def test_moves_add_up_and_wait_at_a_wall_and_above_the_lane():
    x, y = shift_after(9, "March: G2 left 18 in 9 s", "March: 2 down 18 in 9 s")
    assert (200 + 28 * x - 14, 74 + 20 * y + 10) == pytest.approx((0, 440))


def test_a_moving_brick_is_hit_where_it_is_and_not_where_it_was_drawn():
    world = rally("r", "March: 2 right 2 in 1 s")
    run(world, 130)
    put_ball(world, 200, 95, 10, -260)
    assert "break" not in kinds(run(world, 20))
    assert [event[1:3] for event in hit(world, 1) if event.kind == "break"] == [(256, 74)]


def test_shots_and_blasts_find_bricks_where_they_are():
    world = rally("r . r", "r . . . .", "March: F2 right 1 in 1 s", "March: H2 left 2 in 1 s")
    run(world, 130)
    explode(world, 2 * 13 + 4)
    assert (world.board.health[MIDDLE - 1], world.board.health[MIDDLE + 1]) == (1, 0)
    fire(world, "bolt")
    assert run_until(world, "break")[-1][1:3] == (200, 74)


def test_a_pinch_breaks_the_brick_and_lets_a_ball_out_past_steel():
    for word, outcome in (("r3", "break"), ("#", "let out")):
        world = rally(*[". " * 12 + word] * 7, "March: 2-8 right 1 in 1 s", ball_damage=0)
        put_ball(world, 392, 134, 60, -1)
        events = run(world, 50)
        assert outcome in kinds(events) + [event.name for event in events]


def test_a_bumper_kicks_the_ball_out_and_faster():
    world = rally("@")
    put_ball(world, 206, 120, 0, -260)
    run_until(world, "bump")
    ball = world.life.balls[0]
    assert hypot(ball.body.x - 200, ball.body.y - 74) == pytest.approx(21, abs=1.2)
    assert (ball.body.vx > 0, speed_of(ball)) == (True, pytest.approx(world.speed * 1.2))


@pytest.mark.parametrize(("word", "side"), [("/", 1), ("\\", -1)])
def test_a_deflector_turns_a_rising_ball_to_its_side(word, side):
    world = rally(word, orbit_seconds=0)
    put_ball(world, 200, 120, 0, -260)
    run_until(world, "clang")
    assert world.life.balls[0].body.vx * side > 200


def test_a_portal_leads_to_its_own_twin_and_keeps_the_heading():
    world = rally("[] . . . . . . . ()", ".", ".", ".", "() . . . . . . . []")
    put_ball(world, 80, 200, 40, -250)
    run_until(world, "portal")
    ball = world.life.balls[0]
    assert hypot(ball.body.x - 312, ball.body.y - 74) == pytest.approx(21, abs=1.2)
    assert (ball.body[2:4], ball.body.y < 74, ball.before[:2]) == ((40, -250), True, ball.body[:2])


@pytest.mark.parametrize("exit_rows", [["# # #", ". () ."], [".", "."]])
def test_a_blocked_or_a_lone_portal_is_a_cushion(exit_rows):
    world = rally(*exit_rows, ".", ".", "()", max_charge=3)
    put_ball(world, 199, 200, 10, -250)
    assert "portal" not in kinds(run_until(world, "charge", most=40))
    assert world.life.balls[0].body.vy > 0


def test_a_switch_flips_both_kinds_of_gate_for_twelve_seconds():
    world = rally("| . ! . _")

    def gates():
        return world.board.health[MIDDLE - 2], world.board.health[MIDDLE + 2]

    assert gates() == (1, 0)
    hit(world, 1)
    run(world, 12 * 120 - 1)
    assert gates() == (0, 1)
    run(world, 1)
    assert gates() == (1, 0)


def test_a_gate_does_not_shut_on_a_ball():
    world = rally("| . ! . .")
    hit(world, 1)
    put_ball(world, 144, 74, 0, -1e-3)
    run(world, 13 * 120)
    assert not world.board.health[MIDDLE - 2]
    put_ball(world, 380, 480, 0, -1e-3)
    assert "grow" in kinds(run(world, 1))


def test_a_ball_that_is_shut_in_comes_back_to_the_paddle():
    world = rally("# # # # #", "# . . . #", "# . . . #", "# # # # #", recall_seconds=9.5)
    put_ball(world, 200, 104, 150, 200)
    run_until(world, "recall", most=1200)
    assert world.life.balls[0].held_at == 0
    run_until(world, "serve", most=301)


def test_a_shield_breaks_only_to_a_charged_ball():
    world = rally("^", max_charge=3)
    grant(world, "pierce")
    assert kinds(hit(world, 1)) == ["clang", "charge"]
    assert "break" in kinds(hit(world, 1))


def test_a_chaos_wall_sends_the_same_ball_off_in_many_directions():
    world, headings = rally("~"), set()
    for _ in range(8):
        put_ball(world, 200, 91.5, 20, -260)
        run(world, 1)
        headings.add(round(world.life.balls[0].body.vx))
    assert (len(headings), min(headings) < 0 < max(headings)) == (8, True)


def test_a_growing_brick_fills_the_free_cells_around_it_once_the_ball_has_left():
    world = rally("# g& r2", ".")
    hit(world, 1)
    run(world, 1)
    assert [world.board.health[row * 13 + 5 :][:3] for row in range(3)] == [
        [1, 1, 1],
        [1, 0, 2],
        [1, 1, 1],
    ]
    assert world.board.bricks_left == 8


def test_a_mender_gains_a_hit_every_four_seconds_once_it_is_hit():
    world = rally("g+2 g+2 .")
    hit(world, 1)
    healths = [(run(world, 480), world.board.health[MIDDLE - 1 :][:2])[1] for _ in range(3)]
    assert healths == [[2, 2], [2, 3], [2, 3]]


def test_a_nest_hatches_drifters_that_turn_a_ball_and_pop():
    world = rally("p%")
    run_until(world, "hatch")
    run(world, 240)
    (body,) = world.arena.bodies
    put_ball(world, body.shape.x, body.shape.y + 40, 10, -260)
    run_until(world, "pop", most=20)
    assert (world.board.drifters, world.life.balls[0].body.vy > 0) == ([], True)


def test_a_drifter_fades_above_the_lane():
    assert run_until(rally("p%"), "fade")[-1].y == pytest.approx(431, abs=1)


def test_the_black_box_names_what_a_ball_met():
    world = rally("@", "Slide: 2 right 0.1 in 9 s")
    put_ball(world, 200, 120, 10, -260)
    box = BlackBox(0)
    box.record(world.tick, run_until(world, "bump"))
    assert "\t1\tmoving bumper\t" in box.report(world.tick, Game(world.setup).replay())


def test_a_drifter_pops_under_the_classic_hits_too():
    world = rally("p%", classic_hits=1)
    run_until(world, "hatch")
    run(world, 240)
    x, y, _ = world.arena.bodies[0].shape
    put_ball(world, x, y + 40, 10, -260)
    assert run_until(world, "pop", most=20)
