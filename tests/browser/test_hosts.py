"""The real outputs, in the places where people publish them."""

import shutil

import pytest

from tests.browser.harness import CABINET, MANUAL_CLOCK, Game
from tests.browser.own_games import in_a_frame
from web.build import build
from web.stage import PROJECT

SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/604.1"
# It takes every write, and shares none with a tab of the same origin or with a later visit.
FRAME_STORAGE = """if (top !== window) Object.defineProperty(window, "localStorage", {
    value: Object.create({
        getItem(key) { return this[key] ?? null; },
        setItem(key, text) { this[key] = text; },
        removeItem(key) { delete this[key]; } }) })"""
BLOCKED_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); } })"""
FULL_STORAGE = """for (let size = 1 << 23, key = 0; size; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; } }"""


@pytest.fixture
def on_itch(open_game, outputs, tmp_path, request):
    options = getattr(request, "param", {})
    with in_a_frame(open_game, outputs / "carom-itch.zip", tmp_path, CABINET, **options) as game:
        yield game


def test_the_zip_plays_in_a_frame_and_never_scrolls_the_page_around_it(on_itch):
    game = on_itch
    game.play_until_scoring()
    game.touch_down(200, 600)
    for y in range(550, 100, -50):
        game.touch_move(200, y)
    game.touch_up()
    game.page.mouse.move(200, 400)
    game.page.mouse.wheel(0, 500)
    for key in ("ArrowDown", "Space", "PageDown", "End"):
        game.page.keyboard.press(key)
    game.frames(20)
    assert game.page.evaluate("scrollY") == 0
    game.page.mouse.move(800, 400)
    game.page.mouse.wheel(0, 500)
    game.page.wait_for_function("scrollY > 0")  # the page could have scrolled


def test_a_click_outside_the_frame_pauses_and_a_tap_takes_the_keys_back(on_itch):
    game = on_itch
    game.serve()
    game.page.mouse.click(800, 50)
    game.wait_for(lambda state: state["screen"] == "pause")
    game.tap("Resume")
    start = game.wait_for(lambda state: state["screen"] == "play")["paddle"]["x"]
    game.page.keyboard.down("ArrowLeft")
    assert game.wait_for(lambda state: state["paddle"]["x"] < start - 50)


@pytest.mark.parametrize(
    "on_itch", [{"user_agent": SAFARI, "script": FRAME_STORAGE}], indirect=True
)
def test_safari_goes_on_from_the_frame_in_a_tab_of_its_own(on_itch):
    game = on_itch
    game.play_until_scoring()
    game.tap("Pause")
    left = game.state()
    with game.page.context.expect_page() as opened:
        game.tap("Open own tab")
    own = Game(opened.value).wait_until_playable()
    own.tap("Continue")
    assert (left["unsaved"], own.state()["unsaved"]) == (True, False)
    assert own.state()["digest"] == left["digest"]
    game.page.bring_to_front()
    game.wait_for(lambda state: not state["unsaved"])


@pytest.mark.parametrize("on_itch", [{"script": FRAME_STORAGE}], indirect=True)
def test_other_browsers_keep_a_frames_storage_and_show_no_mark(on_itch):
    on_itch.serve()
    on_itch.tap("Pause")
    assert not on_itch.state()["unsaved"]


def test_the_single_file_plays_from_disk_with_no_network(open_game, outputs, tmp_path):
    alone = shutil.copy(outputs / "carom.html", tmp_path / "my game.html")
    game = open_game(CABINET, url=alone.as_uri(), offline=True)
    assert game.play_until_scoring()["score"] == 10


@pytest.mark.parametrize("script", [BLOCKED_STORAGE, FULL_STORAGE], ids=["blocked", "full"])
def test_without_storage_the_game_plays_and_says_so_once(open_game, script):
    game = open_game(script=MANUAL_CLOCK + script)
    game.serve()
    game.tap("Pause")
    game.wait_for(lambda state: "cannot be saved" in state["notice"])
    game.tap("Resume")
    game.wait_for(lambda state: not state["notice"])
    game.touch_down(100, 500)
    game.touch_cancel()  # pauses, and saves again
    assert game.wait_for(lambda state: state["screen"] == "pause")["notice"] == ""
    assert game.state()["unsaved"]


def test_an_authors_title_stays_text_and_the_saves_stay_apart(open_game, host, tmp_path):
    title = "-</title><b>\"A\" & 'B' {{carom.style}} </script>é"
    host.sites["/mine/"] = build(
        tmp_path, levels=PROJECT / "game/campaign/neon-dawn.txt", title=title
    )
    game = open_game(url=host.url.replace("/some/repo/", "/mine/"))
    assert game.page.title() == game.page.text_content("h1") == title
    assert game.page.get_attribute("[property='og:title']", "content") == title
    game.serve()
    game.reload()
    keys = game.page.evaluate("Object.keys(localStorage)")
    assert keys
    assert not any(key.startswith("carom:") for key in keys)
