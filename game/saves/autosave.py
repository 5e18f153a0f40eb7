"""Keeps one game while this tab plays it."""

from typing import Any

from ..formats.recorded_game import Game
from ..formats.snapshot import digest
from .copies import SavedGame, check_copy, new_name, summary_of
from .games import Games


class Autosave:
    def __init__(self, games: Games, game: Game, facts: dict[str, Any], origin: str = "") -> None:
        """Every copy carries `facts`. For a resumed game, they are the copy named `origin`."""
        self.games, self.game, self.origin = games, game, origin
        self.facts = {"id": "", "source": ""} | facts | {"game": None}
        self.name = ""  # of this tab's copy, once there is one
        self.saved_tick = game.world.tick if origin else -1

    @classmethod
    def resume(cls, games: Games, saved: SavedGame) -> "Autosave":
        return cls(games, *games.load(saved))

    @property
    def id(self) -> str:
        return str(self.facts["id"])

    def save(self) -> None:
        world, store = self.game.world, self.games.store
        if world.tick == self.saved_tick:
            return  # a tab that is only being closed has nothing to add
        self.saved_tick = world.tick
        self.name = self.name or new_name(store.host.unix_time(), digest(world))
        self.facts["id"] = self.id or self.name.removeprefix("game-")
        copy = self._copy()
        store.put_bulky(self.name, check_copy, copy)
        if self.origin and not store.is_waiting(self.name):
            self.games.drop_if_behind(self.origin, copy)
            self.origin = ""

    def end(self) -> None:
        if self.name:
            self.games.store.remove(self.name, check_copy)
        if self.origin:
            self.games.drop_if_behind(self.origin, self._copy())
        if self.name or self.origin:
            known_as = [self.id, *(self.facts.get("arrived_as") or [])]
            self.games.note_ended(dict.fromkeys(known_as, self.game.world.tick))
        self.name = self.origin = ""

    def _copy(self) -> dict[str, object]:
        now = {"saved_at": self.games.store.host.unix_time(), "summary": summary_of(self.game)}
        return self.facts | now | {"game": self.game.to_record()}
