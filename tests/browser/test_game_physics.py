"""The physics and the rules again, on the page's own interpreter."""

import ast
from pathlib import Path

import pytest

from game.formats.replay import replay_from_code, result_of, verify
from tests.browser.harness import CABINET, MANUAL_CLOCK
from tests.golden.record import FOLDER, golden
from tests.physics import oracle, test_promise

RESULTS = golden("results.json")


class KeepAsserts(ast.NodeTransformer):
    """The page's bytecode is optimised, which would drop them."""

    def visit_Assert(self, node):
        failure = f"line {node.lineno}"
        return ast.parse(f"if not ({ast.unparse(node.test)}): raise AssertionError({failure!r})")


def test_the_unit_tests_and_the_oracle_pass_in_the_browser(run_in_wasm):
    promise = KeepAsserts().visit(ast.parse(Path(test_promise.__file__).read_text()))
    printed = run_in_wasm(
        """
        import oracle, promise
        for name, test in vars(promise).items():
            if name.startswith("test_"):
                test()
                print(name)
        for judge in (oracle.judge_paddle_case, oracle.judge_bricks):
            verdicts, complaints = oracle.survey(judge, 2000)
            print(sum(verdicts.values()), complaints)
        """,
        {"oracle.py": Path(oracle.__file__).read_text(), "promise.py": ast.unparse(promise)},
    )
    names = [name for name in vars(test_promise) if name.startswith("test_")]
    assert printed.splitlines() == [*names, "2000 []", "2000 []"]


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
    while (state := game.state())["screen"] == "play":
        turn += 1
        x = state["balls"][0]["x"] if state["balls"] else 200
        game.tap_at(*game.field_point(x + 17.3 if turn < 80 else 400 * (x < 200), 580))
        game.frames(7, hertz=47)
    result = result_of(verify(replay_from_code(state["replay"])))
    assert (result.tick, result.score, result.digest) == (
        state["tick"],
        state["score"],
        state["digest"],
    )
    assert result.score > 0
