"""One tick of the game, from top to bottom."""

from .. import physics
from . import assist, balls, bricks, power_ups
from .perks import make_offer, take_perk
from .world import FIRST_CHOICE, FULL_PUSH, NO_TARGET, PRESS, TARGET_STEPS, Command, Event, World


def step(world: World, command: Command) -> list[Event]:
    events: list[Event] = []
    world.tick += 1
    if not world.in_play:
        if 0 <= command.action - FIRST_CHOICE < len(world.offer):
            take_perk(world, world.offer[command.action - FIRST_CHOICE])
            world.begin_level()
            events.append(Event("level"))
        return events

    _move_paddle(world, command)
    if world.phase == "serve":
        balls.wait_for_serve(world, command.action == PRESS, events)
        return events

    world.rally_ticks += 1
    world.level_ticks += 1
    balls.move_balls(world, command.action == PRESS, events)
    if world.shots:
        power_ups.move_shots(world, events)
    if world.drops:
        power_ups.move_drops(world, events)
    if world.effects:
        power_ups.run_effects(world, events)
    if world.fuses or world.healing:
        bricks.run_timers(world, events)
    assist.help_out(world, events)
    _judge(world, events)
    return events


def _move_paddle(world: World, command: Command) -> None:
    """The only place where the paddle moves or changes shape during a life."""
    paddle = world.paddle_before = world.paddle
    seconds = 1 / world.tuning.ticks_per_second
    low, high = world.paddle_range
    if command.target == NO_TARGET:
        wanted = world.tuning.key_speed * command.push / FULL_PUSH
        velocity = physics.drive_at(world.paddle_velocity, wanted, world.feel, seconds)
    else:
        distance = max(low, min(high, command.target / TARGET_STEPS)) - paddle.x
        if abs(distance) < 1e-9 and not world.paddle_velocity:
            velocity = 0.0
        else:
            velocity = physics.drive_to(world.paddle_velocity, distance, world.feel, seconds)
    x = paddle.x + velocity * seconds
    world.paddle_velocity = float(velocity) if low <= x <= high else 0.0
    if x != paddle.x or paddle.half_span + paddle.radius != low:
        world.paddle = world.shaped_paddle(x, world.width_scale)


def _judge(world: World, events: list[Event]) -> None:
    if world.tuning.endless:
        return
    if world.bricks_left == 0:
        world.phase = "won"
        world.balls, world.drops, world.shots, world.help_cell = [], [], [], -1
        if not world.lives_lost:
            world.lives += int(world.tuning.flawless_lives)
        make_offer(world)
        events.append(Event("won"))
    elif not world.balls:
        world.lives -= 1
        world.lives_lost += 1
        if world.lives > 0:
            world.begin_life()
            events.append(Event("life lost"))
        else:
            world.phase = "lost"
            events.append(Event("lost"))
