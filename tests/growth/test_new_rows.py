"""A later version adds a perk, a power-up, a brick and a setting, each in one file."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game import text
from game.formats.replay import replay_from_code, verify
from tests.player import Player
from tests.saves.visits import saves_in
from tests.screens.test_screens import at_title

ROOT = Path(__file__).parents[2]
ROWS = {
    "rules/content/perks/control.py": """
def _steal_points(world, most, cell):
    world.score += world.chance_for("odd perk").below(int(most))
    world.throwaway_count += 1

ROWS += (Perk("odd perk", "D 0 0 6", most=2, does={"break": _steal_points}, amount=50),)
""",
    "rules/content/power_ups.py": """
def _pay(world, points):
    world.score += int(points)

_ROWS += (PowerUp("odd drop", "ß", "star", "yellow", 5, 20, does={"tick": _pay}, amount=1),)
""",
    "rules/content/bricks.py": """
def _count_breaks(world, cell):
    world.board.level_counts["odd brick"] = world.board.level_counts.get("odd brick", 0) - 0.5

_ROWS += (BrickKind("odd brick", "§", 1, icon="star", does={"break": _count_breaks}),)
""",
    "saves/settings.py": """
_ROWS += (Setting("odd setting", ("always", "never"), "always"),)
""",
}


def insert(path, before, lines):
    head, found, tail = path.read_text().rpartition(before)
    assert found
    path.write_text(head + lines + found + tail)


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    """What that version stored and shared, once it has played its rows and every golden."""
    project = tmp_path_factory.mktemp("later")
    for folder in ("game", "tests"):
        shutil.copytree(ROOT / folder, project / folder)
    for name, row in ROWS.items():
        path = project / "game" / name
        tables = [line for line in path.read_text().splitlines() if "row.id: row" in line]
        if tables:
            insert(path, tables[0], row)
        else:
            path.write_text(path.read_text() + row)
    attributes = "self.throwaway_count, self.throwaway_share, self.is_throwaway = 0, -0.5, True; "
    insert(project / "game/rules/world.py", "self.score = 0", attributes)
    program = [sys.executable, "-m", "tests.growth.later_version"]
    result = subprocess.run(program, cwd=project, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout.splitlines()[-1])


def test_its_links_are_from_a_newer_version_and_stay_in_the_address(later):
    for link in (f"level={later['level']}", *[f"replay={code}" for code in later["replays"]]):
        player = Player(link)
        assert player.state["text"][1] == text.PROBLEMS["newer code"]
        assert "forget_link" not in player.host.calls


def test_a_game_of_its_that_uses_nothing_new_plays_here(later):
    assert verify(replay_from_code(later["cabinet"])).setup.mode.id == "cabinet"


def test_its_saves_open_here_and_nothing_of_them_is_lost(later):
    player = Player(storage=dict(later["storage"]))
    assert (player.state["notice"], player.app.shell.settings["shape"]) == ("", "curved")
    player.tap("Continue")
    assert player.state["notice"] == text.PROBLEMS["newer save"]
    player.tap("My Levels", "Export")
    assert text.NEWER_LEVEL() in player.labels
    assert "y§ gß" in player.host.files["my-levels.txt"]
    player.tap("Back", "Settings", "Sound")

    before, after = dict(later["storage"]), dict(player.host.storage)
    profile = saves_in(after).profile.refresh()
    assert profile["settings"] == {"odd setting": "never", "shape": "curved", "sound": "off"}
    assert profile["bests"] == saves_in(before).profile.bests != {}
    assert after | {"save": ""} == before | {"save": ""}


def test_its_export_brings_what_it_can_and_keeps_its_level(later):
    player = at_title()
    player.open_file("saves.json", later["export"].encode())
    assert text.PROBLEMS["newer games left out"].format(count=1) in player.state["text"][1]
    here, there = saves_in(player.host.storage), saves_in(dict(later["storage"]))
    assert (here.levels.texts(), here.profile.bests) == (there.levels.texts(), there.profile.bests)


def test_giving_up_its_game_says_that_it_is_kept(later):
    player = Player("mode=run", storage=dict(later["storage"]))
    player.tap("Start over")
    assert player.state["notice"] == text.PROBLEMS["newer save"]


@pytest.mark.parametrize("rows", ["r " * 15, "r\n" * 19, "Gravity: 2\nr"])
def test_a_level_of_a_later_size_or_keyword_can_be_exported_and_deleted(rows):
    player, known, newer = at_title(), "Level: A\nr\n", f"Level: B\n{rows}"
    player.app.shell.saves.levels.add([known, newer])
    player.tap("My Levels", "Export", text.NEWER_LEVEL(), "Delete", "Delete")
    assert player.host.files["my-levels-2-of-2.txt"] == newer
    assert player.app.shell.saves.levels.texts() == [known]


def test_the_default_answer_keeps_a_later_versions_level():
    player, newer = at_title(), "Level: B\nGravity: 2\nr"
    player.app.shell.saves.levels.add([newer])
    player.tap("My Levels", text.NEWER_LEVEL())
    player.press(pygame.K_RETURN)
    assert (player.state["screen"], player.app.shell.saves.levels.texts()) == ("levels", [newer])
