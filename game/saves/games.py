"""Unfinished games.

A game has one id for life, on every device. Each time a tab takes it up, that tab saves a copy
under a new name, so no tab can write over another's. A copy goes once another carries on from it.
"""

import time
from typing import Any, NamedTuple

from .. import text
from ..rules.errors import InputError
from ..rules.game import LOG, Game, log_from_record
from ..rules.level import MAX_TEXT
from ..rules.packs import LEVEL_TEXT
from ..rules.records import (
    MALFORMED,
    fields,
    list_of,
    map_of,
    number,
    one_of,
    optional,
    row,
    version,
    whole,
    words,
)
from ..rules.replay import RULES_VERSION
from ..rules.setup import MODES
from ..rules.snapshot import digest
from .store import Store, describe_problem

LINK = "link"  # the source of a game on a level that came as a link or a code
MAX_ENDED = 2000  # games that are remembered as ended, so that no import brings them back

ENDED = map_of(words(MAX_TEXT), whole())  # id: the tick at which it ended
# Enough to list a game. `Game.from_record` checks all of "game" before it is played.
COPY = fields(
    game=fields(
        rules=version(RULES_VERSION),
        setup=fields(mode=one_of(MODES), levels=list_of(LEVEL_TEXT, least=1)),
        log=LOG,
    ),
    summary=row(whole(), whole(), words(MAX_TEXT), whole(), whole()),
    saved_at=number(0, 1e12),
    id=optional(words(MAX_TEXT)),
    source=optional(words(MAX_TEXT)),
)


class SavedGame(NamedTuple):
    name: str  # of this copy in the store
    id: str
    source: str  # LINK, a pack's id, or "" for the menu
    saved_at: float
    mode: str
    first_level: str  # as text
    seed: int
    number: int
    level_name: str
    score: int
    tick: int


class Games:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.unplayable: set[str] = set()  # these copies are kept, but not offered

    def copies(self) -> dict[str, Any]:
        """By name, without those that another carries on from."""
        found = {}
        for name in self.store.names("game-") + self.store.names("linked-"):
            if copy := self.store.read(name, COPY):
                found[name] = _upgraded(copy, LINK if name.startswith("linked-") else "")
        kept: dict[str, dict[str, Any]] = {}
        for name in sorted(found, key=lambda name: (-_tick(found[name]), name)):
            ahead = kept.setdefault(found[name]["id"], {})
            heir = next((other for other in ahead if _carries_on(ahead[other], found[name])), None)
            if heir is None:
                ahead[name] = found[name]
            elif heir not in self.store.unsaved:
                self.drop_if_behind(name, found[heir])
        return {name: copy for copies in kept.values() for name, copy in copies.items()}

    def saved(self) -> list[SavedGame]:
        """The latest first."""
        games = [_describe(*entry) for entry in self.copies().items()]
        games = [game for game in games if game.name not in self.unplayable]
        return sorted(games, key=lambda game: -game.saved_at)

    def resume(self, saved: SavedGame) -> "Autosave":
        """Another tab may have played it further, or ended it."""
        copies = [game for game in self.saved() if game.id == saved.id]
        if not copies:
            raise InputError(text.SAVE_GONE)
        latest = next((game for game in copies if game.name == saved.name), copies[0])
        try:
            game = Game.from_record(self.store.read(latest.name, COPY)["game"])
        except MALFORMED as error:
            self.unplayable.add(latest.name)
            raise InputError(describe_problem(error)) from None
        return Autosave(self, game, latest.source, latest)

    def discard(self, saved: SavedGame) -> None:
        if copy := self.store.read(saved.name, COPY):
            self.note_ended({saved.id: _tick(copy)})
            self.drop_if_behind(saved.name, copy)

    def drop_if_behind(self, name: str, later: Any) -> None:
        """Its own tab may have played on in another direction."""
        if name in self.store.unsaved:
            copy = self.store.read(name, COPY)
            if copy and _carries_on(later, copy):
                self.store.remove(name, COPY)
        else:
            self.store.change(name, COPY, lambda it: None if it and _carries_on(later, it) else it)

    def ended(self) -> dict[str, int]:
        return self.store.read("ended", ENDED) or {}

    def note_ended(self, ticks: dict[str, int]) -> None:
        def change(stored: dict[str, int] | None) -> dict[str, int] | None:
            ended = stored or {}
            ended |= {game: max(tick, ended.get(game, 0)) for game, tick in ticks.items()}
            return dict(list(ended.items())[-MAX_ENDED:]) or None

        self.store.change("ended", ENDED, change)

    def add(self, copy: Any, here: dict[str, Any], ended: dict[str, int]) -> None:
        """One from `checked_copy`, unless it has ended or got further `here`."""
        same_game = [other for other in here.values() if other["id"] == copy["id"]]
        has_ended = ended.get(copy["id"], -1) >= _tick(copy)
        if not (has_ended or any(_carries_on(other, copy) for other in same_game)):
            name = _new_name(copy["saved_at"], copy["game"]["world"]["digest"])
            self.store.put_bulky(name, COPY, copy)


class Autosave:
    """Keeps one game while this tab plays it."""

    def __init__(
        self, games: Games, game: Game, source: str = "", origin: SavedGame | None = None
    ) -> None:
        self.games, self.game, self.source = games, game, source
        self.id = origin.id if origin else ""
        self.name = ""  # of this tab's copy, once there is one
        self.origin = origin.name if origin else ""  # the copy that it was resumed from
        self.saved_tick = origin.tick if origin else 0

    def save(self) -> None:
        world, store = self.game.world, self.games.store
        if world.tick == self.saved_tick:
            return  # a tab that is only being closed has nothing to add
        self.saved_tick = world.tick
        self.name = self.name or _new_name(time.time(), digest(world))
        self.id = self.id or self.name.removeprefix("game-")
        copy = self._copy()
        store.put_bulky(self.name, COPY, copy)
        if self.origin and self.name not in store.unsaved:
            self.games.drop_if_behind(self.origin, copy)
            self.origin = ""

    def end(self) -> None:
        if self.name:
            self.games.store.remove(self.name, COPY)
        if self.origin:
            self.games.drop_if_behind(self.origin, self._copy())
        if self.name or self.origin:
            self.games.note_ended({self.id: self.game.world.tick})
        self.name = self.origin = ""

    def _copy(self) -> dict[str, object]:
        return {
            "id": self.id,
            "source": self.source,
            "saved_at": time.time(),
            "summary": _summary(self.game),
            "game": self.game.to_record(),
        }


def checked_copy(copy: Any) -> Any:
    """One from outside, fit to store. Raises one of MALFORMED unless it can be played."""
    COPY(copy)
    summary, saved_at = _summary(Game.from_record(copy["game"])), min(copy["saved_at"], time.time())
    return _upgraded(copy | {"summary": summary, "saved_at": saved_at}, "")


def _upgraded(copy: Any, source: str) -> Any:
    """Format 1 needs no id and no source."""
    by_seed = f"{copy['game']['setup']['mode']} {copy['summary'][0]}"
    return copy | {"id": copy.get("id") or by_seed, "source": copy.get("source") or source}


def _new_name(seconds: float, world_digest: str) -> str:
    return f"game-{round(seconds * 1000):x}{world_digest}"


def _summary(game: Game) -> list[object]:
    world = game.world
    return [world.setup.seed, world.number, world.level.name, world.score, world.tick]


def _describe(name: str, copy: Any) -> SavedGame:
    setup = copy["game"]["setup"]
    facts = copy["id"], copy["source"], copy["saved_at"], setup["mode"], setup["levels"][0]
    return SavedGame(name, *facts, *copy["summary"])


def _tick(copy: Any) -> int:
    return int(copy["summary"][-1])


def _carries_on(later: Any, earlier: Any) -> bool:
    new, old = [log_from_record(copy["game"]["log"]) for copy in (later, earlier)]
    return _tick(later) >= _tick(earlier) and new.goes_on_from(old, _tick(earlier))
