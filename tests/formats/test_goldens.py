"""What released versions recorded still plays, bit for bit."""

from itertools import islice

import pytest

from game.formats.command_log import read_commands
from game.formats.recorded_game import Game
from game.formats.replay import replay_from_code, replay_to_code, result_of, verify
from game.formats.shapes import parse_json, to_json
from game.formats.snapshot import digest
from game.formats.upgrades import RULES_VERSION
from game.rules.commands import Command
from game.rules.content import modes
from tests.golden.record import FOLDER, NAMES, frozen_numbers, golden, needs_row

RESULTS = golden("results.json")
BEHAVIOURS = golden("behaviours.json")
MID_RALLY = {rules: golden(f"mid-rally-{rules}.json") for rules in range(1, RULES_VERSION + 1)}


@pytest.mark.parametrize("name", RESULTS)
def test_a_golden_replay_ends_as_it_did(name):
    result = result_of(verify(replay_from_code((FOLDER / name).read_text())))
    assert {key: getattr(result, key) for key in RESULTS[name]} == RESULTS[name]


@pytest.mark.parametrize("name", NAMES)
def test_each_row_has_a_golden_that_depends_on_it(name):
    assert name in BEHAVIOURS, "run python -m tests.golden.record"
    replay = replay_from_code(BEHAVIOURS[name])
    assert result_of(verify(replay)) == replay.result
    assert needs_row(name, replay)


def test_no_released_number_or_limit_has_changed():
    """Records leave these out. To retune, let a mode pass other numbers."""
    assert frozen_numbers() == golden("frozen-numbers.json")


@pytest.mark.parametrize(
    ("name", "rules"), [(name, rules) for rules, games in MID_RALLY.items() for name in games]
)
def test_a_game_saved_by_each_version_plays_on_to_the_same_end(name, rules):
    record = MID_RALLY[rules][name]
    replay, game = replay_from_code(BEHAVIOURS[name]), Game.from_record(record)
    assert digest(game.world) == record["world"]["digest"]
    game = Game.from_record(parse_json(to_json(game.to_record())))  # now in today's form
    for command in islice(read_commands(replay.commands), game.world.tick, replay.result.tick):
        game.advance(command)
    assert result_of(verify(replay_from_code(replay_to_code(game.replay())))) == replay.result


def test_sparks_that_version_1_still_owed_are_struck():
    record = MID_RALLY[1]["perk sparks"]
    game = Game.from_record(record | {"world": record["world"] | {"sparks": 1}})
    assert "lightning" in [event.kind for event in game.advance(Command())]


def test_fields_of_a_later_version_are_written_back():
    record = parse_json(to_json(Game(modes.cabinet(1)).to_record()))
    for part in (record, record["setup"], record["world"]):
        part["later"] = {"kept": [1]}
    assert parse_json(to_json(Game.from_record(record).to_record())) == record
