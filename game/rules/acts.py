"""The course of a Run: three acts, what a cleared level earns, and the sequel that ends."""

from .commands import Command
from .events import Event
from .setup import Route
from .state import Clear, Modifiers
from .world import World

ACT_LEVELS = 5  # the last of them is a boss
RUN_LEVELS = 3 * ACT_LEVELS
QUICK_SECONDS = 25
REST_SECONDS = 20  # without steering, until perks stop acting
SEQUEL_SPEEDUP = 0.1  # with each level, and past the top speed
# Speed alone stops no build that has a floor and a stream of lives. A shrinking clock stops any.
SEQUEL_SECONDS, SECONDS_LESS = 120, 4


def has_won_run(world: World) -> bool:
    return bool(world.run.clears) and world.number + (world.life.phase == "won") > RUN_LEVELS


def is_at_summit(world: World) -> bool:
    """The last boss has fallen, and the sequel has not begun."""
    return world.number == RUN_LEVELS and has_won_run(world)


def route_taken(world: World) -> Route:
    """To the level that is being played."""
    return world.setup.routes(world.number)[world.run.last_route]


def speed_up_sequel(world: World, _: float, modifiers: Modifiers) -> None:
    if world.setup.plan:
        modifiers.overdrive += SEQUEL_SPEEDUP * max(world.number - RUN_LEVELS, 0)


def seconds_left(world: World) -> float | None:
    """In the sequel, until this life's balls burn out."""
    levels_on = world.number - RUN_LEVELS
    if levels_on <= 0 or not world.setup.plan:
        return None
    played = world.life.rally_ticks / world.tuning.ticks_per_second
    return max(SEQUEL_SECONDS - SECONDS_LESS * (levels_on - 1) - played, 0)


def run_clocks(world: World, _: float) -> None:
    run = world.run
    if not world.setup.plan:
        return
    run.still_ticks += 1
    if run.is_resting != (run.still_ticks > world.tuning.ticks(REST_SECONDS)):
        run.is_resting = not run.is_resting
        world.refresh()
    if seconds_left(world) == 0:
        world.events += [Event("ball lost", *ball.body[:2]) for ball in world.life.balls]
        world.life.balls = []


def keep_tally(world: World, command: Command) -> None:
    run = world.run
    if command.push or command.target != run.last_target:
        run.last_target, run.still_ticks = float(command.target), 0
    for event in world.events:
        run.tally[event.kind] = run.tally.get(event.kind, 0) + 1
    run.most_balls = max(run.most_balls, len(world.life.balls))


def reward_clear(world: World) -> None:
    """A reward that names a family of perks is given by the deck."""
    run, board, reward = world.run, world.board, route_taken(world).reward
    if reward == "points":
        earned = world.score - (run.clears[-1].score if run.clears else 0)
        world.score += earned
        world.events.append(Event("prize", world.paddle.x, world.paddle.y, earned))
    is_quick = board.level_ticks <= world.tuning.ticks(QUICK_SECONDS)
    run.clears.append(Clear(board.lives_lost, board.level_ticks, world.score, is_quick))
    merits = is_quick + (not board.lives_lost)
    world.lives += reward == "life"
    if reward == "meter":
        world.meter = int(world.tuning.meter_size)
    run.picks = 1 + (merits == 2) + (reward == "pick")
    if not world.setup.mode.is_daily:  # its offers are the same for all
        run.rerolls += merits == 1
