"""The promise, point by point, in numbers that can be checked by eye.

These tests import nothing but the physics and `math`: the browser runs them too.
"""

from math import atan2, degrees, hypot, sin, sqrt

from game import physics
from game.physics import Arena, Ball, Grid, Paddle, move_ball
from game.physics.angles import sine_and_cosine

WIDTHS = (61.2, 90, 135)


def near(actual, expected, within=1e-9):
    return all(abs(a - b) <= within for a, b in zip(actual, expected, strict=True))


def arena(*rows, floor=float("inf")):
    """Cells of 20 by 20, from (100, 100)."""
    rows = rows or (".",)
    cells = [int(mark == "#") for mark in "".join(rows)]
    return Arena(400, Grid(100, 100, 20, 20, len(rows[0]), cells), floor)


def capsule(x=200, width=90, rise=0):
    return physics.paddle_capsule(x, 560, width, 12, rise)


def still(shape=None):
    return Paddle(shape or capsule(), shape or capsule(), 3)


def shapes():
    return [(width, rise) for width in WIDTHS for rise in (0, min(0.09 * width, 10))]


def test_a_bounce_goes_on_with_the_time_left():
    flight = move_ball(Ball(110, 135, 0, -30, 5), 1, arena("#"))
    assert near(flight.ball, (110, 145, 0, 30, 5))
    assert flight.contacts == (physics.Contact("cell", 110, 125, 0, 1, 0),)


def test_no_speed_tunnels_through_a_brick():
    assert move_ball(Ball(110, 500, 0, -1e6, 5), 1, arena("#")).contacts[0].surface == "cell"


def test_a_corner_is_met_as_a_circle_meets_it():
    contact = move_ball(Ball(123, 140, 0, -20, 5), 1, arena("#")).contacts[0]
    assert near(contact[1:5], (123, 124, 0.6, 0.8))


def test_a_ball_passes_where_only_its_bounding_box_would_touch():
    assert move_ball(Ball(114, 134, 20, -20, 5), 1, arena("#")).contacts == ()


def test_touching_is_a_hit_only_while_approaching():
    assert near(move_ball(Ball(110, 125, 0, -10, 5), 1, arena("#")).ball[:4], (110, 135, 0, 10))
    assert move_ball(Ball(110, 125, 0, 10, 5), 1, arena("#")).contacts == ()
    assert move_ball(Ball(5, 300, 10, 0, 5), 1, arena()).contacts == ()
    assert move_ball(Ball(5, 300, -10, 0, 5), 1, arena()).ball.x == 15


def test_a_seam_bounces_once_like_one_face_and_the_left_brick_takes_it():
    flight = move_ball(Ball(110, 135, 20, -20, 5), 1, arena("##"))
    assert near(flight.ball[:4], (130, 135, 20, 20))
    assert [contact.cell for contact in flight.contacts] == [0]


def test_an_inside_corner_reverses_both_axes():
    flight = move_ball(Ball(135, 135, -20, -20, 5), 1, arena("##", "#."))
    assert near(flight.ball[:4], (135, 135, 20, 20))


def test_a_diagonal_gap_is_closed():
    flight = move_ball(Ball(135, 135, -20, -20, 5), 1, arena(".#", "#."))
    assert near(flight.ball[:4], (135, 135, 20, 20))


def test_a_ball_slides_along_a_row_without_catching():
    assert move_ball(Ball(105, 125, 50, 0, 5), 1, arena("####")).contacts == ()


def test_at_the_bounce_cap_the_ball_waits_at_a_safe_point():
    flight = move_ball(Ball(110, 130, 0, 1000, 9), 1, arena("#", ".", "#"))
    assert flight.capped
    assert len(flight.contacts) == physics.MAX_BOUNCES
    assert 129 <= flight.ball.y <= 131


def test_the_axis_response_reverses_only_the_shallower_axis():
    flight = move_ball(Ball(124, 134, -1, -10, 5), 1, arena("#"), None, lambda _: "axis")
    assert flight.ball[2:4] == (-1, 10)


def test_a_ball_passes_a_cell_only_if_it_was_emptied():
    field = arena("#")
    assert move_ball(Ball(110, 135, 0, -30, 5), 1, field, None, lambda _: "pass").ball.vy == 30

    def smash(contact):
        field.grid.cells[contact.cell] = 0
        return "pass"

    assert near(move_ball(Ball(110, 135, 0, -30, 5), 1, field, None, smash).ball[:2], (110, 105))


def test_the_spine_points_lie_on_the_spine():
    shape = capsule(rise=8)
    points = physics.spine_points(shape, 9)
    assert near([physics.distance_to_spine(shape, *point) for point in points], [0] * 9)
    assert near((*points[0], *points[4]), (161, 560, 200, 552))


def test_the_exit_depends_only_on_the_offset():
    for width, rise in shapes():
        for offset in (-0.9, -0.5, 0, 0.25, 0.9):
            shape, x = capsule(200, width, rise), 200 + offset * (width / 2 + 7)
            flight = move_ball(Ball(x, 500, 0, 100, 7), 0.7, arena(), still(shape))
            _, _, vx, vy, _ = flight.ball
            assert near([flight.decision.offset, hypot(vx, vy)], [offset, 100])
            if rise:
                assert near([vx], [78 * offset])
            else:
                assert near([degrees(atan2(vx, -vy))], [60 * offset])


def test_the_angle_comes_from_the_pose_at_contact_and_the_ball_rides_on():
    flight = move_ball(Ball(200, 534, 0, 20, 7), 1, arena(), Paddle(capsule(180), capsule(220), 3))
    assert near(flight.ball[:4], (220, 537, 0, -20))


def test_a_paddle_that_sweeps_right_past_a_ball_still_meets_it():
    flight = move_ball(Ball(200, 550, 0, 1, 7), 1, arena(), Paddle(capsule(60), capsule(340), 3))
    assert flight.decision.outcome == "front"
    assert flight.ball.vy < 0


def test_below_the_spine_there_is_no_save():
    flight = move_ball(Ball(260, 563, 0, 2, 7), 1, arena(), Paddle(capsule(190), capsule(230), 3))
    assert flight.decision.outcome == "back"
    assert flight.ball.vx > 0
    assert flight.ball.vy > 0


def test_a_ball_from_the_floor_is_knocked_back_down():
    flight = move_ball(Ball(200, 580, 0, 20, 7), 1, arena(floor=594), still())
    assert [contact.surface for contact in flight.contacts] == ["floor", "paddle"]
    assert flight.ball.vy > 0


def test_a_pressing_paddle_pushes_without_aiming_again():
    ball = Ball(250, 553, 0, -1, 7)
    flight = move_ball(ball, 1, arena(), Paddle(capsule(200), capsule(300), 3))
    assert (flight.decision.outcome, flight.contacts) == ("already touching", ())
    assert flight.ball[2:] == ball[2:]
    assert flight.ball.x > 339


def test_a_squeezed_ball_ends_in_a_legal_place_on_its_own_side():
    for width, rise in shapes():
        for y in range(546, 575):
            start, end = (
                capsule(300 - width / 2, width, rise),
                capsule(400 - width / 2, width, rise),
            )
            flight = move_ball(Ball(385, y + 0.5, 0, 0.1, 7), 1, arena(), Paddle(start, end, 3))
            assert not flight.capped
            assert flight.ball.x <= 393
            assert physics.distance_to_spine(end, *flight.ball[:2]) >= 13 - 1e-6
            assert (flight.ball.y < 560) == (y < 560)


def test_a_paddle_that_grows_over_a_ball_leaves_it_outside():
    for rise in (0, 8):
        for x in range(256, 275):
            for y in (552, 558, 559.9, 560, 562, 569):
                grown = capsule(200, 135, rise)
                paddle = Paddle(capsule(200, 90, rise), grown, 3)
                ball = move_ball(Ball(x, y, 0.3, 0.3, 7), 1, arena(), paddle).ball
                assert physics.distance_to_spine(grown, ball.x, ball.y) >= 13 - 1e-6
                assert (ball.vy < 0) == (ball.y < 560)


def test_forgiveness_is_three_units_and_leaves_no_gap():
    assert move_ball(Ball(254.9, 530, 0, 60, 7), 1, arena(), still()).decision.outcome == "front"
    missed = move_ball(Ball(255.1, 530, 0, 60, 7), 1, arena(), still()).decision
    assert missed.outcome == "out of reach"
    assert near([missed.clearance], [0.1])
    assert near([move_ball(Ball(200, 534, 0, 10, 7), 1, arena(), still()).ball.y], [547])


def test_a_ball_that_leaves_is_moving_away_and_a_far_one_is_not_judged():
    assert (
        move_ball(Ball(200, 540, 0, -5, 7), 1, arena(), still()).decision.outcome == "moving away"
    )
    assert move_ball(Ball(200, 300, 0, 5, 7), 1, arena(), still()).decision is None


def test_a_drive_stops_on_its_target_within_its_limits():
    feel, x, velocity = physics.Feel(1000, 9000), 0.0, 0.0
    for _ in range(90):
        before, velocity = velocity, physics.drive_to(velocity, 300 - x, feel, 1 / 120)
        x += velocity / 120
        assert abs(velocity - before) <= 75 + 1e-9
        assert abs(velocity) <= 1000
        assert x <= 300.5
    assert near([x, velocity], [300, 0])


def test_the_polynomial_sine_is_the_true_one():
    for angle in range(-80, 81):
        true = sin(angle * 3.141592653589793 / 180)
        assert near(sine_and_cosine(angle), (true, sqrt(1 - true * true)), 1e-12)
