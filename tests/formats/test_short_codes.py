import random
import tracemalloc
import zlib
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import text
from game.chance import Chance
from game.errors import Problem
from game.formats import arithmetic, codes, packed_record, packed_replay
from game.formats.arithmetic import Reader, Writer
from game.formats.command_log import CommandLog, Entry, read_commands, read_entries
from game.formats.packed_cells import code_cells
from game.formats.packed_commands import pack_commands, unpack_commands
from game.formats.phrasebook import PHRASEBOOK
from game.formats.recorded_game import Game
from game.formats.replay import REPLAY_CODE, replay_from_code, replay_to_code, result_of, verify
from game.formats.shapes import parse_json, to_json
from game.rules.content import modes
from game.rules.content.paddles import PADDLES
from game.rules.content.perks import RUN_PERKS
from game.rules.content.styles import Style
from game.rules.content.tiers import TIERS
from tests.controls.finger import PHONES, play_by_thumb
from tests.formats.test_replay import commands, played, refusal
from tests.golden.phrasebook import STYLES
from tests.golden.record import golden
from tests.levels.vocabulary import BRICKS
from tests.refusals import refused
from tests.rules.worlds import campaign_levels, level_of

SEED = 4_294_967_291


def built_in_games(mode):
    dice = random.Random(1)
    if mode == "campaign":
        for number, level in enumerate(campaign_levels(), 1):
            yield modes.campaign(SEED, STYLES[number % len(STYLES)], level, number)
    elif mode == "run":
        perks = list(RUN_PERKS)
        for tier in TIERS:
            for paddle in PADDLES:
                locked = dice.sample(perks, dice.randrange(len(perks) // 2 + 1))
                yield modes.run(SEED, dice.choice(STYLES), tier, paddle, locked)
        yield modes.run(SEED, STYLES[-1], max(TIERS), paddle, perks[::2])
    else:
        yield from (modes.MODES[mode].new(day) for day in range(21_000, 21_040))


@pytest.fixture(scope="module")
def code():
    return replay_to_code(played(modes.campaign(4, Style(), campaign_levels()[0], 1), 700).replay())


@pytest.mark.parametrize("mode", ["campaign", "run", "daily", "cabinet"])
def test_the_fixed_part_of_a_built_in_game_is_under_300_characters(mode):
    for setup in built_in_games(mode):
        code = replay_to_code(Game(setup).replay())
        assert len(code) < 300, "run python -m tests.golden.phrasebook"
        assert replay_from_code(code).setup == setup


@pytest.mark.parametrize("phone", PHONES, ids=str)
def test_a_minute_of_a_modelled_thumb_is_under_1500_characters(phone):
    game, _ = play_by_thumb(modes.run(SEED, Style()), phone)
    code = replay_to_code(game.replay())
    assert game.world.tick > 7100
    assert len(code) < 1500
    assert result_of(verify(replay_from_code(code))) == result_of(game.world)


@given(st.lists(st.tuples(commands, st.integers(1, 5) | st.integers(1, 50_000)), max_size=60))
def test_any_commands_survive_packing(spells):
    log, tick, writer = CommandLog(), 0, Writer()
    for command, ticks in spells:
        log.add(tick, command)
        tick += ticks
    pack_commands(writer, list(read_entries(bytes(log.data))))
    assert unpack_commands(Reader(writer.finish())) == log.data


@given(st.integers(1, 14), st.lists(st.sampled_from(list(BRICKS)), min_size=14, max_size=60))
def test_any_cells_survive_packing(columns, words):
    rows = [" ".join(words[row * columns :][:columns]) for row in range(len(words) // columns)]
    setup = modes.custom(1, Style(), level_of(*rows[:18])._replace(name="名前: é"))
    assert replay_from_code(replay_to_code(Game(setup).replay())).setup == setup


def test_a_resumed_run_leaves_out_its_generated_levels_but_not_one_that_it_was_given():
    for given_levels in ((), (level_of("o*"),)):
        game = played(modes.run(4, Style())._replace(levels=given_levels), 1500)
        resumed = Game.from_record(parse_json(to_json(game.to_record())))
        assert resumed.world.setup.levels
        replay = replay_from_code(replay_to_code(resumed.replay()))
        assert replay.setup.levels == given_levels
        assert result_of(verify(replay)) == result_of(game.world)


def test_a_game_too_long_to_pack_quickly_gets_the_plain_code(monkeypatch):
    monkeypatch.setattr(packed_replay, "MAX_ENTRIES", 10)
    replay = played(modes.cabinet(1), 600).replay()
    assert (code := replay_to_code(replay)).startswith("R1")
    assert replay_from_code(code) == replay


def test_a_code_that_would_take_too_long_to_read_is_neither_written_nor_read(monkeypatch):
    replay = played(modes.cabinet(1), 600).replay()
    short_code = replay_to_code(replay)
    monkeypatch.setattr(arithmetic, "MAX_FLAGS", 100)
    assert refusal(short_code) == text.PROBLEMS["damaged code"]
    assert (code := replay_to_code(replay)).startswith("R1")
    assert replay_from_code(code) == replay


def test_the_models_that_shared_codes_depend_on_have_not_changed():
    chance, writer = Chance(1), Writer()

    def any_size():
        return chance.below(1 << chance.below(9))

    presses = [None] * 20 + [0, 65, 133]
    entries = [
        Entry(any_size(), any_size() - any_size(), chance.pick(presses)) for _ in range(9000)
    ]
    pack_commands(writer, entries)
    code_cells(writer, 13, [0, 1, 2, 3, 4, 5, *[any_size() % 6 for _ in range(228)]])
    assert zlib.crc32(writer.finish()) == 4257916981


def test_the_phrasebook_has_only_grown_in_front():
    book = PHRASEBOOK.encode()
    editions = golden("phrasebook-editions.json")
    assert str(len(book)) in editions
    assert {size: zlib.crc32(book[-int(size) :]) for size in editions} == editions


def test_a_longer_phrasebook_reads_our_codes_and_its_own_are_newer_to_us(code, monkeypatch):
    level = level_of("r g")._replace(hint="Words that only a later phrasebook holds")
    with monkeypatch.context() as later:
        later.setattr(packed_record, "PHRASEBOOK", level.hint + " " * 500 + PHRASEBOOK)
        assert verify(replay_from_code(code)).tick == 700
        later_code = replay_to_code(Game(modes.custom(1, Style(), level)).replay())
    assert refusal(later_code) == text.PROBLEMS["newer code"]


def test_a_code_survives_a_chat_app(code):
    wrapped = "\n".join(code[start : start + 40] for start in range(0, len(code), 40))
    for pasted in (
        f"Look: https://example.test/#replay={code}. Good, eh?",
        f"“{wrapped}”",
        f"my game {code[:30]}\u200b{code[30:]}!",
        code.rstrip("-_."),
    ):
        assert replay_from_code(pasted) == replay_from_code(code)


def test_a_cut_a_changed_letter_and_a_huge_code_are_each_named(code):
    for length in range(1, len(code) - 1):
        assert refusal(code[:length]) == text.PROBLEMS["incomplete code"]
    for place in range(8, len(code) - 2):
        changed = code[:place] + "AB"[code[place] == "A"] + code[place + 1 :]
        assert refusal(changed) == text.PROBLEMS["damaged code"]
    assert refusal(codes.seal(REPLAY_CODE, bytes(5_000_000))) == text.PROBLEMS["code too big"]


def test_a_playback_that_differs_is_caught_at_the_next_digest(code):
    replay = replay_from_code(code)
    assert "tick 600" in refusal(replay_to_code(replay._replace(commands=b"")))


@given(data=st.data())
def test_junk_under_a_sound_checksum_is_refused_or_gives_commands(code, data):
    payload = bytearray(codes.unseal(REPLAY_CODE, code))
    start = data.draw(st.integers(0, len(payload)))
    payload[start : start + data.draw(st.integers(0, 400))] = data.draw(st.binary(max_size=8))
    try:
        replay = replay_from_code(codes.seal(REPLAY_CODE, bytes(payload)))
    except Problem as problem:
        assert problem.code in ("damaged code", "newer code")
    else:
        assert all(-1 <= it.target <= 800 for it in islice(read_commands(replay.commands), 700))


def test_a_record_that_inflates_without_end_is_refused():
    bomb = packed_record.deflate(" " * 50_000_000, PHRASEBOOK)
    with refused(text.PROBLEMS["damaged code"]):
        replay_from_code(codes.seal(REPLAY_CODE, bomb))


def test_long_words_in_every_cell_are_refused_before_they_fill_the_memory():
    writer, count = Writer(), packed_record.MAX_LEVELS
    for _ in range(count):
        code_cells(writer, 14, [0] * 14 * 18)
    record = {"setup": {"levels": [["Level:", 14, 18, "r" * 4000]] * count}}
    payload = packed_record.deflate(to_json(record), PHRASEBOOK) + writer.finish()
    tracemalloc.start()
    message = refusal(codes.seal(REPLAY_CODE, payload))
    _, most_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert message == text.PROBLEMS["damaged code"]
    assert most_bytes < 10_000_000
