"""The three stars of a level: clear it, lose no life, and beat its time."""

from math import fsum

from .world import World

SECONDS_PER_WOUND = 1.0


def par_seconds(world: World) -> int:
    """A faster ball should clear faster, so the time follows the start speed."""
    tuning = world.tuning
    if world.level.par:  # its author has allowed for the game's own speed
        return round(world.level.par * _slowness(tuning.start_speed))
    hits = [brick.kind.hits for brick in world.level.cells if brick and not brick.kind.is_wall]
    at_normal_speed = 40 + len(hits) * 0.15 + (fsum(hits) - len(hits)) * 0.2
    if world.level.has_boss:
        at_normal_speed += world.level.script.boss_health * SECONDS_PER_WOUND
    return 5 * round(at_normal_speed * _slowness(tuning.start_speed * tuning.speed_scale) / 5)


def _slowness(speed: float) -> float:
    return 0.4 + 0.6 * 260 / speed


def level_seconds(world: World) -> int:
    return int(world.board.level_ticks / world.tuning.ticks_per_second)


def stars_earned(world: World) -> tuple[bool, bool, bool]:
    won = world.life.phase == "won" and world.board.bricks_at_start > 0
    return (
        won,
        won and not world.board.lives_lost,
        won and level_seconds(world) <= par_seconds(world),
    )
