"""What version 1 stored still opens, whole."""

import json
import zlib
from pathlib import Path

from game import text
from game.playthrough.progress import stars_on
from tests.player import FakeHost, Player
from tests.saves.visits import exported, saves_in, stars_in
from tests.screens.test_screens import at_title

GOLDEN = Path(__file__).parent.parent / "golden"


def released(name):
    return json.loads((GOLDEN / name).read_text())


def stars_on_named(profile, name):
    return next(stars_on(profile, level) for level in profile.campaign if level.name == name)


def test_settings_stars_levels_the_pack_and_a_run():
    player = Player(storage=released("saves-1.json"))
    saves = player.app.shell.saves
    assert (saves.profile.settings["shape"], stars_in(player.host.storage) > 0) == ("curved", True)
    assert (len(saves.levels.texts()), saves.packs.kept()[0].name) == (1, "pack.txt")
    player.tap("Continue")
    assert [player.state[key] for key in ("mode", "level", "phase")] == ["run", 2, "rally"]
    assert (player.state["notice"], saves.store.unreadable) == ("", {})


def test_numbered_stars_go_to_the_levels_that_had_those_numbers():
    bests = saves_in(released("saves-1-every-kind.json")).profile.bests
    assert {key.split(" ", 2)[2]: best.get("score") for key, best in bests.items()} == {
        "First Light": 5075,
        "Sweetheart": 7086,
        "Visitor": None,  # only reached
    }


def test_every_kind_of_game_resumes_with_its_digest():
    storage = released("saves-1-every-kind.json")
    copies = [json.loads(storage[key].partition("\n")[2]) for key in storage if "-" in key]
    resumed = []
    for index in range(1, 5):
        player = Player(storage=dict(storage))
        player.tap("Games")
        player.tap(player.labels[index], "Continue")
        resumed.append(player.state["digest"])
    assert sorted(resumed) == sorted(copy["game"]["world"]["digest"] for copy in copies)


def test_a_game_in_the_last_opened_pack_knows_what_comes_next():
    player = Player(storage=released("saves-1-every-kind.json"))
    player.tap("My Levels", "trio.txt", "2  Two", "Continue", "Pause", "Skip level")
    assert player.world.level.name == "Three"


def test_an_export_imports_and_doubles_none_of_the_games_it_was_made_from():
    for player, count in (
        (at_title(), 3),
        (Player(storage=released("saves-1-every-kind.json")), 4),
    ):
        player.open_file("saves.json", (GOLDEN / "export-1.json").read_bytes())
        saves = saves_in(player.host.storage)
        assert (len(saves.games.saved()), len(saves.levels.texts())) == (count, 1)
        assert stars_on_named(saves.profile, "Sweetheart") == 3


def rewritten(storage, key, change):
    document = json.loads(storage[key].partition("\n")[2])
    change(document)
    body = json.dumps(document)
    return storage | {key: f"carom 1 {zlib.crc32(body.encode()):08x}\n{body}"}


def test_a_game_that_an_import_let_in_unchecked_is_set_aside_once():
    def spoil(copy):
        copy["game"]["world"]["offer"] = ["nothing"]

    storage = rewritten(released("saves-1.json"), "game-0", spoil)
    assert [Player(storage=storage).state["notice"] for _ in range(2)] == [
        text.PROBLEMS["damaged save"],
        "",
    ]
    player = at_title()
    player.open_file("saves.json", exported(Player(storage=storage)))
    assert player.state["notice"] == text.IMPORTED()


def test_a_kept_pack_that_no_longer_reads_is_left_alone():
    storage = rewritten(released("saves-1.json"), "pack", lambda pack: pack.__setitem__(1, "?"))
    assert ("Continue" in Player(storage=storage).labels, "pack" in storage) == (True, True)


def test_on_full_storage_everything_opens_and_nothing_is_given_up(monkeypatch):
    monkeypatch.setattr(FakeHost, "quota", 0)
    player = Player(storage=released("saves-1-every-kind.json"))
    player.tap("My Levels", "trio.txt", "2  Two", "Continue")
    assert (player.host.storage, stars_in(player.host.storage)) == (
        released("saves-1-every-kind.json"),
        3,
    )
