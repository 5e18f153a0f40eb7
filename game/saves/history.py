"""The latest Runs and Dailies that have ended."""

from typing import Any, NamedTuple

from ..formats.shapes import fields, integer, list_of, map_of, number, string
from .store import Store

MAX_RUNS = 50
MAX_DAYS = 30  # the best Daily of each of these is kept too, however many Runs came after it
MAX_STORED = 500  # more than are kept, so that a later version may keep more


class PastRun(NamedTuple):
    id: str  # the same in every tab, and for a victory and its sequel
    ended_at: float  # Unix time
    mode: str
    seed: int
    difficulty: str
    tier: int
    paddle: str
    rule: str  # a Daily's
    result: str  # "won", "lost" or "left"
    level: int  # the last one that was begun
    score: int
    marks: str  # a letter for each level: see playthrough/past_runs.py
    perks: dict[str, int]  # how many of each


# A later version's ids are kept, and shown as they are.
_ID = string(60)
HISTORY = list_of(
    fields(
        id=_ID, ended_at=number(0, 1e12), mode=_ID, seed=integer(), difficulty=_ID,
        tier=integer(0, 1000), paddle=_ID, rule=_ID, result=_ID, level=integer(1, 1_000_000),
        score=integer(), marks=string(60), perks=map_of(_ID, integer(1, 1000), 200),
    ),
    MAX_STORED,
)  # fmt: skip


class History:
    def __init__(self, store: Store) -> None:
        self.store = store

    def stored(self) -> list[Any]:
        return self.store.read("history", HISTORY) or []

    def runs(self) -> list[PastRun]:
        """The latest first."""
        return [_as_run(entry) for entry in self.stored()]

    def best_dailies(self) -> dict[int, PastRun]:
        """By day."""
        return {day: _as_run(entry) for day, entry in _best_dailies(self.stored()).items()}

    def add(self, run: PastRun) -> None:
        self._change([run._asdict()])

    def merge(self, entries: list[Any]) -> None:
        """From an export. A wrong clock there must not keep its Runs on top for ever."""
        now = self.store.host.unix_time()
        self._change([entry | {"ended_at": min(entry["ended_at"], now)} for entry in entries])

    def _change(self, entries: list[Any]) -> None:
        self.store.change("history", HISTORY, lambda old: _kept([*(old or []), *entries]) or None)


def _kept(entries: list[Any]) -> list[Any]:
    furthest: dict[str, Any] = {}
    for entry in sorted(entries, key=lambda it: (-it["level"], -it["score"])):
        furthest.setdefault(entry["id"], entry)
    latest_first = sorted(furthest.values(), key=lambda it: -it["ended_at"])
    bests = _best_dailies(latest_first)
    spared = [bests[day] for day in sorted(bests)[-MAX_DAYS:]]
    return latest_first[:MAX_RUNS] + [it for it in latest_first[MAX_RUNS:] if it in spared]


def _best_dailies(entries: list[Any]) -> dict[int, Any]:
    """A victory is better than any score."""
    worst_first = sorted(entries, key=lambda it: (it["result"] == "won", it["score"]))
    return {entry["seed"]: entry for entry in worst_first if entry["mode"] == "daily"}


def _as_run(entry: Any) -> PastRun:
    return PastRun(*[entry[name] for name in PastRun._fields])
