"""Replays: a setup, the commands, and digests that prove a playback is the same game."""

from typing import Any, NamedTuple

from ..errors import Problem
from ..rules.events import Event
from ..rules.setup import Setup
from ..rules.step import step
from ..rules.world import World
from . import codes
from .command_log import MAX_ENTRY_BYTES, read_commands
from .setup import MAX_LEVELS, SETUP, setup_from_record, setup_to_record
from .shapes import MALFORMED, fields, integer, list_of, parse_json, row, to_json
from .snapshot import DIGEST, PHASE, digest
from .upgrades import RULES_VERSION, upgraded

DIGEST_TICKS = 600
MAX_TICKS = 120 * 60 * 60 * 4
REPLAY_CODE = codes.Format("R", version=2, max_bytes=4 * 1024 * 1024)
PLAIN_REPLAY_CODE = REPLAY_CODE._replace(version=1)  # longer, but quick for a game of any length
HEADER = fields(
    setup=SETUP,
    digests=list_of(DIGEST),
    result=row(integer(0, MAX_TICKS), integer(), integer(), PHASE, DIGEST),
)


class Result(NamedTuple):
    tick: int
    score: int
    level: int
    phase: str
    digest: str


class Replay(NamedTuple):
    setup: Setup
    commands: bytes
    digests: list[str]  # one each DIGEST_TICKS, or how it begins
    result: Result


def result_of(world: World) -> Result:
    return Result(world.tick, world.score, world.number, world.life.phase, digest(world))


def replay_to_code(replay: Replay) -> str:
    from .packed_replay import pack_replay  # start-up does not wait for it

    if replay.result.tick > MAX_TICKS or len(replay.setup.levels) > MAX_LEVELS:
        raise Problem("replay too long")
    packed = pack_replay(header_of(replay), replay.commands)
    return codes.seal(REPLAY_CODE, packed) if packed else replay_to_plain_code(replay)


def replay_to_plain_code(replay: Replay) -> str:
    payload = to_json(header_of(replay)).encode() + b"\n" + replay.commands
    if len(payload) > PLAIN_REPLAY_CODE.max_bytes:
        raise Problem("replay too long")
    return codes.encode(PLAIN_REPLAY_CODE, payload)


def header_of(replay: Replay) -> dict[str, object]:
    return {
        "rules": RULES_VERSION,
        "setup": setup_to_record(replay.setup),
        "digests": replay.digests,
        "result": replay.result,
    }


def replay_from_code(code: str) -> Replay:
    try:
        header, commands = _read_code(code)
        header = upgraded(header)
        HEADER(header)
        result, digests = Result(*header["result"]), header["digests"]
        if len(digests) != result.tick // DIGEST_TICKS:
            raise ValueError("digests")
        if len(commands) > result.tick * MAX_ENTRY_BYTES:
            raise ValueError("more commands than ticks")
        return Replay(setup_from_record(header["setup"]), commands, digests, result)
    except Problem:
        raise
    except MALFORMED:
        raise Problem("damaged code") from None


def _read_code(code: str) -> tuple[Any, bytes]:
    if codes.is_of(PLAIN_REPLAY_CODE, code):
        head, _, commands = codes.decode(PLAIN_REPLAY_CODE, code).partition(b"\n")
        return parse_json(head.decode()), commands
    from .packed_replay import unpack_replay

    return unpack_replay(codes.unseal(REPLAY_CODE, code))


class Playback:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.world = World(replay.setup)
        self._commands = read_commands(replay.commands)

    @property
    def finished(self) -> bool:
        return self.world.tick >= self.replay.result.tick

    def advance(self) -> list[Event]:
        """Raises Problem at the first sign that this is not the game that was recorded."""
        world = self.world
        events = step(world, next(self._commands))
        count, between = divmod(world.tick, DIGEST_TICKS)
        if not between and not digest(world).startswith(self.replay.digests[count - 1]):
            raise Problem("replay differs", tick=world.tick)
        if self.finished:
            self.check_result()
        return events

    def check_result(self) -> None:
        if result_of(self.world) != self.replay.result:
            raise Problem("replay differs", tick=self.world.tick)


def verify(replay: Replay) -> World:
    playback = Playback(replay)
    while not playback.finished:
        playback.advance()
    playback.check_result()
    return playback.world
