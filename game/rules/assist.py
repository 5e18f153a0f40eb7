"""No dead time: lightning for the last or unreachable bricks, and a gift when nothing happens."""

from . import bricks
from .events import Event
from .level import MAX_ROWS
from .state import Drop
from .tuning import FIELD_WIDTH
from .world import World

GIFTS = ("pierce", "rockets", "multiball")


def help_out(world: World) -> None:
    life = world.life
    if not world.board.bricks_left:
        return
    if _is_nearly_clear(world):
        _charge_lightning(world)
    elif world.has_waited(life.hit_tick, world.tuning.rescue_seconds):
        hit_tick = life.hit_tick
        _charge_lightning(world)
        life.hit_tick = hit_tick  # the strikes go on until the player hits something
    else:
        life.help_cell = -1
        if world.has_waited(life.progress_tick, world.tuning.gift_seconds):
            _give_gift(world)


def _give_gift(world: World) -> None:
    world.life.progress_tick = world.tick
    x = FIELD_WIDTH * world.chance.between(0.2, 0.8)
    y = world.tuning.grid_top + MAX_ROWS * world.tuning.cell_height
    if (gift := world.chance.pick(GIFTS)) in world.setup.power_ups:
        world.life.drops.append(Drop(gift, x, y))
        world.events.append(Event("gift", x, y))


def _is_nearly_clear(world: World) -> bool:
    left, total = world.board.bricks_left, world.board.bricks_at_start
    is_few = left < total and left - 1 < total * world.tuning.help_share
    return is_few and not world.board.boss_health


def _charge_lightning(world: World) -> None:
    life = world.life
    if life.help_cell < 0 or not world.board.health[life.help_cell]:
        life.help_cell, life.help_charge = _target(world), 0
    life.help_charge += 1
    if life.help_charge >= world.tuning.ticks(world.tuning.help_seconds):
        bricks.strike(world, life.help_cell, bricks.FATAL)
        if world.board.health[life.help_cell]:
            life.help_charge = 0  # a core stands many


def _target(world: World) -> int:
    """A boss's core comes first, since its armour may grow back."""
    cells = bricks.breakable_cells(world)
    cores = [cell for cell in cells if (brick := world.stage.cells[cell]) and brick.kind.is_core]
    return (cores or cells)[0]
