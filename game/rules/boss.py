"""A boss's health, which all its cores share, and its three phases."""

from . import bricks
from .events import Event
from .script import PHASES
from .state import Ball
from .world import World

REST_SECONDS = 0.3  # after a wound, in which it takes no other: a blast meets several cores


def wound(world: World, cell: int, heavy: bool, ball: Ball | None) -> None:
    """By one, and one more for a heavy blow and for each charge."""
    board, most = world.board, world.level.script.boss_health
    if world.tick < board.boss_rests_until or not board.boss_health:
        return
    board.boss_rests_until = world.tick + world.tuning.ticks(REST_SECONDS)
    board.boss_health = max(board.boss_health - 1 - heavy - (ball.charge if ball else 0), 0)
    x, y = world.stage.centre(cell)
    world.events.append(Event("wound", x, y, bricks.score_brick(world, ball)))
    if not board.boss_health:
        world.events.append(Event("boss down", x, y))
        _fall(world)
        return
    while board.boss_health * PHASES <= most * (PHASES - board.boss_phase):
        board.phase_ticks.append(board.clock)
        world.events.append(Event("phase", x, y, board.boss_phase))


def _fall(world: World) -> None:
    """It takes its whole figure with it."""
    for cell in bricks.breakable_cells(world):
        bricks.shatter(world, cell)
    world.board.returns.clear()
