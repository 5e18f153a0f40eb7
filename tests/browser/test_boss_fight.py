"""A boss, built and fought by touch."""

from game.formats.level_code import level_to_code
from game.formats.replay import replay_from_code, verify
from game.formats.snapshot import digest
from tests.browser.harness import MANUAL_CLOCK
from tests.rules.worlds import level_of

BOSS = level_of(
    "r$ " * 11, ".", "@ . () . / . () . p%",
    "Boss: 6", "Slide: 1 across 1 in 4 s", "Attack: beam every 2 s",
    "Phase: 2", "Circle: 3 down 1 in 3 s",
)  # fmt: skip


def test_a_fight_goes_on_after_a_reload_in_mid_attack_and_verifies_natively(open_game):
    game = open_game(f"level={level_to_code(BOSS)}&seed=4", script=MANUAL_CLOCK)
    assert game.state()["boss"] == {"health": 6, "most": 6}
    game.serve()
    game.frames(130)  # the first attack is announced after two seconds
    before = game.state()
    game.reload()
    game.tap("Continue")
    game.tap("Pause")
    assert (game.state()["digest"], game.state()["boss"]) == (before["digest"], before["boss"])

    game.tap("Resume")
    for _ in range(1500):
        if (state := game.state())["screen"] != "play":
            break
        x = max(state["balls"], key=lambda ball: ball["y"], default={"x": 200})["x"]
        game.tap_at(*game.field_point(x + 11, 580))
        game.frames(6)
    assert (state["phase"], state["boss"]["health"]) == ("won", 0)
    assert digest(verify(replay_from_code(state["replay"]))) == state["digest"]


def test_a_boss_is_built_by_touch_and_moves_when_tested(open_game):
    game = open_game()
    for label in ("Pause", "Menu", "My Levels", "New level", "Core"):
        game.tap(label)
    game.tap_at(*game.field_point(200, 100))
    for label in ("Boss", "+Move", "Done", "+Attack", "Done", "Test"):
        game.tap(label)
    assert game.state()["boss"] == {"health": 20, "most": 20}
    before = game.page.screenshot()
    game.wait_for(lambda state: state["tick"] > 100)
    assert game.page.screenshot() != before


def test_a_level_without_a_core_has_no_boss(open_game):
    assert open_game().state()["boss"] is None
