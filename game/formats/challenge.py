"""Challenges: a friend's result, and the setup of the game in which to beat it.

The result comes first and in plain numbers, so that any version can show it.
"""

from itertools import accumulate
from typing import NamedTuple

from ..errors import NewerError, Problem
from ..rules.acts import has_won_run
from ..rules.setup import Setup
from . import codes, varints
from .arithmetic import Writer
from .packed_record import pack_record, unpack_record
from .recorded_game import Game
from .rival import RIVAL, Rival
from .setup import SETUP, setup_from_record, setup_to_record
from .shapes import MALFORMED
from .upgrades import RULES_VERSION, upgraded

CHALLENGE_CODE = codes.Format("C", version=1, max_bytes=16_384)
CURVE_STEPS = (64, 48, 32, 24, 16, 8)  # the most that fit; each takes a byte
GAIN_BITS = 3  # a gain is a tiny floating-point number, with these after its first


class Challenge(NamedTuple):
    rival: Rival
    setup: Setup | None  # None if the game needs a newer version


def challenge_for(game: Game, answers: int | None, room: int) -> str:
    """With as fine a curve as fits in `room` characters. If none does, the finest."""
    world, growth, setup = game.world, game.growth, game.first_setup()
    has_won = has_won_run(world) if setup.mode.generate else world.life.phase == "won"

    def with_steps(steps: int) -> str:
        curve = growth.curve(world.score, steps)
        return challenge_to_code(Rival(curve, growth.ticks, world.number, has_won, answers), setup)

    fitting = (code for code in map(with_steps, CURVE_STEPS) if len(code) <= room)
    return next(fitting, "") or with_steps(CURVE_STEPS[0])


def challenge_to_code(rival: Rival, setup: Setup) -> str:
    coder = Writer()
    game = pack_record({"rules": RULES_VERSION, "setup": setup_to_record(setup)}, coder)
    answers = 0 if rival.answers is None else rival.answers + 1
    gains = _gains(rival.curve[1:-1])
    result = varints.write(
        rival.score, rival.ticks, rival.level, rival.has_won, answers, len(gains)
    )
    return codes.seal(CHALLENGE_CODE, result + gains + game + coder.finish())


def challenge_from_code(code: str) -> Challenge:
    payload = codes.unseal(CHALLENGE_CODE, code)
    try:
        (score, ticks, level, has_won, answers, count), rest = varints.split(payload, 6)
        curve = [min(reached, score) for reached in accumulate(map(_gain, rest[:count]))]
        rival = Rival(
            [0, *curve, score], ticks, level, bool(has_won), answers - 1 if answers else None
        )
        RIVAL(list(rival))
        return Challenge(rival, _playable_setup(rest[count:]))
    except MALFORMED:
        raise Problem("damaged code") from None


def _playable_setup(packed: bytes) -> Setup | None:
    try:
        record = upgraded(unpack_record(packed)[0])
        SETUP(record["setup"])
        setup = setup_from_record(record["setup"])
    except NewerError:
        return None
    if setup.mode.is_endless:
        raise ValueError("not a game with a result")
    return setup


def _gains(scores: list[int]) -> bytes:
    """Each is rounded down, and the next makes up for that."""
    gains, reached = bytearray(), 0
    for score in scores:
        gain = max(score - reached, 0)
        shift = max(gain.bit_length() - GAIN_BITS - 1, 0)
        gains.append(min((shift << GAIN_BITS) + (gain >> shift), 255))
        reached += _gain(gains[-1])
    return bytes(gains)


def _gain(byte: int) -> int:
    shift = max((byte >> GAIN_BITS) - 1, 0)
    return byte - (shift << GAIN_BITS) << shift
