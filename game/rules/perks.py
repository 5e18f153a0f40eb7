"""Between the levels of a run: offer three perks, and take one. tuning.py has the table."""

from .world import World

OFFER_SIZE = 3


def make_offer(world: World) -> None:
    table = world.setup.perks or {}
    open_perks = [name for name, perk in table.items() if world.perks.count(name) < perk.most]
    if len(open_perks) < OFFER_SIZE:
        open_perks = list(table)  # a run has no end, even once everything is stacked
    while open_perks and len(world.offer) < OFFER_SIZE:
        world.offer.append(open_perks.pop(world.chance.below(len(open_perks))))


def take_perk(world: World, name: str) -> None:
    before = world.tuning
    adds = (world.setup.perks or {})[name].adds
    changes = {field: getattr(before, field) + amount for field, amount in adds.items()}
    world.tuning = before._replace(**changes).limited()
    world.lives += int(world.tuning.lives - before.lives)
    world.perks.append(name)
