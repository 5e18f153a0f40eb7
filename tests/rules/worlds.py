"""Small worlds to test rules in."""

from functools import cache
from math import hypot

from game import physics
from game.folder.campaign import Campaign
from game.folder.disk import STOCK, open_game
from game.formats.level_code import parse_level
from game.rules.acts import QUICK_SECONDS
from game.rules.bricks import breakable_cells, shatter
from game.rules.commands import FIRST_CHOICE, PRESS, Command
from game.rules.content import modes
from game.rules.content.modes import MODES
from game.rules.content.perks import PERKS
from game.rules.content.power_ups import POWER_UPS
from game.rules.offers import take_perk
from game.rules.setup import Setup
from game.rules.step import step
from game.rules.tuning import Tuning
from game.rules.world import World

QUIET = {"drop_chance": 0, "help_share": 0, "gift_seconds": 0}
SPARE = "r . . . . . . . . . . . ."  # keeps a level from being won


def campaign_levels():
    return list(Campaign(stock_files().get))


@cache
def stock_files():
    return open_game(STOCK).files()


def win_level(world):
    """At once, from wherever the game stands."""
    if world.life.phase == "serve":
        step(world, Command(action=PRESS))
    world.board.boss_health, events = 0, []
    while world.in_play:
        for cell in breakable_cells(world):
            shatter(world, cell)
        events += step(world, Command())
    return events


def cleared(world, *, is_quick=False, is_flawless=False):
    world.board.level_ticks = 0 if is_quick else world.tuning.ticks(QUICK_SECONDS)
    world.board.lives_lost = int(not is_flawless)
    win_level(world)
    return world


def choose(world, index=0):
    return step(world, Command(action=FIRST_CHOICE + index))


def climb(world, number, index=0):
    """On to the serve of that level, by the same choice each time."""
    while world.is_choosing or world.number < number:
        if world.is_choosing:
            choose(world, min(index, len(world.board.offer) - 1) if world.board.offer else index)
        else:
            win_level(world)
    return world


def carried_on(world):
    """A setup that begins with what this world's perks have added up to."""
    perks = {
        name: row._replace(start=world.strengths[name]) for name, row in world.setup.perks.items()
    }
    return world.setup._replace(tuning=world.tuning, perks=perks)


def level_of(*rows):
    """Short rows are centred in 13 columns. A line with a keyword stays as it is."""
    lines = [
        row if ":" in row else " ".join(pad + row.split() + pad)
        for row in rows
        for pad in [["."] * ((13 - len(row.split())) // 2)]
    ]
    return parse_level("Level: Test\n" + "\n".join(lines))


def rally(*rows, perks=(), **tuning):
    """A served game without chance drops or help, whose ball waits far from everything."""
    level = level_of(SPARE, *rows)
    setup = Setup(MODES["run"], 1, Tuning(**QUIET | tuning), (level, level), POWER_UPS, PERKS)
    world = World(setup._replace(special=modes.SPECIAL))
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
    x, y = world.stage.centre(row * 13 + column)
    put_ball(world, x, y + 17.5, 20, -260)
    events = run(world, 1)
    if world.in_play:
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
