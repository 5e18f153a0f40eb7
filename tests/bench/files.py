"""The longest frame while the page opens, imports and exports large files."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.levels.level_text import compact_text
from game.levels.packs import MAX_PACK_LEVELS
from game.saves import backup
from game.saves.autosave import Autosave
from tests.bench.commands import generated_levels, lbreakout_set, own_pack, played_run
from tests.bench.common import hosted_site, print_table
from tests.bench.frames import LOADS, longest_frame, playing
from tests.browser.harness import launch_chromium
from tests.player import Player


def exported_saves(games, levels):
    saves = Player("autopilot=1").app.shell.saves
    for seed in range(games):
        Autosave(saves.games, played_run(seed, minutes=2), {}).save()
    saves.levels.add(list(map(compact_text, generated_levels(levels))))
    return backup.export(saves)[0]


def opening(game, path):
    def pick_and_wait():
        with game.page.expect_file_chooser() as chooser:
            game.tap("Import saves")  # takes any kind of file
        chooser.value.set_files(path)
        game.wait_for(lambda state: state["screen"] == "pack" or "imported" in state["notice"])

    game.tap("Pause")
    game.tap("Settings")
    return longest_frame(game, pick_and_wait)


def pack_times(game, path):
    return {"Open": opening(game, path)}


def saves_times(game, path):
    times = {"Import": opening(game, path)}
    times["Export"] = longest_frame(game, lambda: game.tap("Export saves"))
    game.tap("Back")
    times["Show the menu with"] = longest_frame(game, lambda: game.tap("Menu"))
    return times


def inputs():
    for count in (278, 2780, MAX_PACK_LEVELS):
        yield f"{count:,} LBreakout2 levels", lbreakout_set(count), pack_times
        yield f"{count:,} Carom levels", own_pack(count), pack_times
    for games, levels in ((3, 100), (32, 1000)):
        yield f"{games} games and {levels:,} own levels", exported_saves(games, levels), saves_times


def rows(browser, host, path):
    for name, content, measure in inputs():
        path.write_text(content, encoding="utf-8")
        loads = []
        for _ in range(LOADS):
            with playing(browser, host, "") as game:
                loads.append(measure(game, path))
        for action in loads[0]:
            median = statistics.median(times[action] for times in loads)
            yield f"{action} {name}", f"{path.stat().st_size / 1e6:.2f} MB", f"{median:.0f} ms"


def main():
    with hosted_site() as host, sync_playwright() as tool, tempfile.TemporaryDirectory() as scratch:
        heading = ("Large files", "Size", "Longest frame")
        print_table(heading, *rows(launch_chromium(tool), host, Path(scratch, "file.txt")))
