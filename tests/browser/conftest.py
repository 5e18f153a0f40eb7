import contextlib
import textwrap

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import PHONE, Game, launch_chromium
from tests.browser.hosts import Host
from web.build import build


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_chromium(playwright)


@pytest.fixture(scope="session")
def outputs(tmp_path_factory):
    """A folder with web/, carom-itch.zip and carom.html."""
    return build(tmp_path_factory.mktemp("build")).parent


@pytest.fixture
def host(outputs):
    with Host(outputs / "web") as host:
        yield host


@pytest.fixture
def open_game(browser, host):
    """Open the game in a fresh profile, or in a second tab `beside` an open one.

    `script` runs before the page's own, and `options` go to Playwright's `new_context`.
    The test fails if the page reports any problem that is not cleared from `game.problems`.
    """
    games = []

    def open_game(
        fragment="",
        *,
        viewport=PHONE,
        scale=1,
        url=None,
        script="",
        beside=None,
        wait=True,
        **options,
    ):
        context = (
            beside.page.context
            if beside
            else browser.new_context(
                viewport={"width": viewport[0], "height": viewport[1]},
                device_scale_factor=scale,
                **{"has_touch": True, "locale": "en-US", **options},
            )
        )
        game = Game(context.new_page())
        games.append(game)
        if script:
            game.page.add_init_script(script)
        game.page.goto(f"{url or host.url}#{fragment.removeprefix('#')}".removesuffix("#"))
        return game.wait_until_playable() if wait else game

    yield open_game
    problems = [problem for game in games for problem in game.problems]
    for context in {game.page.context for game in games}:
        context.close()
    assert problems == []


@pytest.fixture
def open_program(open_game, tmp_path_factory):
    """Open a page whose main.py is `source`, beside the real game and `files` ({path: text})."""
    with contextlib.ExitStack() as hosts:

        def open_program(source, files=None, **options):
            texts = {**(files or {}), "main.py": textwrap.dedent(source)}
            extra = {name: text.encode() for name, text in texts.items()}
            site = build(tmp_path_factory.mktemp("program"), extra_files=extra)
            return open_game(url=hosts.enter_context(Host(site)).url, **options)

        yield open_program


@pytest.fixture
def run_in_wasm(open_program):
    """Run a program to its end inside the page, and return what it printed."""

    def run_in_wasm(source, files=None):
        game = open_program(source, files, wait=False)
        game.page.wait_for_selector(
            "[data-ended], [data-state=failed]", state="attached", timeout=0
        )
        assert not game.failure()
        return "".join(f"{line}\n" for line in game.printed)

    return run_in_wasm
