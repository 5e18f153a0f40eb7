"""Every perk. One that only changes numbers needs no function."""

from .. import balls, bricks, shots
from ..rows import Perk
from ..state import Ball, Modifiers
from ..world import World
from .power_ups import catch_ball, pull_drops


def _maybe_explode(world: World, probability: float, cell: int) -> None:
    if cell not in world.board.fuses and world.chance.happens(probability):
        bricks.light_fuse(world, cell)


def _maybe_earn_spark(world: World, probability: float, cell: int) -> None:
    counts = world.life.life_counts
    counts["sparks"] = counts.get("sparks", 0) + world.chance.happens(probability)


def _strike_one_spark(world: World, _: float) -> None:
    if world.life.life_counts.get("sparks") and world.board.bricks_left:
        world.life.life_counts["sparks"] -= 1
        bricks.strike(world, world.chance.pick(bricks.breakable_cells(world)), 1)


def _maybe_split(world: World, probability: float, ball: Ball) -> None:
    if world.chance.happens(probability):
        balls.split(world, ball, 1)


def _fire_bolts(world: World, count: float, ball: Ball, offset: float) -> None:
    if ball.before.vy > 0:  # not for a swipe that meets a rising ball again
        bolts = int(count)
        for index in range(bolts):
            shots.fire(world, "bolt", world.paddle.half_span * (2 * index + 1 - bolts) / bolts)


def _pierce_from_middle(world: World, seconds: float, ball: Ball, offset: float) -> None:
    if abs(offset) <= world.setup.perks["bullseye"].threshold:
        balls.pierce_for(world, ball, seconds)


def _pierce_from_ceiling(world: World, seconds: float, ball: Ball, surface: str) -> None:
    if surface == "ceiling":
        balls.pierce_for(world, ball, seconds)


def _fire_barrage(world: World, count: float, cell: int) -> None:
    bricks_apart = max(int(world.setup.perks["barrage"].threshold), 2)
    if world.life.combo % bricks_apart == 0:
        reach = world.paddle.half_span if count > 1 else 0
        for index in range(int(count)):
            shots.fire(world, "rocket", reach if index % 2 else -reach)


def _hang_nets(world: World, count: float) -> None:
    world.board.level_counts["net"] = int(count)
    world.refresh()


def _net_as_floor(world: World, _: float, modifiers: Modifiers) -> None:
    if world.board.level_counts.get("net"):
        modifiers.has_floor = True


def _spend_net(world: World, _: float, ball: Ball, surface: str) -> None:
    counts = world.board.level_counts
    if surface == "floor" and counts.get("net") and "floor" not in world.life.effects:
        counts["net"] -= 1
        world.refresh()


def _reward_flawless(world: World, lives: float) -> None:
    if not world.board.lives_lost:
        world.lives += int(lives)


_ROWS = (
    Perk("broad", "wide", most=4, adds={"paddle_width": 14}),
    Perk("spare", "life", most=9, adds={"lives": 1}),
    Perk("twin", "multiball", most=3, adds={"serve_balls": 1}),
    Perk("heavy", "burst", most=1, adds={"ball_damage": 1, "speed_scale": 0.08}),
    Perk("lucky", "star", most=3, adds={"drop_chance": 0.05}),
    Perk("lasting", "slow", most=3, adds={"effect_scale": 0.4}),
    Perk("calm", "slow", most=3, adds={"speed_scale": -0.1, "score_scale": -0.1}),
    Perk("daredevil", "fast", most=3, adds={"speed_scale": 0.15, "score_scale": 0.5}),
    Perk("needle", "shrink", most=2, adds={"paddle_width": -16, "score_scale": 0.6}),
    Perk("volatile", "burst", most=3, does={"break": _maybe_explode}, amount=0.04),
    Perk("demolition", "burst", most=1, adds={"blast_radius": 1}),
    Perk("sparks", "bolt", most=3,
         does={"break": _maybe_earn_spark, "tick": _strike_one_spark}, amount=0.12),
    Perk("splitter", "multiball", most=3, does={"after breaks": _maybe_split}, amount=0.025),
    Perk("gunner", "cannon", most=3, does={"return": _fire_bolts}, strongest=4),
    Perk("bullseye", "target", most=2,
         does={"return": _pierce_from_middle}, amount=0.9, threshold=0.12),
    Perk("skylight", "pierce", most=3, does={"cushion": _pierce_from_ceiling}, amount=0.3),
    Perk("barrage", "rockets", most=2, does={"break": _fire_barrage}, strongest=4, threshold=15),
    Perk("net", "floor", most=3,
         does={"level": _hang_nets, "modify": _net_as_floor, "cushion": _spend_net}),
    Perk("lodestone", "magnet", most=2, does={"modify": pull_drops}, amount=110),
    Perk("sticky", "catch", most=1, does={"return": catch_ball}),
    Perk("purist", "sun", most=1, adds={"harm_scale": -1, "drop_chance": -0.03}),
    Perk("memory", "undo", most=2, adds={"combo_keep": 0.4}),
    Perk("momentum", "up", most=4, adds={"combo_points": 2}),
    Perk("medic", "plus", most=1, does={"win": _reward_flawless}),
    Perk("storm", "bolt", most=2, adds={"help_share": 0.1}),
    Perk("collector", "star", most=3, adds={"drop_points": 150, "drop_speed": 35}),
)  # fmt: skip
PERKS = {row.id: row for row in _ROWS}
