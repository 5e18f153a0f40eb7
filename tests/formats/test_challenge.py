import random
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import text
from game.errors import Problem
from game.formats import challenge, codes
from game.formats.challenge import (
    CHALLENGE_CODE,
    challenge_for,
    challenge_from_code,
    challenge_to_code,
)
from game.formats.command_log import read_commands
from game.formats.recorded_game import Game
from game.formats.rival import MAX_SCORES, Growth, Rival
from game.formats.shapes import parse_json, to_json
from game.formats.upgrades import RULES_VERSION
from game.rules.commands import Command
from game.rules.content import modes
from game.rules.content.styles import Style
from game.rules.level import COLOURS
from tests.formats.test_replay import played
from tests.formats.test_short_codes import SEED, built_in_games
from tests.golden.record import golden
from tests.refusals import refused
from tests.rules.worlds import level_of

ROOM = 500 - len("https://someone-with-a-long-name.github.io/carom/#challenge=")
RIVAL = Rival([0, 10, 30, 320], 900, 1, True)


def long_game(setup):
    """As if it had taken twenty minutes and scored millions."""
    game, dice = Game(setup), random.Random(1)
    scores = [0, *sorted(dice.sample(range(9_000_000), MAX_SCORES - 1))]
    game.growth, game.world.score = Growth(1200 * MAX_SCORES - 1, 1200, scores), 9_876_543
    return game


def drawn(words):
    """The largest level, with no pattern in it."""
    dice = random.Random(1)
    return level_of(*[" ".join(dice.choices(words, k=14)) for _ in range(18)])


@pytest.mark.parametrize("mode", ["campaign", "run", "daily", "cabinet"])
def test_every_built_in_game_fits_in_a_link_of_500_characters_with_the_finest_curve(mode):
    for setup in built_in_games(mode):
        code = challenge_for(long_game(setup), 9_000_000, ROOM)
        rival, arrived = challenge_from_code(code)
        assert len(code) <= ROOM
        assert (arrived, len(rival.curve), rival.score) == (setup, 65, 9_876_543)


def test_a_full_level_of_scattered_bricks_fits_and_less_room_makes_the_curve_coarser():
    level = drawn([".", "#", "r2", "g3", "o*", "ym", "@", *COLOURS])._replace(name="Confetti storm")
    setup = modes.custom(SEED, Style("hard", "curved", "weighted"), level)
    code = challenge_for(long_game(setup), None, ROOM)
    assert len(code) <= ROOM
    assert challenge_from_code(code).setup == setup
    shorter = challenge_for(long_game(setup), None, len(code) - 9)
    assert len(shorter) <= len(code) - 9
    assert challenge_from_code(shorter).setup == setup


def test_the_rival_scores_as_the_game_did_and_waiting_to_serve_takes_no_time():
    source = played(modes.custom(3, Style(), drawn(COLOURS)), 4000)
    game, scores = Game(source.world.setup), {}
    for command in islice(read_commands(source.replay().commands), 4000):
        game.advance(command)
        scores[game.growth.ticks] = game.world.score
    rival, _ = challenge_from_code(challenge_for(game, None, ROOM))
    assert rival.ticks < 4000
    assert rival.score_at(rival.ticks) == rival.score_at(10**9) == game.world.score > 500
    for ticks in range(200, rival.ticks - 200, 100):
        assert 0.9 * scores[ticks - 200] <= rival.score_at(ticks) <= scores[ticks + 200]

    waiting = Game(source.world.setup)
    for _ in range(100):
        waiting.advance(Command())
    assert waiting.growth.ticks == 0


def test_growth_is_saved_and_a_game_saved_without_it_grows_steadily():
    game = played(modes.cabinet(1), 5000)
    record = parse_json(to_json(game.to_record()))
    assert challenge_for(Game.from_record(record), None, ROOM) == challenge_for(game, None, ROOM)
    del record["growth"]
    rival, _ = challenge_from_code(challenge_for(Game.from_record(record), None, ROOM))
    assert rival.score_at(rival.ticks // 2) == pytest.approx(game.world.score / 2, rel=1 / 8)


def test_a_run_from_before_the_acts_makes_a_short_challenge_for_the_same_levels():
    game = played(modes.run(4, Style())._replace(plan=None), 14_000)
    code = challenge_for(Game.from_record(parse_json(to_json(game.to_record()))), None, ROOM)
    assert len(code) <= ROOM
    assert played(challenge_from_code(code).setup, 14_000).world.levels == game.world.levels
    assert game.world.number > 1


@pytest.mark.parametrize("name", golden("challenges.json"))
def test_one_from_an_earlier_version_shows_its_result_and_plays(name):
    stored = golden("challenges.json")[name]
    rival, setup = challenge_from_code(stored["code"])
    assert [rival.score, rival.level, rival.score_at(1000)] == stored["result"]
    assert (setup.mode.id, setup.seed) == (name.split()[0], stored["seed"])
    assert played(setup, 1500).world.score > 0


def test_one_from_newer_rules_or_with_a_newer_row_still_has_its_result(monkeypatch):
    setup = modes.cabinet(1)
    unknown = challenge_to_code(RIVAL, setup._replace(special="later"))
    with monkeypatch.context() as later:
        later.setattr(challenge, "RULES_VERSION", RULES_VERSION + 1)
        newer = challenge_to_code(RIVAL, setup)
    for code in (unknown, newer):
        rival, arrived = challenge_from_code(code)
        assert (rival.score, rival.has_won, arrived) == (320, True, None)


def test_each_kind_of_bad_challenge_has_its_message():
    code = challenge_to_code(RIVAL, modes.cabinet(1))
    for bad, cause in (
        ("", "empty code"),
        ("hello", "unknown code"),
        (code[:-9], "incomplete code"),
        (code[:12] + code[12:].swapcase(), "damaged code"),
        (challenge_to_code(RIVAL, modes.stress(1)), "damaged code"),
        ("C2" + code[2:], "newer code"),
        (code + "A" * 100_000, "code too big"),
    ):
        with refused(text.PROBLEMS[cause]):
            challenge_from_code(bad)


@given(data=st.data())
def test_junk_under_a_sound_checksum_is_refused_or_can_be_raced(data):
    setup = modes.custom(1, Style(), level_of("r g b"))
    payload = bytearray(codes.unseal(CHALLENGE_CODE, challenge_to_code(RIVAL, setup)))
    start = data.draw(st.integers(0, len(payload)))
    payload[start : start + data.draw(st.integers(0, 4))] = data.draw(st.binary(max_size=4))
    try:
        rival, _ = challenge_from_code(codes.seal(CHALLENGE_CODE, bytes(payload)))
    except Problem as problem:
        assert problem.code == "damaged code"
    else:
        assert all(0 <= rival.score_at(ticks) <= rival.score for ticks in (0, 1, 450, 10**6))
