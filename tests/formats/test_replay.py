import json
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import text
from game.autopilot.pilot import Autopilot
from game.formats import codes
from game.formats.black_box import BlackBox
from game.formats.command_log import CommandLog, read_commands
from game.formats.level_code import parse_level
from game.formats.recorded_game import Game
from game.formats.replay import (
    PLAIN_REPLAY_CODE,
    replay_from_code,
    replay_to_code,
    replay_to_plain_code,
    result_of,
    verify,
)
from game.formats.upgrades import RULES_VERSION
from game.rules.commands import Command
from game.rules.content import generator, modes
from game.rules.content.modes import CABINET
from game.rules.content.perks import PERKS
from game.rules.content.power_ups import POWER_UPS
from game.rules.content.styles import Style
from game.rules.tuning import LIMITS, Tuning
from tests.formats.edits import edit_somewhere
from tests.player import Player
from tests.refusals import refused


def played(setup, ticks):
    game, pilot = Game(setup), Autopilot()
    for _ in range(ticks):
        game.advance(pilot.command(game.world))
    return game


@pytest.fixture(scope="module")
def code():
    return replay_to_plain_code(played(modes.run(4, Style()), 700).replay())


def edited(code, change):
    head, _, commands = codes.decode(PLAIN_REPLAY_CODE, code).partition(b"\n")
    header = json.loads(head)
    change(header)
    return codes.encode(PLAIN_REPLAY_CODE, json.dumps(header).encode() + b"\n" + commands)


def refusal(code):
    with refused() as error:
        verify(replay_from_code(code))
    return error.message


commands = st.builds(Command, st.integers(-1, 800), st.integers(-8, 8), st.integers(0, 4))


@given(st.lists(st.tuples(commands, st.integers(1, 200))))
def test_commands_survive_the_log(spells):
    log, sent = CommandLog(), [command for command, ticks in spells for _ in range(ticks)]
    for tick, command in enumerate(sent):
        log.add(tick, command)
    assert list(islice(read_commands(bytes(log.data)), len(sent))) == sent


def test_a_replay_carries_its_own_numbers_and_levels(monkeypatch):
    setup = modes.run(4, Style())._replace(plan=None)
    retuned = setup._replace(
        tuning=setup.tuning._replace(start_speed=300),
        perks={name: perk._replace(amount=0.5, adds={"lives": 2}) for name, perk in PERKS.items()},
        power_ups={name: row._replace(odds=1) for name, row in reversed(POWER_UPS.items())},
    )
    game = played(retuned, 12_000)
    assert game.world.perks
    code = replay_to_code(game.replay())
    monkeypatch.setattr(generator, "generate_level", None)
    assert result_of(verify(replay_from_code(code))) == result_of(game.world)


def test_each_kind_of_bad_replay_has_its_message(code):
    assert refusal(code[:-20]) == text.PROBLEMS["incomplete code"]
    assert refusal(code[:-3] + "AAA") == text.PROBLEMS["damaged code"]
    assert refusal("R3" + code[2:]) == text.PROBLEMS["newer code"]
    assert refusal("hello") == text.PROBLEMS["unknown code"]
    assert (
        refusal(edited(code, lambda header: header.update(rules=RULES_VERSION + 1)))
        == text.PROBLEMS["newer code"]
    )
    assert (
        refusal(codes.encode(PLAIN_REPLAY_CODE, bytes(5_000_000))) == text.PROBLEMS["code too big"]
    )
    assert refusal(codes.encode(PLAIN_REPLAY_CODE, b"[" * 100_000)) == text.PROBLEMS["damaged code"]
    assert "tick 600" in refusal(edited(code, lambda header: header["setup"].update(seed=5)))
    assert "tick 700" in refusal(edited(code, lambda header: header["result"].__setitem__(1, 9999)))


@settings(max_examples=300)
@given(data=st.data())
def test_any_edited_replay_is_refused_or_can_be_watched(code, data):
    def change(header):
        edit_somewhere(header, data)
        if data.draw(st.booleans()):
            edit_somewhere(header, data)

    viewer = Player(f"replay={edited(code, change)}&speed=4")
    viewer.until(lambda: viewer.state["screen"] != "replay", seconds=0.25, most=100)
    assert viewer.state["text"][0] in (text.CANNOT_OPEN(), text.REPLAY(), text.REPLAY_OVER())


def test_a_cabinet_replay_with_any_brick_and_the_least_of_curves_can_be_watched():
    level = parse_level("Level:\nr o2 y3 g* c+ b? pm w\n# = . . . . . .")
    tuning = CABINET._replace(paddle_curve=1e-300)
    game = played(modes.cabinet(7)._replace(levels=(level,), tuning=tuning), 600)
    viewer = Player(f"replay={replay_to_code(game.replay())}&speed=8")
    viewer.until(lambda: viewer.state["screen"] == "results")
    assert viewer.state["digest"] == game.replay().result.digest


def test_a_replay_with_more_levels_or_commands_than_a_game_has_is_refused_before_it_plays(code):
    many_levels = edited(code, lambda header: header["setup"].update(levels=["Level:\nr"] * 2001))
    many_commands = codes.encode(
        PLAIN_REPLAY_CODE, codes.decode(PLAIN_REPLAY_CODE, code) + bytes(10_000)
    )
    for crafted in (many_levels, many_commands):
        with refused(text.PROBLEMS["damaged code"]):
            replay_from_code(crafted)


def test_one_tick_reads_no_more_than_one_entry_of_a_crafted_log():
    assert next(islice(read_commands(bytes(1000) + b"\x00\x04"), 400, None)) == Command()


@given(
    st.lists(st.sampled_from([0, 1, None, None]), min_size=len(Tuning()), max_size=len(Tuning()))
)
def test_any_tuning_within_the_limits_can_be_played(ends):
    numbers = [
        default if end is None else LIMITS.get(name, (0, 1000))[end]
        for name, default, end in zip(Tuning._fields, Tuning(), ends, strict=True)
    ]
    setup = modes.run(1, Style())._replace(tuning=Tuning(*numbers)._replace(cell_width=28))
    game = played(setup, 400)
    assert result_of(verify(replay_from_code(replay_to_code(game.replay())))) == result_of(
        game.world
    )


def test_the_black_box_holds_the_last_400_ticks_and_its_replay_reproduces_them():
    def report(game, commands):
        box = BlackBox(0)
        for command in commands:
            events = game.advance(command)
            box.record(game.world.tick, events)
        return box.report(game.world.tick, game.replay())

    game, pilot = Game(modes.cabinet(7)), Autopilot()
    saved = report(game, (pilot.command(game.world) for _ in range(1200)))
    rows = [line.split("\t") for line in saved.splitlines()[2:-2]]
    assert min(int(row[0]) for row in rows) > 800
    assert {"front", "out of reach", "moving away"} <= {row[2] for row in rows}
    replay = replay_from_code(saved)
    assert report(Game(replay.setup), islice(read_commands(replay.commands), 1200)) == saved


def test_a_change_to_a_row_that_no_record_can_hold_fails_at_once():
    setup = modes.run(1, Style())
    setup = setup._replace(perks=setup.perks | {"gunner": PERKS["gunner"]._replace(strongest=1)})
    with pytest.raises(AssertionError, match="a mode may change only"):
        Game(setup).to_record()
