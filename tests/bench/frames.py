"""The cost of frames in Chromium, beside the same game with a full redraw and plain blitters."""

import contextlib
import statistics

from playwright.sync_api import sync_playwright

from tests.bench.common import CAMPAIGN, STRESS, Frames, hosted_site, phone, print_table, probed
from tests.browser.harness import PHONE, labels, launch_chromium

BASELINE = "&redraw=full&blitters=plain"
LOADS = 3
WARM_UP_SECONDS = 2
RECORDED_SECONDS = 6


@contextlib.contextmanager
def playing(browser, host, fragment, *, slow=False):
    with phone(browser, slow=slow) as game:
        game.page.goto(probed(host, fragment))
        game.wait_until_playable()
        game.page.wait_for_timeout(WARM_UP_SECONDS * 1000)
        yield game


def record(game, seconds):
    """The frames of the next `seconds`, and the main thread's busy time in milliseconds."""

    def busy():
        metrics = game.cdp.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    game.cdp.send("Performance.enable")
    before = busy()
    recording = game.page.evaluate("seconds => probe.record(seconds)", seconds)
    return recording, (busy() - before) * 1000


def measure(browser, host, fragment, *, slow=False, loads=LOADS):
    """Medians over several loads: the frames, the main thread's time for each, and wasm memory."""
    frames, thread, memory = [], [], []
    for _ in range(loads):
        with playing(browser, host, fragment, slow=slow) as game:
            recording, busy = record(game, RECORDED_SECONDS)
            frames.append(Frames.of(recording))
            thread.append(busy / len(recording))
            memory.append(game.page.evaluate("probe.memory.buffer.byteLength"))
    typical = Frames(*map(statistics.median, zip(*frames, strict=True)))
    return typical, statistics.median(thread), max(memory)


def play_rows(browser, host, name, fragment, work_target, pace_target):
    ours, thread, memory = measure(browser, host, fragment)
    slow, _, _ = measure(browser, host, fragment, slow=True)
    base, base_thread, _ = measure(browser, host, fragment + BASELINE, loads=1)
    slow_base, _, _ = measure(browser, host, fragment + BASELINE, slow=True, loads=1)
    yield f"{name}: a frame, median / 99th percentile", ours.work, base.work, work_target
    yield (
        f"{name}: all main-thread time a frame, mean",
        f"{thread:.1f} ms",
        f"{base_thread:.1f} ms",
        "",
    )
    yield f"{name}: slow phone", slow.pace, slow_base.pace, pace_target
    yield f"{name}: wasm memory", f"{memory / 1e6:.0f} MB", "", "48 MB"


def finger_lag(game):
    lags = []
    game.touch_down(*game.field_point(200, 480))
    for x in (100, 300, 120, 280, 140):
        game.frames(30)
        game.page.evaluate("probe.watchFinger()")
        game.touch_move(*game.field_point(x, 480))
        lags.append(game.page.evaluate("probe.lag"))
    game.touch_up()
    return max(lags)


def longest_frame(game, action):
    game.page.evaluate("probe.frames = []")
    action()
    game.page.wait_for_timeout(500)
    return game.page.evaluate("Math.max(0, ...probe.frames.map(([, duration]) => duration))")


def slowest_change(game):
    """From the pause screen: resize, open every screen of the menu, and start every mode."""
    times = {}

    def tap(label):
        title = f"{game.state()['screen']}: {label}"
        times[title] = max(times.get(title, 0), longest_frame(game, lambda: game.tap(label)))

    def back_to_menu():
        while "Cabinet" not in (offered := labels(game.state())):
            tap(next(way for way in ("Back", "Menu", "Pause") if way in offered))

    for width, height in (PHONE[::-1], PHONE):
        size = {"width": width, "height": height}
        resize = longest_frame(game, lambda size=size: game.page.set_viewport_size(size))
        times[f"resize to {width}x{height}"] = resize
    back_to_menu()
    for label in labels(game.state()):
        if label in labels(game.state()):
            tap(label)
            back_to_menu()
    return times


def interaction_rows(browser, host):
    with playing(browser, host, "") as game:
        yield "Finger to paddle, worst of 5", f"{finger_lag(game)} frame", "", "1 frame"
        pausing = longest_frame(game, lambda: game.tap("Pause"))
        game.page.wait_for_timeout(3000)
        game.page.evaluate("probe.presents = 0")
        recording, busy = record(game, 3)
        drawn = game.page.evaluate("probe.presents")
        yield "Paused for 3 s", f"{len(recording)} frames, {drawn} draws, {busy:.0f} ms", "", "none"
        times = {"first pause and save": pausing, **slowest_change(game)}
        for title in sorted(times, key=times.get, reverse=True)[:3]:
            yield (
                f"Longest frame of {len(times)} changes ({title})",
                f"{times[title]:.0f} ms",
                "",
                "50 ms",
            )
        memory = game.page.evaluate("probe.memory.buffer.byteLength")
        yield "Wasm memory after those changes", f"{memory / 1e6:.0f} MB", "", "48 MB"


def main():
    with hosted_site() as host, sync_playwright() as tool:
        browser = launch_chromium(tool)
        print_table(
            (f"Frames, Chromium {browser.version}", "Carom", "Baseline", "Target"),
            *play_rows(browser, host, "Campaign", CAMPAIGN, "2 / 5 ms", "60 fps, 1% late"),
            *play_rows(browser, host, "Stress", STRESS, "4 ms", "55 fps"),
            *interaction_rows(browser, host),
        )
