"""The levels of a Run: the two routes to each, and what lies on them.

Replays and challenges hold only the seed, so none of this changes once it is released.
"""

from ...chance import Chance
from ..acts import ACT_LEVELS, RUN_LEVELS
from ..level import PALETTES, Level
from ..setup import Plan, Route, Setup
from . import designs

ACTS = RUN_LEVELS // ACT_LEVELS
FIRST_HITS, MORE_HITS, MORE_GROWTH = 120, 22, 4.6
BOSS_HEALTH = (55, 130, 200)  # by act
REWARDS = ("life", "pick", "points", "meter")
# These fill the next offer. They are named here, so that a new family changes no route.
FAMILY_REWARDS = ("carom", "blast", "lightning", "swarm", "guns", "control")


def routes(setup: Setup, number: int) -> list[Route]:
    """They follow from the seed alone, so they are the same whatever the player does."""
    chance = _chance_at(setup, number)
    layouts = Chance(setup.seed).shuffled(list(designs.LAYOUTS))
    used = 2 * (number - number // ACT_LEVELS)
    places = [layouts[(used + side) % len(layouts)] for side in (0, 1)]
    if number == 1:
        return [Route(places[0], "", "")]
    hazards = chance.shuffled(list(designs.HAZARDS))[:2]
    if number % ACT_LEVELS == 0:
        act = _act(number) % ACTS + 1
        places = hazards = [name for name, boss in designs.BOSSES.items() if boss.act == act]
    rewards = _rewards(setup, number, chance)
    return [Route(*parts) for parts in zip(places, hazards, rewards, strict=True)]


def level_on(setup: Setup, plan: Plan, number: int, route: Route) -> Level:
    chance, act = _chance_at(setup, number), _act(number)
    palette = (setup.seed + 2 * act + (number % ACT_LEVELS in (0, 4))) % PALETTES + 1
    if route.layout in designs.BOSSES:
        health = BOSS_HEALTH[min(act, ACTS - 1)] * plan.weight * max(number / RUN_LEVELS, 1)
        return designs.design_boss(chance.state, route.layout, min(round(health), 300), palette)
    hits = round(_hits(number) * plan.weight)
    others = chance.shuffled(list(designs.HAZARDS))[2:]
    hazards = [route.hazard, *others[: plan.extra_hazards]] if route.hazard else []
    return designs.design(chance.state, route.layout, hazards, hits, palette)


def _rewards(setup: Setup, number: int, chance: Chance) -> list[str]:
    if number == RUN_LEVELS:
        return ["points", "points"]
    rewards = chance.shuffled((*REWARDS, *FAMILY_REWARDS))
    if setup.mode.is_daily:  # its offers are the same for all
        rewards = [name for name in rewards[:2] if name in REWARDS] + ["points", "meter"]
    return [name for name in dict.fromkeys(rewards) if name != "life" or number < RUN_LEVELS][:2]


def _hits(number: int) -> float:
    """Perks multiply each other, so the growth itself grows."""
    behind = number - 1
    return FIRST_HITS + behind * (MORE_HITS + behind * MORE_GROWTH)


def _act(number: int) -> int:
    """From 0."""
    return (number - 1) // ACT_LEVELS


def _chance_at(setup: Setup, number: int) -> Chance:
    return Chance(setup.seed * 7919 + number * 104_729)
