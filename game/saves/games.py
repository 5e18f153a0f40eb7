"""Games in progress. Each has a slot of its own, so that a second tab cannot replace one."""

import time
from binascii import a2b_base64
from collections.abc import Iterator
from itertools import count, takewhile
from typing import Any, NamedTuple

from .. import text
from ..rules.errors import InputError
from ..rules.game import Game
from ..rules.records import MALFORMED, expect, number
from ..rules.replay import check_rules
from .store import Store, describe_problem

MAX_GAMES = 32  # many more would crowd the stars and levels out of a browser's quota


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

    def has_seed_of(self, other: "SavedGame") -> bool:
        return (self.mode, self.seed) == (other.mode, other.seed)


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


def _continues(later: Any, earlier: Any) -> bool:
    """A seed is no proof: all of a day's Dailies share one."""
    new, old = _summary(0, later), _summary(0, earlier)
    if not new.has_seed_of(old) or new.tick < old.tick:
        return False
    return a2b_base64(later["game"]["log"][0]).startswith(a2b_base64(earlier["game"]["log"][0]))


class Games:
    def __init__(self, store: Store, prefix: str) -> None:
        self.store, self.prefix = store, prefix
        self.unplayable: list[float] = []  # time stamps; they keep their slots, but are not offered

    def documents(self) -> dict[int, Any]:
        # Tabs that start games side by side may go past the limit, rather than lose one.
        slots = takewhile(lambda n: n < MAX_GAMES or self.store.has(self._name(n)), count())
        return {slot: document for slot in slots if (document := self._read(slot))}

    def saved(self) -> list[SavedGame]:
        """The latest first."""
        games = [_summary(slot, document) for slot, document in self.documents().items()]
        games = [game for game in games if game.saved_at not in self.unplayable]
        return sorted(games, key=lambda game: -game.saved_at)

    def in_the_way(self) -> SavedGame | None:
        """The game played least, if there is no room for another."""
        if not all(map(self._read, reversed(range(MAX_GAMES)))):  # slots fill from the first
            return None
        games = self.saved()
        return min(games, key=lambda game: game.tick) if len(games) >= MAX_GAMES else None

    def load(self, saved: SavedGame) -> tuple[Game, Ticket]:
        """Another tab may have played it further, or ended it and used its slot."""
        document = self._read(saved.slot)
        latest = _summary(saved.slot, document) if document else None
        if latest is None or not latest.has_seed_of(saved):
            raise InputError(text.SAVE_GONE)
        try:
            return Game.from_record(document["game"]), Ticket(latest)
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
        self.store.write(self._name(ticket.slot), document)

    def discard(self, ticket: Ticket) -> None:
        if self._holds(ticket):
            self.store.write(self._name(ticket.slot), None)
        ticket.slot = -1

    def add(self, documents: list[Any]) -> Iterator[int]:
        """Each step yields how many it left out. An import never pushes out a game that is here."""
        here = self.documents()
        yield len(documents[MAX_GAMES:])
        for document in documents[:MAX_GAMES]:
            yield 0 if self._add_one(document, here) else 1

    def _add_one(self, document: Any, here: dict[int, Any]) -> bool:
        try:
            check_game(document)
            Game.from_record(document["game"])
            if any(_continues(old, document) for old in here.values()):
                return True
        except MALFORMED:
            return False
        if len(here) >= MAX_GAMES:
            return False
        for slot in range(MAX_GAMES):
            if slot not in here and not self._read(slot):  # another tab may just have taken it
                self.store.write(self._name(slot), document)
                here[slot] = document
                return True
        return False

    def _name(self, slot: int) -> str:
        return f"{self.prefix}-{slot}"

    def _read(self, slot: int) -> Any:
        return self.store.read(self._name(slot), check_game)

    def _holds(self, ticket: Ticket) -> bool:
        document = self._read(ticket.slot) if ticket.slot >= 0 else None
        return document is not None and document["saved_at"] == ticket.saved_at

    def _free_slot(self) -> int:
        return next(slot for slot in count() if self._read(slot) is None)
