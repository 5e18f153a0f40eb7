"""The physics and the rules again, on the page's own interpreter."""

import ast
from pathlib import Path

import pytest

from game.formats.replay import replay_from_code, result_of, verify
from game.physics import sine_of_turn
from tests.browser.harness import CABINET, MANUAL_CLOCK
from tests.golden.record import FOLDER, golden
from tests.physics import body_oracle, oracle, scenes, test_bodies, test_promise, things

RESULTS = golden("results.json")


class KeepAsserts(ast.NodeTransformer):
    """The page's bytecode is optimised, which would drop them."""

    def visit_Assert(self, node):
        failure = f"line {node.lineno}"
        return ast.parse(f"if not ({ast.unparse(node.test)}): raise AssertionError({failure!r})")


def physics_tests():
    """As files for the page, under the names by which they import each other."""
    files = {"tests/__init__.py": "", "tests/physics/__init__.py": ""}
    for module in (oracle, things, scenes, body_oracle, test_promise, test_bodies):
        path = Path(module.__file__)
        tree = KeepAsserts().visit(ast.parse(path.read_text(encoding="utf-8")))
        files[f"tests/physics/{path.name}"] = ast.unparse(tree)
    return files


def test_the_unit_tests_and_the_oracle_pass_in_the_browser(run_in_wasm):
    printed = run_in_wasm(
        """
        from tests.physics import oracle, test_bodies, test_promise
        for module in (test_promise, test_bodies):
            for name, test in vars(module).items():
                if name.startswith("test_"):
                    test()
                    print(name)
        for judge in (oracle.judge_paddle_case, oracle.judge_bricks):
            verdicts, complaints = oracle.survey(judge, 2000)
            print(sum(verdicts.values()), complaints)
        """,
        physics_tests(),
    )
    names = [name for name in (*vars(test_promise), *vars(test_bodies)) if name.startswith("test_")]
    assert printed.splitlines() == [*names, "2000 []", "2000 []"]


def test_bodies_portals_and_pinches_give_the_same_bits_in_the_browser(run_in_wasm):
    printed = run_in_wasm(
        """
        from game.physics import sine_of_turn
        from tests.physics import body_oracle
        print(body_oracle.survey(2000)[1:])
        print([sine_of_turn(step / 97) for step in range(-100, 100)])
        """,
        physics_tests(),
    )
    fingerprint = body_oracle.survey(2000)[2]
    sines = [sine_of_turn(step / 97) for step in range(-100, 100)]
    assert printed.splitlines() == [str(([], fingerprint)), str(sines)]


@pytest.mark.parametrize("name", RESULTS)
def test_a_replay_recorded_natively_ends_on_the_same_bits(open_game, name):
    game = open_game(f"replay={(FOLDER / name).read_text().strip()}&speed=100")
    state = game.wait_for(lambda state: state["screen"] != "replay", timeout=240)
    assert state["screen"] == "results"
    assert {key: state[key] for key in RESULTS[name]} == RESULTS[name]


def test_every_behaviour_and_old_save_gives_the_same_bits_in_the_browser(run_in_wasm):
    codes, games = golden("behaviours.json"), golden("mid-rally-1.json")
    printed = run_in_wasm(
        """
        from game.formats.recorded_game import Game
        from game.formats.replay import replay_from_code, verify
        from game.formats.snapshot import digest
        from goldens import CODES, GAMES
        for code in CODES.values():
            print(digest(verify(replay_from_code(code))))
        for record in GAMES.values():
            print(digest(Game.from_record(record).world))
        """,
        {"goldens.py": f"CODES = {codes!r}\nGAMES = {games!r}"},
    )
    expected = [replay_from_code(code).result.digest for code in codes.values()]
    assert printed.split() == expected + [game["world"]["digest"] for game in games.values()]


@pytest.mark.parametrize("fragment", [CABINET, "mode=run&seed=11"])
def test_a_game_played_in_the_browser_verifies_natively(open_game, fragment):
    game = open_game(fragment, script=MANUAL_CLOCK, wait=False)
    game.page.wait_for_function("(window.runFrames(1, 60), window.carom)", polling=50)
    turn = 0
    game.choose_until_play()
    while (state := game.state())["screen"] == "play":
        turn += 1
        x = state["balls"][0]["x"] if state["balls"] else 200
        game.tap_at(*game.field_point(x + 17.3 if turn < 80 else 400 * (x < 200), 580))
        game.frames(7, hertz=47)
        if game.state()["screen"] != "play":
            game.choose_until_play()
    result = result_of(verify(replay_from_code(state["replay"])))
    assert (result.tick, result.score, result.digest) == (
        state["tick"],
        state["score"],
        state["digest"],
    )
    assert result.score > 0
