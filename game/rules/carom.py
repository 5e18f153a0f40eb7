"""The carom: cushions charge a ball on its way to the first brick. And the meter that it fills."""

from .events import Event
from .state import Ball
from .world import World

MOST_CHARGE = 5  # with perks
COMBO_STEP, MOST_FOR_COMBO = 10, 2  # each step of a combo adds one to what a brick fills


def begin_shot(ball: Ball) -> None:
    ball.charge, ball.banks, ball.is_banking = 0, 0, True


def bank(world: World, ball: Ball, x: float, y: float) -> None:
    if ball.is_banking and ball.banks + 1 <= world.tuning.max_charge:
        ball.banks += 1
        ball.charge = max(ball.charge, ball.banks)
        world.events.append(Event("charge", x, y, ball.banks))
        world.call_rows("bank", ball)


def add_charge(ball: Ball, count: float) -> None:
    ball.charge = min(ball.charge + int(count), MOST_CHARGE)


def spend(ball: Ball, *, went_through: bool) -> None:
    """At a brick. One that stands up to a charged ball takes all the charge."""
    ball.is_banking = False
    ball.charge = max(ball.charge - 1, 0) if went_through else 0


def fill_meter(world: World, banks: int) -> None:
    add_to_meter(world, 1 + min(world.life.combo // COMBO_STEP, MOST_FOR_COMBO) + banks)


def add_to_meter(world: World, amount: int) -> None:
    """Not while the special is at work, or it would pay for itself."""
    size = int(world.tuning.meter_size)
    if world.meter < size and world.setup.special not in world.life.effects:
        world.meter = min(world.meter + amount, size)
        if world.has_special:
            world.events.append(Event("meter full", world.paddle.x, world.paddle.y))
