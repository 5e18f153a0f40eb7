"""What a stored Run leaves to its seed. `python -m tests.golden.courses` recorded it, once."""

import zlib

from game.chance import Chance
from game.formats.recorded_game import Game
from game.formats.replay import replay_to_code
from game.formats.shapes import to_json
from game.levels.level_text import compact_text
from game.rules import offers
from game.rules.commands import REROLL
from game.rules.content import modes
from game.rules.content.styles import Style
from game.rules.world import World
from tests.golden.record import FOLDER, write
from tests.rules.worlds import choose, cleared

LAST_LEVEL = 21


def checksum_of_course(setup):
    """Of its offers, routes, levels and rewards, with every way to clear a level."""
    world, chance, course = World(setup), Chance(setup.seed), []
    while not world.over and world.number <= LAST_LEVEL:
        if world.is_choosing:
            course += [world.board.offer[:], offers.routes(world)]
            choose(world, chance.pick((0, 1, REROLL)))
        else:
            course += [compact_text(world.level), world.speed, world.lives, world.score]
            cleared(world, is_quick=chance.happens(0.3), is_flawless=chance.happens(0.5))
    return zlib.crc32(to_json(course).encode())


if __name__ == "__main__" and not (FOLDER / "courses.json").exists():
    setups = (
        modes.run(1, Style()),
        modes.run(2, Style("easy"), 4, "shepherd", ["hive", "arc"]),
        modes.run(3, Style(), 8, "gunship"),
        modes.daily(20_822),
    )
    write(
        "courses.json", {replay_to_code(Game(it).replay()): checksum_of_course(it) for it in setups}
    )
