"""Making a game in the page, and playing its zip as itch.io shows it."""

import shutil
from contextlib import contextmanager

from tests.browser.hosts import Host, ItchHost

FRAME_AT = (40, 100)
ONWARD = ("continue", "next-level", "ending", "play-again")


@contextmanager
def in_a_frame(open_game, itch_zip, folder, fragment="", **options):
    """Unpacked, from another origin, on a page that can scroll."""
    shutil.unpack_archive(itch_zip, folder / "upload")
    with ItchHost(folder / "upload", "/html/1234/") as files, Host(folder, "/") as portal:
        (folder / "index.html").write_text(f"""<!doctype html>
            <link rel="icon" href="data:,"><body style="height: 4000px">
            <iframe src="http://localhost:{files.port}/html/1234/index.html#{fragment}" style="
                position: absolute; left: {FRAME_AT[0]}px; top: {FRAME_AT[1]}px;
                width: 400px; height: 640px; border: 0"></iframe>""")
        game = open_game(url=portal.url, viewport=(900, 800), wait=False, **options)
        game.frame, game.origin = game.page.frames[1], FRAME_AT
        yield game.wait_until_playable()


def ids(state):
    return [button["id"] for button in state["buttons"]]


def words_in(state):
    return " ".join([*state["text"], state["notice"], *[it["label"] for it in state["buttons"]]])


def play_to_the_ending(game):
    """By touch, under MANUAL_CLOCK. Returns a state of each screen and level on the way."""
    seen = {}
    for _ in range(6000):
        state = game.state()
        seen[state["screen"], state.get("level"), words_in(state)] = state
        if state["screen"] == "ending":
            return list(seen.values())
        if state["screen"] == "play":
            x = max(state["balls"], key=lambda ball: ball["y"], default={"x": 200})["x"]
            aside = state["tick"] // 500 % 5 * 9 - 18  # so that the ball takes new ways
            game.tap_at(*game.field_point(max(0, min(x + aside, 400)), 580))
            game.frames(3, hertz=30)
        else:
            onward = [name for name in ONWARD if name in ids(state)]
            assert onward, state
            game.tap_id(onward[0])
    raise AssertionError(f"no ending; now {state}")


def menus_that_say_carom(game):
    """From the ending, through every page of every menu."""
    saying = set()

    def leaf(name):
        pages = set()
        while (words := words_in(state := game.state())) not in pages:
            pages.add(words)
            if "next-page" in ids(state):
                game.tap_id("next-page")
        if "carom" in " ".join(pages).lower():
            saying.add(name)

    game.tap_id("menu")
    leaf("title")
    help_pages = ["help", "bricks", "things", "drops", "credits"]
    for way in ["campaign"], ["records"], ["settings"], ["language"], help_pages:
        for name in way:
            game.tap_id(name)
            leaf(name)
        while "back" in ids(game.state()):
            game.tap_id("back")
    page = game.frame.title() + game.frame.evaluate("document.querySelector('main').textContent")
    return saying | ({"page"} if "carom" in page.lower() else set())


def check_is_its_own(game, levels):
    """Returns the states on the way to its ending."""
    states = play_to_the_ending(game)
    assert {it["level"] for it in states if it["screen"] == "play"} == set(range(1, levels + 1))
    assert [it for it in map(words_in, states) if "carom" in it.lower()] == []
    assert menus_that_say_carom(game) == {"credits"}
    return states


def answer(game, name, typed):
    """As a touch screen's keyboard would."""
    game.tap_id(name)
    game.wait_for(lambda _: game.page.is_visible("#dialog"))
    game.page.keyboard.insert_text(typed)
    game.page.tap("#dialog-ok")
    game.read_the_screen()


def stroke(game, start, end):
    game.read_the_screen()
    game.touch_down(*game.field_point(*start))
    game.touch_move(*game.field_point(*end))
    game.frames()
    game.touch_up()
    game.frames()


def tap(game, *names):
    for name in names:
        game.tap_id(name)


def download(game, name, folder):
    game.centre_of(name, "id")
    with game.page.expect_download() as started:
        game.tap_id(name)
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def export(game, title):
    answer(game, "export-game", title)
    game.wait_for(lambda state: state["screen"] == "exported", timeout=60)


def open_zip(game, path):
    tap(game, "pause", "menu", "my-levels")
    game.page.set_input_files("#file-picker", path)
    game.wait_for(lambda state: state["screen"] == "own-pack")
