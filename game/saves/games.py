"""Games in progress. Each has a slot of its own, so that a second tab cannot replace one."""

import time
from typing import Any, NamedTuple

from ..rules.game import Game
from ..rules.records import expect, number
from .store import Store

SLOTS = 12


class SavedGame(NamedTuple):
    slot: int
    saved_at: float
    mode: str
    seed: int
    number: int
    name: str
    score: int
    tick: int


class Ticket:
    """Where a game was last saved, and the time stamp that proves the slot still holds it."""

    def __init__(self, saved: SavedGame | None = None) -> None:
        self.slot, self.saved_at, self.tick = saved[:2] + saved[-1:] if saved else (-1, 0.0, -1)


def check_game(document: Any) -> None:
    _summary(0, document)


def _summary(slot: int, document: Any) -> SavedGame:
    seed, level, name, score, tick = document["summary"]
    seed, level, score, tick = [expect(figure, int) for figure in (seed, level, score, tick)]
    saved_at = number(document["saved_at"], 0, 1e12)
    mode = expect(document["game"]["setup"]["mode"], str)
    return SavedGame(slot, saved_at, mode, seed, level, expect(name, str), score, tick)


class Games:
    def __init__(self, store: Store) -> None:
        self.store = store

    def documents(self) -> dict[int, Any]:
        return {slot: document for slot in range(SLOTS) if (document := self._read(slot))}

    def saved(self) -> list[SavedGame]:
        """The latest first."""
        games = [_summary(slot, document) for slot, document in self.documents().items()]
        return sorted(games, key=lambda game: -game.saved_at)

    def load(self, slot: int) -> tuple[Game, Ticket] | None:
        """None if another tab has finished it, or if it proves to be damaged."""
        games: list[Game] = []
        document = self.store.read(
            f"game-{slot}", lambda found: games.append(Game.from_record(found["game"]))
        )
        return (games[0], Ticket(_summary(slot, document))) if document else None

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

    def add(self, document: Any) -> None:
        if document not in self.documents().values():
            self.store.write(f"game-{self._free_slot()}", document)

    def _read(self, slot: int) -> Any:
        return self.store.read(f"game-{slot}", check_game)

    def _holds(self, ticket: Ticket) -> bool:
        document = self._read(ticket.slot) if ticket.slot >= 0 else None
        return document is not None and document["saved_at"] == ticket.saved_at

    def _free_slot(self) -> int:
        """With none free, the game that has been played least gives way."""
        ticks = {game.slot: game.tick for game in self.saved()}
        return min(range(SLOTS), key=lambda slot: ticks.get(slot, -1))
