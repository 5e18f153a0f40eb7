import ast
from pathlib import Path

import pytest

from game.autopilot.pilot import Autopilot
from game.formats.recorded_game import Game
from game.formats.replay import Playback, result_of
from game.rules.content import modes
from game.rules.content.styles import Style
from game.rules.timestep import Timestep

ROOT = Path(__file__).parents[2]
PACKAGES = ("physics", "rules", "levels", "formats", "autopilot")
DETERMINISTIC = ("chance.py", *[f"{name}/**/*.py" for name in PACKAGES])
EXACT_MATH = {"sqrt", "fsum", "copysign", "inf", "pi"}
BANNED_CALLS = {"hash", "pow", "sum", "set", "frozenset"}


def banned_in(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Pow | ast.Set | ast.SetComp):
            yield type(node).__name__
        elif isinstance(node, ast.Name) and node.id in BANNED_CALLS:
            yield node.id
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "id":  # rows have an `id`
            yield "id"
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name == "math")
        elif isinstance(node, ast.ImportFrom) and node.module == "math":
            yield from (alias.name for alias in node.names if alias.name not in EXACT_MATH)


def test_all_that_decides_a_game_uses_only_operations_that_are_exact_everywhere():
    paths = [path for pattern in DETERMINISTIC for path in ROOT.glob(f"game/{pattern}")]
    assert len(paths) > 50
    assert [(path.name, word) for path in paths for word in banned_in(path.read_text())] == []


@pytest.mark.parametrize(
    "source", ["x ** 2", "x **= 2", "from math import sin", "import math", "{1}", "sum(x)", "id(x)"]
)
def test_the_guard_sees(source):
    assert list(banned_in(source))


@pytest.mark.parametrize("setup", [modes.cabinet(3), modes.run(3, Style())], ids=["60", "120"])
def test_the_frame_rate_and_a_stall_change_nothing(setup):
    game, pilot = Game(setup), Autopilot()
    for _ in range(3000):
        game.advance(pilot.command(game.world))
    for rate in (30, 60, 120, 144):
        playback, timestep, frames = Playback(game.replay()), Timestep(setup), 0
        while not playback.finished:
            frames += 1
            for _ in range(timestep.ticks_for(2.0 if frames == 100 else 1 / rate)):
                if not playback.finished:
                    playback.advance()
        assert result_of(playback.world) == result_of(game.world)
        assert frames / rate == pytest.approx(3000 / timestep.rate, abs=0.3)
