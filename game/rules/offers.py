"""Between the levels of a Run: take perks, then choose the next level."""

from . import acts, deck
from .commands import REROLL
from .events import Event
from .level import Level
from .setup import Route
from .world import World


def open_run(world: World, _: float) -> None:
    if plan := world.setup.plan:
        for name in plan.gifts:
            _gain(world, name)
        world.set_board()
        world.board.offer = deck.draw(world)


def make_offer(world: World) -> None:
    """For a level that has just been won."""
    if world.setup.plan:
        acts.reward_clear(world)
        world.board.has_routes = not (world.setup.mode.is_daily and acts.has_won_run(world))
    world.board.offer = deck.draw(world)


def routes(world: World) -> list[Route]:
    """Those to choose from now."""
    is_their_turn = world.board.has_routes and not world.board.offer
    return world.setup.routes(world.number + 1) if is_their_turn else []


def level_on(world: World, route: Route) -> Level:
    return world.level_for(world.number + 1, routes(world).index(route))


def choose(world: World, index: int) -> None:
    """A choice that is not open does nothing."""
    board, run = world.board, world.run
    if 0 <= index < len(board.offer):
        _pick(world, board.offer.pop(index))
    elif index == REROLL and board.offer and run.rerolls:
        run.rerolls, board.rerolled = run.rerolls - 1, board.rerolled + 1
        board.offer = deck.draw(world)
        world.events.append(Event("reroll"))
    elif 0 <= index < len(routes(world)):
        run.routes.append(index)
        _go_on(world)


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


def _pick(world: World, name: str) -> None:
    _gain(world, name)
    world.run.picks = max(world.run.picks - 1, 0)
    if not world.run.picks:
        world.board.offer = []
    if not world.is_choosing:
        _go_on(world)


def _gain(world: World, name: str) -> None:
    evolution = deck.evolution_with(world, name)
    take_perk(world, name)
    if evolution:
        take_perk(world, evolution.id)
        world.events.append(Event("evolve", name=evolution.id))


def _go_on(world: World) -> None:
    """The first level is laid out before the first pick, and again to let that perk act."""
    world.events.append(Event("level"))
    if world.life.phase == "won":
        world.begin_level()
    else:
        world.set_board()
