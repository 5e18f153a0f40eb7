"""Unfinished games.

A game has one id for life, on every device. Each time a tab takes it up, that tab saves a copy
under a new name, so no tab can write over another's. A copy goes once another carries on from it.
"""

from collections.abc import Callable, Iterator
from typing import Any

from ..errors import Problem
from ..formats.recorded_game import Game
from ..formats.shapes import MALFORMED, integer, map_of, string
from ..levels.level_text import compact_text
from ..rules.level import MAX_TEXT, Level
from .copies import (
    SavedGame,
    as_saved_game,
    carries_on,
    check_copy,
    fingerprint,
    new_name,
    tick_of,
    with_id,
)
from .store import Store, problem_with_save

MAX_ENDED = 2000  # games that are remembered as ended, so that no import brings them back
# A game's id, or the `fingerprint` of an imported copy of it: the tick at which it ended.
ENDED = map_of(string(2 * MAX_TEXT), integer())


class Games:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.unplayable: set[str] = set()  # these copies are kept, but not offered

    def names(self) -> list[str]:
        return self.store.names("game-", "linked-")

    def copies(self) -> dict[str, Any]:
        """By name. This also clears away each that a stored one carries on from."""
        found = {}
        for name in self.names():
            if copy := self.store.read(name, check_copy):
                found[name] = with_id(copy, name)
        kept: dict[str, dict[str, Any]] = {}
        for name in sorted(found, key=lambda name: (-tick_of(found[name]), name)):
            ahead = kept.setdefault(found[name]["id"], {})
            successor = next(
                (other for other in ahead if carries_on(ahead[other], found[name])), None
            )
            if successor is None:
                ahead[name] = found[name]
            elif not self.store.is_waiting(successor):
                self.drop_if_behind(name, found[successor])
        return {name: copy for copies in kept.values() for name, copy in copies.items()}

    def saved(self) -> list[SavedGame]:
        """The latest first."""
        return [as_saved_game(*entry) for entry in self._offered().items()]

    def load(self, saved: SavedGame) -> tuple[Game, Any, str]:
        """With its copy and that copy's name: another tab may have played it on, or ended it."""
        copies = {name: copy for name, copy in self._offered().items() if copy["id"] == saved.id}
        if not copies:
            raise Problem("game gone")
        name = saved.name if saved.name in copies else next(iter(copies))
        try:
            return Game.from_record(copies[name]["game"]), copies[name], name
        except MALFORMED as error:
            self.unplayable.add(name)
            raise problem_with_save(error) from None

    def discard(self, saved: SavedGame) -> None:
        if copy := self.store.read(saved.name, check_copy):
            self.note_ended({saved.id: tick_of(copy)})
            self.drop_if_behind(saved.name, copy)

    def discard_all(self, is_on_it: Callable[[SavedGame], bool]) -> None:
        """The games on a level or a pack that is being deleted."""
        for saved in filter(is_on_it, self.saved()):
            self.discard(saved)

    def follow_edit(self, saved: SavedGame, level: Level) -> None:
        edit = {"edited_to": compact_text(level)}
        self.store.change(saved.name, check_copy, lambda copy: copy and copy | edit)

    def drop_if_behind(self, name: str, later: Any) -> None:
        """Its own tab may have played on in another direction."""

        def change(copy: Any) -> Any:
            return None if copy and carries_on(later, copy) else copy

        self.store.change(name, check_copy, change)

    def ended(self) -> dict[str, int]:
        return self.store.read("ended", ENDED) or {}

    def note_ended(self, ticks: dict[str, int]) -> None:
        def change(stored: dict[str, int] | None) -> dict[str, int] | None:
            ended = stored or {}
            ended |= {game: max(tick, ended.get(game, 0)) for game, tick in ticks.items()}
            return dict(list(ended.items())[-MAX_ENDED:]) or None

        self.store.change("ended", ENDED, change)

    def merge(self, copies: list[Any], ended_there: dict[str, int]) -> Iterator[None]:
        """Take those from `imported_copy` that have neither ended nor got further here."""
        here, ended = self.copies(), self.ended()
        for copy in copies:
            yield
            same_game = [other for other in here.values() if other["id"] == copy["id"]]
            has_ended = ended.get(copy["id"], -1) >= tick_of(copy)
            if not (has_ended or any(carries_on(other, copy) for other in same_game)):
                name = new_name(copy["saved_at"], copy["game"]["world"]["digest"])
                self.store.put_bulky(name, check_copy, copy)
        for name, copy in here.items():
            if fingerprint(copy) in ended_there:  # this very copy was played to its end there
                self.drop_if_behind(name, copy)
        self.note_ended(ended_there)

    def _offered(self) -> dict[str, Any]:
        latest_first = sorted(self.copies().items(), key=lambda entry: -entry[1]["saved_at"])
        return {name: copy for name, copy in latest_first if name not in self.unplayable}
