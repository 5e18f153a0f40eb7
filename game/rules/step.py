"""One tick of the game, from top to bottom."""

from .. import physics
from . import (
    acts,
    assist,
    balls,
    bricks,
    drifters,
    drops,
    effects,
    growth,
    hazards,
    lightning,
    offers,
    shots,
)
from .commands import FIRST_CHOICE, FULL_PUSH, NO_TARGET, PRESS, TARGET_STEPS, Command
from .events import Event
from .world import World


def step(world: World, command: Command) -> list[Event]:
    world.events = []
    world.tick += 1
    if not world.in_play:
        offers.choose(world, command.action - FIRST_CHOICE)
    elif world.life.phase == "serve":
        _move_paddle(world, command)
        _move_things(world)
        balls.wait_for_serve(world, command.action == PRESS)
    else:
        _move_paddle(world, command)
        _move_things(world)
        _play_rally(world, command.action == PRESS)
    if world.setup.plan:
        acts.keep_tally(world, command)
    return world.events


def _play_rally(world: World, pressed: bool) -> None:
    life, board = world.life, world.board
    life.rally_ticks += 1
    board.level_ticks += 1
    if pressed and not balls.any_held(world):
        effects.fire_special(world)
    balls.move_balls(world, pressed)
    if life.shots:
        shots.move_shots(world)
    if life.drops:
        drops.move_drops(world)
    world.call_rows("fire")
    if life.effects:
        effects.count_down(world)
    if board.fuses or board.timers:
        bricks.run_timers(world)
    if board.jolts:
        lightning.run_jolts(world)
    if board.returns:
        growth.run_returns(world)
    if board.boss_health:
        hazards.run_attacks(world)
    world.call_rows("tick")
    assist.help_out(world)
    if not world.setup.mode.is_endless:
        _check_for_end(world)


def _move_things(world: World) -> None:
    world.board.clock += 1
    if world.board.drifters:
        drifters.fade_above_lane(world)
    if world.stage.bodies or world.board.drifters:
        world.stage.place()


def _move_paddle(world: World, command: Command) -> None:
    """The only place where the paddle moves or changes shape during a life."""
    paddle = world.paddle_before = world.paddle
    seconds = 1 / world.tuning.ticks_per_second
    low, high = world.paddle_range
    if world.modifiers.is_frozen:
        velocity = 0.0
    elif command.target == NO_TARGET:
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
        world.paddle = world.shaped_paddle(x, world.modifiers.width)
        world.life.moved_tick = world.tick


def _check_for_end(world: World) -> None:
    life, board = world.life, world.board
    if board.bricks_left == 0:
        life.phase = "won"
        life.balls, life.drops, life.shots, life.help_cell = [], [], [], -1
        life.hazards, life.help_charge, board.drifters, board.marks = [], 0, [], {}
        world.call_rows("win")
        offers.make_offer(world)
        world.events.append(Event("won"))
    elif not life.balls:
        world.lives -= 1
        board.lives_lost += 1
        if world.lives > 0:
            world.begin_life()
            world.events.append(Event("life lost"))
        else:
            life.phase = "lost"
            world.events.append(Event("lost"))
