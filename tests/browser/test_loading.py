"""The loading screen, and each way in which a load or the game can fail."""

import pytest

from tests.browser.harness import CABINET
from tests.browser.hosts import Host, ItchHost

IMPATIENT = "{ const wait = setTimeout; setTimeout = (f, ms) => wait(f, Math.min(ms, 1500)); }"
APPLE = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"


def shown_failure(game):
    game.page.wait_for_selector("#failure")
    game.problems.clear()
    return game.page.inner_text("#failure")


def test_the_page_asks_only_its_own_folder_and_marks_when_it_is_playable(open_game, host):
    game = open_game()
    requests = game.page.evaluate("performance.getEntriesByType('resource').map(it => it.name)")
    assert requests
    assert all(request.startswith(host.url) for request in requests)
    assert game.page.evaluate("performance.getEntriesByName('playable').length") == 1
    assert not game.page.is_visible("#loading")


def test_the_loading_screen_shows_how_much_has_arrived(open_game, host):
    host.faults[".wasm.gz"] = "stalled"  # halfway
    game = open_game(wait=False)
    game.page.wait_for_function("document.querySelector('progress').position > 0.2")
    game.page.wait_for_timeout(300)
    assert game.page.eval_on_selector("progress", "bar => bar.position") < 0.8
    assert game.page.is_visible("#loading")


@pytest.mark.parametrize("kind", [Host, ItchHost])
@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        (".wasm.gz", "missing", ".wasm.gz is missing (HTTP 40"),
        (".wasm.gz", "busy", "the server is busy or down (HTTP 503)"),
        (".wasm.gz", "cut", ".wasm.gz was cut short"),
        (".wasm.gz", "stalled", ".wasm.gz stalled: nothing arrived for 12 s"),
        (".wasm.gz", "replaced", ".wasm.gz was cut short or damaged"),
        (".tar.gz", "cut", ".tar.gz was cut short"),
    ],
)
def test_a_failed_load_says_what_failed_and_retry_mends_it(
    open_game, outputs, kind, file, fault, message
):
    with kind(outputs / "web") as host:
        host.faults[file] = fault
        script = f"if (!history.state) {IMPATIENT}" if fault == "stalled" else ""
        game = open_game(CABINET, url=host.url, script=script, wait=False)
        assert message in shown_failure(game)
        host.faults.clear()
        with game.page.expect_navigation():
            game.page.tap("#retry")
        assert game.wait_until_playable().state()["mode"] == "cabinet"
        game.problems.clear()  # the abandoned downloads


def test_a_python_error_is_shown_can_be_copied_and_spares_the_save(open_program):
    source = """
        import asyncio
        from game.host import create_host

        async def main():
            create_host().store("save", "progress")
            await asyncio.sleep(0)
            raise ValueError("<b>broken</b>")

        asyncio.run(main())
    """
    game = open_program(source, wait=False, permissions=["clipboard-read", "clipboard-write"])
    shown = shown_failure(game)
    assert 'File "main.py", line 8' in shown
    assert "ValueError: <b>broken</b>" in shown
    game.page.tap("#copy-error")
    assert "ValueError: <b>broken</b>" in game.page.evaluate("navigator.clipboard.readText()")
    assert game.page.evaluate("localStorage['carom:save']") == "progress"


@pytest.mark.parametrize(
    "script",
    [
        "delete window.DecompressionStream",
        "delete window.WebAssembly",
        "WebAssembly.validate = () => false",
        f"{APPLE}; CSS.supports = (rule) => !rule.includes(':user-valid')",  # Safari 16.4
    ],
)
def test_a_browser_that_is_too_old_is_told_which_versions_work(open_game, host, script):
    game = open_game(script=script, wait=False)
    message = game.page.inner_text("main")
    assert all(version in message for version in ("too old", "16.5", "108", "113"))
    assert not any(path.endswith(".gz") for path in host.requests)


@pytest.mark.parametrize("script", [APPLE, "CSS.supports = () => false"], ids=["safari", "chrome"])
def test_only_an_old_safari_is_turned_away_for_its_simd(open_game, script):
    assert open_game(script=script).state()["screen"] == "play"


@pytest.mark.parametrize("output", ["carom.html", "web/index.html"])
def test_without_scripts_the_page_says_why_nothing_starts(open_game, outputs, output):
    game = open_game(url=(outputs / output).as_uri(), java_script_enabled=False, wait=False)
    message = game.page.inner_text("main")
    assert "needs JavaScript" in message
    assert ("iPhone or iPad only previews" in message) == (output == "carom.html")
    assert not game.page.is_visible("#loading")


def test_the_single_file_starts_before_its_notices_and_kit_have_arrived(open_game, host, outputs):
    host.sites["/one/"] = outputs
    host.faults["carom.html"] = "stalled late"  # inside the kit
    game = open_game(url="about:blank", wait=False)
    game.page.goto(f"http://127.0.0.1:{host.port}/one/carom.html", wait_until="commit")
    game.wait_until_playable()
    assert game.page.evaluate("document.readyState") == "loading"
