"""The kit that the outputs carry is enough to put a changed pygame-ce under a published game."""

import base64
import gzip
import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import distribution

import pytest

from tests.browser.harness import CABINET
from tests.browser.hosts import ItchHost
from web.build import build
from web.cache import cache_root
from web.runtime import runtime


@pytest.fixture(scope="module")
def folder(outputs, tmp_path_factory):
    """A player's machine: the kit and the packages that it names, but no source or checkout."""
    folder = tmp_path_factory.mktemp("player")
    shutil.unpack_archive(outputs / "web/relink-kit.tar.xz", folder)
    (folder / "packages").mkdir()
    for requirement in (folder / "relink-kit/requirements.txt").read_text().split():
        package = distribution(requirement.partition("==")[0])
        for name in {file.parts[0] for file in package.files} - {".."}:
            (folder / "packages" / name).symlink_to(package.locate_file(name))
    (folder / "cache").mkdir()
    for tool in ("zig", "wasmtime"):  # their own caches save a minute
        (cache_root() / tool).mkdir(exist_ok=True)
        (folder / "cache" / tool).symlink_to(cache_root() / tool)
    return folder


def relink(folder, page):
    """Run the README's command."""
    kit = folder / "relink-kit"
    command = re.search(r"venv/bin/python (.*)", (kit / "README.txt").read_text())[1]
    arguments = [page if word == "PAGE" else word for word in command.split()]
    variables = {"PYTHONPATH": folder / "packages", "CAROM_CACHE": folder / "cache"}
    subprocess.run(
        [sys.executable, "-S", *arguments], cwd=kit, env=os.environ | variables, check=True
    )
    assert {path.name for path in (folder / "cache").iterdir()} == {"zig", "wasmtime"}
    return kit / arguments[-1]


def test_the_unchanged_kit_links_the_very_runtime_that_is_shipped(folder, outputs, open_game):
    page = relink(folder, outputs / "carom.html")
    linked = re.search(r'"runtime": {.*?base64,(.*?)"', page.read_text(encoding="utf-8"))[1]
    assert gzip.decompress(base64.b64decode(linked)) == gzip.decompress(runtime().interpreter)
    assert open_game(CABINET, url=page.as_uri(), offline=True).play_until_scoring()["score"] == 10


def test_changes_to_pygames_c_and_python_reach_a_hosted_game(folder, tmp_path, open_game):
    program = b"import pygame; print(pygame.Rect(1, 2, 3, 4), pygame.Color('tomato').r)"
    changes = {
        folder / "relink-kit/pygame-ce/src_c/rect.c": (b'"Rect(%d', b'"Box(%d'),
        folder / "relink-kit/pygame-ce/src_py/colordict.py": (b'"tomato": (255', b'"tomato": (7'),
    }
    originals = {file: file.read_bytes() for file in changes}
    try:
        for file, change in changes.items():
            file.write_bytes(originals[file].replace(*change))
        with ItchHost(build(tmp_path, extra_files={"main.py": program})) as host:
            page = relink(folder, host.url)
    finally:
        for file, original in originals.items():
            file.write_bytes(original)
    game = open_game(url=page.as_uri(), offline=True, wait=False)
    game.page.wait_for_selector("[data-ended]", state="attached")
    assert game.printed == ["Box(1, 2, 3, 4) 7"]
