"""How the page finds its language, and how a catalogue arrives or fails to."""

import json
import shutil
from functools import cache

import pytest

from game.locale.compiler import compile_catalogue
from game.text.language_words import CANNOT_DRAW, NOT_LOADED
from game.text.languages import LANGUAGES
from tests.browser.harness import CABINET, MANUAL_CLOCK, labels
from tests.browser.hosts import ItchHost
from tests.browser.test_scripts import NOISE
from tests.locale.wishes import WISHES

# Notes how far things had come when the game first drew.
FIRST_FRAME = """{
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...pixels) {
        window.firstLanguage ??= document.documentElement.lang;
        putImageData.apply(this, pixels);
    };
}"""
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(
    window, name, { get() { throw new DOMException("denied", "SecurityError"); } })"""
PATIENT = "AbortController.prototype.abort = () => {};"  # so that no download counts as stalled
TOO_OLD = "delete window.DecompressionStream;"


@cache
def page_words(tag):
    return json.loads(compile_catalogue(tag))["page"]


def catalogues_asked_for(host):
    names = [path.partition("/language-")[2] for path in host.requests]
    return [name.rpartition("-")[0] for name in names if name]


def speaks(game, tag):
    state = game.wait_for(lambda state: state["language"] == tag)
    assert game.frame.evaluate("[document.documentElement.lang, document.dir]") == [
        tag,
        "rtl" if tag == "ar" else "ltr",
    ]
    assert game.frame.text_content("#retry") == page_words(tag)["retry"]
    return state


def test_the_page_comes_to_the_same_language_as_the_game(open_game, host):
    page = open_game(url="about:blank", script=TOO_OLD, wait=False).page  # so nothing else loads
    system = "JSON.parse(new URLSearchParams(location.search).get('system'))"
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {system} }})")
    for number, (link, languages, expected) in enumerate(WISHES):
        page.goto(f"{host.url}?{number}&system={json.dumps(languages)}#{link}")
        assert page.get_attribute("body", "data-first-language") == expected
        page.get_by_text(page_words(expected)["too old"]).wait_for()
        assert page.inner_text("#unsupported p") == page_words(expected)["needs"]
    assert not any(path.endswith(".gz") for path in host.requests)


@pytest.mark.parametrize(("locale", "tag"), [("zh-HK", "zh-Hant"), ("ar-EG", "ar")])
def test_the_first_frame_is_in_the_browsers_language(open_game, host, locale, tag):
    game = open_game(locale=locale, script=FIRST_FRAME, service_workers="block")
    state = game.state()
    assert (state["language"], state["screen"]) == (tag, "play")
    assert game.page.evaluate("firstLanguage") == tag
    assert catalogues_asked_for(host) == [tag]
    speaks(game, tag)
    game.problems.clear()  # Playwright warns of the worker that it blocked


def test_a_link_lasts_for_its_tab_and_a_choice_for_good(open_game, host):
    game = open_game(f"{CABINET}&lang=PT_br", locale="de")
    assert (speaks(game, "pt")["mode"], game.page.url) == ("cabinet", host.url)
    game.reload()
    assert (game.state()["language"], set(catalogues_asked_for(host))) == ("pt", {"pt"})
    other = open_game(beside=game)
    speaks(other, "de")
    other.choose_language("pl")
    other.page.add_init_script(FIRST_FRAME)
    other.reload()
    assert (other.page.evaluate("firstLanguage"), game.state()["language"]) == ("pl", "pt")


def test_the_language_changes_mid_game_and_the_game_does_not(open_game):
    game = open_game(CABINET, script=MANUAL_CLOCK)
    game.serve()
    game.tap("Pause")
    before = game.state()
    game.page.evaluate("location.hash = 'lang=ar'")
    after = speaks(game, "ar")
    assert (after["screen"], after["digest"]) == ("pause", before["digest"])
    assert labels(after) != labels(before)
    game.choose_language("en")
    assert speaks(game, "en")["digest"] == before["digest"]


@pytest.mark.parametrize("fault", ["missing", "replaced", "cut", "stalled"])
def test_without_its_catalogue_the_game_goes_on_in_english_and_can_try_again(
    open_game, host, fault
):
    host.faults["language-"] = fault
    game = open_game(locale="de")
    assert game.wait_for(lambda state: state["notice"])["notice"] == NOT_LOADED(language="Deutsch")
    assert speaks(game, "en")["screen"] == "play"
    host.faults.clear()
    game.choose_language("de")
    speaks(game, "de")
    game.problems.clear()  # the failed downloads


def test_the_game_starts_without_a_late_catalogue_and_then_takes_it_up(open_game, host):
    held = []
    game = open_game(url="about:blank", script=FIRST_FRAME + PATIENT, locale="de", wait=False)
    game.page.route("**/language-*", lambda route: held.append(route), times=1)
    game.page.goto(host.url)
    assert game.wait_until_playable().page.evaluate("firstLanguage") == "en"
    held[0].continue_()
    assert speaks(game, "de")["notice"] == ""


@pytest.mark.parametrize("is_late", [False, True])
def test_a_failed_load_is_told_in_the_language(open_game, host, is_late):
    held, words = [], page_words("ru")
    host.faults[".wasm.gz"] = "busy"
    game = open_game(url="about:blank", script=PATIENT, locale="ru", wait=False)
    if is_late:
        game.page.route("**/language-*", lambda route: held.append(route))
    game.page.goto(host.url)
    game.page.wait_for_selector("#failure")
    if is_late:
        held[0].continue_()
    game.page.wait_for_selector("html[lang=ru]")
    name = next(path for path in host.requests if path.endswith(".wasm.gz")).rpartition("/")[2]
    assert game.failure() == words["busy"].format(file=name, status=503)
    shown = game.page.inner_text("#failure")
    assert all(words[it] in shown for it in ("not loaded", "saves untouched", "retry"))
    game.problems.clear()


def test_a_browser_that_spoils_its_canvas_stays_in_english_and_is_told_why(open_game):
    game = open_game(locale="ja", script=f"{MANUAL_CLOCK}; {NOISE}")
    assert speaks(game, "en")["notice"] == CANNOT_DRAW()
    game.choose_language("pl")  # the game's own font has its letters
    assert "Japanese" in labels(speaks(game, "pl"))


def test_a_failures_words_fit_a_small_phone_in_every_language(open_game, host):
    host.faults[".wasm.gz"] = "busy"
    game = open_game(viewport=(320, 568), wait=False)
    game.page.wait_for_selector("#failure")
    overflowing = """async ([tag, words]) => {
        (await import("page/words.js")).useWords(tag, words);
        return [...document.querySelectorAll("main, #failure, #failure button")]
            .filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight)
            .map((it) => `${tag}: ${it.textContent}`);
    }"""
    for tag in LANGUAGES:
        assert game.page.evaluate(overflowing, [tag, page_words(tag)]) == []
    game.problems.clear()


def test_the_single_file_has_every_language_and_needs_no_storage(open_game, outputs):
    url = (outputs / "carom.html").as_uri()
    game = open_game(url=url, locale="uk", script=NO_STORAGE, offline=True)
    assert game.state()["language"] == "uk"
    for tag in LANGUAGES:
        game.page.evaluate(f"location.hash = 'lang={tag}'")
        speaks(game, tag)


def test_a_preview_of_the_single_file_has_its_advice_in_every_language(open_game, outputs):
    game = open_game(url=(outputs / "carom.html").as_uri(), java_script_enabled=False, wait=False)
    game.page.get_by_text(LANGUAGES["hi"], exact=True).click()
    assert page_words("hi")["preview"] in game.page.inner_text("#advice")
    assert game.page.locator("#advice summary").count() == len(LANGUAGES) - 1


def test_a_frame_on_another_site_finds_its_language(open_game, outputs, host, tmp_path):
    shutil.unpack_archive(outputs / "carom-itch.zip", tmp_path / "upload")
    with ItchHost(tmp_path / "upload", "/html/1234/") as files:
        host.sites["/portal/"] = tmp_path
        (tmp_path / "index.html").write_text(f"""<!doctype html><link rel="icon" href="data:,">
            <iframe src="http://localhost:{files.port}/html/1234/index.html"
                style="position: absolute; inset: 0; width: 390px; height: 700px; border: 0">""")
        game = open_game(url=f"http://127.0.0.1:{host.port}/portal/", locale="tr", wait=False)
        game.frame = game.page.frames[1]
        assert game.wait_until_playable().state()["language"] == "tr"
        game.choose_language("vi")
        speaks(game, "vi")
