"""The levels of a Run. Stored games make theirs again from a seed, so none of this may change."""

from collections.abc import Sequence
from math import fsum

from ....chance import Chance
from ...level import Level
from . import bosses, machines, pictures, puzzles
from .draft import Draft
from .hazards import HAZARDS

__all__ = ["BOSSES", "HAZARDS", "LAYOUTS", "design", "design_boss"]

LAYOUTS = {row.id: row for row in (*pictures.ROWS, *machines.ROWS, *puzzles.ROWS)}
BOSSES = {row.id: row for row in bosses.ROWS}
HITS_A_COAT = 200  # a level of this many more hits has bricks that take one more each
HEALTH_A_COAT = 250  # the same, for a boss


def design(seed: int, layout: str, hazards: Sequence[str], hits: int, palette: int) -> Level:
    """Its bricks take about `hits` in all, before the hazards, whose order does not matter."""
    laid = [row for row in HAZARDS.values() if row.id in hazards]
    hits += int(hits * fsum([row.armour for row in laid]) / 100)
    bricks = hits / min(0.85 + hits / HITS_A_COAT, 3)
    draft = Draft(LAYOUTS[layout], Chance(seed), bricks, hits)
    draft.harden(hits)
    for hazard in laid:
        hazard.lay(draft)
    return draft.level(palette)


def design_boss(seed: int, boss: str, health: int, palette: int) -> Level:
    row = BOSSES[boss]
    draft = Draft(row.figure, Chance(seed))
    draft.harden(draft.hits * (1 + health / HEALTH_A_COAT))
    level = draft.level(palette)
    script = level.script.with_cues((*level.script.cues, *row.threats))
    return level._replace(script=script._replace(boss_health=health))
