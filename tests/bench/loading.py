"""Bytes and time until the game is playable, beside bare Pyodide in the same browser."""

import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench.common import hosted_site, print_table, tab
from tests.browser.harness import launch_chromium
from tests.browser.hosts import Host
from web.stage import PROJECT

LOADS = 5
PYODIDE_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
performance.mark("playable");
</script>"""
# Waits without polling, which would take time from the page.
AWAIT_PLAYABLE = """() => new Promise((resolve) => new PerformanceObserver((list) => {
    const [mark] = list.getEntriesByName("playable");
    if (!mark) return;
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const before = files.filter((file) => file.startTime < mark.startTime);
    resolve({
        seconds: mark.startTime / 1000,
        bytes: before.reduce((sum, file) => sum + file.transferSize, 0),
        paint: performance.getEntriesByName("first-contentful-paint")[0]?.startTime / 1000,
    });
}).observe({ type: "mark", buffered: true }))"""


def visit(game, url):
    game.page.goto(url, wait_until="commit")
    return game.page.evaluate(AWAIT_PLAYABLE)


def first_visit(browser, url, *, slow):
    with tab(browser, slow=slow) as game:
        return visit(game, url)


def repeat_visit(browser, url):
    with tab(browser, slow=True) as game:
        visit(game, url)
        game.page.wait_for_function("navigator.serviceWorker.controller")
        game.page.goto("about:blank")
        return visit(game, url)


def median(visits, key):
    return statistics.median(visit[key] for visit in visits)


def main():
    with hosted_site() as ours, tempfile.TemporaryDirectory() as scratch, sync_playwright() as tool:
        pyodide = shutil.copytree(PROJECT / "node_modules/pyodide", Path(scratch, "pyodide"))
        (pyodide / "index.html").write_text(PYODIDE_PAGE)
        browser = launch_chromium(tool)
        with Host(pyodide) as peer:
            visits = {(host, slow): [] for slow in (False, True) for host in (ours, peer)}
            for host in (ours, peer):
                first_visit(browser, host.url, slow=False)  # the server compresses each file once
            for _ in range(LOADS):
                for (host, slow), results in visits.items():
                    results.append(first_visit(browser, host.url, slow=slow))
        repeats = [repeat_visit(browser, ours.url) for _ in range(LOADS)]
        heading = f"Loading, Chromium {browser.version}"

    def against_peer(title, key, slow, layout, target):
        mine, theirs = (median(visits[host, slow], key) for host in (ours, peer))
        return title, layout(mine), layout(theirs), f"{mine / theirs:.2f}", f"{target:.3f}"

    seconds = "{:.2f} s".format
    print_table(
        (heading, "Carom", "Pyodide", "Ratio", "Target"),
        against_peer(
            "Bytes until playable", "bytes", False, lambda size: f"{size / 1e6:.2f} MB", 1 / 6
        ),
        against_peer("Time to playable", "seconds", False, seconds, 1 / 8),
        against_peer("Time to playable, slow phone", "seconds", True, seconds, 1 / 8),
        ("First paint, slow phone", seconds(median(visits[ours, True], "paint")), "", "", "0.3 s"),
        ("Repeat visit, slow phone", seconds(median(repeats, "seconds")), "", "", "1.5 s"),
    )
