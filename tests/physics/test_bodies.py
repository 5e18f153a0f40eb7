"""Bodies, portals and pinches, in numbers that can be checked by eye. The browser runs these too.

A tick lasts one second here. A body is given where it ends the tick.
"""

from math import hypot, inf, sin, sqrt, tau

from game import physics
from game.physics import Arena, Ball, Bar, Body, Circle, Grid, Path, is_free, move_ball
from tests.physics.test_promise import near

NO_CELLS = Grid(0, 0, 20, 20, 1, [0])


def among(*bodies, grid=NO_CELLS):
    return Arena(400, grid, bodies=list(bodies))


def row(left, top, *cells):
    return Grid(left, top, 20, 20, len(cells), list(cells))


def met(flight):
    return [(contact.surface, contact.body, contact.cell) for contact in flight.contacts]


def portal_pair(*others, grid=NO_CELLS):
    pair = Body(Circle(100, 100, 10), exit=1), Body(Circle(300, 300, 20), exit=0)
    return among(*pair, *others, grid=grid)


def test_a_still_circle_reflects_in_its_normal():
    flight = move_ball(Ball(109, 122, 0, -20, 5), 1, among(Body(Circle(100, 100, 10))))
    assert met(flight) == [("body", 0, -1)]
    assert near(flight.contacts[0][1:5], (109, 112, 0.6, 0.8))
    assert near(flight.ball, (118.6, 114.8, 19.2, 5.6, 5))


def test_a_moving_circle_is_met_where_it_is_at_that_moment():
    flight = move_ball(Ball(100, 135, 0, -30, 5), 1, among(Body(Circle(100, 110, 10), 0, 10)))
    assert near(flight.contacts[0][1:5], (100, 120, 0, 1))
    assert near(flight.ball, (100, 135, 0, 30, 5))


def test_a_slanted_bar_turns_the_ball_from_either_side():
    arena = among(Body(Bar(50, 150, 150, 50, 2)))
    assert near(move_ball(Ball(100, 130, 0, -40, 5), 1, arena).ball[2:4], (40, 0))
    assert near(move_ball(Ball(100, 70, 0, 40, 5), 1, arena).ball[2:4], (-40, 0))


def test_a_bar_has_round_ends_even_without_length():
    for bar in (Bar(50, 100, 100, 100, 5), Bar(100, 100, 100, 100, 5)):
        contact = move_ball(Ball(106, 120, 0, -20, 5), 1, among(Body(bar))).contacts[0]
        assert near(contact[1:5], (106, 108, 0.6, 0.8))


def test_a_thin_bar_cannot_jump_over_the_ball():
    flight = move_ball(Ball(100, 100, 0, 1, 3), 1, among(Body(Bar(150, 0, 150, 200, 1), 100)))
    assert near(flight.contacts[0][3:5], (1, 0))
    assert near(flight.ball[:1], (154,), 1e-3)


def test_a_still_group_bounces_as_the_arenas_grid_does():
    ball, grid = Ball(143, 140, -3, -30, 5), row(100, 100, 1, 1)
    in_group = move_ball(ball, 1, among(Body(grid)))
    assert met(in_group) == [("cell", 0, 1)]
    assert in_group.ball == move_ball(ball, 1, Arena(400, grid)).ball


def test_the_seam_of_a_moving_group_is_one_face():
    flight = move_ball(Ball(120, 135, 0, -20, 5), 1, among(Body(row(105, 100, 1, 1), 10)))
    assert met(flight) == [("cell", 0, 0)]
    assert near(flight.ball, (120, 135, 0, 20, 5))


def test_the_corner_of_a_moving_group_is_round():
    flight = move_ball(Ball(123, 134, 0, -20, 5), 1, among(Body(row(105, 100, 1), 10)))
    assert near(flight.contacts[0][1:5], (123, 124, 0.6, 0.8))
    assert near([hypot(*flight.ball[2:4])], [20])


def test_an_advancing_body_steepens_the_bounce_and_keeps_the_speed():
    flight = move_ball(Ball(110, 135, 40, -10, 5), 1, among(Body(row(100, 110, 1, 1, 1), 0, 10)))
    scale = sqrt(1700) / 50
    assert near(flight.ball[2:4], (40 * scale, 30 * scale))


def test_a_retreating_body_sends_the_ball_back():
    flight = move_ball(Ball(110, 130, 0, -30, 5), 1, among(Body(row(100, 80, 1), 0, -20)))
    assert near(flight.ball, (110, 130, 0, 30, 5))


def test_a_faster_body_pushes_the_ball_without_speeding_it_up():
    flight = move_ball(Ball(110, 125, 0, -10, 5), 1, among(Body(row(100, 150, 1), 0, 50)))
    assert met(flight) == [("cell", 0, 0)]
    assert near(flight.ball, (110, 175, 0, 10, 5), 1e-3)


def test_the_ball_passes_a_body_only_if_it_was_removed():
    ball, arena = Ball(100, 135, 0, -40, 5), among(Body(Circle(100, 100, 10)))
    assert move_ball(ball, 1, arena, respond=lambda _: "pass").ball.vy == 40

    def pop(contact):
        arena.bodies[contact.body] = None
        return "pass"

    assert near(move_ball(ball, 1, arena, respond=pop).ball, (100, 95, 0, -40, 5))


def test_a_portal_keeps_the_heading_and_the_time_left():
    flight = move_ball(Ball(100, 125, 0, -40, 5), 1, portal_pair())
    assert met(flight) == [("portal", 0, -1)]
    assert near(flight.ball, (300, 245, 0, -40, 5))


def test_the_ball_meets_what_lies_beyond_a_portal_in_the_same_tick():
    flight = move_ball(Ball(100, 125, 0, -40, 5), 1, portal_pair(Body(Circle(300, 240, 10))))
    assert met(flight) == [("portal", 0, -1), ("body", 2, -1)]


def test_a_portal_whose_exit_is_blocked_or_gone_is_a_cushion():
    for arena in (
        portal_pair(grid=row(290, 255, 1)),
        portal_pair(Body(Circle(300, 270, 5))),
        among(Body(Circle(100, 100, 10), exit=1), Body(Circle(300, 22, 20), exit=0)),
        among(Body(Circle(100, 100, 10), exit=1), None),
    ):
        flight = move_ball(Ball(100, 125, 0, -40, 5), 1, arena)
        assert met(flight) == [("body", 0, -1)]
        assert near(flight.ball, (100, 145, 0, 40, 5))


def test_portals_that_feed_each_other_run_into_the_cap():
    arena = among(Body(Circle(100, 100, 10), exit=1), Body(Circle(100, 130, 10), exit=0))
    flight = move_ball(Ball(100, 115, 0, -40, 5), 1, arena)
    assert flight.capped and near(flight.ball, (100, 115, 0, -40, 5))


def squeeze(breakable, grid=NO_CELLS):
    """A group of one cell slides 15 units left, onto a ball. (flight, arena, the jaws heard of)."""
    edge = 20 if grid.cells[0] else 0
    arena, jaws = among(Body(row(edge + 2, 100, 1), -15), grid=grid), []

    def respond(contact):
        if contact.pinches:
            jaws.append((contact.body, contact.nx))
            if contact.body == breakable:
                (arena.grid if breakable < 0 else arena.bodies[0].shape).cells[0] = 0
        return "reflect"

    return move_ball(Ball(edge + 6, 113, -100, 0, 5), 1, arena, respond=respond), arena, jaws


def test_a_pinch_breaks_the_mover():
    flight, _, jaws = squeeze(breakable=0)
    assert jaws == [(0, -1)]
    assert near(flight.ball[:2], (5, 113)) and not flight.freed and not flight.capped


def test_a_pinch_breaks_the_other_jaw_if_the_mover_holds():
    flight, _, jaws = squeeze(breakable=-1, grid=row(0, 100, 1))
    assert jaws == [(0, -1), (-1, 1)]
    assert near(flight.ball[:2], (17, 113)) and not flight.freed


def test_a_pinch_that_breaks_nothing_lets_the_ball_out_by_the_nearest_way():
    flight, arena, _ = squeeze(breakable=None)
    assert near(flight.ball[:2], (5, 125)) and flight.freed and not flight.capped
    assert is_free(arena, 5, 125, 5) and hypot(*flight.ball[2:4]) == 100


def test_a_body_that_appears_over_the_ball_lets_it_out():
    for shape in (Circle(100, 100, 20), Bar(50, 100, 150, 100, 20), row(70, 90, 1, 1, 1)):
        arena = among(Body(shape))
        flight = move_ball(Ball(100, 100, 0, 1, 5), 1, arena)
        assert flight.freed and near([physics.distance_to(shape, *flight.ball[:2])], [5])


def test_a_body_that_respond_adds_lets_the_ball_out():
    arena = among(Body(Circle(100, 100, 10)), None)

    def split(_):
        arena.bodies[:] = None, Body(Circle(100, 110, 20))
        return "reflect"

    flight = move_ball(Ball(100, 125, 0, -20, 5), 1, arena, respond=split)
    assert flight.freed and near(flight.ball[:2], (100, 135))


def test_a_wall_met_as_the_tick_ends_is_met_once():
    for speed in range(200, 1100, 10):
        ball = Ball(3 + speed / 120, 300, -speed, 0, 3)
        flight = move_ball(ball, 1 / 120, among(Body(Circle(200, 100, 10))))
        assert len(flight.contacts) <= 1 and not flight.capped


def test_watch_hears_every_contact_in_order_and_before_respond():
    heard = []

    def respond(contact):
        heard.append("respond")
        return "reflect"

    arena = among(Body(Circle(40, 100, 10)))
    flight = move_ball(Ball(15, 100, -60, 0, 5), 1, arena, None, respond, heard.append)
    wall, body, wall_again = flight.contacts
    assert heard == [wall, body, "respond", wall_again]


def test_a_grid_at_120_units_a_second_never_has_the_ball_inside_it():
    cells, hits = [1, 1, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0, 1, 1], 0
    for radius, vx, vy in ((3, 70, -60), (5, 300, -170), (8, 1050, -330)):
        ball = Ball(30, 110, vx, vy, radius)
        for tick in range(1, 3001):
            left = abs(tick % 200 - 100)  # from wall to wall
            grid = Grid(left, 30, 20, 20, 5, cells)
            body = Body(grid, 120 * (left - abs((tick - 1) % 200 - 100)))
            flight = move_ball(ball, 1 / 120, Arena(200, NO_CELLS, 130, [body]))
            ball, hits = flight.ball, hits + [contact.body for contact in flight.contacts].count(0)
            assert physics.distance_to(grid, ball.x, ball.y) > radius - 1e-6
            assert radius - 1e-6 < ball.x < 200 - radius + 1e-6
    assert hits > 200


def test_sweep_bodies_finds_the_first_body_and_its_cell():
    bodies = [Body(Circle(130, 50, 10)), None, Body(row(110, 100, 0, 1), 20)]
    hit, body, cell = physics.sweep_bodies(Path(130, 225, 0, -200), bodies, 5, 1)
    assert (body, cell) == (2, 1) and near(hit, (0.5, 0, 1))
    assert physics.sweep_bodies(Path(130, 95, 0, -60), bodies[:2], 5, 1) == ((0.5, 0, 1), 0, -1)
    assert physics.sweep_bodies(Path(300, 225, 0, -200), bodies, 5, 1) is None


def test_a_ball_is_free_when_it_only_touches():
    arena = among(Body(Circle(100, 100, 10), 50), grid=row(200, 200, 1))
    for x, y, dx, dy in ((5, 50, -1, 0), (395, 50, 1, 0), (50, 5, 0, -1), (115, 100, -1, 0)):
        assert is_free(arena, x, y, 5) and not is_free(arena, x + dx / 100, y + dy / 100, 5)
    assert is_free(arena, 223, 224, 5) and not is_free(arena, 223, 223, 5)
    assert is_free(arena, 100, 100, 5, seconds_left=1) and not is_free(arena, 50, 100, 5, 1)


def test_distance_is_negative_inside_a_shape():
    for shape in (Circle(10, 10, 10), Bar(0, 10, 20, 10, 10), row(0, 0, 1)):
        assert [physics.distance_to(shape, 10, y) for y in (27, 17)] == [7, -3]
    assert physics.distance_to(NO_CELLS, 10, 10) == inf


def test_the_sine_of_a_turn():
    assert [physics.sine_of_turn(quarter / 4) for quarter in range(-1, 5)] == [-1, 0, 1, 0, -1, 0]
    turns = [step / 97 for step in range(-300, 300)]
    assert near(map(physics.sine_of_turn, turns), [sin(tau * turn) for turn in turns], 1e-13)
