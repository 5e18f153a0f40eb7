"""What BrowserHost and the page promise the game, seen through a program that echoes it."""

from pathlib import Path
from urllib.parse import quote

import pygame
import pytest

from game.host.base import FILE_OPENED, TEXT_ENTERED
from tests.browser.hosts import Host
from web.build import build

LABELS = {name: name.title() for name in ("title", "ok", "cancel", "copied", "select", "close")}
AWKWARD = '<b>"Zoë" & 砖</b>'
WATCH_AUDIO = """
    window.started = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
        window.speaker = this.context;
        started.push([...this.buffer.getChannelData(0)]);
        start.call(this);
    };"""
# As on iOS after a drag.
LOCKED_AUDIO = """
    let isLocked = true;
    window.AudioContext = class extends AudioContext {
        get state() {
            window.unlock = () => {
                isLocked = false;
                this.dispatchEvent(new Event("statechange"));
            };
            return isLocked ? "suspended" : super.state;
        }
    };"""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    echo = Path(__file__).with_name("echo.py").read_bytes()
    with Host(build(tmp_path_factory.mktemp("echo"), extra_files={"main.py": echo})) as host:
        yield host


def received(game, kind, count=1):
    def of_kind(state):
        return [fields for number, fields in state["events"] if number == kind]

    return of_kind(game.wait_for(lambda state: len(of_kind(state)) >= count))


def tap_to_run(game, python):
    game.page.evaluate("code => { location.hash = code }", f"on_tap={quote(python)}")
    game.wait_for(lambda state: state.get("on_tap") == python)
    game.tap_at(300, 700)


def test_a_finger_is_mapped_through_the_canvas_bounds_and_is_no_mouse(open_game):
    game = open_game()
    game.page.eval_on_selector(
        "canvas", "it => it.style = 'left:90px;top:44px;width:200px;height:400px'"
    )
    game.tap_at(140, 344)
    [down] = received(game, pygame.FINGERDOWN)
    assert (down["x"], down["y"]) == (0.25, 0.75)
    assert pygame.MOUSEBUTTONDOWN not in [kind for kind, _ in game.state()["events"]]


def test_the_mouse_comes_in_surface_pixels_and_is_followed_outside(open_game):
    game = open_game(viewport=(300, 400), scale=2)
    game.page.mouse.move(50, 60)
    game.page.mouse.down(button="right")
    game.page.mouse.move(-20, 60)
    game.page.mouse.up(button="right")
    assert received(game, pygame.MOUSEBUTTONDOWN) == [
        {"button": 3, "pos": [100, 120], "touch": False}
    ]
    assert received(game, pygame.MOUSEBUTTONUP)[0]["pos"][0] == pytest.approx(-40, abs=1)


def test_keys_come_as_pygames_but_browser_shortcuts_do_not(open_game):
    game = open_game()
    game.page.evaluate("""() => {
        window.left = [];
        addEventListener("keydown", (event) => event.defaultPrevented || left.push(event.key));
    }""")
    for key in ("ArrowLeft", "Control+a", "Shift+M", "Space", "Enter", "Control+z"):
        game.page.keyboard.press(key)
    assert game.page.evaluate("left") == ["Control", "a", "Shift", "Control"]
    assert [(key["key"], key["mod"]) for key in received(game, pygame.KEYDOWN)] == [
        (pygame.K_LEFT, 0),
        (pygame.K_m, pygame.KMOD_LSHIFT),
        (pygame.K_SPACE, 0),
        (pygame.K_RETURN, 0),
        (pygame.K_z, pygame.KMOD_LCTRL),
    ]


def test_a_key_has_its_position_in_any_layout(open_game):
    game = open_game()
    positions = {
        "KeyZ": "Z", "Digit0": "0", "Backslash": "BACKSLASH", "Semicolon": "SEMICOLON",
        "Slash": "SLASH", "Insert": "INSERT", "ArrowUp": "UP", "Numpad0": "KP_0",
        "IntlBackslash": "NONUSBACKSLASH",
    }  # fmt: skip
    for code in positions:
        game.cdp.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "ж", "code": code})
    assert [key["scancode"] for key in received(game, pygame.KEYDOWN, len(positions))] == [
        getattr(pygame, f"KSCAN_{name}") for name in positions.values()
    ]


def test_a_resting_page_runs_no_frames_and_time_never_goes_back(open_game):
    game = open_game()
    for _ in range(5):
        game.tap_at(10, 10)
    times = game.state()["times"]
    game.frames(20)
    assert game.state()["times"] == times == sorted(times)


@pytest.mark.parametrize("name", ["blur", "pagehide"])
def test_the_game_hears_of_an_interruption_before_the_page_can_go(open_game, name):
    script = "name => (dispatchEvent(new Event(name)), carom.state().events)"
    assert open_game().page.evaluate(script, name) == [[pygame.WINDOWFOCUSLOST, {}]]


def test_sound_plays_and_each_gesture_restores_it(open_game):
    game = open_game(script=WATCH_AUDIO)
    tap_to_run(game, r"host.add_sound('a', b'\0\x40\0\x80'); host.play_sound('a', 1, 0)")
    assert game.page.wait_for_function("started[0]").json_value() == [0.5, -1]
    tap_to_run(game, "pass")
    for _ in range(3):
        game.page.evaluate("speaker.suspend()")  # as a call or an app switch does
        game.page.evaluate("""() => {
            window.woke = false;
            speaker.onstatechange = () => { woke ||= speaker.state === "running"; };
        }""")
        game.tap_at(10, 10)
        game.page.wait_for_function("woke")
    game.page.wait_for_function("speaker.state === 'suspended'")  # the game is at rest


def test_sounds_are_dropped_while_audio_is_locked(open_game):
    game = open_game(script=WATCH_AUDIO + LOCKED_AUDIO)
    tap_to_run(game, r"host.add_sound('a', b'\0\x40'); [host.play_sound('a', 1, 0) for _ in 'abc']")
    game.page.wait_for_timeout(300)
    game.page.evaluate("unlock()")
    assert game.page.evaluate("started") == []
    game.tap_at(300, 700)
    game.page.wait_for_function("started.length")


def test_the_text_dialog_takes_the_keyboard_and_gives_it_back(open_game):
    game = open_game()
    tap_to_run(game, f"host.ask_text('old', 40, {LABELS})")
    game.page.keyboard.type(AWKWARD)
    game.page.keyboard.press("Enter")
    assert received(game, TEXT_ENTERED) == [{"text": AWKWARD}]
    game.page.keyboard.press("p")
    assert [key["key"] for key in received(game, pygame.KEYDOWN)] == [pygame.K_p]

    game.tap_at(300, 700)
    game.page.tap("text=Cancel")
    assert len(received(game, TEXT_ENTERED)) == 1


def test_a_touch_screen_shares_by_its_sheet(open_game):
    game = open_game(script="navigator.share = async (data) => { window.shared = data }")
    tap_to_run(game, f"host.share({AWKWARD!r}, {LABELS})")
    assert game.page.evaluate("shared") == {"text": AWKWARD}


@pytest.mark.parametrize(
    "options", [{}, {"has_touch": False, "script": "navigator.share = async () => {}"}]
)
def test_sharing_copies_without_a_sheet_and_on_a_desktop(open_game, options):
    game = open_game(permissions=["clipboard-read", "clipboard-write"], **options)
    tap_to_run(game, f"host.share({AWKWARD!r}, {LABELS})")
    game.page.wait_for_selector("#toast:text('Copied')")
    assert game.page.evaluate("navigator.clipboard.readText()") == AWKWARD


def test_sharing_ends_in_selectable_text(open_game):
    refuse = "navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error())"
    game = open_game(script=refuse)
    tap_to_run(game, f"host.share({AWKWARD!r}, {LABELS})")
    game.page.wait_for_selector("dialog[open]")
    selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert game.page.eval_on_selector("textarea", selected) == AWKWARD


def test_a_file_opens_by_picker_and_by_drop(open_game):
    game = open_game()
    with game.page.expect_file_chooser() as chooser:
        tap_to_run(game, "host.pick_file()")
    chooser.value.set_files({"name": "é.txt", "mimeType": "text/plain", "buffer": b"\xff\0"})
    received(game, FILE_OPENED)
    game.page.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([], "empty"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }""")
    assert received(game, FILE_OPENED, 2) == [
        {"name": "é.txt", "data": [255, 0]},
        {"name": "empty", "data": []},
    ]


def test_a_saved_file_is_a_download(open_game):
    game = open_game()
    with game.page.expect_download() as download:
        tap_to_run(game, f"host.save_file('pack.txt', {AWKWARD.encode()!r})")
    assert download.value.suggested_filename == "pack.txt"
    assert download.value.path().read_text(encoding="utf-8") == AWKWARD
