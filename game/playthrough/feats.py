"""One row for each feat. Its words are in text/progress.py."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..rules.acts import ACT_LEVELS, RUN_LEVELS, has_won_run
from ..rules.content.paddles import PADDLES
from ..rules.content.perks import FAMILIES
from ..rules.content.tiers import TIERS
from ..rules.events import EventKind
from ..rules.world import World
from ..saves.profile import Profile
from . import progress, streak

COUNT = "count"  # the figure of a feat's record: the most that one Run has come to


class Feat(NamedTuple):
    id: str
    icon: str
    goal: int
    # It has one of these two. What the records already tell is not stored again.
    in_run: Callable[[World], int] | None = None
    in_records: Callable[[Profile], int] | None = None

    @property
    def key(self) -> str:
        return f"feat {self.id}"

    def progress(self, profile: Profile) -> int:
        """How far the player has come, up to the goal."""
        count = self.in_records(profile) if self.in_records else profile.best(self.key, COUNT)
        return min(count, self.goal)


def counts_in(world: World) -> dict[str, dict[str, int]]:
    """The records that a Run or a Daily has earned so far."""
    counts = {feat.key: feat.in_run(world) for feat in _ROWS if feat.in_run}
    return {key: {COUNT: int(count)} for key, count in counts.items() if count}


def _levels_cleared(world: World) -> int:
    return len(world.run.clears)


def _events(kind: EventKind, world: World) -> int:
    return world.run.tally.get(kind, 0)


def _flawless_in_a_row(world: World) -> int:
    marks = "".join([" " if clear.lives_lost else "f" for clear in world.run.clears])
    return max(map(len, marks.split()), default=0)


def _quick_clears(world: World) -> int:
    return sum([clear.is_quick for clear in world.run.clears])


def _most_lives_lost_in_a_clear(world: World) -> int:
    return max([clear.lives_lost for clear in world.run.clears], default=0)


def _held_by_family(world: World) -> list[int]:
    families = [world.setup.perks[name].family for name in dict.fromkeys(world.perks)]
    return [families.count(family) for family in FAMILIES]


def _families_with_a_pair(world: World) -> int:
    return sum([count >= 2 for count in _held_by_family(world)])


def _evolutions(world: World) -> int:
    return len({name for name in world.perks if world.setup.perks[name].parents})


def _has_won_daily(world: World) -> bool:
    return world.setup.mode.is_daily and has_won_run(world)


def _paddles_with_wins(profile: Profile) -> int:
    return sum([progress.highest_tier_won(profile, paddle) > 0 for paddle in PADDLES])


def _stars(profile: Profile) -> int:
    return progress.totals(profile).stars


_ROWS = (
    # First steps
    Feat("debut", "play", 1, in_records=progress.runs_played),
    Feat("back for more", "redo", 2, in_records=progress.runs_played),
    Feat("hooked", "magnet", 3, in_records=progress.runs_played),
    Feat("giant killer", "eye", ACT_LEVELS, _levels_cleared),
    Feat("deep run", "down", 2 * ACT_LEVELS, _levels_cleared),
    Feat("champion", "star", 1, in_records=progress.highest_tier_won),
    Feat("overtime", "clock", RUN_LEVELS + ACT_LEVELS, _levels_cleared),
    # Skill
    Feat("unbroken", "up", 200, in_records=progress.longest_combo),
    Feat("clean sheet", "floor", 6, _flawless_in_a_row),
    Feat("sprinter", "fast", 3, _quick_clears),
    Feat("comeback", "life", 2, _most_lives_lost_in_a_clear),
    Feat("untouchable", "ghost", RUN_LEVELS, _flawless_in_a_row),
    # Builds
    Feat("alchemist", "sprout", 1, _evolutions),
    Feat("apex", "spikes", 3, _evolutions),
    Feat("specialist", "target", 7, lambda world: max(_held_by_family(world))),
    Feat("all-rounder", "pips 6", len(FAMILIES), _families_with_a_pair),
    # One for each family
    Feat("bank job", "bank", 700, partial(_events, "carom")),
    Feat("wrecker", "burst", 500, partial(_events, "blast")),
    Feat("stormbringer", "bolt", 1500, partial(_events, "lightning")),
    Feat("juggler", "multiball", 6, lambda world: world.run.most_balls),
    Feat("trigger happy", "cannon", 1500, partial(_events, "shot")),
    Feat("safe hands", "catch", 180, partial(_events, "pickup")),
    # Tiers
    Feat("climber", "pips 3", 3, in_records=progress.highest_tier_won),
    Feat("summit", "diamond", len(TIERS), in_records=progress.highest_tier_won),
    Feat("full fleet", "wide", len(PADDLES), in_records=_paddles_with_wins),
    # The Daily
    Feat("habit", "sun", 3, in_records=streak.longest_streak),
    Feat("full week", "moon", 7, in_records=streak.longest_streak),
    Feat("day won", "coins", 1, _has_won_daily),
    # The campaign
    Feat("stargazer", "star", 100, in_records=_stars),
    Feat("homecoming", "key", 1, in_records=progress.has_earned_ending),
)
FEATS = {row.id: row for row in _ROWS}
