"""Screens, mice and gamepads of many kinds, some of them stand-ins."""

import pytest

from tests.browser.harness import CABINET, MANUAL_CLOCK, labels
from tests.browser.hosts import Host

DESKTOP = {"viewport": (1200, 800), "has_touch": False}
FIREFOX = "Mozilla/5.0 (Android 15; Mobile; rv:153.0) Gecko/153.0 Firefox/153.0"
PAD = """window.plugIn = (mapping, axes) => {
    window.pad = {index: 0, mapping, axes, buttons: Array.from({length: 17}, () => ({}))};
    navigator.getGamepads = () => [pad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), {gamepad: pad}));
};"""
WAKE_LOCK = """window.awake = 0;
    navigator.wakeLock.request = async () => (awake++, {release: () => awake--});"""


def canvas_size(game):
    return tuple(game.page.eval_on_selector("canvas", "it => [it.width, it.height]"))


def paddle_after(game, script):
    game.page.evaluate(script)
    game.frames(8)
    return game.state()["paddle"]["x"]


def press(game, button):
    for pressed in ("true", "false"):
        game.page.evaluate(f"pad.buttons[{button}].pressed = {pressed}")
        game.page.wait_for_timeout(120)  # a resting page polls by a timer
        game.frames()


@pytest.mark.parametrize(
    ("viewport", "scale", "pixels"),
    [
        ((1512, 860), 2, (3024, 1720)),
        ((1920, 1080), 1, (1920, 1080)),
        ((1536, 730), 1.25, (1920, 912)),
    ],
)
def test_the_canvas_has_the_screens_own_pixels(open_game, viewport, scale, pixels):
    game = open_game(viewport=viewport, scale=scale, has_touch=False, script=MANUAL_CLOCK)
    for label in ("Pause", "Menu"):  # the title has the largest letters
        game.tap(label)
    game.frames(150)
    assert canvas_size(game) == pytest.approx(pixels, abs=1)


def test_late_frames_take_pixels_and_no_pause(open_game):
    game = open_game(CABINET, viewport=(1512, 860), scale=2, has_touch=False, script=MANUAL_CLOCK)
    before = game.serve()["field"]
    game.frames(65, hertz=30)
    width, height = canvas_size(game)
    assert width * height == pytest.approx(3024 * 1720 / 2, rel=0.01)
    assert (game.state()["screen"], game.state()["field"]) == ("play", pytest.approx(before, abs=2))


def test_a_turn_pauses_and_an_address_bar_does_not(open_game):
    def show(width, height, angle, kind):
        before = game.state()["field"]
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True}
        turn = {"screenOrientation": {"type": kind, "angle": angle}}
        game.cdp.send("Emulation.setDeviceMetricsOverride", screen | turn)
        return before

    game = open_game(script=MANUAL_CLOCK, is_mobile=True)
    game.serve()
    before = show(390, 700, 0, "portraitPrimary")
    assert game.wait_for(lambda state: state["field"] != before)["screen"] == "play"
    show(844, 390, 90, "landscapePrimary")
    assert game.wait_for(lambda state: state["paddle_edge"] == "right")["screen"] == "pause"
    game.tap("Resume")
    assert game.state()["screen"] == "play"
    show(844, 390, 270, "landscapeSecondary")
    assert game.wait_for(lambda state: state["screen"] == "pause")["lives"] == 3


def test_a_first_drag_does_not_serve_but_a_tap_does(open_game):
    game = open_game(script=MANUAL_CLOCK)
    game.touch_down(100, 700)
    game.touch_move(300, 700)
    game.touch_up()
    game.frames()
    assert game.state()["phase"] == "serve"
    assert game.serve()["phase"] == "rally"


def test_real_keys_aim_and_rebind_by_position(open_game):
    game = open_game(script=MANUAL_CLOCK, **DESKTOP)
    for label in ("Pause", "Settings", "Keys", "Right"):
        game.tap(label)
    key = {"key": "ö", "code": "Semicolon"}
    for kind in ("keyDown", "keyUp"):
        game.cdp.send("Input.dispatchKeyEvent", {"type": kind, **key})
    for label in ("Back", "Back", "Resume"):
        game.tap(label)
    game.read_the_screen()
    for kind, frames in (("keyDown", 5), ("keyUp", 10)):
        game.cdp.send("Input.dispatchKeyEvent", {"type": kind, **key, "key": ";"})
        game.frames(frames)
    assert game.state()["paddle"]["x"] == pytest.approx(210, abs=3)


@pytest.fixture
def framed(open_game, host, tmp_path):
    """In a 480-pixel frame from another port. In another site's, a test's mouse never leaves."""

    def framed(**options):
        (tmp_path / "index.html").write_text(f"""<!doctype html><link rel="icon" href="data:,">
            <iframe src="{host.url}" style="position: absolute; left: 300px; top: 0;
                width: 480px; height: 720px; border: 0"></iframe>""")
        game = open_game(url=portal.url, wait=False, **DESKTOP | options)
        game.frame, game.origin = game.page.frames[1], (300, 0)
        return game.wait_until_playable()

    with Host(tmp_path, "/") as portal:
        yield framed


@pytest.mark.parametrize(("inside", "outside", "wall"), [(620, 1100, 355), (460, 20, 45)])
def test_a_mouse_that_flicks_out_of_the_frame_takes_the_paddle_to_the_wall(
    framed, inside, outside, wall
):
    game = framed()
    for x in (540, inside):
        game.page.mouse.move(x, 690)
        game.frames(5)
    assert abs(game.state()["paddle"]["x"] - wall) > 50
    game.page.mouse.move(outside, 690)
    game.wait_for(lambda state: state["paddle"]["x"] == pytest.approx(wall))


def test_a_frame_leaves_the_history_alone_and_offers_no_vibration(framed):
    game = framed(has_touch=True)
    game.serve()
    game.tap("Pause")
    game.tap("Settings")
    assert "Sound" in labels(game.state()) and "Vibration" not in labels(game.state())
    assert game.page.evaluate("history.length") == 2  # a blank page, then the host's


@pytest.mark.parametrize(
    ("options", "offered"),
    [({}, True), ({"has_touch": False}, False), ({"user_agent": FIREFOX}, False)],
)
def test_vibration_is_offered_only_where_it_works(open_game, options, offered):
    game = open_game(**options)
    game.tap("Pause")
    game.tap("Settings")
    assert ("Vibration" in labels(game.state())) == offered


def test_the_cursor_hides_in_a_rally_and_a_locked_mouse_steers_until_escape(open_game):
    def cursor():
        return game.page.eval_on_selector("canvas", "it => getComputedStyle(it).cursor")

    def move(pixels):
        init = f"{{pointerType: 'mouse', movementX: {pixels}}}"
        return paddle_after(game, f"canvas.dispatchEvent(new PointerEvent('pointermove', {init}))")

    game = open_game(script=MANUAL_CLOCK, **DESKTOP)
    game.page.evaluate("void (window.canvas = document.querySelector('canvas'))")
    for label in ("Pause", "Settings", "Pointer lock", "Back", "Resume"):
        game.read_the_screen()
        game.page.mouse.click(*game.centre_of(label))
    game.page.wait_for_function("document.pointerLockElement", polling=50)
    assert cursor() == "auto"
    game.read_the_screen()
    game.page.mouse.down()
    game.page.mouse.up()
    game.frames()
    assert (game.state()["phase"], cursor()) == ("rally", "none")
    assert move(5000) == pytest.approx(355)
    assert move(-game.state()["field"]["width"] / 2) == pytest.approx(200, abs=2)
    game.page.set_viewport_size({"width": 900, "height": 600})
    game.wait_for(lambda state: state["field"]["height"] < 600)
    assert move(1) == pytest.approx(200, abs=6)
    game.page.evaluate("document.exitPointerLock()")  # as Escape does
    game.wait_for(lambda state: state["screen"] == "pause")
    assert cursor() == "auto"


def test_a_pad_alone_plays_with_sound_and_the_screen_awake_and_its_loss_pauses(open_game):
    listen = "AudioBufferSourceNode.prototype.start = () => { window.heard = true };"
    game = open_game(script=MANUAL_CLOCK + PAD + WAKE_LOCK + listen)
    assert paddle_after(game, "plugIn('standard', [0.2, 0, 0, 0])") == 200
    assert paddle_after(game, "pad.axes[0] = -1") < 150
    press(game, 0)
    game.wait_for(lambda state: game.page.evaluate("window.heard"))
    assert game.page.evaluate("awake") == 1
    press(game, 9)
    assert (game.state()["screen"], game.page.evaluate("awake")) == ("pause", 0)
    press(game, 0)  # wakes the resting page
    assert game.state()["screen"] == "play"
    game.page.evaluate(
        "dispatchEvent(Object.assign(new Event('gamepaddisconnected'), {gamepad: pad}))"
    )
    assert game.state()["screen"] == "pause"


@pytest.mark.parametrize(
    ("resting", "axis", "right"),
    [
        ([0, 0, -1, 0, 0, -1, 0, 0], 6, 1),
        ([-1, -1, 0.1, 0], 2, 1),
        ([0, 0, 0, 0, 0, 0, 0, 0, 0, 1.286], 9, -0.429),
    ],
    ids=["D-pad on axes", "triggers first", "hat"],
)
def test_a_pad_without_the_standard_mapping_works(open_game, resting, axis, right):
    game = open_game(script=MANUAL_CLOCK + PAD)
    assert paddle_after(game, f"plugIn('', {resting})") == 200
    assert paddle_after(game, f"pad.axes[{axis}] = {right}") > 215
    stopped = paddle_after(game, f"pad.axes = {resting}")
    press(game, 0)
    assert (game.state()["phase"], game.state()["paddle"]["x"]) == ("rally", stopped)
