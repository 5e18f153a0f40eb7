"""The cost of frames in Firefox and WebKit, beside Chromium."""

import time

from playwright.sync_api import sync_playwright

from tests.bench.common import CAMPAIGN, STRESS, Frames, hosted_site, print_table, probed
from tests.browser.engines import ENGINES


def row(playwright, name, host):
    with ENGINES[name](playwright) as tab:
        cells = [f"{name} {tab.version}"]
        for fragment in (CAMPAIGN, STRESS):
            tab.open(probed(host, fragment))
            time.sleep(3)
            frames = Frames.of(tab.evaluate("probe.record(8)"))
            cells += [frames.work, frames.pace]
        return *cells, tab.evaluate("`${innerWidth}x${innerHeight}`")


def main():
    with hosted_site() as host, sync_playwright() as tool:
        print_table(
            ("Median / 99th percentile", "Campaign", "", "Stress", "", "Viewport"),
            *(row(tool, name, host) for name in ENGINES),
        )
