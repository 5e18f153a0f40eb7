"""Let a pilot play a Run, or a part of one, and compare what comes of it."""

from math import sqrt
from statistics import mean, stdev
from typing import NamedTuple

from game.autopilot import tastes
from game.autopilot.pilot import BEGINNER, EXPERT, Autopilot
from game.rules import acts
from game.rules.commands import TARGET_STEPS
from game.rules.content import modes
from game.rules.content.perks import FAMILIES
from game.rules.content.styles import Style
from game.rules.step import step
from game.rules.world import World

MAX_HOURS = 2  # a game that lasts longer counts as one that does not end
PARKED_AT = {"parked at the wall": 0, "parked in the middle": 200}
SKILLS = {
    "beginner": BEGINNER,
    "expert": EXPERT,
    "from the middle": EXPERT._replace(widest_aim=0.08),
    **dict.fromkeys(PARKED_AT, BEGINNER),
}
TASTES = {
    "random": tastes.at_random,
    "synergy": tastes.for_synergy,
    **{family: tastes.for_family(family) for family in FAMILIES},
}


class Job(NamedTuple):
    seed: int
    pilot: str = "beginner"
    taste: str = "random"
    tier: int = 1
    paddle: str = "lancer"
    gifts: tuple[str, ...] = ()  # besides the paddle's
    locked: tuple[str, ...] = ()
    first_level: int = 1
    is_daily: bool = False
    goes_on: bool = False  # into the sequel
    is_one_level: bool = False  # with only the gifts, and lives that do not run out


class Result(NamedTuple):
    is_won: bool
    is_over: bool
    level: int
    seconds: float
    lives: int
    score: int


def world_for(job):
    if job.is_daily:
        return World(modes.daily(job.seed))
    setup = modes.run(job.seed, Style(), job.tier, job.paddle, job.locked)
    gifts = job.gifts if job.is_one_level else setup.plan.gifts + job.gifts
    world = World(
        setup._replace(plan=setup.plan._replace(gifts=gifts), first_number=job.first_level)
    )
    if job.is_one_level:
        world.board.offer, world.lives = [], world.lives + 100
    return world


def play(job):
    world, parked_at = world_for(job), PARKED_AT.get(job.pilot)
    pilot = Autopilot(SKILLS[job.pilot], job.seed, TASTES[job.taste])
    last_tick, seconds = world.tuning.ticks(MAX_HOURS * 3600), 1 / world.tuning.ticks_per_second
    ticks_in_play = 0
    while world.tick < last_tick:
        if world.in_play:
            ticks_in_play += 1
        elif world.over or job.is_one_level or (acts.has_won_run(world) and not job.goes_on):
            break
        command = pilot.command(world)
        step(
            world,
            command if parked_at is None else command._replace(target=parked_at * TARGET_STEPS),
        )
    is_won = acts.has_won_run(world)
    return Result(
        is_won, world.over, world.number, ticks_in_play * seconds, world.lives, world.score
    )


def with_error(values):
    return mean(values), stdev(values) / sqrt(len(values))


def difference(results, others, figure):
    """The mean over pairs of games with the same seed, and its standard error."""
    pairs = zip(results, others, strict=True)
    return with_error([getattr(one, figure) - getattr(other, figure) for one, other in pairs])


def share(outcomes):
    return "{:4.0%} ± {:3.0%} of {:3}".format(*with_error(list(map(int, outcomes))), len(outcomes))
