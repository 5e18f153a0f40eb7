"""Between the levels of a run: offer three perks, and take one."""

from .events import Event
from .world import World

OFFER_SIZE = 3


def make_offer(world: World) -> None:
    perks, offer = world.setup.perks, world.board.offer
    open_perks = [name for name, perk in perks.items() if world.perks.count(name) < perk.most]
    if len(open_perks) < OFFER_SIZE:
        open_perks = list(perks)  # a run has no end, even once everything is stacked
    while open_perks and len(offer) < OFFER_SIZE:
        offer.append(open_perks.pop(world.chance.below(len(open_perks))))


def choose(world: World, index: int) -> None:
    """Take that perk of the offer, if there is one, and go on to the next level."""
    if 0 <= index < len(world.board.offer):
        take_perk(world, world.board.offer[index])
        world.begin_level()
        world.events.append(Event("level"))


def take_perk(world: World, name: str) -> None:
    perk, toll, before = world.setup.perks[name], world.setup.toll, world.tuning
    changes = {
        field: getattr(before, field) + (perk.adds.get(field, 0) + toll.get(field, 0))
        for field in (*perk.adds, *toll)
    }
    world.tuning = before._replace(**changes).limited()
    world.lives += int(world.tuning.lives - before.lives)
    world.strengths[name] = min(world.strengths[name] + perk.amount, perk.strongest)
    world.perks.append(name)
