"""The service worker: offline play, and moving from one build to the next."""

import json
import shutil

import pytest

from tests.browser.harness import CABINET, MANUAL_CLOCK
from web.build import build
from web.catalogues import languages
from web.stage import game_files

PREFIX = "/some/repo/"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
        await new Promise((wake) => setTimeout(wake, 20));
}"""
KEPT = """async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) =>
        (await (await caches.open(name)).keys()).map((request) => request.url)));
    return kept.flat().join();
}"""
NEW_WORD = "Noch einmal!"


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    main = b'print("the next build")\n' + game_files()["main.py"]
    spoken = languages()
    german = json.loads(spoken.catalogues["de"])
    german["page"]["retry"] = NEW_WORD
    spoken.catalogues["de"] = json.dumps(german).encode()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("web.build.languages", lambda: spoken)
        return build(tmp_path_factory.mktemp("next"), extra_files={"main.py": main})


@pytest.fixture
def visited(open_game, host):
    host.cache_control = "no-cache"  # so that only the service worker can answer offline
    game = open_game()
    game.page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    return game


@pytest.fixture
def visited_in_german(open_game, host):
    host.cache_control = "no-cache"
    game = open_game(locale="de")
    wait_until_kept(game, "de")
    return game


def wait_until_kept(game, tag):
    game.wait_for(lambda _: f"/language-{tag}-" in game.page.evaluate(KEPT))


def test_after_one_visit_it_plays_offline(visited, open_game, host):
    host.close()
    game = open_game(CABINET, url=f"{host.url}index.html?from=home", beside=visited)
    assert game.play_until_scoring()["score"] == 10


def test_neither_a_visit_nor_the_offline_copy_takes_the_notices_the_kit_or_a_catalogue(
    visited, host
):
    assert any(path.endswith("manifest.webmanifest") for path in host.requests)
    unwanted = ".txt", ".xz", "too-old-", "language-", "blank-"
    assert [path for path in host.requests if any(part in path for part in unwanted)] == []


def test_the_browser_finds_the_app_installable(visited):
    manifest = visited.cdp.send("Page.getAppManifest")
    errors = visited.cdp.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert manifest["errors"] == []
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_a_new_build_arrives_whole_on_a_later_visit_with_the_save(visited, host, next_site):
    game = visited
    game.serve()
    game.tap("Pause")
    before = game.state()
    game.page.evaluate("window.isSameDocument = true")
    host.sites[PREFIX] = next_site
    game.page.evaluate(UPDATE)
    assert game.page.evaluate("window.isSameDocument")
    assert game.printed == []

    host.close()
    game.page.add_init_script(MANUAL_CLOCK)  # holds the countdown
    game.reload()
    assert game.printed == ["the next build"]
    game.tap("Continue")
    assert game.state()["digest"] == before["digest"]


@pytest.mark.parametrize("lag", ["archive", "page", "archive answered with a page"])
def test_a_half_published_build_waits(visited, host, outputs, next_site, tmp_path, lag):
    half = shutil.copytree(next_site, tmp_path / "half")
    if lag == "archive":
        next(half.glob("*.tar.gz")).unlink()
    elif lag == "archive answered with a page":
        next(half.glob("*.tar.gz")).write_text("<!doctype html><h1>Not found</h1>")
    else:
        shutil.copy(outputs / "web/index.html", half)
    host.sites[PREFIX] = half
    visited.page.evaluate(UPDATE)
    host.faults[""] = "missing"  # so the offline copy alone has to do
    visited.reload()
    assert (visited.printed, visited.play_until_scoring()["screen"]) == ([], "play")
    host.faults.clear()
    host.sites[PREFIX] = next_site
    visited.page.evaluate(UPDATE)
    visited.reload()
    assert visited.printed == ["the next build"]
    visited.problems.clear()  # the missing archive


def test_the_first_visits_language_and_a_chosen_one_play_offline(visited_in_german, host):
    game = visited_in_german
    game.choose_language("pl")
    wait_until_kept(game, "pl")
    host.close()
    game.reload()
    assert game.state()["language"] == "pl"
    game.choose_language("system")
    game.wait_for(lambda state: state["language"] == "de")


def test_a_new_build_waits_for_its_own_catalogue_of_the_language_in_use(
    visited_in_german, host, next_site
):
    game = visited_in_german
    host.sites[PREFIX], host.faults["language-"] = next_site, "replaced"
    game.page.evaluate(UPDATE)
    game.reload()
    assert (game.printed, game.state()["language"]) == ([], "de")
    assert game.page.text_content("#retry") != NEW_WORD

    host.faults.clear()
    game.page.goto(f"{host.url}manifest.webmanifest")  # so that no page asks for the language
    game.page.evaluate(UPDATE)
    host.close()
    game.page.goto(host.url)
    assert game.wait_until_playable().printed == ["the next build"]
    assert game.page.text_content("#retry") == NEW_WORD
    assert all("language-de-" in path for path in host.requests if "language-" in path)
    game.problems.clear()  # the manifest, as a page, has no icon


def test_it_plays_offline_from_a_host_that_has_the_browser_inflate_the_archives(open_game, host):
    host.cache_control, host.inflates_gzip_files = "no-cache", True
    game = open_game()
    game.page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    host.close()
    game.reload()
    assert game.state()["screen"] == "play"


def test_it_leaves_other_caches_and_folders_alone(visited, open_game, host, outputs, next_site):
    host.sites["/neighbour/"] = outputs / "web"
    neighbour = open_game(url=host.url.replace(PREFIX, "/neighbour/"), beside=visited)
    neighbour.page.evaluate(UPDATE)
    neighbour.page.evaluate("caches.open('another app').then(() => {})")
    others = {name for name in visited.page.evaluate("caches.keys()") if PREFIX not in name}
    host.sites[PREFIX] = next_site
    visited.page.evaluate(UPDATE)
    assert len(others) == 2
    assert others < set(visited.page.evaluate("caches.keys()"))
