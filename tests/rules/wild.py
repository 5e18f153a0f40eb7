"""Random games, played clumsily, and the invariants that every world keeps."""

from math import hypot, radians, sin

from game import physics
from game.autopilot.pilot import Autopilot, Skill
from game.chance import Chance
from game.formats.level_code import parse_level
from game.formats.recorded_game import Game
from game.rules.commands import PRESS, Command
from game.rules.content.attacks import ATTACKS
from game.rules.content.bricks import BRICK_KINDS, KICK
from game.rules.content.generator import generate_level
from game.rules.content.modes import HOUSE_RULES, MODES
from game.rules.content.paddles import PADDLES
from game.rules.content.perks import PERKS
from game.rules.content.power_ups import POWER_UPS
from game.rules.content.styles import DIFFICULTIES, FEELS, SHAPES, Style
from game.rules.offers import take_perk
from game.rules.setup import Setup
from game.rules.world import World
from tests.rules.worlds import campaign_levels, carried_on, kinds, speed_of

LOOP_SECONDS = 10
LANE_TOP = 444  # with a bar's thickness


def gap_to(shape, x, y):
    """From a point to a shape, worked out without the physics."""
    if isinstance(shape, physics.Circle):
        return hypot(x - shape.x, y - shape.y) - shape.radius
    if isinstance(shape, physics.Bar):
        start, span = complex(*shape[:2]), complex(*shape[2:4]) - complex(*shape[:2])
        share = max(0, min(1, ((complex(x, y) - start) / span).real))
        return abs(complex(x, y) - start - share * span) - shape.radius
    left, top, width, height, columns, cells = shape
    column, row, gaps = int((x - left) // width), int((y - top) // height), [99]
    for near_row in range(max(row - 1, 0), min(row + 2, len(cells) // columns)):
        for near in range(max(column - 1, 0), min(column + 2, columns)):
            if cells[near_row * columns + near]:
                beside = abs(x - left - (near + 0.5) * width) - width / 2
                beyond = abs(y - top - (near_row + 0.5) * height) - height / 2
                gaps.append(hypot(max(beside, 0), max(beyond, 0)))
    return min(gaps)


def bottom_of(shape):
    if isinstance(shape, physics.Grid):
        return shape.top + len(shape.cells) // shape.columns * shape.cell_height
    return max(shape[1], shape[-2]) + shape.radius


class Watchman:
    """Remembers each ball's speed, and when it last did anything of use."""

    def __init__(self, world):
        self.world, self.speeds, self.useful_ticks, self.was_ghost = world, {}, {}, False

    def broken_invariant(self, events):
        world = self.world
        if "capped" in kinds(events) and not world.arena.bodies:
            return "the bounce cap was reached"
        is_ghost = "ghost" in world.life.effects
        was_ghost, self.was_ghost = self.was_ghost, is_ghost
        shapes = [world.arena.grid, *[body.shape for body in world.arena.bodies if body]]
        if world.tick % 30 == 0 and any(bottom_of(shape) > LANE_TOP for shape in shapes):
            return "something is in the paddle's lane"
        for ball in world.life.balls:
            x, y, _, _, radius = ball.body
            least = radius - 1e-6
            if not (least <= x <= 400 - least and least <= y <= 600 + radius):
                return "a ball left the field"
            to_paddle = physics.distance_to_spine(world.paddle, x, y) - world.paddle.radius
            if to_paddle < least and not (is_ghost or was_ghost):
                return "a ball is inside the paddle"
            near = [it for it in shapes if type(it) is physics.Grid or abs(it[1] - y) < 40]
            if y < LANE_TOP + radius and any(gap_to(shape, x, y) < least for shape in near):
                return "a ball is inside a brick or a thing"
            if problem := self.wrong_velocity(ball) or self.looping(ball):
                return problem
        return ""

    def wrong_velocity(self, ball):
        """A speed may change only to the one that the rules now set, or to a bumper's."""
        world, speed = self.world, speed_of(ball)
        if speed and abs(speed - self.speeds.get(ball.number, 0)) > 1e-6:
            allowed = world.speed, min(world.speed * KICK, world.tuning.top_speed)
            if min(abs(speed - it) for it in allowed) > 1e-9:
                return "a ball's speed drifted"
            self.speeds[ball.number] = speed
        is_flat = abs(ball.body.vy) < speed * sin(radians(world.tuning.min_angle)) - 1e-6
        return "a ball is too near the horizontal" if is_flat else ""

    def looping(self, ball):
        world = self.world
        if ball.held_at is not None or world.tick in (ball.launch_tick, ball.damage_tick):
            self.useful_ticks[ball.number] = world.tick
        idle = world.tick - self.useful_ticks.setdefault(ball.number, world.tick)
        return "a ball loops" if idle >= world.tuning.ticks(LOOP_SECONDS) else ""


def crowded_level(chance):
    """Every kind of thing at random, with moves that cross each other. Half are bosses."""
    is_boss, density = chance.happens(0.5), chance.between(0.15, 0.5)
    choices = [kind for kind in BRICK_KINDS.values() if is_boss or not kind.is_core]

    def word():
        if not chance.happens(density):
            return "."
        kind = chance.pick(choices)
        has_bonus = kind.holds_bonus and chance.happens(0.3)
        bonus = chance.pick(list(POWER_UPS.values())).letter if has_bonus else ""
        return ("" if kind.is_wall else "r") + kind.mark + bonus

    def area():
        return "-".join(f"{chance.pick('ABCDEFGHIJKLM')}{1 + chance.below(16)}" for _ in "ab")

    lines = [" ".join(word() for _ in range(13)) for _ in range(16)]
    for phase in (1, 1, 1, 2, 3):
        path, cells = chance.pick(("Slide", "Circle", "March")), 1 + chance.below(6)
        way, seconds = chance.pick(("left", "right", "up", "down")), 1 + cells * chance.below(3)
        lines += [
            f"Phase: {phase}",
            f"{path}: {area()} {way} {cells} in {max(seconds, cells / 2)} s",
            f"Regrow: {area()} after {3 + chance.below(9)} s",
            f"Attack: {chance.pick(list(ATTACKS))} every {2 + chance.below(6)} s",
        ]
    return parse_level("\n".join(["Level: Crowd", "Boss: 60", *lines]))


def wild_game(seed, *, crowded=False):
    """A run with a random style, random perks from the start and many drops."""
    chance = Chance(seed)
    style = Style(*[chance.pick(list(table)) for table in (DIFFICULTIES, SHAPES, FEELS)])
    tuning = style.tuning(**HOUSE_RULES)._replace(lives=20, drop_chance=0.5)
    special = chance.pick(list(PADDLES.values())).special
    world = World(Setup(MODES["run"], seed, tuning, (), POWER_UPS, PERKS, special=special))
    for _ in range(chance.below(12)):
        take_perk(world, chance.pick(list(PERKS)))
    if crowded:
        levels = tuple(crowded_level(chance) for _ in range(8))
    else:
        first = generate_level(seed, 1 + chance.below(20), POWER_UPS.values())
        levels = first, chance.pick(campaign_levels())
    return Game(carried_on(world)._replace(levels=levels))


def wild_commands(game, seed):
    """A clumsy autopilot whose hand sometimes jerks across the field."""
    chance, pilot = Chance(seed), Autopilot(Skill(0.1, 14, 1), seed)
    while True:
        for _ in range(chance.below(200)):
            yield pilot.command(game.world)
        for _ in range(chance.below(5)):
            yield from [Command(chance.below(801), 0, PRESS * chance.happens(0.1))] * chance.below(
                8
            )


def soak(seed, ticks, *, crowded=False):
    """(ticks played, the first broken invariant or "")."""
    game = wild_game(seed, crowded=crowded)
    world, commands, watchman = game.world, wild_commands(game, seed), Watchman(game.world)
    while world.tick < ticks and not world.over:
        if problem := watchman.broken_invariant(game.advance(next(commands))):
            return world.tick, f"seed {seed}, tick {world.tick}: {problem}"
    return world.tick, ""
