"""Drives the built page in Chromium, as a player would."""

import io
import os
import shutil
import time
from pathlib import Path

import pygame

from game.ui.input_guard import QUIET_SECONDS
from tests.player import on_screen

PHONE = (390, 844)
CABINET = "mode=cabinet&seed=7"
# A `script` after which time passes only in `Game.frames`.
MANUAL_CLOCK = Path(__file__).with_name("manual_clock.js").read_text()


def launch_chromium(playwright):
    program = os.environ.get("CAROM_CHROMIUM", "chromium")
    path = shutil.which(program)
    assert path, f"{program} is not on PATH; ./build.sh test installs it"
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic", "--lang=en-US"])


class Game:
    """One tab. `frame` is where the game runs: the page itself, unless a test embeds it."""

    def __init__(self, page):
        self.page = page
        self.frame = page.main_frame
        self.origin = (0, 0)  # of the frame, in the page
        self.cdp = page.context.new_cdp_session(page)
        self.problems = []  # console errors and warnings, exceptions and failed requests
        self.printed = []
        page.on("console", self._on_console)
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("requestfailed", self._on_failed_request)

    def _on_failed_request(self, request):
        # The browser fetches icons and the manifest when it likes, so a test's reload or closed
        # host may cut one off. A missing one still counts, through its console error.
        if request.resource_type not in ("other", "manifest"):
            self.problems.append(f"{request.failure}: {request.url}")

    def _on_console(self, message):
        if message.text.startswith("Failed to load resource: net::"):
            return  # judged as a failed request
        is_problem = message.type in ("error", "warning")
        (self.problems if is_problem else self.printed).append(message.text)

    def wait_until_playable(self):
        ready = "window.carom || document.body?.dataset.state === 'failed'"
        self.frame.wait_for_function(ready, polling=50)
        assert not self.failure()
        return self

    def failure(self):
        """The error that the page shows, or ""."""
        return self.frame.text_content("#failure-detail")

    def reload(self):
        self.page.reload()
        self.wait_until_playable()

    def state(self):
        return self.frame.evaluate("carom.state()")

    def wait_for(self, condition, timeout=30):
        """Return the first state for which `condition(state)` holds."""
        deadline = time.monotonic() + timeout
        while not condition(state := self.state()):
            assert not self.failure()
            assert time.monotonic() < deadline, f"gave up waiting, in {state}"
            self.frames()
        return state

    def frames(self, count=2, hertz=60):
        """Let animation frames pass. `hertz` counts only under MANUAL_CLOCK."""
        script = """async ([count, hertz]) => {
            if (window.runFrames) return runFrames(count, hertz);
            while (count--) await new Promise(requestAnimationFrame);
        }"""
        self.frame.evaluate(script, [count, hertz])

    def touch_down(self, x, y):
        self._touch("touchStart", (x, y))

    def touch_move(self, x, y):
        self._touch("touchMove", (x, y))

    def touch_up(self):
        self._touch("touchEnd")

    def touch_cancel(self):
        self._touch("touchCancel")

    def _touch(self, kind, *points):
        left, top = self.origin
        touches = [{"x": left + x, "y": top + y} for x, y in points]
        self.cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def tap_at(self, x, y):
        self.touch_down(x, y)
        self.touch_up()
        self.frames()

    def tap(self, name, key="label"):
        """Wait for the game's button with this label, and tap it."""
        centre = self.centre_of(name, key)
        self.read_the_screen()
        self.tap_at(*centre)

    def tap_id(self, name):
        self.tap(name, "id")

    def choose_language(self, tag):
        """From a game, its pause screen or the title."""
        if self.state()["screen"] == "play":
            self.tap_id("pause")
        self.tap_id("language")
        self.tap_id(f"language-{tag}")

    def centre_of(self, name, key="label"):
        state = self.wait_for(lambda state: any(it[key] == name for it in state["buttons"]))
        button = next(it for it in state["buttons"] if it[key] == name)
        return button["x"] + button["width"] / 2, button["y"] + button["height"] / 2

    def read_the_screen(self):
        """The game takes a quicker tap for the second half of a double one."""
        self.frames(round(60 * QUIET_SECONDS) + 2)

    def field_point(self, x, y):
        return on_screen(self.state(), x, y)

    def choose_until_play(self, pick=0):
        """Take the perk and the route of this index, wherever a Run waits for a choice."""
        self.frames()
        while (state := self.state())["screen"] in ("perks", "next-level", "evolution"):
            count = len(state["offer"] or state["routes"]) if state["screen"] != "evolution" else 1
            self.tap(labels(state)[min(pick, count - 1)])

    def serve(self):
        lives = self.state()["lives"]  # on a slow machine, the rally may be over before we look
        self.tap_at(*self.field_point(200, 480))
        return self.wait_for(lambda state: state["phase"] == "rally" or state["lives"] < lives)

    def play_until_scoring(self):
        self.serve()
        return self.wait_for(lambda state: state["score"] > 0)

    def screenshot(self, path=None):
        """What is on the screen, as a pygame surface in CSS pixels."""
        return pygame.image.load(io.BytesIO(self.page.screenshot(path=path, scale="css")))


def labels(state):
    return [button["label"] for button in state["buttons"]]
