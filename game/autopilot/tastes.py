"""How a pilot chooses between the levels of a Run."""

from collections.abc import Callable

from ..chance import Chance
from ..rules import deck, offers
from ..rules.commands import REROLL
from ..rules.world import World

Taste = Callable[[World, Chance], int]


def at_random(world: World, chance: Chance) -> int:
    return chance.below(len(world.board.offer or offers.routes(world)))


def for_synergy(world: World, chance: Chance) -> int:
    """An evolution first, then more of what it has most of."""
    families = [world.setup.perks[name].family for name in world.perks]
    return _best(world, chance, families.count)


def for_family(family: str) -> Taste:
    return lambda world, chance: _best(world, chance, lambda other: 5 * (other == family))


def _best(world: World, chance: Chance, liking: Callable[[str], float]) -> int:
    """It rerolls an offer that it has no liking for."""
    perks = world.setup.perks
    worths = [
        liking(perks[name].family) + 10 * bool(deck.evolution_with(world, name))
        for name in world.board.offer
    ] or [liking(route.reward) + (route.reward == "pick") for route in offers.routes(world)]
    if world.board.offer and world.run.rerolls and not max(worths):
        return REROLL
    return chance.pick([index for index, worth in enumerate(worths) if worth == max(worths)])
