"""Making a pack in the game."""

import io
import json
import zipfile

import pytest

from game import text
from game.folder.edits import id_of
from game.formats.level_code import parse_level
from game.text import making
from tests.folder.games import MOON, moon, read, zip_of
from tests.player import Player


def in_my_levels(**options):
    player = Player("mode=cabinet", **options)
    player.tap_id("pause", "menu", "my-levels")
    return player


def fill_in(player, name, typed):
    player.tap_id(name)
    player.answer(typed)


def add_level(player, name, world=1):
    player.tap_id(f"add-level-{world}")
    player.read_the_screen()
    player.tap_at(*player.on_field(200, 100))
    fill_in(player, "name", name)
    player.tap_id("back")


def with_levels(names="ABC", **options):
    player = in_my_levels(**options)
    player.tap_id("new-pack")
    for name in names:
        add_level(player, name)
    return player


def stored(player):
    [pack] = Player(storage=player.host.storage).app.shell.saves.own_packs.all()
    return pack.whole()


def names(player):
    return ["".join(parse_level(it).name for it in texts) for texts in stored(player).levels]


def press_greyed(player, name):
    [rect] = [it.rect for it in player.app.shell.top.page.placed if it.button.id == name]
    assert name not in player.ids
    player.read_the_screen()
    player.tap_at(*rect.center)
    return player.state["notice"]


def saved_folder(player):
    player.tap_id("save-folder")
    player.until(lambda: player.host.files)
    return player.host.files.popitem()


@pytest.mark.parametrize(
    ("level", "place", "expected"),
    [
        (1, "level-3", ["BCA", ""]),
        (3, "level-1", ["CAB", ""]),
        (1, "add-level-1", ["BCA", ""]),
        (2, "world-2", ["AC", "B"]),
        (2, "cancel", ["ABC", ""]),
    ],
)
def test_a_level_takes_the_place_that_is_tapped(level, place, expected):
    player = with_levels()
    player.tap_id("new-world", f"level-{level}", "move", place)
    assert names(player) == expected


def test_a_copy_follows_its_original_and_is_a_level_of_its_own():
    player = with_levels("AB")
    player.tap_id("level-1", "copy", "level-2", "edit")
    fill_in(player, "name", "Z")
    assert names(player) == ["AZB"]
    assert len(set(map(id_of, stored(player).levels[0]))) == 3
    player.tap_id("back", "level-1", "delete", "delete")
    assert names(player) == ["ZB"]


def test_worlds_are_described_reordered_and_deleted_with_their_levels():
    player = with_levels("A")
    player.tap_id("new-world")
    add_level(player, "B", world=2)
    player.tap_id("world-2", "colours", "scenery", "tune", "tune")
    for row, typed in ("name", "Sea"), ("story-1", "One"), ("story-2", "Two"), ("story-1", ""):
        fill_in(player, row, typed)
    player.tap_id("earlier")
    sea = stored(player).description.worlds[0]
    assert names(player) == ["B", "A"]
    assert (sea.name, sea.colours.like, sea.story) == ("Sea", "powder-peaks", (("Two", ""),))
    assert (sea.scenery, sea.tune) == ("neon-dawn", "steel-city")
    player.tap_id("delete", "delete")
    assert names(player) == ["A"]


def test_a_test_play_has_the_packs_lives_and_its_worlds_look():
    player = with_levels("A")
    player.tap_id("details", "lives", "speed", "done", "world-1", "colours", "back")
    player.tap_id("level-1", "test")
    player.tap_id("pause", "restart")
    assert (player.world.lives, player.world.tuning.speed_scale) == (4, 1.25)
    assert player.app.shell.top.view.palette.scenery == "steel-city"


def test_a_greyed_button_says_why():
    player = with_levels("")
    assert press_greyed(player, "export-game") == making.NEEDS_A_LEVEL()
    player.tap_id("add-level-1")
    assert press_greyed(player, "test") == making.NEEDS_A_BRICK()
    assert press_greyed(player, "undo") == making.NOTHING_TO_UNDO()
    player.tap_at(*player.on_field(200, 100))
    player.tap_id("back")
    assert press_greyed(player, "export-game") == making.NEEDS_THE_PAGE()


def test_a_level_from_my_levels_joins_a_pack_and_an_opened_pack_can_be_copied():
    player = in_my_levels()
    player.open_file("Sea.Life.txt", b"Level: A\nr\nLevel: B\ng")
    player.tap_id("keep-all", "copy-pack")
    player.until(lambda: player.state["screen"] == "own-pack")
    player.tap_id("add-level-1", "pick", "level-1")
    assert (stored(player).description.title, names(player)) == ("Sea.Life", ["ABB"])


def test_a_folder_goes_in_and_comes_out_whole():
    player = in_my_levels()
    player.open_file("moon.zip", zip_of(moon(), "moon/"))
    name, content = saved_folder(player)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        files = {it.removeprefix("moon-bricks/"): archive.read(it) for it in archive.namelist()}
    before, after = read(read(moon()).files()), read(files)
    assert (name, after.description, after.extras) == ("moon-bricks-folder.zip", *before[::2])
    plain = [[parse_level(it)._replace(id="") for it in texts] for texts in after.levels]
    assert plain == [list(map(parse_level, texts)) for texts in before.levels]
    elsewhere = in_my_levels()
    elsewhere.open_file(name, content)
    elsewhere.open_file(name, content)
    assert stored(elsewhere) == after


def test_a_faulty_folder_is_refused_with_its_mistake():
    player = in_my_levels()
    player.open_file("moon.zip", zip_of(moon(game_toml=MOON.replace("= 5", "= 50"))))
    assert player.state["text"][0] == text.CANNOT_OPEN()
    assert player.state["text"][1].startswith("game.toml, lives:")
    assert player.app.shell.saves.own_packs.all() == []


def test_media_that_does_not_fit_in_storage_lasts_the_visit_with_a_warning():
    player = in_my_levels(quota=205_000)
    player.open_file("moon.zip", zip_of(moon()))
    assert player.state["unsaved"]
    assert b"hum.wav" in saved_folder(player)[1]


def test_an_export_of_the_saves_carries_the_packs():
    player = in_my_levels()
    player.open_file("moon.zip", zip_of(moon()))
    player.app.shell.sharing.export_button().action()
    elsewhere = in_my_levels()
    for _ in range(2):
        elsewhere.open_file("saves.json", player.host.files["carom-saves.json"].encode())
    assert stored(elsewhere) == stored(player)


@pytest.mark.parametrize(
    "damage",
    [
        lambda pack: pack["extras"].update({"../outside.txt": ""}),
        lambda pack: pack["extras"].update({"translations/de.toml": "PT09"}),
        lambda pack: pack["extras"].pop("hum.wav"),
        lambda pack: pack["levels"][0].append(pack["levels"][0][0]),
        lambda pack: pack["levels"].pop(),
    ],
)
def test_an_export_with_a_damaged_pack_is_refused(damage):
    player = in_my_levels()
    player.open_file("moon.zip", zip_of(moon()))
    player.app.shell.sharing.export_button().action()
    exported = json.loads(player.host.files["carom-saves.json"])
    damage(exported["own_packs"][0])
    player.open_file("saves.json", json.dumps(exported).encode())
    assert "saves.json is damaged" in player.state["text"][1]


def test_two_tabs_keep_each_others_changes():
    first = with_levels("AB")
    second = in_my_levels(storage=first.host.storage)
    second.tap_id(next(it for it in second.ids if it.startswith("mine-")), "level-2", "edit")
    first.tap_id("level-2", "move", "level-1")
    add_level(first, "C")
    fill_in(second, "name", "Z")
    assert names(first) == ["ZAC"]


def test_a_level_without_a_brick_to_break_stops_the_export_and_is_named():
    player = with_levels("A", has_page=True)
    player.tap_id("add-level-1")
    fill_in(player, "name", "Blank")
    player.tap_id("back")
    fill_in(player, "export-game", "Mine")
    player.until(lambda: player.state["screen"] != "reading")
    assert player.state["text"][1] == f"Level 2: {making.NEEDS_A_BRICK()}"


def test_an_export_needs_a_title():
    player = with_levels("A", has_page=True)
    fill_in(player, "export-game", " ")
    assert player.state["text"][1] == making.NEEDS_A_TITLE()


def test_an_untouched_pack_and_a_blank_level_are_not_kept():
    player = with_levels("")
    assert player.app.shell.saves.own_packs.all() == []
    player.tap_id("add-level-1")
    player.read_the_screen()
    player.tap_at(*player.on_field(200, 100))
    player.tap_id("undo")
    assert stored(player).size == 0


def test_a_saved_folder_keeps_a_world_without_levels():
    player = with_levels("A")
    player.tap_id("new-world")
    elsewhere = in_my_levels()
    elsewhere.open_file(*saved_folder(player))
    assert stored(elsewhere).levels == stored(player).levels
    assert stored(elsewhere).description.worlds[1].name == "World 2"


def test_a_folders_own_tune_and_colours_outlast_a_curious_tap():
    player = in_my_levels()
    player.open_file("moon.zip", zip_of(moon()))
    before = stored(player).description
    player.tap_id("world-1", "tune", "back", "world-1", *["tune"] * 7, "back")
    player.tap_id("world-2", "colours", "back", "world-2", *["colours"] * 6)
    assert stored(player).description == before


def test_a_question_deletes_its_world_though_another_tab_has_moved_it():
    first = with_levels("A")
    first.tap_id("new-world", "world-2", "delete")
    second = in_my_levels(storage=first.host.storage)
    second.tap_id(next(it for it in second.ids if it.startswith("mine-")), "world-1", "later")
    first.tap_id("delete")
    assert names(first) == ["A"]
