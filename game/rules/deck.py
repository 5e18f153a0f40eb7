"""Which three perks are offered."""

from ..chance import Chance
from . import acts
from .rows import Perk
from .world import World

OFFER_SIZE = 3
KIN_ODDS, PARTNER_ODDS = 1.5, 1.5  # more than a stranger's 1, so that a build can come together


def draw(world: World) -> list[str]:
    if world.setup.plan is None:
        return _draw_evenly(world)
    return _deal(world) if world.setup.mode.is_daily else _draw_for_build(world)


def evolution_with(world: World, name: str) -> Perk | None:
    """What this perk would evolve into at once, with the build as it is."""
    held = [*world.perks, name]
    for perk in world.setup.perks.values():
        if name in perk.parents and perk.id not in held and all(it in held for it in perk.parents):
            return perk
    return None


def _draw_for_build(world: World) -> list[str]:
    """By a stream of its own, so that a friend who builds alike is offered the same."""
    setup, run = world.setup, world.run
    chance = Chance(setup.seed * 31 + len(run.clears) * 7919 + world.board.rerolled * 104_729)
    odds = {name: _odds(world, perk) for name, perk in setup.perks.items() if _helps(world, perk)}
    promised = acts.route_taken(world).reward if run.clears else ""
    offer: list[str] = []
    while odds and len(offer) < OFFER_SIZE:
        fresh = {name: odds[name] for name in odds if name not in world.board.offer} or odds
        kin = {name: odds[name] for name in fresh if setup.perks[name].family == promised}
        offer.append(chance.weighted(kin or fresh))
        del odds[offer[-1]]
    return offer


def _helps(world: World, perk: Perk) -> bool:
    has_use = not perk.needs or any(name in world.perks for name in perk.needs)
    return has_use and not perk.parents and world.perks.count(perk.id) < perk.most


def _odds(world: World, perk: Perk) -> float:
    has_kin = any(world.setup.perks[name].family == perk.family for name in world.perks)
    return 1 + KIN_ODDS * has_kin + PARTNER_ODDS * bool(evolution_with(world, perk.id))


def _deal(world: World) -> list[str]:
    """Off one shuffled deck. No card comes twice or needs another, so each suits any build."""
    setup = world.setup
    gifts = setup.plan.gifts if setup.plan else ()
    cards = [
        name
        for name, perk in setup.perks.items()
        if not (perk.parents or perk.needs) and gifts.count(name) < perk.most
    ]
    if acts.has_won_run(world):
        return []
    return Chance(setup.seed).shuffled(cards)[OFFER_SIZE * len(world.run.clears) :][:OFFER_SIZE]


def _draw_evenly(world: World) -> list[str]:
    """For a Run without a plan, which has no end even once everything is stacked."""
    perks = world.setup.perks
    names = [name for name, perk in perks.items() if world.perks.count(name) < perk.most]
    names = names if len(names) >= OFFER_SIZE else list(perks)
    return [names.pop(world.chance.below(len(names))) for _ in range(min(OFFER_SIZE, len(names)))]
