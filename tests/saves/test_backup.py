"""Export and import."""

import json

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import text
from game.formats.level_code import level_to_code
from game.formats.recorded_game import Game
from game.formats.shapes import MALFORMED, MAX_MARKS
from game.formats.snapshot import digest
from game.host.base import FILE_OPENED
from game.saves import backup
from tests.formats.edits import edit_somewhere
from tests.player import Player
from tests.saves.visits import exported, leave, mid_rally, saved_seeds, saves_in, stars_in
from tests.screens.test_screens import PACK, at_title


@pytest.fixture(scope="module")
def export():
    """With stars, a Run on its second level, a pack, a linked game and an own level."""
    player = Player()
    player.play_well()
    storage = player.host.storage
    guest = mid_rally("level=" + level_to_code(player.world.level), storage)
    guest.tap("Pause", "Keep level")
    guest.open_file("pack.txt", b"Level: A\nr\nLevel: B\ng")
    guest.tap("2  B")
    runner = Player("mode=run&seed=3", storage=storage)
    runner.play_well()
    runner.tap(runner.labels[0])
    runner.play_well(lambda: runner.world.life.drops and runner.world.life.effects)
    leave(runner)
    return exported(runner)


def test_an_import_brings_everything_and_a_second_one_adds_nothing(export):
    target = mid_rally("mode=cabinet")
    for before, after in ((b"\xef\xbb\xbf", b"\r\n"), (b"My saves\n```\n", b"\n```")):
        target.open_file("saves.json", before + export + after)
        assert target.state["notice"] == text.IMPORTED()
    saves = saves_in(target.host.storage)
    assert sorted(game.mode.id for game in saves.games.saved()) == ["cabinet", "custom", "run"]
    (pack,) = saves.packs.kept()
    assert (pack.name, pack.size, saves.packs.places()) == ("pack.txt", 2, {pack.id: 2})
    assert (stars_in(target.host.storage) > 0, len(saves.levels.texts())) == (True, 1)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-9], "is damaged"),
        (lambda data: data.replace(b'"stars":', b'"stars":9'), "is damaged"),
        (lambda data: data.replace(b'"offer":[]', b'"offer":["x"]'), "is damaged"),
        (lambda data: data.replace(b'"rally_ticks":', b'"rally_ticks":-'), "is damaged"),
        (lambda data: data.replace(b'"phase":"rally",', b""), "is damaged"),
        (lambda data: data.replace(b"Level: B", b"Lever: B"), "is damaged"),
        (lambda data: data.replace(b'"games":[', b'"games":[' + b"[]," * MAX_MARKS), "is damaged"),
        (lambda data: data.replace(b'"carom":1', b'"carom":2'), "newer version"),
        (lambda data: data.replace(b'"Carom"', b'"Moon Bricks"'), "another game, “Moon Bricks”"),
        (lambda data: data.decode().encode("utf-16"), "UTF-16"),
        (lambda data: data.ljust(17 << 20), "16 MB"),
        (lambda data: b'{"name": "package"}', "not an export of saves"),
        (lambda data: b"\x89PNG\r\n", "not an export of saves"),
    ],
)
def test_a_bad_import_names_its_cause_and_changes_nothing(export, spoil, cause):
    target = mid_rally("mode=cabinet")
    target.tap("Pause", "Settings")
    before = dict(target.host.storage)
    target.open_file("saves.json", spoil(export))
    assert cause in target.state["text"][1]
    assert (target.host.storage, target.state["unsaved"]) == (before, False)


@settings(max_examples=300)
@given(data=st.data())
def test_any_edited_export_is_refused_whole_or_can_be_resumed_and_drawn(export, data):
    record = json.loads(export)
    run = next(copy["game"] for copy in record["games"] if copy["game"]["setup"]["perks"])
    edit_somewhere(data.draw(st.sampled_from([record, run, run["world"], run["world"]])), data)
    forge_digest(run)
    player = at_title()
    player.open_file("saves.json", json.dumps(record).encode())
    if player.state["text"][0] == text.CANNOT_OPEN():
        assert player.host.storage == {}
        return
    player.tap(*["OK"] * (player.labels == ["OK"]))  # it left a newer version's game out
    player.tap("Records", "Back", "My Levels", "Back")
    for saved in player.app.shell.saves.games.saved():
        player.app.shell.saves.games.load(saved)
    player.tap(player.labels[0])
    player.frames(12, seconds=0.25)
    player.press(pygame.K_d, pygame.K_SPACE, pygame.K_p)


def forge_digest(record):
    """As whoever crafts a file would, so that the digest alone refuses nothing."""

    def adopt(world):
        record["world"]["digest"] = digest(world)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.formats.snapshot.digest", adopt)
        with pytest.raises(MALFORMED):
            Game.from_record(record)


def test_an_export_is_known_whatever_the_order_of_its_fields(export):
    target, backwards = at_title(), dict(reversed(json.loads(export).items()))
    target.open_file("saves.json", json.dumps(backwards, indent=2).encode())
    assert target.state["notice"] == text.IMPORTED()


def test_a_game_that_goes_to_another_device_and_back_is_one_game():
    home, away = mid_rally("mode=run&seed=1"), at_title()
    home.tap("Pause", "Menu")
    away.open_file("saves.json", first := exported(home))
    away.tap("Continue")
    away.play_well(lambda: away.world.tick > 900)
    leave(away)
    for data in (exported(away), first):
        home.open_file("saves.json", data)
    assert [game.tick for game in saves_in(home.host.storage).games.saved()] == [away.world.tick]


def test_an_import_revives_no_ended_game():
    player = mid_rally("mode=run&seed=1")
    player.tap("Pause")
    data = exported(player)
    player.tap("Resume")
    player.play_badly()
    other = at_title()
    other.open_file("saves.json", exported(player))
    for device in (player, other):
        device.open_file("saves.json", data)
        assert saved_seeds(device.host.storage) == []


@pytest.mark.parametrize("plays_on_at_home", [False, True])
def test_a_game_that_ended_on_another_device_ends_here_unless_it_went_on_here(plays_on_at_home):
    home, away = mid_rally("mode=run&seed=1"), at_title()
    home.tap("Pause")
    away.open_file("saves.json", exported(home))
    away.tap("Continue")
    away.play_badly()
    if plays_on_at_home:
        home.tap("Resume")
        home.play_well(lambda: home.world.tick > 600)
    home.open_file("saves.json", exported(away))
    assert saved_seeds(home.host.storage) == [1] * plays_on_at_home


def test_an_import_keeps_another_go_at_the_same_seed():
    source, target = mid_rally("mode=run&seed=1"), mid_rally("mode=run&seed=1", ticks=900)
    target.open_file("saves.json", exported(source))
    assert saved_seeds(target.host.storage) == [1, 1]


def test_saves_too_large_for_one_file_go_into_several_that_all_import(monkeypatch):
    for module in ("saves.backup", "screens.opening"):
        monkeypatch.setattr(f"game.{module}.MAX_FILE_BYTES", 6000)
    storage, target = {}, at_title()
    for seed in range(5):
        leave(mid_rally(f"mode=run&seed={seed}", storage, ticks=100))
    source = Player(storage=storage)
    source.tap("Settings", "Export saves")
    for name, content in source.host.files.items():
        target.open_file(name, content.encode())
    assert len(source.host.files) > 2
    assert f"carom-saves-2-of-{len(source.host.files)}.json" in source.host.files
    assert saved_seeds(target.host.storage) == [0, 1, 2, 3, 4]


def test_a_game_from_a_newer_version_is_left_out_and_counted(export):
    target = at_title()
    target.open_file("saves.json", export.replace(b'["magnet",', b'["gravity",', 1))
    assert text.PROBLEMS["newer games left out"].format(count=1) in target.state["text"][1]
    assert len(saved_seeds(target.host.storage)) == 1


def test_an_import_shows_on_the_open_screen_and_admits_what_could_not_be_stored(export):
    target = at_title()
    target.tap("Campaign")
    target.host.full = True
    target.open_file("saves.json", export)
    assert text.PROBLEMS["packs left out"].format(count=1) in target.state["text"][1]
    target.tap("OK")
    second = target.app.shell.campaign.level(2).name
    assert (f"2  {second}" in target.labels, target.state["unsaved"]) == (True, True)


def test_a_slow_import_cannot_be_left_half_done_and_spares_another_tabs_new_game(monkeypatch):
    monkeypatch.setattr("game.ui.job.WORKING_SECONDS", -1)  # one step a frame
    source = mid_rally("mode=run&seed=2", leave(mid_rally("mode=run&seed=1")))
    target = Player("autopilot=1")
    storage = target.host.storage
    target.send(FILE_OPENED, name="saves.json", data=exported(source))
    target.until(lambda: saved_seeds(storage))
    leave(mid_rally("mode=run&seed=3", storage))
    target.press(pygame.K_ESCAPE)
    target.until(lambda: target.state["notice"] == text.IMPORTED(), most=10)
    assert saved_seeds(storage) == [1, 2, 3]


def test_only_a_device_that_is_new_takes_an_exports_settings():
    used, new, there = Player(), Player(), Player()
    used.play_well()
    there.app.shell.saves.profile.cycle("shape")
    for device, shape in ((used, "flat"), (new, "curved")):
        device.open_file("saves.json", exported(there))
        assert device.app.shell.settings["shape"] == shape


def test_the_games_of_a_pack_still_know_it_on_the_other_device():
    source, target = at_title(), at_title()
    source.open_file("pack.txt", PACK.encode())
    source.tap("3  Number 3")
    source.press(pygame.K_SPACE)
    leave(source)
    target.open_file("saves.json", backup.export(source.app.shell.saves)[0].encode())
    target.tap("Continue", "Pause", "Skip level")
    assert target.world.level.name == "Number 4"
