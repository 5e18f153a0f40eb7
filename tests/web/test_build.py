import gzip
import json
import lzma
import os
import re
import signal
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path
from urllib.request import urlopen

import pygame
import pytest

from game.text.languages import LANGUAGES
from tests.player import stock_catalogue
from web.build import build
from web.cache import cache_root
from web.cli import main
from web.pack import pack
from web.runtime import runtime
from web.runtime.sources import SOURCES
from web.stage import PROJECT


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("build"))


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def config(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])


def test_two_builds_give_the_same_bytes(site, tmp_path):
    pack.cache_clear()
    build(tmp_path)
    assert contents(tmp_path) == contents(site.parent)


def test_the_runtime_and_its_kit_name_no_local_path():
    shipped = gzip.decompress(runtime().interpreter) + lzma.decompress(runtime().kit)
    for folder in (cache_root(), PROJECT / "web", Path(tempfile.gettempdir(), "carom-")):
        assert bytes(folder) not in shipped


def test_the_archive_holds_the_game_and_nothing_else(site):
    with tarfile.open(site / config(site)["game"]["url"]) as archive:
        names = [name.removeprefix("assets/") for name in archive.getnames()]
    allowed = (
        r"main\.(py|bytecode)|"
        r"game/(font\.ttf|(view|audio/tunes)/[\w-]+\.txt|[\w/]+\.bytecode)"
    )
    assert [name for name in names if not re.fullmatch(allowed, name)] == []
    assert "game/host/browser.bytecode" in names
    left_out = "game/cli.", "game/host/desktop.", "game/locale/", "game/text/page."
    assert [name for name in names if name.startswith(left_out)] == []


def test_the_zip_is_the_site_with_the_page_at_its_root(site):
    with zipfile.ZipFile(site.parent / "carom-itch.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == contents(site)


@pytest.mark.parametrize("output", ["web/notices.txt", "carom.html"])
def test_each_output_carries_the_notices(site, output):
    text = (site.parent / output).read_text(encoding="utf-8")
    holders = (
        "LESSER GENERAL PUBLIC, Pete Shinners, The FreeType Project, SIL OPEN FONT LICENSE, "
        "Marek Majkowski, Lucent Technologies, Don Owens, Jeffrey Roberson, Secret Labs, "
        "David Gottner, Developed at SunPro, New Mexico State, Nuxi, Rich Felker, Zig contributors"
    )
    assert [holder for holder in holders.split(", ") if holder not in text] == []
    assert all(source.url in text for source in SOURCES)


def test_icons_are_as_the_manifest_says_and_the_tab_icon_is_small(site):
    icons = json.loads((site / "manifest.webmanifest").read_text())["icons"]
    sizes = ["{}x{}".format(*pygame.image.load(site / icon["src"]).size) for icon in icons]
    assert sizes == [icon["sizes"] for icon in icons] == ["192x192", "512x512"]
    assert (site / "favicon.png").stat().st_size < 3000


def test_a_link_preview_has_the_sites_address(tmp_path):
    page = (build(tmp_path, address="https://example.org/game") / "index.html").read_text("utf-8")
    assert '"og:image" content="https://example.org/game/preview.png"' in page


def test_an_own_game_keeps_its_own_storage_when_its_levels_change(site, tmp_path):
    levels = tmp_path / "mine.txt"
    campaign = (PROJECT / "game/campaign/neon-dawn.txt").read_text(encoding="utf-8")
    levels.write_text(campaign, encoding="utf-8")
    first = config(build(tmp_path, levels=levels, title="Mine"))
    levels.write_text(campaign.replace("Level: ", "Level: A", 1), encoding="utf-8")
    edited = config(build(tmp_path, levels=levels, title="Mine"))
    other = config(build(tmp_path, levels=levels, title="Yours\u3000with\u200cjoiners"))
    assert first["folder"] != edited["folder"]
    assert first["storagePrefix"] == edited["storagePrefix"]
    assert len({game["storagePrefix"] for game in (first, other, config(site))}) == 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--title", "x" * 61], "1 to 60"),
        (["--title", "\u200d"], "one line"),
        (["--title", "two\nlines"], "one line"),
        (["--levels", "absent.txt"], "absent.txt"),
        (["--levels", "damaged.txt"], "damaged.txt"),
        (["--game", "."], "it has no game.toml"),
        (["--game", "absent"], "absent"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(
    options, message, tmp_path, capsys, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "damaged.txt").write_bytes(b"\xff\0 not levels")
    assert main(["build", *options]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
    assert not (tmp_path / "build").exists()


def test_someone_elses_web_folder_is_left_alone(tmp_path):
    (tmp_path / "web").mkdir()
    (tmp_path / "web/index.html").write_text("my site")
    assert main(["build", "--out", str(tmp_path)]) == 1
    assert contents(tmp_path) == {"web/index.html": b"my site"}


def test_a_rebuild_replaces_its_own_files_and_keeps_the_authors(site, tmp_path):
    folder = build(tmp_path, title="Earlier")
    (folder / ".git").mkdir()
    own = {"CNAME": b"example.org", ".git/HEAD": b"main", "carom-notes.tar.gz": b"notes"}
    for name, content in own.items():
        (folder / name).write_bytes(content)
    (folder / "carom-0123456789ab.tar.gz").write_bytes(b"an earlier game")
    (folder / "language-zh-Hans-0123456789ab.json.gz").write_bytes(b"an earlier catalogue")
    assert contents(build(tmp_path)) == contents(site) | own


def test_a_build_writes_through_a_linked_web_folder(site, tmp_path):
    (tmp_path / "pages").mkdir()
    (tmp_path / "web").symlink_to(tmp_path / "pages")
    assert build(tmp_path).is_symlink()
    assert contents(tmp_path / "pages") == contents(site)


@pytest.mark.parametrize("address", ["example.org/game", "https://", "https://example.org/#a"])
def test_an_address_that_cannot_work_is_refused(address, tmp_path, capsys):
    assert main(["build", "--out", str(tmp_path), "--url", address]) == 1
    assert "--url" in capsys.readouterr().err


def test_a_first_build_takes_a_folder_that_is_ready_for_a_host_and_keeps_linked_files(tmp_path):
    (tmp_path / "web" / ".git").mkdir(parents=True)
    (tmp_path / "web" / "CNAME").write_text("example.org")
    (tmp_path / "carom.html").symlink_to(tmp_path / "shared.html")
    assert (build(tmp_path) / "CNAME").read_text() == "example.org"
    assert b"<canvas" in (tmp_path / "shared.html").read_bytes()


def catalogues(site):
    files = config(site)["languages"]["catalogues"]
    return {tag: (site / file["url"]).read_bytes() for tag, file in files.items()}


def test_each_language_but_english_has_a_small_catalogue(site):
    sizes = {tag: len(content) for tag, content in catalogues(site).items()}
    assert ["en", *sizes] == list(LANGUAGES)
    assert {tag: size for tag, size in sizes.items() if size > 29_500} == {}  # and its headers


def test_an_authors_levels_do_not_get_the_campaigns_translations(site, tmp_path):
    own = build(tmp_path, levels=PROJECT / "game/campaign/neon-dawn.txt")
    stock, authors = (gzip.decompress(catalogues(it)["de"]) for it in (site, own))
    assert stock == stock_catalogue("de")
    assert json.loads(authors) == json.loads(stock) | {"game": {}}


def test_new_leaves_a_folder_with_files_alone(tmp_path):
    (tmp_path / "game.toml").write_text("mine")
    assert main(["new", str(tmp_path)]) == 1
    assert contents(tmp_path) == {"game.toml": b"mine"}


def test_serve_builds_again_on_a_change_and_keeps_the_last_good_build(tmp_path):
    main(["new", str(tmp_path)])
    toml = tmp_path / "game.toml"
    command = [sys.executable, "-m", "web", "serve", "--port=0", "--game=."]
    environment = os.environ | {"PYTHONPATH": str(PROJECT)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, **pipes) as server:

        def title_once_it_says(words):
            assert any(words in line for line in server.stdout)
            with urlopen(address) as response:
                return re.search("<title>(.*)</title>", response.read().decode())[1]

        try:
            address = next(line for line in server.stdout if "Play at" in line).split()[-1]
            assert title_once_it_says("Watching") == "Moon Bricks"
            toml.write_text(toml.read_text().replace("Moon Bricks", "Sun Bricks"))
            assert title_once_it_says("Built again") == "Sun Bricks"
            toml.write_text(toml.read_text().replace("lives = 3", "lives = many"))
            assert title_once_it_says("game.toml, line 7") == "Sun Bricks"
            server.send_signal(signal.SIGINT)
            assert server.wait(30) == 130
        finally:
            server.kill()
