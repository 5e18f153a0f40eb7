"""The licences and the relink kit, as a player reaches them in each output."""

import shutil

import pygame
import pytest

from game.host.base import DIALOG_CONFIRMED, DIALOG_TAPPED
from tests.browser.hosts import Host, ItchHost
from web.build import build
from web.runtime import runtime

SMALL_PHONE = (320, 568)
PROGRAM = b"""
import asyncio, pygame
from game.host import create_host

async def main():
    host = create_host()
    host.open_display(10**7)
    seen = []
    host.expose_state(lambda: seen)
    while True:
        for event in host.begin_frame(resting=True)[1]:
            seen.append(event.type)
            if event.type == pygame.FINGERUP:
                host.show_notices()
        host.end_frame(resting=True)
        await asyncio.sleep(0)

asyncio.run(main())
"""


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    """Of a program that shows the notices at a tap."""
    return build(tmp_path_factory.mktemp("notices"), extra_files={"main.py": PROGRAM}).parent


@pytest.fixture(params=["site", "itch", "file"])
def game(request, open_game, outputs, tmp_path):
    if request.param == "site":
        yield open_game(viewport=SMALL_PHONE)
    elif request.param == "file":
        alone = shutil.copy(outputs / "carom.html", tmp_path / "alone.html")
        yield open_game(url=alone.as_uri(), viewport=SMALL_PHONE, offline=True)
    else:
        shutil.unpack_archive(outputs / "carom-itch.zip", tmp_path / "upload")
        with ItchHost(tmp_path / "upload", "/html/") as files, Host(tmp_path, "/") as portal:
            (tmp_path / "index.html").write_text(f"""<link rel="icon" href="data:,">
                <meta name="viewport" content="width=device-width">
                <iframe src="http://localhost:{files.port}/html/index.html"
                style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0">""")
            game = open_game(url=portal.url, viewport=SMALL_PHONE, wait=False)
            game.frame = game.page.frames[1]
            yield game.wait_until_playable()


def test_each_output_shows_the_notice_and_the_licence_and_saves_the_kit(game):
    game.tap_at(100, 100)
    game.frame.tap("summary:has-text('pygame-ce')")
    shown = game.frame.inner_text("#licences")
    assert "covered by the GNU Lesser General Public License" in shown
    assert "6. As an exception to the Sections above" in shown
    assert game.frame.eval_on_selector("#licence-list", "it => it.scrollWidth <= it.clientWidth")
    with game.page.expect_download() as saving:
        game.frame.tap("#save-kit")
    assert saving.value.suggested_filename == "relink-kit.tar.xz"
    assert saving.value.path().read_bytes() == runtime().kit
    game.problems[:] = [it for it in game.problems if not it.endswith(".xz")]  # a download aborts


@pytest.mark.parametrize(
    ("close", "told"),
    [
        (lambda page: page.tap("#close-licences"), {DIALOG_TAPPED}),
        (lambda page: page.press("#close-licences", "Enter"), {DIALOG_CONFIRMED}),
        (lambda page: page.evaluate("document.querySelector('dialog[open]').close()"), set()),
    ],
    ids=["tap", "key", "back"],
)
def test_closing_tells_the_game_how_and_gives_it_the_keys_back(open_game, close, told):
    game = open_game()
    game.tap_at(100, 100)
    game.page.wait_for_selector("summary")
    close(game.page)
    game.frames()
    game.page.keyboard.press("a")
    seen = set(game.wait_for(lambda seen: pygame.KEYDOWN in seen, timeout=5))
    assert seen & {DIALOG_TAPPED, DIALOG_CONFIRMED} == told


def test_without_the_file_the_notice_still_shows_and_a_later_try_loads_it(open_game, host):
    host.faults[".txt"] = "missing"
    game = open_game()
    game.tap_at(100, 100)
    game.page.wait_for_selector("#licences :text('pygame-ce, under the GNU LGPL')")
    game.problems.clear()
    host.faults.clear()
    game.page.keyboard.press("Escape")
    game.tap_at(100, 100)
    assert "pygame-ce" in game.page.inner_text("summary >> nth=1")
