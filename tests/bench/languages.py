"""What a first visit on the slow phone costs in other languages, beyond one in English."""

import statistics

from playwright.sync_api import sync_playwright

from game.text.languages import ENGLISH_NAMES
from tests.bench.common import hosted_site, print_table, tab
from tests.bench.loading import median, visit
from tests.browser.harness import launch_chromium

ROUNDS = 40  # two visits in one language often differ by more than two languages do
TAGS = ("en", "de", "ru", "ja", "ar", "hi")


def first_visit(browser, url, tag):
    with tab(browser, slow=True, locale=tag) as game:
        result = visit(game, url)
        assert game.state()["language"] == tag
        return result


def row(tag, visits, english):
    more = median(visits, "bytes") - median(english, "bytes")
    delays = [it["seconds"] - base["seconds"] for it, base in zip(visits, english, strict=True)]
    error = statistics.stdev(delays) / len(delays) ** 0.5
    longer = f"{statistics.mean(delays):+.2f} s ± {error:.2f}"
    return ENGLISH_NAMES[tag], f"{more / 1e3:+.1f} KB", longer


def main():
    with hosted_site() as host, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        # In turns, so that a change in the machine's pace falls on all alike.
        rounds = [{tag: first_visit(browser, host.url, tag) for tag in TAGS} for _ in range(ROUNDS)]
    visits = {tag: [it[tag] for it in rounds] for tag in TAGS}
    print_table(
        ("First visit, slow phone", "Bytes beyond English", "Time beyond English"),
        *[row(tag, visits[tag], visits["en"]) for tag in TAGS[1:]],
        ("Target", "+30 KB", "+0.10 s"),
    )
