"""Cells that turn solid in play: new bricks, armour that grows back, and gates that shut."""

from .events import Event
from .level import Brick
from .world import World


def grow(world: World, cell: int, brick: Brick, seconds: float) -> None:
    world.stage.plant(cell, brick)
    world.board.returns[cell] = world.tick + world.tuning.ticks(seconds)


def plan_regrowth(world: World, cell: int, brick: Brick) -> None:
    """For a brick that has just broken. Of the cues that hold it, the quickest counts."""
    board, level = world.board, world.level
    delays = [
        cue.seconds
        for cue in level.script.regrowths
        if cue.phase <= board.boss_phase and cue.area.holds(cell, level.columns)
    ]
    if delays:
        grow(world, cell, brick._replace(bonus=""), min(delays))


def run_returns(world: World) -> None:
    """One that is due waits until no ball is in its way."""
    returns = world.board.returns
    for cell in [cell for cell, due in returns.items() if due <= world.tick]:
        if restore(world, cell):
            del returns[cell]
            world.events.append(Event("grow", *world.stage.centre(cell)))


def restore(world: World, cell: int) -> bool:
    """Make an empty cell's brick whole, if there is room."""
    brick, board = world.stage.cells[cell], world.board
    if brick is None or not _is_clear_of_balls(world, cell):
        return False
    board.health[cell] = brick.kind.hits
    board.bricks_left += not brick.kind.is_wall
    world.call_brick(cell, "start")
    return True


def _is_clear_of_balls(world: World, cell: int) -> bool:
    (x, y), tuning = world.stage.centre(cell), world.tuning
    return not any(
        abs(ball.x - x) < tuning.cell_width / 2 + ball.radius
        and abs(ball.y - y) < tuning.cell_height / 2 + ball.radius
        for ball in (ball.body for ball in world.life.balls)
    )
