"""The editor, sharing, and packs."""

import pygame

from game import text
from game.formats.level_code import level_to_code, parse_level
from game.host.base import FILE_OPENED
from game.levels import packs
from game.rules.content.bricks import BRICK_KINDS
from game.rules.level import Brick
from tests.player import FakeHost, Player
from tests.saves.visits import game_key, saved_seeds, saves_in
from tests.screens.test_screens import PACK, at_title


def in_editor(**options):
    player = at_title(**options)
    player.tap("My Levels", "New level")
    return player


def cell(player, column, row):
    return player.on_field((column + 0.5) * 400 / 14, (row + 0.5) * 600 / 18)


def drag(player, start, end):
    player.read_the_screen()
    player.finger(pygame.FINGERDOWN, *cell(player, *start))
    player.finger(pygame.FINGERUP, *cell(player, *end))


def kept(player):
    return list(map(parse_level, saves_in(dict(player.host.storage)).levels.texts()))


def pack_names(player):
    return [pack.name for pack in saves_in(dict(player.host.storage)).packs.kept()]


def test_a_drag_paints_every_cell_on_its_way_and_is_undone_as_one():
    player = in_editor()
    player.tap("Armoured", "Red", "Bonus", "Rockets", "Mirror")
    drag(player, (0, 1), (4, 1))
    brick = Brick(BRICK_KINDS["armoured"], "r", "rockets")
    assert kept(player)[0].cells == (None,) * 14 + (brick,) * 5 + (None,) * 4 + (brick,) * 5
    player.tap("Mirror", "Erase")
    drag(player, (1, 1), (3, 1))
    counts = [kept(player)[0].breakable]
    for label in ("Undo", "Undo", "Redo"):
        player.tap(label)
        counts.append([level.breakable for level in kept(player)])
    assert counts == [7, [10], [], [10]]


def test_the_mouse_paints_its_right_button_erases_and_ctrl_z_undoes():
    player = in_editor(size=(1440, 900))
    for button, last in ((1, 9), (3, 5)):
        player.send(pygame.MOUSEBUTTONDOWN, pos=cell(player, 2, 3), button=button)
        player.send(pygame.MOUSEMOTION, pos=cell(player, last, 3))
        player.send(pygame.MOUSEBUTTONUP, pos=cell(player, last, 3), button=button)
    player.send(pygame.MOUSEMOTION, pos=cell(player, 0, 0))
    assert kept(player)[0].breakable == 4
    player.press(pygame.K_z, mod=pygame.KMOD_CTRL)
    assert kept(player)[0].breakable == 8


def test_closing_the_tab_in_mid_stroke_loses_nothing():
    player = in_editor()
    player.read_the_screen()
    player.finger(pygame.FINGERDOWN, *cell(player, 2, 2))
    player.send(pygame.WINDOWFOCUSLOST)
    assert kept(player)[0].breakable == 1


def test_two_tabs_that_edit_one_level_keep_both_versions():
    one = in_editor()
    drag(one, (0, 0), (0, 0))
    two = Player(storage=one.host.storage)
    two.tap("My Levels", "Untitled", "Edit")
    drag(one, (0, 1), (1, 1))
    drag(two, (0, 2), (3, 2))
    assert sorted(level.breakable for level in kept(one)) == [3, 5]


def test_a_level_is_named_checked_tested_and_shared_without_disturbing_the_receiver():
    author = in_editor()
    drag(author, (0, 3), (13, 3))
    author.tap("Name")
    author.answer('<b>"名前"</b>\n\0')
    author.tap("Check")
    assert "Stop" in author.labels
    author.until(lambda: author.state["notice"])
    assert "cleared it" in author.state["notice"]
    author.tap("Test", "Pause", "Editor", "Share")

    receiver = Player()
    receiver.play_well(lambda: receiver.world.tick > 500)
    receiver.tap("Pause")
    storage = receiver.host.storage
    saved = storage[game_key(storage)]
    guest = Player(author.host.shared[0].partition("#")[2], storage=storage)
    assert (guest.world.level.name, guest.state["bricks"]) == ('<b>"名前"</b>', 14)
    guest.play_well()
    guest.tap("Keep level")
    assert ([storage[key] for key in storage if key.startswith("game")], kept(guest)) == (
        [saved],
        kept(author),
    )


def test_on_the_desktop_a_code_is_pasted_and_a_file_chosen_in_the_game(tmp_path, monkeypatch):
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets" / "mine").write_text(PACK)
    monkeypatch.chdir(tmp_path)
    player = at_title()
    player.host.has_dialogs = False
    player.tap("My Levels", "Paste code")
    player.send(pygame.TEXTINPUT, text=level_to_code(parse_level("Level: X\nr r r")))
    player.press(pygame.K_SPACE, pygame.K_RETURN)
    assert player.state["bricks"] == 3
    player.tap("Pause", "Menu", "Open file", "sets")
    pygame.event.clear()
    player.tap("mine")
    player.host.events += pygame.event.get()
    player.frames(5)
    assert (player.state["screen"], player.state["text"]) == ("pack", ["mine"])


def test_any_level_of_a_pack_can_be_chosen_or_skipped_and_the_pack_is_kept():
    player = at_title()
    player.open_file("pack.txt", PACK.encode())
    player.tap("1 / 14")
    player.answer("14")
    player.tap("199  Number 199", "Pause")
    assert "by Tester" in player.state["text"]
    player.tap("Resume")
    player.press(pygame.K_SPACE)
    player.tap("Pause")
    later = Player(storage=dict(player.host.storage))
    later.tap("Continue", "Pause", "Skip level")
    player.tap("Skip level")
    assert player.world.level.name == later.world.level.name == "Number 200"

    player.open_file("bad.txt", b"Level: Fine\nr\nLevel: Bad\nzz")
    assert player.state["text"][1].startswith("bad.txt, line 4")
    assert pack_names(player) == ["pack.txt"]


def test_no_level_is_offered_until_the_whole_pack_is_read_and_kept(monkeypatch):
    monkeypatch.setattr("game.ui.job.WORKING_SECONDS", -1)  # one level a frame
    player = at_title()
    player.send(FILE_OPENED, name="pack.txt", data=PACK.encode())
    player.frames(49)
    assert (player.labels, player.state["text"]) == (["Back"], ["pack.txt", "Reading level 50…"])
    player.until(lambda: "1  Number 1" in player.labels)
    assert "1 / 14" in player.labels
    assert pack_names(player) == ["pack.txt"]
    player.tap("Back")
    assert "Campaign" in player.labels


def test_a_press_belongs_to_its_button_when_the_page_changes_under_the_finger():
    player = at_title()
    player.open_file("pack.txt", PACK.encode())
    card = player.centre_of("2  Number 2")
    for turns, screen in ((["Next page"], "pack"), (["Next page", "Previous page"], "play")):
        player.finger(pygame.FINGERDOWN, *card, number=1)
        player.tap(*turns)
        player.finger(pygame.FINGERUP, *card, number=1)
        assert player.state["screen"] == screen
        player.press(pygame.K_PAGEUP)
    assert player.state["level"] == 2


def test_my_levels_are_exported_as_a_pack_and_deleted_only_after_asking():
    player = in_editor()
    drag(player, (0, 0), (3, 0))
    player.tap("Back", "Export")
    assert list(packs.parse_pack(player.host.files["my-levels.txt"], "")) == kept(player)
    player.tap("Untitled", "Delete")
    assert (player.state["text"][0], len(kept(player))) == (text.DELETE(), 1)
    player.tap("Delete")
    assert kept(player) == []


def test_two_unnamed_levels_do_not_share_a_saved_game():
    player = in_editor()
    drag(player, (0, 0), (6, 0))
    player.tap("Back", "Untitled", "Play")
    player.press(pygame.K_SPACE)
    player.tap("Pause", "Menu", "New level")
    drag(player, (0, 0), (2, 0))
    player.tap("Back", "Untitled", "Play")
    assert (player.state["screen"], player.state["bricks"]) == ("play", 3)


def test_a_resize_ends_a_stroke():
    player = in_editor()
    player.read_the_screen()
    player.finger(pygame.FINGERDOWN, *cell(player, 2, 2))
    player.resize((844, 390))
    player.finger(pygame.FINGERUP, *cell(player, 12, 12))
    assert kept(player)[0].breakable == 1


def test_export_includes_what_another_tab_has_made_meanwhile():
    player = in_editor()
    drag(player, (0, 1), (4, 1))
    player.tap("Back")
    saves_in(player.host.storage).levels.replace(None, parse_level("Level: Elsewhere\nr"))
    player.tap("Export")
    exported = player.host.files["my-levels.txt"]
    assert [level.name for level in packs.parse_pack(exported, "")] == ["", "Elsewhere"]


def test_every_pack_is_kept_with_its_place_until_it_is_deleted():
    player = at_title()
    large = "".join(f"Level: Big {n}\n" + ("r " * 14 + "\n") * 18 for n in range(1000))
    for name, content in (("large", large), ("small", PACK), ("again", PACK.replace("\n", "\r\n"))):
        player.open_file(name, content.encode())
    player.tap("Next page", "20  Number 20")
    player.play_well()

    later = Player(storage=player.host.storage)
    later.tap("My Levels", "small", "21  Number 21", "Pause", "Restart")
    later.press(pygame.K_SPACE)
    assert (later.state["level"], pack_names(later)) == (21, ["small", "large"])
    later.tap("Pause", "Menu", "Delete pack", "Delete")
    assert (pack_names(later), saved_seeds(later.host.storage)) == (["large"], [])


def test_a_pack_that_does_not_fit_says_so_at_once_and_can_still_be_played(monkeypatch):
    player = at_title()
    player.open_file("first", b"Level: A\nr")
    monkeypatch.setattr(FakeHost, "quota", 1000)
    player.open_file("second", PACK.encode())
    assert (player.state["notice"], pack_names(player)) == (text.PACK_NOT_KEPT(), ["first"])
    player.tap("2  Number 2", "Pause", "Skip level")
    assert (player.state["level"], player.state["unsaved"]) == (3, False)


def with_three_levels():
    player = at_title()
    player.open_file("three", b"Level: A\nr r\nLevel: B\ng g\nLevel: C\nb b")
    player.tap("Add to My Levels", "Back", "My Levels")
    return player


def test_exported_levels_come_back_in_one_step_and_in_their_order():
    source, target = with_three_levels(), at_title()
    source.tap("Export")
    target.open_file("my-levels.txt", source.host.files["my-levels.txt"].encode())
    target.tap("Add to My Levels", "Add to My Levels")
    assert [level.name for level in kept(target)] == ["C", "B", "A"]
    assert kept(target) == kept(source)


def test_levels_that_do_not_fit_hold_up_no_later_one(monkeypatch):
    player = at_title()
    large = "".join(f"Level: {n}\n" + ("r " * 14 + "\n") * 18 for n in range(500))
    player.open_file("large", large.encode())
    monkeypatch.setattr(FakeHost, "quota", 300_000)
    player.tap("Add to My Levels")
    assert player.state["notice"] == text.PROBLEMS["levels do not fit"]
    player.tap("Back", "My Levels", "New level")
    drag(player, (0, 0), (0, 0))
    assert (len(kept(player)), player.state["unsaved"]) == (1, False)


def test_an_edited_level_keeps_its_place_and_a_deleted_one_leaves_continue():
    player = with_three_levels()
    for name in "AB":
        player.tap(name, "Play")
        player.play_well(lambda: player.world.board.level_ticks)
        player.tap("Pause", "Menu")
    player.tap("B", "Edit")
    drag(player, (0, 5), (0, 5))
    assert [(level.name, level.breakable) for level in kept(player)][1] == ("B", 3)
    player.tap("Name")
    player.answer("A")
    player.tap("Back", "A", "Delete", "Delete", "Back", "Continue")
    assert (player.world.level.name, len(saved_seeds(player.host.storage))) == ("A", 1)
