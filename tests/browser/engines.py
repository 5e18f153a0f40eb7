"""One small way to drive a tab in each engine. Debian's Firefox and WebKit differ in protocol."""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from typing import NamedTuple

import websocket
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.harness import launch_chromium

WINDOW = {"width": 780, "height": 1600}  # about as many pixels as a phone's canvas has


class Tab(NamedTuple):
    version: str
    navigate: Callable
    evaluate: Callable  # an expression; a promise is awaited
    click: Callable

    def open(self, url):
        self.navigate("about:blank")
        self.navigate(url)
        self.wait_for("window.carom !== undefined")

    def wait_for(self, condition, timeout=90):
        deadline = time.monotonic() + timeout
        while not self.evaluate(condition):
            assert not self.evaluate("document.querySelector('#failure-detail').textContent")
            assert time.monotonic() < deadline, f"gave up waiting for {condition}"
            time.sleep(0.1)


@contextlib.contextmanager
def chromium(playwright):
    with launch_chromium(playwright) as browser:
        page = browser.new_page(viewport=WINDOW)
        yield Tab(browser.version, page.goto, page.evaluate, page.mouse.click)


@contextlib.contextmanager
def firefox(_playwright):
    """By WebDriver BiDi directly: Debian has no geckodriver, and Playwright needs its own build."""
    options = ["--headless", "--remote-debugging-port=0", "--profile"]
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        _running("firefox-esr", *options, profile) as output,
    ):
        address = next(line.split()[-1] for line in output if "BiDi listening" in line)
        socket = websocket.create_connection(f"{address}/session", suppress_origin=True)

        def send(method, **params):
            socket.send(json.dumps({"id": 1, "method": method, "params": params}))
            reply = json.loads(socket.recv())
            assert reply["type"] == "success", reply
            return reply["result"]

        version = send("session.new", capabilities={})["capabilities"]["browserVersion"]
        tab = {"context": send("browsingContext.create", type="tab")["context"]}
        send("browsingContext.setViewport", viewport=WINDOW, **tab)

        def navigate(url):
            send("browsingContext.navigate", url=url, wait="complete", **tab)

        def evaluate(expression):
            script = f"Promise.resolve({expression}).then((value) => JSON.stringify(value))"
            reply = send("script.evaluate", expression=script, target=tab, awaitPromise=True)
            return json.loads(reply["result"]["value"])

        def click(x, y):
            press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            steps = [{"type": "pointerMove", "x": x, "y": y}, *press]
            mouse = {"type": "pointer", "id": "mouse", "actions": steps}
            send("input.performActions", actions=[mouse], **tab)

        yield Tab(version, navigate, evaluate, click)


@contextlib.contextmanager
def webkit(_playwright):
    with _running("Xvfb", "-displayfd", "1", "-screen", "0", "1000x1800x24") as output:
        display = next(f":{line.strip()}" for line in output if line.strip().isdigit())
        # A virtual screen has no GPU, and emulating one would be all that a benchmark measured.
        variables = {**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_DMABUF_RENDERER": "1"}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=variables)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(**WINDOW)

            def click(x, y):
                actions = ActionBuilder(driver)
                actions.pointer_action.move_to_location(x, y).click()
                actions.perform()

            def evaluate(expression):
                return driver.execute_script(f"return {expression}")

            yield Tab(driver.capabilities["browserVersion"], driver.get, evaluate, click)


@contextlib.contextmanager
def _running(*command):
    """Yield the program's output, and end the program afterwards."""
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, **output) as process:
        try:
            yield process.stdout
        finally:
            process.terminate()


ENGINES = {"Chromium": chromium, "Firefox": firefox, "WebKit": webkit}
