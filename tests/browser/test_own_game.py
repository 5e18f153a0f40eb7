"""An author's game: made in the page or from a folder, and played where it is published."""

import gzip
import shutil
import zipfile

import pygame

from game.folder.disk import open_game as open_folder
from game.formats.replay import replay_from_code
from tests.browser.harness import MANUAL_CLOCK
from tests.browser.hosts import Host, ItchHost
from tests.browser.own_games import (
    answer,
    check_is_its_own,
    download,
    export,
    ids,
    in_a_frame,
    open_zip,
    stroke,
    tap,
)
from tests.folder.games import ICON, MOON, moon, write, zip_of
from web.build import build

TABLET = (820, 1180)
COUNT_TUNES = """window.tunes = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
        if (this.loop) tunes.push(this.buffer.duration);
        start.apply(this, when); };"""


def test_a_pack_made_by_touch_is_a_game_of_its_own_in_a_frame(open_game, tmp_path):
    maker = open_game(viewport=TABLET)
    tap(maker, "pause", "menu", "my-levels", "new-pack", "add-level-1", "line")
    stroke(maker, (130, 380), (270, 380))
    tap(maker, "back", "add-level-1")
    stroke(maker, (160, 380), (240, 380))
    tap(maker, "script", "add-move", "done", "back", "back", "new-world", "add-level-2")
    tap(maker, "all-bricks")
    while "brick-core" not in ids(maker.state()):
        tap(maker, "next-page")
    tap(maker, "brick-core")
    stroke(maker, (50, 380), (350, 380))
    tap(maker, "script", "add-attack", "done", "health")
    answer(maker, "health", "3")
    tap(maker, "ok", "back", "back", "world-2")
    answer(maker, "story-1", "</script> It wakes")
    tap(maker, "back")
    export(maker, "Tide <b>Pool")
    itch_zip, single, cover = (
        download(maker, name, tmp_path) for name in ("save-zip", "save-single", "save-cover")
    )
    assert (itch_zip.name, pygame.image.load(cover).size) == ("tide-b-pool-itch.zip", (630, 500))

    with in_a_frame(open_game, itch_zip, tmp_path, script=MANUAL_CLOCK) as game:
        assert game.frame.title() == "Tide <b>Pool"
        states = check_is_its_own(game, levels=3)
    played = {it["level"]: replay_from_code(it["replay"]) for it in states if "replay" in it}
    _, moving, boss = (played[number].setup.levels[0] for number in (1, 2, 3))
    assert moving.script.moves
    assert boss.has_boss
    assert [it["text"] for it in states if it["screen"] == "story"] == [
        ["World 2", "</script> It wakes"]
    ]
    assert open_game(url=single.as_uri(), offline=True).state()["bricks"] == 6


def test_the_page_and_the_command_make_the_same_game(open_game, outputs, tmp_path):
    (tmp_path / "moon.zip").write_bytes(zip_of(moon()))
    with ItchHost(outputs / "web") as host:
        maker = open_game(url=host.url)
        open_zip(maker, tmp_path / "moon.zip")
        folder = download(maker, "save-folder", tmp_path)
        export(maker, "Moon Bricks")
        shutil.unpack_archive(download(maker, "save-zip", tmp_path), tmp_path / "page")
    assert open_folder(folder).description.worlds[0].tune == "hum.wav"
    from_page, from_command = map(_by_kind, (tmp_path / "page", build(tmp_path, game=folder)))
    assert from_page == from_command
    assert _has(pygame.image.load(tmp_path / "page/icon-192.png"), ICON)


def _by_kind(site):
    """What is in its archives, and the names of its other files."""
    archives = {gzip.decompress(path.read_bytes()) for path in site.glob("*.gz")}
    return archives, sorted(path.name for path in site.iterdir() if path.suffix != ".gz")


def test_the_single_file_exports_a_game_with_no_network(open_game, outputs, tmp_path):
    (tmp_path / "moon.zip").write_bytes(zip_of(moon()))
    maker = open_game(url=(outputs / "carom.html").as_uri(), offline=True)
    open_zip(maker, tmp_path / "moon.zip")
    export(maker, "Moon Bricks")
    with zipfile.ZipFile(download(maker, "save-zip", tmp_path)) as archive:
        assert archive.read("relink-kit.tar.xz") == (outputs / "web/relink-kit.tar.xz").read_bytes()


def test_an_export_that_lacks_a_file_says_so_and_works_at_the_next_try(open_game, host, tmp_path):
    (tmp_path / "moon.zip").write_bytes(zip_of(moon()))
    maker = open_game()
    open_zip(maker, tmp_path / "moon.zip")
    host.faults[".tar.xz"] = "replaced"
    answer(maker, "export-game", "Moon Bricks")
    assert "could not be fetched" in maker.wait_for(lambda it: "ok" in ids(it))["text"][1]
    host.faults.clear()
    maker.tap_id("ok")
    export(maker, "Moon Bricks")


def test_a_folders_pictures_audio_and_words_reach_the_player(open_game, tmp_path):
    site = build(tmp_path, game=write(moon(), tmp_path / "moon"))
    with Host(site) as host:
        game = open_game(url=host.url, locale="de-DE", script=COUNT_TUNES)
        assert game.state()["text"] == ["Startrampe", "Drei."]
        game.tap_id("continue")
        game.wait_for(lambda _: _has(game.screenshot(), ICON))
        game.tap_id("continue")
        game.page.wait_for_function("tunes.some((seconds) => Math.abs(seconds - 1) < 0.01)")
        game.read_the_screen()
        red, green, blue, _ = game.screenshot().get_at((195, 400))
        assert green > 3 * max(red, blue)


def _has(image, colour):
    return pygame.mask.from_threshold(image, colour, (5, 5, 5)).count() > 1000


def test_a_game_plays_on_without_media_that_is_missing_or_damaged(open_game, tmp_path):
    files = moon(game_toml=MOON.replace("story =", "# "))
    files["art/sky.jpg"] = files["art/sky.jpg"][:180]
    with Host(build(tmp_path, game=write(files, tmp_path / "moon"))) as host:
        assert open_game(url=host.url).serve()["phase"] == "rally"
        host.faults[".bin.gz"] = "replaced"
        assert open_game(url=host.url).serve()["phase"] == "rally"
