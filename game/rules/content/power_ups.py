"""Every power-up. Its functions act for as long as its effect lasts."""

from ... import physics
from .. import balls, bricks, drops, effects, lightning, shots
from ..events import Event
from ..rows import Behaviour, PowerUp
from ..state import Ball, Drop, Modifiers
from ..world import World

MIN_SHOT_TICKS = 6
LANCES_APART = 24
PRIZES = (50, 100, 200, 350, 600, 1000)


def _add_balls(world: World, count: float) -> None:
    if world.life.balls:
        balls.split(world, balls.highest(world), int(count))


def _add_lives(world: World, count: float) -> None:
    world.lives += int(count)


def _scale_width(world: World, scale: float, modifiers: Modifiers) -> None:
    modifiers.width *= scale


def _scale_speed(world: World, scale: float, modifiers: Modifiers) -> None:
    modifiers.speed *= scale


def _pierce(world: World, _: float, modifiers: Modifiers) -> None:
    modifiers.pierces = True


def lay_floor(world: World, _: float, modifiers: Modifiers) -> None:
    modifiers.has_floor = modifiers.is_floor_free = True


def pull_drops(world: World, units_a_second: float, modifiers: Modifiers) -> None:
    modifiers.pull += units_a_second


def catch_ball(world: World, _: float, ball: Ball, offset: float) -> None:
    ball.held_at = offset
    world.carry(ball)


def _fire_cannon(world: World, seconds_apart: float) -> None:
    if _is_due(world, "cannon", seconds_apart):
        for side in (-1, 1):
            shots.fire(world, "bolt", side * world.paddle.half_span)


def _fire_rocket(world: World, seconds_apart: float) -> None:
    if _is_due(world, "rockets", seconds_apart):
        shots.fire(world, "rocket")


def _is_due(world: World, gun: str, seconds_apart: float) -> bool:
    """A gun fires as soon as it is picked up, then at its interval."""
    interval = max(world.tuning.ticks(seconds_apart), MIN_SHOT_TICKS)
    return (effects.duration(world, gun) - world.life.effects.get(gun, 0)) % interval == 0


def _fire_lances(world: World, count: float) -> None:
    lances = min(int(count), shots.MAX_VOLLEY)
    for index in range(lances):
        shots.fire(world, "lance", LANCES_APART * (index - (lances - 1) / 2))


def _charge_fully(world: World, _: float, ball: Ball, offset: float) -> None:
    ball.charge = int(world.tuning.max_charge)


def _call_thunder(world: World, seconds_apart: float) -> None:
    if _is_due(world, "thunder", seconds_apart) and world.board.bricks_left:
        bricks.strike(world, world.chance_for("thunder").pick(bricks.breakable_cells(world)), 1)


def _blast(world: World, _: float, ball: Ball, cell: int, contact: physics.Contact) -> None:
    if bricks.is_breakable(world, cell):
        bricks.light_fuse(world, cell)


def _scale_points(world: World, scale: float, modifiers: Modifiers) -> None:
    modifiers.points *= scale


def pay(world: World, points: float) -> None:
    paid = round(points * world.tuning.score_scale)
    world.score += paid
    world.events.append(Event("prize", world.paddle.x, world.paddle.y, paid))


def _drop_gold(world: World, _: float, cell: int) -> None:
    bricks.drop(world, "prize 1", *world.stage.centre(cell))


def _sweep_up(world: World, _: float) -> None:
    falling, world.life.drops = world.life.drops, []
    for drop in falling:
        if not world.setup.power_ups[drop.name].is_harmful:
            drops.pick_up(world, drop)


def _grant_any(world: World, _: float) -> None:
    if name := world.chance_for("lucky dip").weighted(bricks.drop_odds(world) | {"lucky dip": 0}):
        drops.pick_up(world, Drop(name, world.paddle.x, world.paddle.y))


def _add_time(world: World, seconds: float) -> None:
    for name in world.life.effects:
        if not (world.setup.power_ups[name].is_harmful or name == world.setup.special):
            world.life.effects[name] += world.tuning.ticks(seconds)


def _end_all(world: World, _: float) -> None:
    effects.end(world, *world.life.effects)


def _freeze(world: World, _: float, modifiers: Modifiers) -> None:
    modifiers.is_frozen = True


def _thaw_for_ball(world: World, _: float) -> None:
    if balls.need_paddle(world):
        effects.end(world, "freeze")


def _pull_harm(world: World, units_a_second: float, modifiers: Modifiers) -> None:
    modifiers.harm_pull += units_a_second


def _darken(world: World, points_scale: float, modifiers: Modifiers) -> None:
    modifiers.is_dark = True
    modifiers.points *= points_scale


def _scatter(world: World, _: float, ball: Ball, cell: int, contact: physics.Contact) -> None:
    balls.scatter(world, ball, contact)


def _fade_at_rest(world: World, seconds: float, modifiers: Modifiers) -> None:
    modifiers.solid_seconds = seconds


def _weaken(world: World, probability: float, modifiers: Modifiers) -> None:
    modifiers.weakness = probability


def _bomb(world: World, count: float) -> None:
    for cell in world.chance_for("airstrike").shuffled(bricks.lowest_cells(world))[: int(count)]:
        bricks.light_fuse(world, cell)


def _clap(world: World, count: float) -> None:
    lightning.call_anywhere(world, "thunderclap", count)


def _release_flock(world: World, count: float) -> None:
    balls.release(world, int(count))


def _fire_broadside(world: World, count: float) -> None:
    shots.fire_volley(world, "rocket", count)


def _hold_still(world: World, scale: float, modifiers: Modifiers) -> None:
    _scale_speed(world, scale, modifiers)
    lay_floor(world, scale, modifiers)


def _special(
    name: str, letter: str, colour: str, seconds: float, does: Behaviour, amount: float
) -> PowerUp:
    """A paddle's. Its meter does not fill during the `seconds`."""
    return PowerUp(name, letter, name, colour, 0, seconds, does, amount, in_generated_levels=False)


_ROWS = (
    PowerUp("multiball", "m", "multiball", "cyan", odds=11, seconds=0,
            does={"pickup": _add_balls}, amount=2),
    PowerUp("wide", "w", "wide", "green", odds=12, seconds=20,
            does={"modify": _scale_width}, amount=1.5, cancels="shrink"),
    PowerUp("shrink", "n", "shrink", "red", odds=8, seconds=10,
            does={"modify": _scale_width}, amount=0.68, cancels="wide",
            is_harmful=True, tints_paddle=True),
    PowerUp("catch", "c", "catch", "green", odds=7, seconds=10,
            does={"return": catch_ball}, tints_paddle=True),
    PowerUp("slow", "s", "slow", "cyan", odds=7, seconds=10,
            does={"modify": _scale_speed}, amount=0.72, cancels="fast"),
    PowerUp("fast", "f", "fast", "red", odds=8, seconds=8,
            does={"modify": _scale_speed}, amount=1.3, cancels="slow", is_harmful=True),
    PowerUp("pierce", "p", "pierce", "orange", odds=3.5, seconds=5,
            does={"modify": _pierce}),
    PowerUp("cannon", "g", "cannon", "yellow", odds=7, seconds=6,
            does={"fire": _fire_cannon}, amount=0.6, tints_paddle=True),
    PowerUp("rockets", "r", "rockets", "orange", odds=4, seconds=5,
            does={"fire": _fire_rocket}, amount=1.8, tints_paddle=True),
    PowerUp("floor", "b", "floor", "violet", odds=7, seconds=10,
            does={"modify": lay_floor}),
    PowerUp("life", "l", "life", "magenta", odds=1.5, seconds=0,
            does={"pickup": _add_lives}, amount=1, in_generated_levels=False),
    PowerUp("magnet", "a", "magnet", "violet", odds=7, seconds=20,
            does={"modify": pull_drops}, amount=170),
    PowerUp("lance", "ln", "lance", "yellow", odds=0, seconds=1,
            does={"pickup": _fire_lances}, amount=2, in_generated_levels=False),
    PowerUp("overcharge", "o", "bank", "yellow", odds=3, seconds=8,
            does={"return": _charge_fully}),
    PowerUp("thunder", "th", "bolt", "violet", odds=3, seconds=3,
            does={"fire": _call_thunder}, amount=0.45),
    PowerUp("blast ball", "e", "burst", "orange", odds=2.5, seconds=5,
            does={"touch": _blast}),
    PowerUp("extra ball", "m1", "ball", "cyan", odds=0, seconds=0,
            does={"pickup": _add_balls}, amount=1, in_generated_levels=False),
    PowerUp("double", "x", "double", "magenta", odds=3, seconds=10,
            does={"modify": _scale_points}, amount=2),
    PowerUp("gold shower", "y", "coins", "yellow", odds=2, seconds=6,
            does={"break": _drop_gold}, brings=("prize 1",)),
    PowerUp("joker", "j", "star", "magenta", odds=1, seconds=1,
            does={"fire": _sweep_up}),
    PowerUp("lucky dip", "q", "question", "violet", odds=2, seconds=0,
            does={"pickup": _grant_any}),
    PowerUp("more time", "t", "clock", "green", odds=1.5, seconds=0,
            does={"pickup": _add_time}, amount=7),
    *[PowerUp(f"prize {pips}", f"p{pips}", f"pips {pips}", "yellow", odds=0, seconds=0,
              does={"pickup": pay}, amount=points, in_generated_levels=False)
      for pips, points in enumerate(PRIZES, 1)],
    PowerUp("freeze", "i", "snow", "red", odds=1.5, seconds=1.5,
            does={"modify": _freeze, "tick": _thaw_for_ball}, is_harmful=True, tints_paddle=True),
    PowerUp("chaos", "v", "chaos", "red", odds=1.5, seconds=8,
            does={"touch": _scatter}, is_harmful=True),
    PowerUp("weak", "k", "feather", "red", odds=1, seconds=8,
            does={"modify": _weaken}, amount=0.4, is_harmful=True),
    PowerUp("bad magnet", "u", "magnet", "red", odds=1, seconds=15,
            does={"modify": _pull_harm}, amount=110, is_harmful=True),
    PowerUp("darkness", "d", "moon", "red", odds=0.7, seconds=8,
            does={"modify": _darken}, amount=2, is_harmful=True),
    PowerUp("ghost", "h", "ghost", "red", odds=0, seconds=10,
            does={"modify": _fade_at_rest}, amount=0.5, is_harmful=True),
    PowerUp("reset", "z", "undo", "red", odds=0.7, seconds=0,
            does={"pickup": _end_all}, is_harmful=True),
    _special("airstrike", "as", "orange", 1, {"pickup": _bomb}, 5),
    _special("thunderclap", "tc", "violet", 2, {"pickup": _clap}, 24),
    _special("flock", "fl", "cyan", 3, {"pickup": _release_flock}, 2),
    _special("broadside", "bs", "magenta", 1, {"pickup": _fire_broadside}, 5),
    _special("stasis", "st", "green", 4, {"modify": _hold_still, "return": _charge_fully}, 0.85),
)  # fmt: skip
POWER_UPS = {row.id: row for row in _ROWS}
