"""Four laps of the campaign at accelerated time. Fails if memory grows after the second."""

import sys

from playwright.sync_api import sync_playwright

from tests.bench.common import CAMPAIGN, hosted_site, print_table, probed, tab
from tests.browser.harness import MANUAL_CLOCK, launch_chromium

SPEED = 10
REPORTED_MINUTES = (1, 10, 40, 80, 160, 320)
SETTLED_MINUTE = 160  # by then, every place and boss has been loaded
ALLOWED_GROWTH = (0, 0.5e6, 10)  # for compiled JavaScript, and for voices in use


def measure(game):
    """Bytes of wasm memory, bytes of JavaScript heap, and audio nodes."""
    game.page.wait_for_timeout(2000)  # sounds end in real time
    game.cdp.send("HeapProfiler.collectGarbage")
    heap = game.cdp.send("Runtime.getHeapUsage")["usedSize"]
    prototype = game.cdp.send("Runtime.evaluate", {"expression": "AudioNode.prototype"})["result"]
    query = {"prototypeObjectId": prototype["objectId"], "objectGroup": "nodes"}
    nodes = game.cdp.send("Runtime.queryObjects", query)["objects"]["description"]  # "Array(3)"
    game.cdp.send("Runtime.releaseObjectGroup", {"objectGroup": "nodes"})
    wasm = game.page.evaluate("probe.memory.buffer.byteLength")
    return wasm, heap, int(nodes.removeprefix("Array(").removesuffix(")"))


def main():
    samples = {}
    with hosted_site() as host, sync_playwright() as tool, tab(launch_chromium(tool)) as game:
        game.page.add_init_script(MANUAL_CLOCK)
        game.page.goto(probed(host, f"{CAMPAIGN}&speed={SPEED}"))
        game.wait_until_playable()
        game.page.evaluate("probe.frames = null")
        game.page.keyboard.press("Shift")  # unlocks sound
        for minute in range(1, REPORTED_MINUTES[-1] + 1):
            for _ in range(60 // SPEED):
                game.frames(60)
            if minute in REPORTED_MINUTES:
                samples[minute] = (*measure(game), game.state()["level"])
        assert not game.problems, game.problems
    print_table(
        ("Minute of play", "Wasm memory", "JavaScript heap", "Audio nodes", "Level"),
        *(
            (str(minute), f"{wasm / 1e6:.1f} MB", f"{heap / 1e6:.2f} MB", str(nodes), str(level))
            for minute, (wasm, heap, nodes, level) in samples.items()
        ),
    )
    settled, last = samples[SETTLED_MINUTE], samples[REPORTED_MINUTES[-1]]
    if any(b - a > allowed for a, b, allowed in zip(settled, last, ALLOWED_GROWTH, strict=False)):
        sys.exit(f"Memory grew after minute {SETTLED_MINUTE}.")
