import ast
import json
from pathlib import Path

import pytest

from game.rules import modes
from game.rules.autopilot import Autopilot
from game.rules.game import Game
from game.rules.replay import Playback, replay_from_code, result_of, verify
from game.rules.timestep import Timestep

ROOT = Path(__file__).parents[2]
GOLDEN = ROOT / "tests" / "golden"
BEHAVIOURS = json.loads((GOLDEN / "behaviours.json").read_text())
EXACT_MATH = {"sqrt", "fsum", "copysign", "inf", "pi"}
BANNED_CALLS = {"hash", "pow", "sum", "set", "frozenset", "id"}


def banned_in(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Pow | ast.Set | ast.SetComp):
            yield type(node).__name__
        elif isinstance(node, ast.Name) and node.id in BANNED_CALLS:
            yield node.id
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name == "math")
        elif isinstance(node, ast.ImportFrom) and node.module == "math":
            yield from (alias.name for alias in node.names if alias.name not in EXACT_MATH)


def test_physics_and_rules_use_only_operations_that_are_exact_everywhere():
    paths = [*ROOT.glob("game/physics/*.py"), *ROOT.glob("game/rules/*.py")]
    assert len(paths) > 20
    assert [(path.name, word) for path in paths for word in banned_in(path.read_text())] == []


@pytest.mark.parametrize(
    "source", ["x ** 2", "x **= 2", "from math import sin", "import math", "{1}", "sum(x)"]
)
def test_the_guard_sees(source):
    assert list(banned_in(source))


@pytest.mark.parametrize(
    ("name", "expected"), json.loads((GOLDEN / "results.json").read_text()).items()
)
def test_a_golden_replay_ends_as_it_did(name, expected):
    result = result_of(verify(replay_from_code((GOLDEN / name).read_text())))
    assert {key: getattr(result, key) for key in expected} == expected


@pytest.mark.parametrize(
    "setup", [modes.cabinet(3), modes.run(3, modes.Style())], ids=["60", "120"]
)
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


@pytest.mark.parametrize("name", BEHAVIOURS)
def test_each_behaviour_plays_as_it_did(name):
    assert verify(replay_from_code(BEHAVIOURS[name])).tick > 1000
