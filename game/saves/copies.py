"""A copy of an unfinished game, as it is stored and exported."""

from typing import Any, NamedTuple

from ..formats.level_code import LEVEL_TEXT
from ..formats.recorded_game import LOG, Game, log_from_record
from ..formats.rival import RIVAL, Rival
from ..formats.shapes import (
    fields,
    integer,
    known,
    list_of,
    number,
    one_of,
    optional,
    row,
    string,
    version,
)
from ..formats.snapshot import DIGEST
from ..formats.upgrades import RULES_VERSION
from ..levels.level_text import compact_text
from ..rules.content.modes import MODES
from ..rules.level import MAX_TEXT, Level
from ..rules.setup import Mode

LINK = "link"  # the source of a game on a level that came as a link or a code
MAX_ARRIVALS = 5

# Enough to list a game. `Game.from_record` checks all of "game" before it is played.
COPY = fields(
    game=fields(
        rules=version(RULES_VERSION),
        setup=fields(mode=known(MODES), levels=list_of(LEVEL_TEXT, least=1)),
        world=fields(digest=DIGEST),
        log=LOG,
    ),
    summary=row(integer(), integer(), string(MAX_TEXT), integer(), integer()),
    saved_at=number(0, 1e12),
    id=optional(string(MAX_TEXT)),
    source=optional(string(MAX_TEXT)),
    edited_to=optional(LEVEL_TEXT),  # what the player has made of its level since it began
    arrived_as=optional(list_of(string(2 * MAX_TEXT), MAX_ARRIVALS)),  # fingerprints
    rival=optional(RIVAL),
    is_counted=optional(one_of((False, True))),  # towards records, as `Playthrough` has it
)


def check_copy(copy: Any) -> None:
    """One with an id has been checked in full before, when it was given the id or imported."""
    COPY(copy)
    if not copy.get("id"):
        Game.from_record(copy["game"])


class SavedGame(NamedTuple):
    name: str  # of this copy in the store
    id: str
    source: str  # LINK, a pack's id, or "" for the menu
    saved_at: float
    mode: Mode
    rival: Rival | None  # in a challenge
    first_level: str  # as text
    edited_to: str  # that level as My Levels has it now
    seed: int
    number: int
    level_name: str
    score: int
    tick: int

    def is_on_own_level(self, level: Level) -> bool:
        is_own = self.mode.levels == "chosen" and not self.source
        return is_own and self.edited_to == compact_text(level)


def imported_copy(copy: Any, now: float) -> Any:
    """One from an export, fit to store. Raises one of MALFORMED unless it can be played."""
    COPY(copy)
    summary = summary_of(Game.from_record(copy["game"]))
    saved_at = min(copy["saved_at"], now)  # or a wrong clock would hold Continue for ever
    copy = with_id(copy | {"summary": summary, "saved_at": saved_at}, "")
    arrivals = [*(copy.get("arrived_as") or []), fingerprint(copy)]
    return copy | {"arrived_as": arrivals[-MAX_ARRIVALS:]}


def with_id(copy: Any, name: str) -> Any:
    """Format 1 needs no id, and may tell a game from a link by its name alone."""
    by_seed = f"{copy['game']['setup']['mode']} {copy['summary'][0]}"
    source = copy.get("source") or (LINK if name.startswith("linked-") else "")
    return copy | {"id": copy.get("id") or by_seed, "source": source}


def fingerprint(copy: Any) -> str:
    """Names one game at one moment, on any device."""
    return f"{copy['id']} {copy['game']['world']['digest']}"


def new_name(seconds: float, world_digest: str) -> str:
    return f"game-{round(seconds * 1000):x}{world_digest}"


def summary_of(game: Game) -> list[object]:
    world = game.world
    return [world.setup.seed, world.number, world.level.name, world.score, world.tick]


def as_saved_game(name: str, copy: Any) -> SavedGame:
    setup = copy["game"]["setup"]
    levels = setup["levels"][0], copy.get("edited_to") or setup["levels"][0]
    facts = copy["id"], copy["source"], copy["saved_at"], MODES[setup["mode"]]
    return SavedGame(name, *facts, rival_of(copy), *levels, *copy["summary"])


def rival_of(copy: Any) -> Rival | None:
    return Rival(*copy["rival"]) if copy.get("rival") else None


def is_counted(copy: Any) -> bool:
    return copy.get("is_counted") is not False


def tick_of(copy: Any) -> int:
    return int(copy["summary"][-1])


def carries_on(later: Any, earlier: Any) -> bool:
    """Whether `later` is the same game, played at least as far."""
    new, old = [log_from_record(copy["game"]["log"]) for copy in (later, earlier)]
    return tick_of(later) >= tick_of(earlier) and new.goes_on_from(old, tick_of(earlier))
