"""A world together with the record of how it got there."""

import binascii
from typing import Any

from ..rules.commands import FULL_PUSH, NO_TARGET, TARGET_STEPS, Command
from ..rules.events import Event
from ..rules.setup import Setup
from ..rules.step import step
from ..rules.tuning import FIELD_WIDTH
from ..rules.world import World
from .command_log import ACTIONS, CommandLog
from .replay import DIGEST_TICKS, Replay, result_of
from .setup import SETUP, setup_from_record, setup_to_record
from .shapes import fields, integer, list_of, row, string
from .snapshot import DIGEST, WORLD, digest, world_from_record, world_to_record
from .upgrades import RULES_VERSION, upgraded

_COMMAND = row(
    integer(NO_TARGET, FIELD_WIDTH * TARGET_STEPS),
    integer(-FULL_PUSH, FULL_PUSH),
    integer(0, ACTIONS),
)
LOG = row(string(1 << 24), integer(), _COMMAND)
GAME = fields(setup=SETUP, world=WORLD, log=LOG, digests=list_of(DIGEST))


class Game:
    def __init__(self, setup: Setup) -> None:
        self.world = World(setup)
        self.log = CommandLog()
        self.digests: list[str] = []
        # What it was resumed from. Fields that a later version added are written back unchanged.
        self._resumed: Any = {"setup": {}, "world": {}}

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
        log, resumed = self.log, self._resumed
        record: dict[str, object] = resumed | {
            "rules": RULES_VERSION,
            "setup": resumed["setup"] | setup_to_record(self._setup()),
            "world": resumed["world"] | world_to_record(self.world),
            "log": [binascii.b2a_base64(log.data, newline=False).decode(), log.tick, log.last],
            "digests": self.digests,
        }
        return record

    @classmethod
    def from_record(cls, record: Any) -> "Game":
        """Raises one of MALFORMED if the record is not sound."""
        GAME(record := upgraded(record))
        game = cls(setup_from_record(record["setup"]))
        game.world = world_from_record(game.world.setup, record["world"])
        game.log, game.digests = log_from_record(record["log"]), record["digests"]
        game._resumed = record | {"log": None}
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
