"""The stress test: twelve balls, a cannon, and a full field that grows back."""

from .. import balls, effects, growth
from ..level import COLOURS, MAX_COLUMNS, MAX_ROWS, Brick, Level
from ..world import World
from .bricks import BRICK_KINDS

KINDS = ("armoured", "tough", "armoured", "plain", "tough", "armoured", "tough")


def full_field() -> Level:
    cells = tuple(
        Brick(
            BRICK_KINDS["explosive" if cell % 11 == 5 else KINDS[cell % 7]],
            COLOURS[cell // MAX_COLUMNS % 7],
        )
        for cell in range(MAX_COLUMNS * MAX_ROWS)
    )
    return Level("", MAX_COLUMNS, cells)


def keep_going(world: World, _: float) -> None:
    life, board = world.life, world.board
    if "cannon" not in life.effects:
        effects.grant(world, "cannon")
    if life.balls:
        balls.split(world, life.balls[0], int(world.tuning.max_balls) - len(life.balls))
    cell = world.tick % len(board.health)
    if not board.health[cell]:
        growth.restore(world, cell)
