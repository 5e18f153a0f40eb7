"""Making a game of a small folder and of large ones: in the page, and by the command."""

import random
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.saves.own_packs import MAX_LEVELS
from tests.bench.commands import own_pack, seconds_for
from tests.bench.common import hosted_site, print_table
from tests.bench.frames import LOADS, longest_frame, playing
from tests.browser.harness import launch_chromium
from tests.browser.own_games import export, open_zip, stroke, tap
from tests.folder.games import hum, zip_of


def folder(levels, tunes):
    """Each tune is a world's, and 2 MB of noise."""
    files = {"game.toml": 'title = "Bench"\n'}
    for world in range(max(tunes, 1)):
        files["game.toml"] += f'[[worlds]]\nlevels = "{world}.txt"\n'
        files[f"{world}.txt"] = own_pack(levels // max(tunes, 1))
        if tunes:
            files["game.toml"] += f'tune = "{world}.wav"\n'
            files[f"{world}.wav"] = hum()[:44] + random.Random(world).randbytes(2_000_000)
    return zip_of(files)


def in_the_page(game, path):
    opening = longest_frame(game, lambda: open_zip(game, path))
    tap(game, "level-1", "edit")
    painting = longest_frame(game, lambda: stroke(game, (50, 500), (350, 500)))
    tap(game, "back")
    start = time.perf_counter()
    exporting = longest_frame(game, lambda: export(game, "Bench"))
    return opening, painting, exporting, time.perf_counter() - start


def rows(browser, host, scratch):
    path = scratch / "folder.zip"
    for levels, tunes in (3, 0), (100, 0), (MAX_LEVELS, 0), (100, 4):
        path.write_bytes(folder(levels, tunes))
        loads = []
        for _ in range(LOADS):
            with playing(browser, host, "") as game:
                loads.append(in_the_page(game, path))
        *frames, export_seconds = map(statistics.median, zip(*loads, strict=True))
        build_seconds = seconds_for("-m", "web", "build", "--game", path, "--out", scratch)
        yield (
            f"{levels:,} levels, {2 * tunes} MB of audio",
            " / ".join(f"{it:.0f}" for it in frames) + " ms",
            f"{export_seconds:.1f} s",
            f"{build_seconds:.1f} s",
        )


def main():
    with hosted_site() as host, sync_playwright() as tool, tempfile.TemporaryDirectory() as scratch:
        heading = "Folder", "Longest frame: open / stroke / export", "Export", "carom-web build"
        print_table(heading, *rows(launch_chromium(tool), host, Path(scratch)))
