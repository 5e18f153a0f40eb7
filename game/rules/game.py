"""A world together with the record of how it got there."""

import binascii
from typing import Any

from .commands import ACTIONS, CommandLog
from .records import fields, list_of, row, version, whole, words
from .replay import DIGEST_TICKS, RULES_VERSION, Replay, result_of
from .setup import SETUP, Setup, setup_from_record, setup_to_record
from .snapshot import DIGEST, WORLD, digest, world_from_record, world_to_record
from .step import step
from .tuning import FIELD_WIDTH
from .world import FULL_PUSH, NO_TARGET, TARGET_STEPS, Command, Event, World

_COMMAND = row(
    whole(NO_TARGET, FIELD_WIDTH * TARGET_STEPS), whole(-FULL_PUSH, FULL_PUSH), whole(0, ACTIONS)
)
LOG = row(words(1 << 24), whole(), _COMMAND)
GAME = fields(
    rules=version(RULES_VERSION), setup=SETUP, world=WORLD, log=LOG, digests=list_of(DIGEST)
)


class Game:
    def __init__(self, setup: Setup) -> None:
        self.world = World(setup)
        self.log = CommandLog()
        self.digests: list[str] = []

    def advance(self, command: Command) -> list[Event]:
        world = self.world
        self.log.add(world.tick, command)
        events = step(world, command)
        if world.tick % DIGEST_TICKS == 0:
            self.digests.append(digest(world))
        return events

    def replay(self) -> Replay:
        return Replay(self._setup(), bytes(self.log.data), self.digests[:], result_of(self.world))

    def to_record(self) -> dict[str, object]:
        log = self.log
        return {
            "rules": RULES_VERSION,
            "setup": setup_to_record(self._setup()),
            "world": world_to_record(self.world),
            "log": [binascii.b2a_base64(log.data, newline=False).decode(), log.tick, log.last],
            "digests": self.digests,
        }

    @classmethod
    def from_record(cls, record: Any) -> "Game":
        """Raises one of records.MALFORMED if the record is not whole."""
        GAME(record)
        game = cls(setup_from_record(record["setup"]))
        game.world = world_from_record(game.world.setup, record["world"])
        game.log, game.digests = log_from_record(record["log"]), record["digests"]
        if game.log.tick > game.world.tick or len(game.digests) != game.world.tick // DIGEST_TICKS:
            raise ValueError("the log is not that of this world")
        return game

    def _setup(self) -> Setup:
        """With the generated levels written in, so that the generator is free to change."""
        setup, played = self.world.setup, self.world.levels
        return setup._replace(levels=(*played, *setup.levels[len(played) :]))


def log_from_record(record: Any) -> CommandLog:
    data, tick, last = record
    return CommandLog(binascii.a2b_base64(data), tick, Command(*last))
