"""Whole journeys on a phone."""

from game.levels.level_text import format_pack
from tests.browser.harness import MANUAL_CLOCK, labels
from tests.rules.worlds import campaign_levels

SHARE_SHEET = "navigator.share = async (data) => { window.shared = data.url ?? data.text; };"


def test_a_first_visit_plays_level_1_and_resumes_after_a_reload_with_the_same_ball(open_game):
    game = open_game(script=MANUAL_CLOCK)
    assert [game.state()[key] for key in ("screen", "mode", "level")] == ["play", "campaign", 1]
    game.serve()
    game.frames(20)
    before = game.state()
    game.reload()
    assert before["phase"] == "rally"

    game.tap("Continue")
    game.tap("Pause")  # during the countdown
    after = game.state()
    assert [after[key] for key in ("tick", "digest", "balls")] == [
        before[key] for key in ("tick", "digest", "balls")
    ]
    game.tap("Resume")
    assert game.wait_for(lambda state: state["score"] > 0)["lives"] == 3


def test_a_level_drawn_by_touch_plays_from_its_link_in_a_fresh_profile(open_game):
    author = open_game(script=SHARE_SHEET)
    for label in ("Pause", "Menu", "My Levels", "New level", "Yellow", "Mirror"):
        author.tap(label)
    author.touch_down(*author.field_point(10, 180))
    author.touch_move(*author.field_point(190, 180))
    author.touch_up()
    author.tap("Name")
    author.page.keyboard.type("<i>Wall</i>")
    author.page.keyboard.press("Enter")
    author.tap("Share")
    link = author.page.wait_for_function("window.shared").json_value()
    assert len(link) < 300

    author.reload()
    author.tap("My Levels")
    assert "<i>Wall</i>" in labels(author.state())

    friend = open_game(link.partition("#")[2])
    assert (friend.state()["bricks"], friend.state()["text"]) == (14, ["Level 1 · <i>Wall</i>"])
    assert friend.play_until_scoring()["bricks"] < 14


def test_a_picked_pack_opens_and_plays(open_game, tmp_path):
    pack = tmp_path / "pack.txt"
    pack.write_text(format_pack(campaign_levels() * 6))
    game = open_game()
    for label in ("Pause", "Menu", "My Levels"):
        game.tap(label)
    with game.page.expect_file_chooser() as chooser:
        game.tap("Open file")
    chooser.value.set_files(pack)
    game.tap("2  Sweetheart")
    assert game.play_until_scoring()["level"] == 2


def test_every_screen_works_on_the_pages_smaller_library(open_game):
    """Modules and functions that only the desktop has would fail here, and only here."""
    game = open_game("mode=daily", script=MANUAL_CLOCK + SHARE_SHEET)
    game.choose_until_play()
    while (state := game.state())["screen"] == "play":
        game.tap_at(
            *game.field_point(400 * (not state["balls"] or state["balls"][0]["x"] < 200), 580)
        )
        game.frames(4, hertz=10)
        game.choose_until_play()
    game.tap("Share result")
    shared = game.page.wait_for_function("window.shared", polling=50).json_value()
    assert "Daily 2030-01-02" in shared

    for label in ("Watch replay", "Close", "Menu", "Records", "Back", "Help", "Next page", "Back"):
        game.tap(label)
    for label in ("My Levels", "New level", "Bonus", "Rockets", "Details", "Scenery", "Back"):
        game.tap(label)
    game.tap_at(*game.field_point(200, 300))
    game.tap("Check")
    assert "cleared it" in game.wait_for(lambda state: state["notice"])["notice"]
    for name in (
        "fill", "shift", "details", "width-less", "back", "back", "new-pack", "add-level-1", "pick",
        "level-1", "level-1", "copy", "level-1", "move", "level-2", "world-1", "colours", "tune",
        "back", "details", "speed", "done",
    ):  # fmt: skip
        game.tap_id(name)
    for label in ("Back", "Back", "Campaign", "1  First Light", "Pause", "Hit shapes"):
        game.tap(label)
    with game.page.expect_download():
        game.tap("Black box")
    game.tap("Settings")
    with game.page.expect_download() as export:
        game.tap("Export saves")

    other = open_game()
    other.tap("Pause")
    other.tap("Settings")
    with other.page.expect_file_chooser() as chooser:
        other.tap("Import saves")
    chooser.value.set_files(export.value.path())
    other.wait_for(lambda state: "imported" in state["notice"])
    for label in ("Back", "Menu", "My Levels"):
        other.tap(label)
    assert "Untitled" in labels(other.state())
