"""Each perk against the same scene without it."""

import pytest

from game.rules.content.perks import PERKS
from game.rules.effects import duration
from game.rules.offers import make_offer
from game.rules.state import Drop
from tests.rules.worlds import hit, kinds, land, put_ball, rally, run, run_until

WALL = ["r r r r r r r r r r r r r"] * 8


def break_wall(world, count=104):
    cells = [(row, column) for row in range(8, 0, -1) for column in range(13)]
    return [event for cell in cells[:count] for event in hit(world, *cell)]


def counting(kind, **tuning):
    return lambda perks: kinds(break_wall(rally(*WALL, perks=perks, **tuning), 78)).count(kind)


def width(perks):
    return rally(perks=perks).paddle.width


def speed(perks):
    return rally(perks=perks).speed


def score(perks):
    world = rally(*WALL, perks=perks)
    break_wall(world, 5)
    return world.score


def drops(perks, names=None):
    world = rally(*WALL, perks=perks, drop_chance=0.5, drop_speed=0)
    break_wall(world)
    return len([drop for drop in world.life.drops if names is None or drop.name in names])


def damage(perks):
    world = rally("r3", perks=perks)
    hit(world, 1)
    return 3 - world.board.health[19]


def blasted(perks):
    world = rally(*WALL, "o*", perks=perks)
    hit(world, 9)
    return kinds(run(world, 30)).count("break")


def balls_after_wall(perks):
    world = rally(*WALL, perks=perks)
    break_wall(world)
    return world.balls_made


def after_landing(measure, offset=0.0):
    def scene(perks):
        world = rally(perks=perks)
        world.life.combo = 10
        land(world, offset)
        return measure(world)

    return scene


def pierces_off_the_ceiling(perks):
    world = rally(perks=perks)
    put_ball(world, 300, 10, 50, -260)
    run_until(world, "wall")
    return world.pierces(world.life.balls[0])


def saves(perks):
    world, events = rally(perks=perks), []
    for _ in range(2):
        put_ball(world, 20, 580, 0, 260)
        events += run(world, 14)
    return kinds(events).count("floor")


def falling_drop(perks):
    world = rally(perks=perks)
    world.life.drops.append(Drop("life", 20, 100))
    run(world, 60)
    return world.life.drops[0]


def points_for_a_drop(perks):
    world = rally(perks=perks)
    world.life.drops.append(Drop("life", 200, 545))
    return run_until(world, "pickup")[-1].value


def lives_after_a_clean_level(perks):
    world = rally(perks=perks)
    world.board.bricks_left = 0
    run_until(world, "won")
    return world.lives


def help_for_the_last_fifth(perks):
    world = rally(*WALL, perks=perks, help_share=0.12)
    break_wall(world, 84)
    return kinds(run(world, 300)).count("lightning")


MORE, LESS = 1, -1
EFFECTS = {
    "broad": [(width, MORE)],
    "spare": [(lambda perks: rally(perks=perks).lives, MORE)],
    "twin": [(lambda perks: len(rally(perks=perks).life.balls), MORE)],
    "heavy": [(damage, MORE), (speed, MORE)],
    "lucky": [(drops, MORE)],
    "lasting": [(lambda perks: duration(rally(perks=perks), "cannon"), MORE)],
    "calm": [(speed, LESS), (score, LESS)],
    "daredevil": [(speed, MORE), (score, MORE)],
    "needle": [(width, LESS), (score, MORE)],
    "volatile": [(counting("blast"), MORE)],
    "demolition": [(blasted, MORE)],
    "sparks": [(counting("lightning"), MORE)],
    "splitter": [(balls_after_wall, MORE)],
    "gunner": [(after_landing(lambda world: len(world.life.shots)), MORE)],
    "bullseye": [
        (after_landing(lambda world: world.pierces(world.life.balls[0])), MORE),
        (after_landing(lambda world: world.pierces(world.life.balls[0]), offset=0.5), 0),
    ],
    "skylight": [(pierces_off_the_ceiling, MORE)],
    "barrage": [(counting("shot"), MORE)],
    "net": [(lambda perks: saves(perks) == 1, MORE)],
    "lodestone": [(lambda perks: falling_drop(perks).x, MORE)],
    "sticky": [(after_landing(lambda world: world.life.balls[0].held_at is not None), MORE)],
    "purist": [(lambda perks: drops(perks, ("shrink", "fast")) > 0, LESS)],
    "memory": [(after_landing(lambda world: world.life.combo), MORE)],
    "momentum": [(score, MORE)],
    "medic": [(lives_after_a_clean_level, MORE)],
    "storm": [(help_for_the_last_fifth, MORE)],
    "collector": [(points_for_a_drop, MORE), (lambda perks: falling_drop(perks).y, MORE)],
}


@pytest.mark.parametrize("perk", PERKS)
def test_a_perk_has_its_effect_and_its_price(perk):
    for measure, direction in EFFECTS[perk]:
        change = measure([perk]) - measure([])
        assert (change > 0) - (change < 0) == direction


def test_perks_stack():
    assert width(["broad", "broad", "needle"]) == 90 + 14 + 14 - 16


def test_an_offer_is_three_different_perks_that_can_still_stack():
    world = rally(perks=["sticky", "medic"])
    for _ in range(200):
        world.board.offer = []
        make_offer(world)
        assert len(set(world.board.offer) - {"sticky", "medic"}) == 3
