"""The editor's brushes, moves and bosses, through taps and drags."""

import random

import pygame
import pytest

from game import text
from game.formats.level_code import level_from_code, parse_level
from game.levels import packs
from game.levels.level_text import compact_text
from game.rules.content.attacks import ATTACKS
from game.rules.content.bricks import BRICK_KINDS
from game.rules.script import MAX_CUES
from game.view.theme import GREEN, YELLOW
from tests.saves.visits import saves_in
from tests.screens.test_making import cell, drag, in_editor, kept
from tests.screens.test_screens import (
    SIZES,
    at_title,
    check_arrows_reach_every_button,
    check_layout,
    check_no_words_are_cut,
    each_page,
)

WARDEN = """Level: Warden
. b2 b2 b2 .
. ^ r$ ^ .
. . . . .
Boss: 33
Slide: 1-9 across 2.3 in 8.5 s
Attack: beam every 6 s
Phase: 3
March: B1-N2 down 4 in 5 s
Regrow: B2-D2 after 9 s
"""


def editing(content, **options):
    player = at_title(**options)
    player.app.shell.saves.levels.add([compact_text(level := parse_level(content))])
    player.tap("My Levels", level.name, "Edit")
    return player


def lines(player):
    (content,) = saves_in(dict(player.host.storage)).levels.texts()
    return content.splitlines()[1:]


def script(player):
    return [line for line in lines(player) if ":" in line]


def pick(player, picker, label):
    player.tap(picker)
    next(page for page in each_page(player) if label in player.labels)
    player.tap(label)


def type_number(player, name, typed):
    player.tap(next(it["label"] for it in player.state["buttons"] if it["id"] == name))
    player.answer(typed)


def test_every_kind_can_be_painted_on_the_smallest_phone_and_then_stays_at_hand():
    player = in_editor(size=(320, 568))
    assert player.state["field"]["width"] > 290
    assert {"Plain", "Explosive", "Steel", "Bumper"} <= set(player.labels)
    for index, name in enumerate(BRICK_KINDS):
        pick(player, "All bricks", text.BRICKS[name][0])
        assert text.BRICKS[name][0] in player.labels
        drag(player, *[(index % 14, index // 14)] * 2)
    assert [it.kind.id for it in kept(player)[0].cells if it] == list(BRICK_KINDS)


def test_mirror_turns_a_deflector_and_a_bonus_goes_only_where_it_can():
    player = in_editor()
    player.tap("Bonus", "Multiball", "Mirror")
    for column, kind in enumerate(["Rising deflector", "Stone", "Steel", "Core", "Shield"]):
        player.tap(kind)
        drag(player, (column, 0), (column, 0))
    player.tap("Steel", "Bonus", "Wide")
    drag(player, (5, 0), (5, 0))
    assert lines(player) == ["/ =m # c$ ^m cw . . cw ^m c$ # =m \\"]


@pytest.mark.parametrize("size", [(320, 568), (844, 390)])
def test_a_moving_level_is_built_tested_shared_and_exported(size):
    player = in_editor(size=size)
    for start, end in (((0, 0), (3, 0)), ((5, 2), (8, 2)), ((0, 4), (13, 4))):
        drag(player, start, end)
    player.tap("Moves")
    for start, end in (((3, 0), (0, 0)), ((4, 3), (9, 1)), ((0, 4), (20, 4))):
        drag(player, start, end)
        player.tap("Done")
    assert script(player) == [
        "Slide: A1-D1 right 3 in 4 s",
        "Slide: E2-J4 across 3 in 4 s",
        "Slide: 5 down 3 in 4 s",
    ]
    player.tap("Slide E2-J4", "Circle", "Cells: less", "Seconds: more")
    drag(player, (5, 2), (8, 2))
    player.tap("Done", "Slide 5", "Delete")
    drag(player, (1, 0), (1, 0))
    player.tap("March", "Down", "Done")
    assert script(player) == ["March: A1-D1 down 3 in 30 s", "Circle: F3-I3 down 2.5 in 7 s"]

    player.tap("Test")
    assert player.world.level == kept(player)[0]
    player.tap("Pause", "Editor", "Back", "Share", "Back", "Export")
    assert [level_from_code(player.host.shared[0].partition("level=")[2])] == kept(player)
    assert list(packs.parse_pack(player.host.files["my-levels.txt"], "")) == kept(player)


def test_a_boss_is_built_phase_by_phase_and_checked():
    player = in_editor()
    drag(player, (5, 2), (8, 2))
    player.tap("Core")
    drag(player, (6, 3), (7, 3))
    player.tap("Boss", "Health", "Health: less", "OK", "+Move", "Done")
    player.tap("Phase 3", "+Attack", "Jaws", "Seconds: less", "Done", "Phase 2", "+Regrow")
    drag(player, (5, 2), (8, 2))
    player.tap("Done", "+Attack", "Phase 2", "Phase 3", "Done")
    assert {"Beam", "Slide F3-I4"} <= set(player.labels)
    assert script(player) == [
        "Boss: 18",
        "Slide: F3-I4 across 3 in 4 s",
        "Attack: beam every 6 s",
        "Phase: 2",
        "Regrow: F3-I3 after 8 s",
        "Phase: 3",
        "Attack: jaws every 5 s",
    ]
    player.tap("Back", "Check")
    player.until(lambda: player.state["notice"])
    assert "cleared it" in player.state["notice"]


def test_undo_and_redo_follow_the_move_that_is_open():
    player = editing("Level: A\n" + "r " * 14)
    player.tap("Moves", "+Move", "Up")
    player.finger(pygame.FINGERDOWN, *cell(player, 0, 0))
    player.finger(pygame.FINGERMOTION, *cell(player, 5, 5))
    player.finger(pygame.FINGERUP, *cell(player, 2, 0))
    seen = []
    for label in ("Undo", "Undo", "Redo", "Cells: more", "Undo", "Undo", "Undo", "Redo"):
        player.tap(label)
        seen.append((player.state["screen"], *script(player)))
    down, up = ("cue", "Slide: 1 down 3 in 4 s"), ("cue", "Slide: 1 up 3 in 4 s")
    further = ("cue", "Slide: 1 up 4 in 4 s")
    assert seen == [up, down, up, further, up, down, ("script",), ("script", down[1])]


@pytest.mark.parametrize(
    ("name", "typed", "line"),
    [
        ("cells", "99", "18 in 9 s"),
        ("cells", "8,33", "8.3 in 4.2 s"),
        ("cells", "0", "0.1 in 4 s"),
        ("seconds", "0", "3 in 1.5 s"),
        ("seconds", "99999", "3 in 999 s"),
        ("seconds", "nan", "3 in 4 s"),
        ("seconds", "", "3 in 4 s"),
    ],
)
def test_a_typed_number_is_kept_within_the_limits(name, typed, line):
    player = editing("Level: A\nr")
    player.tap("Moves", "+Move")
    type_number(player, name, typed)
    assert script(player) == [f"Slide: A1 across {line}"]


def test_a_full_script_takes_no_more_and_says_so():
    player = editing("Level: A\nr$\n" + "Attack: rain every 9 s\n" * MAX_CUES, size=(568, 320))
    player.tap("Boss", "+Move")
    assert player.state["notice"] == text.SCRIPT_FULL(most=MAX_CUES)
    assert len(script(player)) == MAX_CUES
    check_layout(player)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_tapped_and_dragged_the_level_reads_back_the_same(seed):
    dice, player = random.Random(seed), editing(WARDEN, size=SIZES[seed])
    draft = player.app.shell.top.draft
    player.tap("Boss")
    for _ in range(250):
        move = dice.random()
        if move < 0.15:
            drag(player, *[(dice.randrange(14), dice.randrange(20)) for _ in range(2)])
        elif move < 0.25:
            player.answer(dice.choice(["0", "0.26", "17.77", "1e9", "5000"]))
        else:
            player.tap(dice.choice([it for it in player.labels if it not in ("Back", "Test")]))
        assert kept(player) == [draft.trimmed]
    assert len(draft.done) > 30


@pytest.mark.parametrize("content", [WARDEN, "Level: A\nr .\n. g&\n", "Level: A\ng&\n.\n"])
def test_an_opened_level_keeps_its_script_and_its_rows(content):
    player = editing(content)
    player.tap("Details", "Scenery")
    assert kept(player) == [parse_level(content)._replace(palette=2)]


def test_a_growing_brick_keeps_the_empty_row_that_it_spreads_into():
    player = in_editor()
    player.tap("Growing")
    for row, rows in ((2, 4), (17, 18)):
        drag(player, (3, row), (3, row))
        assert kept(player)[0].rows == rows


def test_later_phases_can_be_deleted_after_the_core_is_erased():
    player = editing("Level: A\nr\nPhase: 2\nAttack: wave every 3 s")
    player.tap("Moves", "Phase 2", "Wave", "Delete")
    assert script(player) == []


def test_the_board_marks_the_cells_and_where_they_go():
    player = editing("Level: A\nr$" + " ." * 13 + "\nSlide: A1 down 5 in 4 s\nRegrow: F9 after 3 s")
    player.tap("Boss")

    def colours(column, row):
        x, y = map(round, cell(player, column, row))
        return {tuple(player.screen.get_at((x + step, y)))[:3] for step in range(-14, 15)}

    assert YELLOW in colours(0, 0)
    assert GREEN in colours(5, 8)
    marked = [row for row in range(1, 18) if any(min(it) > 150 for it in colours(0, row))]
    assert marked == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("size", SIZES)
def test_every_page_of_the_editor_fits_and_the_keyboard_reaches_every_button(size):
    player = editing(WARDEN, size=size)
    for path in (["Boss"], ["Boss", "Health"], ["Boss", "+Move"], ["Boss", "+Attack"]):
        player.tap(*path)
        check_layout(player)
        check_no_words_are_cut(player)
        check_arrows_reach_every_button(player)
        player.press(*[pygame.K_ESCAPE] * len(path))
    for picker in ("All bricks", "Bonus"):
        player.tap(picker)
        for _ in each_page(player):
            check_no_words_are_cut(player)
        player.tap("Back")
    player.tap("Check")
    check_no_words_are_cut(player)


@pytest.mark.parametrize("size", [(1, 1), (90, 700), (600, 40), (3840, 2160)])
def test_an_absurd_window_still_draws_a_script(size):
    player = editing(WARDEN)
    for label in ("Boss", "+Move"):
        player.tap(label)
        player.resize(size)
        assert player.screen.get_size() == size
        player.resize((390, 844))


def test_every_attack_has_words():
    assert list(text.ATTACKS) == list(ATTACKS)
