"""A whole game of Cabinet in the built page, under a sub-path, with no failed request or error."""

import itertools

import pytest

from tests.browser.harness import CABINET, MANUAL_CLOCK, PHONE, labels
from tests.player import on_screen

BALL_RADIUS = 6
CONTACT_Y = 549  # of the ball's centre, when it meets the paddle
VIEWPORTS = [((320, 568), 2), ((390, 844), 3), ((844, 390), 2), ((1440, 900), 1)]


def landing_x(ball):
    span = 400 - 2 * BALL_RADIUS
    unfolded = ball["x"] - BALL_RADIUS + ball["vx"] * (CONTACT_Y - ball["y"]) / ball["vy"]
    return BALL_RADIUS + span - abs(unfolded % (2 * span) - span)


def play_by_touch(game, choose_x):
    """Tap to serve, and once in each descent drag to `choose_x(ball)`. Returns the last state."""
    has_moved = False
    for _ in range(5000):
        state = game.state()
        if state["phase"] in ("won", "lost"):
            return state
        if state["phase"] == "serve":
            game.tap_at(*game.field_point(200, 480))
            has_moved = False
        elif state["balls"] and state["balls"][0]["vy"] > 0 and state["balls"][0]["y"] > 120:
            if not has_moved:
                game.touch_down(*game.field_point(state["paddle"]["x"], 480))
                game.touch_move(*game.field_point(choose_x(state["balls"][0]), 480))
                game.frames(6, hertz=20)
                game.touch_up()
            has_moved = True
        else:
            has_moved = False
        game.frames(8, hertz=20)
    raise AssertionError(f"the game did not end: {state}")


@pytest.mark.parametrize("edge", ["bottom", "left", "right"])
def test_touch_alone_wins_at_320_and_plays_again(open_game, edge):
    game = open_game(CABINET, viewport=PHONE[:: 1 if edge == "bottom" else -1], script=MANUAL_CLOCK)
    if edge == "left":
        for label in ("Pause", "Settings", "Field", "Field", "Back", "Resume"):
            game.tap(label)
        game.read_the_screen()
    assert game.state()["paddle_edge"] == edge
    assert_paddle_follows_finger(game)
    aims = itertools.cycle([-17, 5, 21, -9, 13, -22, 2])
    state = play_by_touch(game, lambda ball: min(max(landing_x(ball) + next(aims), 1), 399))
    assert (state["phase"], state["score"], state["bricks"]) == ("won", 320, 0)
    game.tap("Play again")
    state = game.state()
    assert (state["phase"], state["score"], state["bricks"], state["lives"]) == ("serve", 0, 32, 3)


def test_touch_alone_loses(open_game):
    game = open_game(CABINET, script=MANUAL_CLOCK)
    state = play_by_touch(game, lambda ball: 30 if landing_x(ball) > 200 else 370)
    assert (state["phase"], state["lives"]) == ("lost", 0)
    assert game.wait_for(lambda state: "Menu" in labels(state))["screen"] == "results"


def assert_paddle_follows_finger(game):
    game.touch_down(*game.field_point(200, 480))
    for finger, expected in ((77, 77), (395, 370), (251, 251), (4, 30), (140, 140)):
        game.touch_move(*game.field_point(finger, 480))
        game.frames(40)
        assert game.state()["paddle"]["x"] == pytest.approx(expected, abs=2)
    assert_pixels_agree_with_state(game)
    game.touch_up()


def assert_pixels_agree_with_state(game):
    state, screen = game.state(), game.screenshot()
    field, paddle, ball = state["field"], state["paddle"], state["balls"][0]
    shape = 400 / 600 if state["paddle_edge"] == "bottom" else 600 / 400
    assert field["width"] / field["height"] == pytest.approx(shape, rel=0.01)
    assert (
        screen.get_rect().inflate(2, 2).contains([field[k] for k in ("x", "y", "width", "height")])
    )

    def colour(x, y):
        return screen.get_at([int(value) for value in on_screen(state, x, y)])

    assert min(colour(ball["x"], ball["y"])[:2]) > 180  # yellow
    lit = [x for x in range(8, 392) if max(colour(x, paddle["y"])[:3]) > 150]
    assert lit[0] == pytest.approx(paddle["x"] - paddle["width"] / 2, abs=4)
    assert lit[-1] == pytest.approx(paddle["x"] + paddle["width"] / 2, abs=4)
    cells = [colour(25 + 50 * column, 10 + 20 * row) for column in range(8) for row in range(4)]
    assert sum(cell.g > 150 and cell.b > 150 and cell.r < 150 for cell in cells) == state["bricks"]


@pytest.mark.parametrize(("viewport", "scale"), VIEWPORTS)
def test_the_paddle_is_under_the_finger_also_after_a_rotation(open_game, viewport, scale):
    game = open_game(CABINET, viewport=viewport, scale=scale, script=MANUAL_CLOCK)
    assert_paddle_follows_finger(game)
    before = game.state()["field"]
    game.page.set_viewport_size({"width": viewport[1], "height": viewport[0]})
    game.wait_for(lambda state: state["field"] != before)
    assert_paddle_follows_finger(game)

    width, height = game.page.eval_on_selector("canvas", "it => [it.width, it.height]")
    assert width / height == pytest.approx(viewport[1] / viewport[0], rel=0.005)
    assert width == viewport[1] * min(scale, 2)


def test_a_broken_brick_leaves_the_screen(open_game):
    game = open_game(CABINET, script=MANUAL_CLOCK)
    game.play_until_scoring()
    game.frames(70)
    assert game.state()["bricks"] == 31
    assert_pixels_agree_with_state(game)


def test_the_game_is_the_same_at_any_refresh_rate(open_game):
    ticks = []
    for hertz in (30, 60, 144):
        game = open_game(CABINET, script=MANUAL_CLOCK)
        start = game.serve()["tick"]
        game.frames(2 * hertz, hertz)
        ticks.append(game.state()["tick"] - start)
    assert ticks == pytest.approx([120] * 3, abs=1)


def test_the_mouse_and_the_keys_play_too(open_game):
    game = open_game(CABINET, viewport=(1440, 900), has_touch=False)
    game.page.mouse.move(*game.field_point(100, 300))
    game.wait_for(lambda state: abs(state["paddle"]["x"] - 100) < 2)
    game.page.keyboard.down("ArrowRight")
    game.wait_for(lambda state: state["paddle"]["x"] > 300)
    game.page.keyboard.press("Space")
    assert game.wait_for(lambda state: state["phase"] == "rally")["lives"] == 3
