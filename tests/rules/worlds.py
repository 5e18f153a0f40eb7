"""Small worlds to test rules in, and the invariants that every world keeps."""

from math import hypot, radians, sin
from pathlib import Path

from game import physics
from game.autopilot.pilot import Autopilot, Skill
from game.chance import Chance
from game.formats.level_code import parse_level
from game.formats.recorded_game import Game
from game.levels.packs import parse_pack
from game.rules.commands import PRESS, Command
from game.rules.content import modes
from game.rules.content.generator import generate_level
from game.rules.content.modes import MODES
from game.rules.content.perks import PERKS
from game.rules.content.power_ups import POWER_UPS
from game.rules.content.styles import DIFFICULTIES, FEELS, SHAPES, Style
from game.rules.offers import make_offer, take_perk
from game.rules.setup import Setup
from game.rules.step import step
from game.rules.tuning import Tuning
from game.rules.world import World

CAMPAIGN = Path(__file__).parents[2] / "game" / "levels" / "campaign.txt"
QUIET = {"drop_chance": 0, "help_share": 0, "gift_seconds": 0}
SPARE = "r . . . . . . . . . . . ."  # keeps a level from being won


def campaign_levels():
    return list(parse_pack(CAMPAIGN.read_text(), CAMPAIGN.name))


def generated_setup(seed, number):
    """That level of a run, with a perk taken at random from each offer on the way there."""
    world = World(modes.run(seed, Style()))
    for _ in range(number - 1):
        make_offer(world)
        take_perk(world, world.board.offer[0])
        world.board.offer = []
    levels = (generate_level(seed, number, POWER_UPS.values()),)
    return carried_on(world)._replace(levels=levels, first_number=number)


def carried_on(world):
    """A setup that begins with what this world's perks have added up to."""
    perks = {
        name: row._replace(start=world.strengths[name]) for name, row in world.setup.perks.items()
    }
    return world.setup._replace(tuning=world.tuning, perks=perks)


def level_of(*rows):
    """Short rows are centred in 13 columns."""
    lines = [
        " ".join(pad + row.split() + pad)
        for row in rows
        for pad in [["."] * ((13 - len(row.split())) // 2)]
    ]
    return parse_level("Level: Test\n" + "\n".join(lines))


def rally(*rows, perks=(), **tuning):
    """A served game without chance drops or help, whose ball waits far from everything."""
    level = level_of(SPARE, *rows)
    world = World(
        Setup(MODES["run"], 1, Tuning(**QUIET | tuning), (level, level), POWER_UPS, PERKS)
    )
    if perks:
        for perk in perks:
            take_perk(world, perk)
        world.begin_level()
    step(world, Command(action=PRESS))
    put_ball(world, 380, 480, 0, -1e-3)
    return world


def put_ball(world, x, y, vx, vy, index=0):
    ball = world.life.balls[index]
    ball.body, ball.held_at = physics.Ball(x, y, vx, vy, ball.body.radius), None
    return ball


def run(world, ticks, command=Command()):  # noqa: B008
    return [event for _ in range(ticks) for event in step(world, command)]


def run_until(world, kind, command=Command(), most=3000):  # noqa: B008
    events = []
    for _ in range(most):
        events += step(world, command)
        if kind in kinds(events):
            return events
    raise AssertionError(f"no {kind} in {set(kinds(events))}")


def hit(world, row, column=6):
    """Throw the ball at a cell from just below, then park it again."""
    x, y = world.arena.grid.centre(row * 13 + column)
    put_ball(world, x, y + 17.5, 20, -260)
    events = run(world, 1)
    put_ball(world, 380, 480, 0, -1e-3)
    return events


def land(world, offset=0.0):
    """Drop the ball on the paddle."""
    ball = put_ball(world, world.paddle.x + offset * (world.paddle.width / 2 + 7), 535, 0, 260)
    ball.launch_tick = world.tick + 1
    return run_until(world, "paddle")


def kinds(events):
    return [event.kind for event in events]


def speed_of(ball):
    return hypot(ball.body.vx, ball.body.vy)


def broken_invariant(world, events, speeds):
    """`speeds` remembers each ball's, which may change only to the one that the rules now set."""
    grid, tuning = world.arena.grid, world.tuning
    if "capped" in kinds(events):
        return "the bounce cap was reached"
    for ball in world.life.balls:
        x, y, _, vy, radius = ball.body
        least = radius - 1e-6
        if not (least <= x <= 400 - least and least <= y <= 600 + radius):
            return "a ball left the field"
        if physics.distance_to_spine(world.paddle, x, y) < world.paddle.radius + least:
            return "a ball is inside the paddle"
        speed = speed_of(ball)
        if speed and abs(speed - speeds.get(ball.number, 0)) > 1e-6:
            if abs(speed - world.speed) > 1e-9:
                return "a ball's speed drifted"
            speeds[ball.number] = speed
        if abs(vy) < speed * sin(radians(tuning.min_angle)) - 1e-6:
            return "a ball is too near the horizontal"
        column, row = (
            int((x - grid.left) // grid.cell_width),
            int((y - grid.top) // grid.cell_height),
        )
        for near_row in range(max(row - 1, 0), min(row + 2, world.level.rows)):
            for near in range(max(column - 1, 0), min(column + 2, grid.columns)):
                if world.board.health[near_row * grid.columns + near]:
                    left, top, right, bottom = grid.box(near_row * grid.columns + near)
                    if hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom)) < least:
                        return "a ball is inside a brick"
    return ""


def wild_game(seed):
    """A run with a random style, random perks from the start and many drops."""
    chance = Chance(seed)
    style = Style(*[chance.pick(list(table)) for table in (DIFFICULTIES, SHAPES, FEELS)])
    tuning = style.tuning(drop_chance=0.5)._replace(lives=20)
    world = World(Setup(MODES["run"], seed, tuning, (), POWER_UPS, PERKS))
    for _ in range(chance.below(12)):
        take_perk(world, chance.pick(list(PERKS)))
    levels = (
        generate_level(seed, 1 + chance.below(20), POWER_UPS.values()),
        chance.pick(campaign_levels()),
    )
    return Game(carried_on(world)._replace(levels=levels))


def wild_commands(game, seed):
    """A clumsy autopilot whose hand sometimes jerks across the field."""
    chance, pilot = Chance(seed), Autopilot(Skill(0.1, 14, 1), seed)
    while True:
        for _ in range(chance.below(200)):
            yield pilot.command(game.world)
        for _ in range(chance.below(5)):
            yield from [Command(chance.below(801))] * chance.below(8)


def soak(seed, ticks):
    """(ticks played, the first broken invariant or "")."""
    game = wild_game(seed)
    world, commands, speeds = game.world, wild_commands(game, seed), {}
    while world.tick < ticks and not world.over:
        if problem := broken_invariant(world, game.advance(next(commands)), speeds):
            return world.tick, f"seed {seed}, tick {world.tick}: {problem}"
    return world.tick, ""
