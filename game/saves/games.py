"""Games in progress. Each has a slot of its own, so that a second tab cannot replace one."""

import time
from typing import Any, NamedTuple

from .. import text
from ..rules.errors import InputError
from ..rules.game import Game
from ..rules.records import MALFORMED, expect, number
from ..rules.replay import check_rules
from .store import Store, describe_problem

SLOTS = 32


class SavedGame(NamedTuple):
    slot: int
    saved_at: float
    mode: str
    seed: int
    number: int
    name: str
    score: int
    tick: int
    first_level: str  # as text


class Ticket:
    """Where a game was last saved, and the time stamp that proves the slot still holds it."""

    def __init__(self, saved: SavedGame | None = None) -> None:
        self.slot = saved.slot if saved else -1
        self.saved_at = saved.saved_at if saved else 0.0
        self.tick = saved.tick if saved else -1


def check_game(document: Any) -> None:
    check_rules(document["game"])
    _summary(0, document)


def _summary(slot: int, document: Any) -> SavedGame:
    seed, level, name, score, tick = document["summary"]
    seed, level, score, tick = [expect(figure, int) for figure in (seed, level, score, tick)]
    saved_at, setup = number(document["saved_at"], 0, 1e12), document["game"]["setup"]
    mode, name, first = [expect(words, str) for words in (setup["mode"], name, setup["levels"][0])]
    return SavedGame(slot, saved_at, mode, seed, level, name, score, tick, first)


class Games:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.unplayable: list[float] = []  # time stamps; they keep their slots, but are not offered

    def documents(self) -> dict[int, Any]:
        return {slot: document for slot in range(SLOTS) if (document := self._read(slot))}

    def saved(self) -> list[SavedGame]:
        """The latest first."""
        games = [_summary(slot, document) for slot, document in self.documents().items()]
        games = [game for game in games if game.saved_at not in self.unplayable]
        return sorted(games, key=lambda game: -game.saved_at)

    def load(self, slot: int) -> tuple[Game, Ticket]:
        document = self._read(slot)
        if document is None:
            raise InputError(text.SAVE_GONE)
        try:
            return Game.from_record(document["game"]), Ticket(_summary(slot, document))
        except MALFORMED as error:
            self.unplayable.append(document["saved_at"])
            raise InputError(describe_problem(error)) from None

    def save(self, game: Game, ticket: Ticket) -> None:
        world = game.world
        if world.tick == ticket.tick:
            return  # a tab that is only being closed has nothing to add
        if not self._holds(ticket):
            ticket.slot = self._free_slot()
        ticket.saved_at, ticket.tick = time.time(), world.tick
        summary = world.setup.seed, world.number, world.level.name, world.score, world.tick
        document = {"saved_at": ticket.saved_at, "summary": summary, "game": game.to_record()}
        self.store.write(f"game-{ticket.slot}", document)

    def discard(self, ticket: Ticket) -> None:
        if self._holds(ticket):
            self.store.write(f"game-{ticket.slot}", None)
        ticket.slot = -1

    def add(self, document: Any) -> bool:
        """Returns whether it is here now. An import never pushes out a game that already is."""
        try:
            check_game(document)
            Game.from_record(document["game"])
        except MALFORMED:
            return False
        new, here = _summary(0, document), self.saved()
        if any(
            (old.mode, old.seed) == (new.mode, new.seed) and old.tick >= new.tick for old in here
        ):
            return True
        slot = self._free_slot()
        if self._read(slot) is not None:
            return False
        self.store.write(f"game-{slot}", document)
        return True

    def _read(self, slot: int) -> Any:
        return self.store.read(f"game-{slot}", check_game)

    def _holds(self, ticket: Ticket) -> bool:
        document = self._read(ticket.slot) if ticket.slot >= 0 else None
        return document is not None and document["saved_at"] == ticket.saved_at

    def _free_slot(self) -> int:
        """With none free, the game that has been played least gives way."""
        ticks = {slot: _summary(slot, document).tick for slot, document in self.documents().items()}
        return min(range(SLOTS), key=lambda slot: ticks.get(slot, -1))
