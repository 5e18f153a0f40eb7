"""A world together with the record of how it got there."""

import binascii
from typing import Any

from ..levels.level_text import compact_text
from ..rules.commands import FULL_PUSH, NO_TARGET, TARGET_STEPS, Command
from ..rules.events import Event
from ..rules.setup import Setup
from ..rules.step import step
from ..rules.tuning import FIELD_WIDTH
from ..rules.world import World
from .command_log import ACTIONS, CommandLog
from .replay import DIGEST_TICKS, Replay, result_of
from .rival import GROWTH, Growth
from .setup import SETUP, setup_from_record, setup_to_record
from .shapes import fields, integer, list_of, optional, row, string
from .snapshot import DIGEST, WORLD, digest, world_from_record, world_to_record
from .upgrades import RULES_VERSION, upgraded

_COMMAND = row(
    integer(NO_TARGET, FIELD_WIDTH * TARGET_STEPS),
    integer(-FULL_PUSH, FULL_PUSH),
    integer(0, ACTIONS),
)
LOG = row(string(1 << 24), integer(), _COMMAND)
GAME = fields(setup=SETUP, world=WORLD, log=LOG, digests=list_of(DIGEST), growth=optional(GROWTH))


class Game:
    def __init__(self, setup: Setup) -> None:
        self.world = World(setup)
        self.log = CommandLog()
        self.digests: list[str] = []
        self.growth = Growth()
        # What it was resumed from. Fields that a later version added are written back unchanged.
        self._resumed: Any = {"setup": {}, "world": {}}

    def advance(self, command: Command) -> list[Event]:
        world = self.world
        self.log.add(world.tick, command)
        is_rally = world.life.phase == "rally"
        events = step(world, command)
        if is_rally:
            self.growth.add_tick(world.score)
        if world.tick % DIGEST_TICKS == 0:
            self.digests.append(digest(world))
        return events

    def replay(self) -> Replay:
        setup = self.first_setup() if self.world.setup.plan else self._setup()
        return Replay(setup, bytes(self.log.data), self.digests[:], result_of(self.world))

    def first_setup(self) -> Setup:
        """Without the generated levels that a save has written in."""
        setup, routes = self.world.setup, [0, *self.world.run.routes]
        if not setup.mode.generate:
            return setup
        if not setup.plan:  # its record needs a level
            return setup._replace(levels=tuple(self.world.levels[:1]))
        levels = list(setup.levels)
        while 0 < len(levels) <= len(routes):
            index = len(levels) - 1
            made = setup.mode.generate(setup, setup.first_number + index, routes[index])
            if compact_text(made) != compact_text(levels[index]):
                break
            levels.pop()
        return setup._replace(levels=tuple(levels))

    def to_record(self) -> dict[str, object]:
        log, resumed = self.log, self._resumed
        record: dict[str, object] = resumed | {
            "rules": RULES_VERSION,
            "setup": resumed["setup"] | setup_to_record(self._setup()),
            "world": resumed["world"] | world_to_record(self.world),
            "log": [binascii.b2a_base64(log.data, newline=False).decode(), log.tick, log.last],
            "digests": self.digests,
            "growth": self.growth.to_record(),
        }
        return record

    @classmethod
    def from_record(cls, record: Any) -> "Game":
        """Raises one of MALFORMED if the record is not sound."""
        GAME(record := upgraded(record))
        game = cls(setup_from_record(record["setup"]))
        game.world = world_from_record(game.world.setup, record["world"])
        game.log, game.digests = log_from_record(record["log"]), record["digests"]
        growth = record.get("growth")
        game.growth = (
            Growth(*growth) if growth else Growth.steady(game.world.tick, game.world.score)
        )
        game._resumed = record | {"log": None}
        if game.log.tick > game.world.tick or len(game.digests) != game.world.tick // DIGEST_TICKS:
            raise ValueError("the log is not that of this world")
        return game

    def _setup(self) -> Setup:
        """With the generated levels written in, so that resuming need not make them again."""
        setup, played = self.world.setup, self.world.levels
        return setup._replace(levels=(*played, *setup.levels[len(played) :]))


def log_from_record(record: Any) -> CommandLog:
    data, tick, last = record
    return CommandLog(binascii.a2b_base64(data), tick, Command(*last))
