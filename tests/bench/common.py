"""What the page's benchmarks share: a built site, a phone, and the arithmetic of frames."""

import contextlib
import itertools
import shutil
import statistics
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.browser.harness import PHONE, Game
from tests.browser.hosts import Host
from web.build import build

CAMPAIGN = "mode=campaign&autopilot=1&seed=7"
STRESS = "mode=stress"
LATE_MILLISECONDS = 25  # one and a half frames at 60 Hz
SLOW_NETWORK = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": 9e6 / 8,
}


class Device(NamedTuple):
    size: tuple[int, int]
    scale: float
    has_touch: bool


UPRIGHT_PHONE = Device(PHONE, 3, True)
SIDEWAYS_PHONE = Device(PHONE[::-1], 3, True)
LAPTOP = Device((1512, 860), 2, False)
MONITOR = Device((1920, 1080), 1, False)


class Frames(NamedTuple):
    median: float  # milliseconds of work
    p99: float
    rate: float  # frames a second
    late: float  # the share that came late

    @classmethod
    def of(cls, recording):
        starts, durations = zip(*recording, strict=True)
        gaps = [after - before for before, after in itertools.pairwise(starts)]
        return cls(
            statistics.median(durations),
            statistics.quantiles(durations, n=100, method="inclusive")[-1],
            1000 / statistics.mean(gaps),
            sum(gap > LATE_MILLISECONDS for gap in gaps) / len(gaps),
        )

    @property
    def work(self):
        return f"{self.median:.1f} / {self.p99:.1f} ms"

    @property
    def pace(self):
        return f"{self.rate:.1f} fps, {self.late:.1%} late"


@contextlib.contextmanager
def hosted_site():
    """Yield a host of the site. Beside it, under probed/, is a copy that has probe.js."""
    with tempfile.TemporaryDirectory() as scratch:
        site = build(Path(scratch))
        page = shutil.copytree(site, site / "probed") / "index.html"
        probe = Path(__file__).with_name("probe.js").read_text()
        html = page.read_text(encoding="utf-8")
        page.write_text(html.replace("</head>", f"<script>{probe}</script></head>", 1), "utf-8")
        with Host(site) as host:
            yield host


def probed(host, fragment):
    return f"{host.url}probed/index.html#{fragment}"


@contextlib.contextmanager
def tab(browser, device=UPRIGHT_PHONE, *, slow=False, locale="en-US"):
    """A blank tab in a fresh profile."""
    with browser.new_context(
        viewport={"width": device.size[0], "height": device.size[1]},
        device_scale_factor=device.scale,
        has_touch=device.has_touch,
        locale=locale,
    ) as context:
        game = Game(context.new_page())
        game.page.wait_for_timeout(500)  # the tab's process finishes starting
        if slow:
            game.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            game.cdp.send("Network.enable")
            game.cdp.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        yield game


def print_table(*rows):
    """Print Markdown. The first row is the heading."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in (rows[0], ["-" * width for width in widths], *rows[1:]):
        cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        print(f"| {' | '.join(cells)} |")
    print(flush=True)
