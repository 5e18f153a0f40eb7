"""The editor's tools, a level's details, and drawing with keys."""

import pygame
import pytest

from game.formats.level_code import parse_level
from game.levels.level_text import compact_text
from tests.player import Player


def editing(content="Level: T\n. . . . ."):
    player = Player("mode=cabinet")
    player.app.shell.open("editor", parse_level(content))
    player.frames()
    player.read_the_screen()
    return player


def stroke(player, *cells):
    board = player.app.shell.top.board
    points = [board.box_of(row * board.bricks.columns + column).center for column, row in cells]
    player.finger(pygame.FINGERDOWN, *points[0])
    for point in points[1:]:
        player.finger(pygame.FINGERMOTION, *point)
    player.finger(pygame.FINGERUP, *points[-1])


def kept(player):
    """Its lines below the name."""
    [content] = player.app.shell.saves.levels.texts()
    return "|".join(content.splitlines()[1:])


def test_a_line_is_straight_wherever_the_finger_has_been():
    player = editing()
    player.tap_id("line")
    stroke(player, (0, 0), (4, 5), (2, 2))
    assert kept(player) == "c . . . .|. c . . .|. . c . ."


def test_on_a_small_phone_one_button_goes_through_the_tools():
    player = editing()
    player.resize((320, 568))
    player.tap_id("tool")
    stroke(player, (0, 0), (4, 5), (2, 0))
    assert (kept(player), "line" in player.ids) == ("c c c . .", False)


def test_a_fill_stops_at_other_bricks_and_is_undone_as_one():
    player = editing("Level: T\nr r g r\nr g r r")
    player.tap_id("fill")
    stroke(player, (0, 0))
    assert kept(player) == "c c g r|c g r r"
    player.tap_id("undo")
    assert kept(player) == "r r g r|r g r r"


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ((0, 0), (1, 2), ". . . . b|. . . . .|. r . . .|. . g . .|Slide: B3-C4 right 1 in 4 s"),
        ((4, 0), (0, 3), "r . . . .|. g . . .|. . . . .|b . . . .|Slide: A1-B2 right 1 in 4 s"),
        ((2, 3), (4, 4), ". . . . .|r . . . b|. g . . .|Slide: A2-B3 right 1 in 4 s"),
    ],
)
def test_a_group_moves_with_its_cue_and_stays_on_the_board(start, end, expected):
    player = editing("Level: T\nr . . . b\n. g . . .\nSlide: A1-B2 right 1 in 4 s")
    player.tap_id("shift")
    stroke(player, start, end)
    assert kept(player) == expected


def test_a_narrow_level_is_widened_round_its_middle_and_can_be_drawn_on():
    player = editing("Level: T\nr g b\nSlide: B1 down 1 in 4 s")
    player.tap_id("details", "width-more", "width-more", "back")
    player.read_the_screen()
    stroke(player, (4, 0))
    assert kept(player) == ". r g b c|Slide: C1 down 1 in 4 s"
    player.tap_id("details", "width")
    player.answer("1")
    assert kept(player) == "g|Slide: A1 down 1 in 4 s"
    player.tap_id("width")
    player.answer("5")
    assert kept(player).startswith(". r g b c")


def test_a_hint_an_author_and_a_par_are_set():
    player = editing("Level: T\nr")
    player.tap_id("details")
    for row, typed in ("hint", " Aim\nhigh "), ("author", "Ada"), ("par", "45 s"):
        player.tap_id(row)
        player.answer(typed)
    assert kept(player) == "Author: Ada|Hint: Aim high|Par: 45|r"


def test_undo_outlasts_a_test_play():
    player = editing()
    stroke(player, (0, 0))
    stroke(player, (1, 0))
    player.tap_id("test")
    player.play_well()
    player.tap_id("editor", "undo")
    assert kept(player) == "c . . . ."


def tab_to(player, name):
    screen = player.app.shell.top
    while screen.focus is None or screen.page.placed[screen.focus].button.id != name:
        player.press(pygame.K_TAB)


def test_keys_alone_draw_erase_and_mark_a_move():
    player = editing()
    up, left, right, space = pygame.K_UP, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_SPACE
    tab_to(player, "board")
    player.press(up, up, up, space, right, space, pygame.K_BACKSPACE)
    assert (kept(player), player.host.spoken[-1]) == (". . c . .", "D1: Empty")
    tab_to(player, "line")
    player.press(space)
    tab_to(player, "board")
    player.press(space, left, pygame.K_ESCAPE, space, left, left, left, space)
    assert (kept(player), player.state["screen"]) == ("c c c . .", "editor")
    tab_to(player, "script")
    player.press(space)
    player.read_the_screen()
    tab_to(player, "board")
    player.press(up, up, up, space, left, space)
    assert "Slide: B1-C1" in compact_text(player.app.shell.top.draft.level)


def test_an_arrow_leaves_the_board_at_its_edge():
    player = editing()
    tab_to(player, "board")
    player.press(*[pygame.K_UP] * 4)
    screen = player.app.shell.top
    assert screen.page.placed[screen.focus].button.id in ("back", "name", "undo")
