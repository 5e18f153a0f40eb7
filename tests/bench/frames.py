"""The cost of frames in Chromium, beside the same game with a full redraw and plain blitters."""

import bisect
import contextlib
import json
import statistics

from playwright.sync_api import sync_playwright

from game.autopilot.pilot import Autopilot
from game.autopilot.tastes import for_synergy
from game.formats.level_code import level_to_code
from game.formats.recorded_game import Game
from game.formats.replay import replay_to_code
from game.rules.content.perks import RUN_PERKS
from tests.bench.common import (
    CAMPAIGN,
    LAPTOP,
    MONITOR,
    SIDEWAYS_PHONE,
    STRESS,
    UPRIGHT_PHONE,
    Frames,
    hosted_site,
    print_table,
    probed,
    tab,
)
from tests.bench.runs import Job, world_for
from tests.browser.harness import PHONE, labels, launch_chromium
from tests.rules.worlds import campaign_levels

BOSSES = [level for level in campaign_levels() if level.has_boss]
BASELINE = "&redraw=full&blitters=plain"
LOADS = 3
WARM_UP_SECONDS = 2
RECORDED_SECONDS = 15
TASK = "ThreadControllerImpl::RunTask"  # in a trace


@contextlib.contextmanager
def playing(browser, host, fragment, device=UPRIGHT_PHONE, *, slow=False):
    with tab(browser, device, slow=slow) as game:
        game.page.goto(probed(host, fragment))
        game.wait_until_playable()
        game.page.wait_for_timeout(WARM_UP_SECONDS * 1000)
        yield game


def record(game, seconds):
    return game.page.evaluate("seconds => probe.record(seconds)", seconds)


def traced(game, seconds):
    """The next frames, and the start and duration of each of the main thread's tasks meanwhile."""
    browser = game.page.context.browser
    browser.start_tracing(page=game.page, categories=["toplevel", "blink.user_timing"])
    game.page.evaluate("void performance.mark('main thread')")
    recording = record(game, seconds)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    mark = next(event for event in events if event["name"] == "main thread")
    shift = mark["args"]["data"]["startTime"] - mark["ts"] / 1000  # to the page's clock
    return recording, [
        (event["ts"] / 1000 + shift, event.get("dur", 0) / 1000)
        for event in events
        if (event["name"], event["pid"], event["tid"]) == (TASK, mark["pid"], mark["tid"])
    ]


def with_browsers_share(recording, tasks):
    """Charge each task to the last frame that had begun when it ended."""
    starts = [start for start, _ in recording]
    totals = [0] * (len(starts) + 1)
    for start, duration in tasks:
        totals[bisect.bisect(starts, start + duration)] += duration
    return list(zip(starts[:-1], totals[1:-1], strict=True))


def typical(recordings):
    return Frames(*map(statistics.median, zip(*map(Frames.of, recordings), strict=True)))


def cost(browser, host, fragment, loads):
    """The game's own work in a frame, all main-thread time in a frame, and wasm memory."""
    own, whole, memory = [], [], []
    for _ in range(loads):
        with playing(browser, host, fragment) as game:
            recording, tasks = traced(game, RECORDED_SECONDS)
            own.append(recording)
            whole.append(with_browsers_share(recording, tasks))
            memory.append(game.page.evaluate("probe.memory.buffer.byteLength"))
    return typical(own).work, typical(whole).work, f"{max(memory) / 1e6:.0f} MB"


def slow_pace(browser, host, fragment, loads):
    recordings = []
    for _ in range(loads):
        with playing(browser, host, fragment, slow=True) as game:
            recordings.append(record(game, RECORDED_SECONDS))
    return typical(recordings).pace


def play_rows(browser, host, name, fragment, work_target, pace_target):
    def column(fragment, loads):
        return *cost(browser, host, fragment, loads), slow_pace(browser, host, fragment, loads)

    titles = (
        "the game's work, median / 99th percentile",
        "all main-thread time, median / 99th percentile",
        "wasm memory",
        "slow phone",
    )
    return zip(
        [f"{name}: {title}" for title in titles],
        column(fragment, LOADS),
        column(fragment + BASELINE, 1),
        ("", work_target, "48 MB", pace_target),
        strict=True,
    )


def screen_row(browser, host, name, device, *, slow=False):
    """The campaign on another screen, and the canvas that it ends up with."""
    recordings, whole, canvases = [], [], []
    for _ in range(LOADS):
        with playing(browser, host, CAMPAIGN, device, slow=slow) as game:
            recording, tasks = traced(game, RECORDED_SECONDS)
            recordings.append(recording)
            whole.append(with_browsers_share(recording, tasks))
            canvases.append(game.page.eval_on_selector("canvas", "it => [it.width, it.height]"))
            memory = game.page.evaluate("probe.memory.buffer.byteLength")
    return (
        name,
        "{}x{}".format(*min(canvases)),
        typical(recordings).pace,
        typical(recordings).work,
        typical(whole).work,
        f"{memory / 1e6:.0f} MB",
    )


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
        recording, tasks = traced(game, 3)
        busy = sum(duration for _, duration in tasks)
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


def fight(level):
    """Whole, but with the moves and attacks of all three phases at once."""
    script = level.script
    at_once = {
        name: tuple(cue._replace(phase=1) for cue in getattr(script, name))
        for name in ("moves", "regrowths", "threats")
    }
    code = level_to_code(level._replace(script=script._replace(**at_once, boss_health=999)))
    return f"level={code}&autopilot=1&seed=7"


def boss_row(browser, host, level):
    work, whole, _ = cost(browser, host, fight(level), 1)
    return level.name, work, whole, slow_pace(browser, host, fight(level), 1)


def strongest_build():
    """A replay of the last act by the expert, with eight evolutions and the perks that do most."""
    busiest = [
        row for row in RUN_PERKS.values() if row.family in ("blast", "lightning", "swarm", "guns")
    ]
    parents = [name for row in busiest for name in row.parents]
    gifts = (*parents, "twin", "echo", "second wind", "fork", "covering fire", "follow through")
    game = Game(world_for(Job(7, tier=3, gifts=gifts, first_level=11)).setup)
    pilot = Autopilot(taste=for_synergy)
    while game.world.tick < game.world.tuning.ticks(30):
        game.advance(pilot.command(game.world))
    return f"replay={replay_to_code(game.replay())}"


def main():
    with hosted_site() as host, sync_playwright() as tool:
        browser = launch_chromium(tool)
        print_table(
            (f"Frames, Chromium {browser.version}", "Carom", "Baseline", "Target"),
            *play_rows(browser, host, "Campaign", CAMPAIGN, "2 / 5 ms", "60 fps, 1% late"),
            *play_rows(browser, host, "Stress", STRESS, "4 ms", "55 fps"),
            *play_rows(browser, host, "Strongest build", strongest_build(), "", "55 fps"),
            *interaction_rows(browser, host),
        )
        print_table(
            ("Boss", "The game's work", "All main-thread time", "Slow phone"),
            *[boss_row(browser, host, level) for level in BOSSES],
        )
        print_table(
            ("Screen", "Canvas", "Pace", "The game's work", "All main-thread time", "Wasm memory"),
            screen_row(browser, host, "Laptop, 1512x860 at 2x", LAPTOP),
            screen_row(browser, host, "Monitor, 1920x1080", MONITOR),
            screen_row(browser, host, "Phone on its side", SIDEWAYS_PHONE),
            screen_row(browser, host, "Slow phone on its side", SIDEWAYS_PHONE, slow=True),
        )
