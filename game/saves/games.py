"""Unfinished games.

A game has one id for life, on every device. Each time a tab takes it up, that tab saves a copy
under a new name, so no tab can write over another's. A copy goes once another carries on from it.
"""

import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from .. import text
from ..rules.errors import InputError
from ..rules.game import LOG, Game, log_from_record
from ..rules.level import MAX_TEXT, Level
from ..rules.level_text import compact_text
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
from ..rules.snapshot import DIGEST, digest
from .store import Store, describe_problem

LINK = "link"  # the source of a game on a level that came as a link or a code
MAX_ENDED = 2000  # games that are remembered as ended, so that no import brings them back

MAX_ARRIVALS = 5

# A game's id, or the `_fingerprint` of an imported copy of it: the tick at which it ended.
ENDED = map_of(words(2 * MAX_TEXT), whole())
# Enough to list a game. `Game.from_record` checks all of "game" before it is played.
COPY = fields(
    game=fields(
        rules=version(RULES_VERSION),
        setup=fields(mode=one_of(MODES), levels=list_of(LEVEL_TEXT, least=1)),
        world=fields(digest=DIGEST),
        log=LOG,
    ),
    summary=row(whole(), whole(), words(MAX_TEXT), whole(), whole()),
    saved_at=number(0, 1e12),
    id=optional(words(MAX_TEXT)),
    source=optional(words(MAX_TEXT)),
    edited_to=optional(LEVEL_TEXT),  # what the player has made of its level since it began
    arrived_as=optional(list_of(words(2 * MAX_TEXT), MAX_ARRIVALS)),  # fingerprints
)


def check_copy(copy: Any) -> None:
    """One with an id has been checked whole before, when it was given the id or imported."""
    COPY(copy)
    if not copy.get("id"):
        Game.from_record(copy["game"])


class SavedGame(NamedTuple):
    name: str  # of this copy in the store
    id: str
    source: str  # LINK, a pack's id, or "" for the menu
    saved_at: float
    mode: str
    first_level: str  # as text
    edited_to: str  # that level as My Levels has it now
    seed: int
    number: int
    level_name: str
    score: int
    tick: int

    def is_on_own_level(self, level: Level) -> bool:
        return self.mode == "custom" and not self.source and self.edited_to == compact_text(level)


class Games:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.unplayable: set[str] = set()  # these copies are kept, but not offered

    def copies(self) -> dict[str, Any]:
        """By name. This also clears away each that a stored one carries on from."""
        found = {}
        for name in self.store.names("game-") + self.store.names("linked-"):
            if copy := self.store.read(name, check_copy):
                found[name] = with_id(copy, name)
        kept: dict[str, dict[str, Any]] = {}
        for name in sorted(found, key=lambda name: (-_tick(found[name]), name)):
            ahead = kept.setdefault(found[name]["id"], {})
            heir = next((other for other in ahead if _carries_on(ahead[other], found[name])), None)
            if heir is None:
                ahead[name] = found[name]
            elif not self.store.is_waiting(heir):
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
            copy = with_id(self.store.read(latest.name, check_copy), latest.name)
            game = Game.from_record(copy["game"])
        except MALFORMED as error:
            self.unplayable.add(latest.name)
            raise InputError(describe_problem(error)) from None
        return Autosave(self, game, copy, latest.name)

    def discard(self, saved: SavedGame) -> None:
        if copy := self.store.read(saved.name, check_copy):
            self.note_ended({saved.id: _tick(copy)})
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
        if self.store.is_waiting(name):
            copy = self.store.read(name, check_copy)
            if copy and _carries_on(later, copy):
                self.store.remove(name, check_copy)
        else:
            self.store.change(
                name, check_copy, lambda it: None if it and _carries_on(later, it) else it
            )

    def ended(self) -> dict[str, int]:
        return self.store.read("ended", ENDED) or {}

    def note_ended(self, ticks: dict[str, int]) -> None:
        def change(stored: dict[str, int] | None) -> dict[str, int] | None:
            ended = stored or {}
            ended |= {game: max(tick, ended.get(game, 0)) for game, tick in ticks.items()}
            return dict(list(ended.items())[-MAX_ENDED:]) or None

        self.store.change("ended", ENDED, change)

    def merge(self, copies: list[Any], ended_there: dict[str, int]) -> Iterator[None]:
        """Take those from `checked_copy` that have neither ended nor got further here."""
        here, ended = self.copies(), self.ended()
        for copy in copies:
            yield
            same_game = [other for other in here.values() if other["id"] == copy["id"]]
            has_ended = ended.get(copy["id"], -1) >= _tick(copy)
            if not (has_ended or any(_carries_on(other, copy) for other in same_game)):
                name = _new_name(copy["saved_at"], copy["game"]["world"]["digest"])
                self.store.put_bulky(name, check_copy, copy)
        for name, copy in here.items():
            if _fingerprint(copy) in ended_there:  # this very copy was played to its end there
                self.drop_if_behind(name, copy)
        self.note_ended(ended_there)


class Autosave:
    """Keeps one game while this tab plays it."""

    def __init__(self, games: Games, game: Game, facts: dict[str, Any], origin: str = "") -> None:
        """Every copy carries `facts`. For a resumed game, they are the copy named `origin`."""
        self.games, self.game, self.origin = games, game, origin
        self.facts = {"id": "", "source": ""} | facts | {"game": None}
        self.name = ""  # of this tab's copy, once there is one
        self.saved_tick = game.world.tick if origin else -1

    @property
    def id(self) -> str:
        return str(self.facts["id"])

    def save(self) -> None:
        world, store = self.game.world, self.games.store
        if world.tick == self.saved_tick:
            return  # a tab that is only being closed has nothing to add
        self.saved_tick = world.tick
        self.name = self.name or _new_name(time.time(), digest(world))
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
        now = {"saved_at": time.time(), "summary": _summary(self.game)}
        return self.facts | now | {"game": self.game.to_record()}


def checked_copy(copy: Any) -> Any:
    """One from an export, fit to store. Raises one of MALFORMED unless it can be played."""
    COPY(copy)
    summary, saved_at = _summary(Game.from_record(copy["game"])), min(copy["saved_at"], time.time())
    copy = with_id(copy | {"summary": summary, "saved_at": saved_at}, "")
    arrivals = [*(copy.get("arrived_as") or []), _fingerprint(copy)]
    return copy | {"arrived_as": arrivals[-MAX_ARRIVALS:]}


def with_id(copy: Any, name: str) -> Any:
    """Format 1 needs no id, and may tell a game from a link by its name alone."""
    by_seed = f"{copy['game']['setup']['mode']} {copy['summary'][0]}"
    source = copy.get("source") or (LINK if name.startswith("linked-") else "")
    return copy | {"id": copy.get("id") or by_seed, "source": source}


def _fingerprint(copy: Any) -> str:
    return f"{copy['id']} {copy['game']['world']['digest']}"


def _new_name(seconds: float, world_digest: str) -> str:
    return f"game-{round(seconds * 1000):x}{world_digest}"


def _summary(game: Game) -> list[object]:
    world = game.world
    return [world.setup.seed, world.number, world.level.name, world.score, world.tick]


def _describe(name: str, copy: Any) -> SavedGame:
    setup = copy["game"]["setup"]
    levels = setup["levels"][0], copy.get("edited_to") or setup["levels"][0]
    facts = copy["id"], copy["source"], copy["saved_at"], setup["mode"]
    return SavedGame(name, *facts, *levels, *copy["summary"])


def _tick(copy: Any) -> int:
    return int(copy["summary"][-1])


def _carries_on(later: Any, earlier: Any) -> bool:
    new, old = [log_from_record(copy["game"]["log"]) for copy in (later, earlier)]
    return _tick(later) >= _tick(earlier) and new.goes_on_from(old, _tick(earlier))
