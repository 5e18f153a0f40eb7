"""No dead time: lightning for the last or unreachable bricks, and a gift when nothing happens."""

from .. import physics
from . import balls, bricks, power_ups
from .level import HITS, MAX_ROWS, WALLS
from .tuning import FIELD_WIDTH
from .world import Drop, Event, World

GIFTS = ("pierce", "rockets", "multiball")


def help_out(world: World, events: list[Event]) -> None:
    tuning = world.tuning
    if tuning.endless:
        _keep_going(world)
    if not world.bricks_left:
        return
    if world.sparks:
        world.sparks -= 1
        bricks.strike(world, world.chance.pick(bricks.breakable_cells(world)), 1, events)
    if _is_nearly_clear(world):
        _charge_lightning(world, events)
    elif _has_waited(world, world.hit_tick, tuning.rescue_seconds):
        hit_tick = world.hit_tick
        _charge_lightning(world, events)
        world.hit_tick = hit_tick  # the strikes go on until the player hits something
    else:
        world.help_cell = -1
        _give_gift_if_due(world, events)


def _has_waited(world: World, since_tick: int, seconds: float) -> bool:
    return 0 < seconds * world.tuning.ticks_per_second <= world.tick - since_tick


def _give_gift_if_due(world: World, events: list[Event]) -> None:
    tuning = world.tuning
    if _has_waited(world, world.progress_tick, tuning.gift_seconds):
        world.progress_tick = world.tick
        x = FIELD_WIDTH * world.chance.between(0.2, 0.8)
        y = tuning.grid_top + MAX_ROWS * tuning.cell_height
        world.drops.append(Drop(world.chance.pick(GIFTS), x, y))
        events.append(Event("gift", x, y))


def _is_nearly_clear(world: World) -> bool:
    left, total = world.bricks_left, world.bricks_at_start
    return 0 < left < total and left - 1 < total * world.tuning.help_share


def _charge_lightning(world: World, events: list[Event]) -> None:
    if world.help_cell < 0 or not world.health[world.help_cell]:
        world.help_cell, world.help_charge = bricks.breakable_cells(world)[0], 0
    world.help_charge += 1
    if world.help_charge >= world.tuning.ticks(world.tuning.help_seconds):
        bricks.strike(world, world.help_cell, bricks.FATAL, events)


def _keep_going(world: World) -> None:
    """For the stress test: every ball, the cannon, and bricks that grow back."""
    if "cannon" not in world.effects:
        power_ups.grant(world, "cannon")
    if world.balls:
        balls.split(world, world.balls[0], int(world.tuning.max_balls) - len(world.balls))
    cell = world.tick % len(world.health)
    brick = world.level.cells[cell]
    if brick is None or brick.kind in WALLS or world.health[cell]:
        return
    if _is_clear_of_balls(world, world.arena.grid.box(cell)):
        world.health[cell] = HITS[brick.kind]
        world.bricks_left += 1


def _is_clear_of_balls(world: World, box: physics.Box) -> bool:
    return not any(
        box.left - radius < x < box.right + radius and box.top - radius < y < box.bottom + radius
        for x, y, _, _, radius in (ball.body for ball in world.balls)
    )
