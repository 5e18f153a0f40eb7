"""Runs with a chosen build, for the tests of how they look."""

from game.rules import offers
from game.rules.content.perks import RUN_PERKS
from tests.player import Player

SIZES = [(320, 568), (390, 844), (568, 320), (844, 390), (768, 1024), (1440, 900)]
EVOLUTIONS = [name for name, perk in RUN_PERKS.items() if perk.parents]
LARGE_BUILD = [name for name in RUN_PERKS if name not in EVOLUTIONS][::2][:24]


def at_offer(perks=(), size=(390, 844), link="mode=run&seed=3", **options):
    """The first offer, with nothing locked and these perks in place of the paddle's own."""
    player = Player(link, size, **options)
    world = player.world
    world.perks.clear()
    world.setup = world.setup._replace(perks=RUN_PERKS)
    world.strengths = dict.fromkeys(RUN_PERKS, 0)
    for name in perks:
        offers.take_perk(world, name)
    player.app.shell.top.refresh()
    player.frames()
    return player


def offer(player, *names):
    player.world.board.offer = list(names)
    player.app.shell.top.refresh()
    player.frames()


def playing(perks, size=(390, 844), **options):
    """Ready to serve. The last of the perks is picked from the offer."""
    player = at_offer(perks[:-1], size, **options)
    offer(player, perks[-1])
    player.tap_id(f"perk-{perks[-1]}")
    if player.state["screen"] == "evolution":
        player.tap_id("continue")
    player.read_the_screen()
    player.frames()
    return player
