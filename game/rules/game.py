"""A world together with the record of how it got there."""

import binascii
from typing import Any

from .commands import CommandLog
from .replay import DIGEST_TICKS, RULES_VERSION, Replay, check_rules, result_of
from .setup import Setup, setup_from_record, setup_to_record
from .snapshot import digest, world_from_record, world_to_record
from .step import step
from .world import Command, Event, World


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
        check_rules(record)
        game = cls(setup_from_record(record["setup"]))
        game.world = world_from_record(game.world.setup, record["world"])
        data, tick, last = record["log"]
        game.log = CommandLog(binascii.a2b_base64(data), tick, Command(*last))
        game.digests = list(record["digests"])
        return game

    def _setup(self) -> Setup:
        """With the generated levels written in, so that the generator is free to change."""
        setup, played = self.world.setup, self.world.levels
        return setup._replace(levels=(*played, *setup.levels[len(played) :]))
