"""Each perk against the same scene without it."""

import pytest

from game.rules import bricks, deck, effects, shots
from game.rules.commands import PRESS, Command
from game.rules.content.modes import HOUSE_RULES
from game.rules.content.perks import FAMILIES, PERKS, RUN_PERKS
from game.rules.effects import duration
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


def walled(perks, rows=WALL):
    return rally(*rows, perks=perks, **HOUSE_RULES | {"drop_chance": 0, "recall_seconds": 0})


def playing(*moves, times=1, rows=WALL):
    """The scene in which these moves are made, that many times over. It gives all that happened."""

    def scene(perks):
        world = walled(perks, rows)
        return world, [it for _ in range(times) for move in moves for it in move(world)]

    return scene


def count(kind, scene, name=None):
    return lambda perks: sum(it.kind == kind and name in (None, it.name) for it in scene(perks)[1])


def then(measure, scene):
    return lambda perks: measure(scene(perks)[0])


def parked_ball(world):
    put_ball(world, 380, 480, 0, -1e-3)
    return []


def returning(offset):
    return lambda world: land(world, offset) + parked_ball(world)


def off_wall(world):
    put_ball(world, 8, 400, -200, -200)
    return run(world, 1) + parked_ball(world)


def off_ceiling(world):
    put_ball(world, 300, 8, 50, -260)
    return run(world, 1) + parked_ball(world)


def on_brick(world):
    return hit(world, *divmod(max(bricks.breakable_cells(world)), 13))


def from_above(world):
    x, y = world.stage.centre(bricks.breakable_cells(world)[3])
    put_ball(world, x, y - 17.5, 20, 260)
    return run(world, 1) + parked_ball(world)


def waiting(seconds):
    return lambda world: run(world, world.tuning.ticks(seconds))


def high_up(world):
    put_ball(world, 380, 20, 0, -1e-3)
    return []


def sweeping(world):
    return run(world, 60, Command(push=8)) + run(world, 60, Command(push=-8))


def on_mark(world):
    run(world, 1200)
    return hit(world, *divmod(next(iter(world.board.marks.values()), 8 * 13 + 6), 13))


def with_company(world):
    world.add_ball(world.life.balls[0].body)
    return []


def losing_another(world):
    with_company(world)
    put_ball(world, 20, 606, 0, 260, index=-1)
    return run(world, 1)


def falling_out(world):
    put_ball(world, 20, 580, 0, 260)
    return run(world, 14)


def acting(function, *details):
    def move(world):
        world.events = []
        function(world, *details)
        return world.events

    return move


def charge(world):
    return world.life.balls[0].charge


def points(world):
    return world.score


def balls_made(world):
    return world.balls_made


def has(effect):
    return lambda world: effect in world.life.effects


ARMOUR = ["r3 " * 13] * 8
shot, blast = returning(0.3), acting(bricks.explode, 45)
strike, bolt = acting(bricks.strike, 45, 1), acting(shots.fire, "bolt")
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
    "follow through": [(then(charge, playing(off_wall)), MORE)],
    "thin cut": [(then(charge, playing(returning(0.8))), MORE), (then(charge, playing(shot)), 0)],
    "live rails": [
        (then(charge, playing(on_brick, off_wall, off_wall, off_wall)), MORE),
        (then(charge, playing(off_wall)), 0),
    ],
    "trick shot": [(then(lambda world: world.meter, playing(off_wall)), MORE)],
    "wide angle": [
        (then(has("wide"), playing(off_wall)), MORE),
        (then(has("wide"), playing(on_brick, off_wall)), 0),
    ],
    "called shot": [(then(points, playing(on_mark)), MORE), (then(charge, playing(on_mark)), MORE)],
    "hustler": [
        (then(points, playing(off_wall, on_brick)), MORE),
        (then(points, playing(on_brick)), 0),
    ],
    "comet": [(then(lambda it: it.pierces(it.life.balls[0]), playing(off_wall, on_brick)), MORE)],
    "prism": [(count("break", playing(off_wall)), MORE)],
    "percussion": [(count("blast", playing(shot, on_brick, waiting(0.1), times=6)), MORE)],
    "depth charge": [
        (lambda perks: count("blast", playing(from_above, waiting(0.1)))(perks * 4), MORE),
        (count("blast", playing(on_brick, waiting(0.1), times=9)), 0),
    ],
    "minefield": [(counting("blast"), MORE)],
    "countdown": [(counting("blast"), MORE)],
    "weak spot": [(count("blast", playing(on_mark, waiting(0.2))), MORE)],
    "shock wave": [(then(lambda world: world.speed, playing(blast)), LESS)],
    "fireworks": [(then(points, playing(blast)), MORE)],
    "supernova": [(count("break", playing(blast, times=3)), MORE)],
    "meteor": [(count("blast", playing(shot, on_brick, waiting(0.1), times=6)), MORE)],
    "arc": [(count("lightning", playing(on_brick, waiting(0.5))), MORE)],
    "static": [
        (count("lightning", playing(sweeping, times=4)), MORE),
        (count("lightning", playing(waiting(4))), 0),
    ],
    "lightning rod": [(count("lightning", playing(on_mark, waiting(1))), MORE)],
    "sky strike": [(count("lightning", playing(off_ceiling, waiting(0.5))), MORE)],
    "gathering storm": [(help_for_the_last_fifth, MORE)],
    "high voltage": [
        (then(lambda world: world.board.health[45], playing(strike, rows=ARMOUR)), LESS)
    ],
    "fork": [(count("lightning", playing(strike, waiting(0.3), times=9)), MORE)],
    "fence": [
        (count("floor", playing(waiting(90), falling_out, falling_out)), MORE),
        (count("floor", playing(falling_out)), 0),
    ],
    "ball lightning": [(count("break", playing(high_up, waiting(2))), MORE)],
    "tempest": [
        (count("lightning", playing(*[on_brick] * 30, waiting(2))), MORE),
        (count("lightning", playing(waiting(2))), 0),
    ],
    "mitosis": [(then(balls_made, playing(shot, times=20)), MORE)],
    "echo": [(then(balls_made, playing(off_wall, times=60)), MORE)],
    "hive": [(then(balls_made, playing(on_mark)), MORE)],
    "second wind": [(then(balls_made, playing(waiting(30))), MORE)],
    "crowd": [
        (then(points, playing(with_company, on_brick)), MORE),
        (then(points, playing(on_brick)), 0),
    ],
    "parting shot": [(count("shot", playing(losing_another), "rocket"), MORE)],
    "herd": [
        (then(has("wide"), playing(with_company, shot)), MORE),
        (then(has("wide"), playing(shot)), 0),
    ],
    "hydra": [
        (then(balls_made, playing(losing_another, times=5)), MORE),
        (count("life lost", playing(falling_out)), 0),
    ],
    "starburst": [(then(balls_made, playing(waiting(30))), MORE)],
    "turret": [(count("shot", playing(waiting(2))), MORE), (count("shot", playing(sweeping)), 0)],
    "covering fire": [
        (count("shot", playing(high_up, waiting(2))), MORE),
        (count("shot", playing(waiting(2))), 0),
    ],
    "sniper": [
        (count("shot", playing(returning(0)), "lance"), MORE),
        (count("shot", playing(shot)), 0),
    ],
    "ammo crate": [(then(has("cannon"), playing(on_mark)), MORE)],
    "hollow point": [
        (then(lambda it: sum(it.board.health), playing(bolt, waiting(1), rows=ARMOUR)), LESS)
    ],
    "bounty": [(then(points, playing(bolt, waiting(1))), MORE)],
    "outriggers": [
        (width, MORE),
        (count("shot", playing(returning(0.8))), MORE),
        (count("shot", playing(shot)), 0),
    ],
    "gatling": [(count("shot", playing(sweeping)), MORE)],
    "artillery": [(count("shot", playing(shot, times=8), "rocket"), MORE)],
    "treasure": [(then(lambda world: len(world.life.drops), playing(on_mark)), MORE)],
    "capacitor": [(then(lambda world: world.meter_share, playing(on_brick)), MORE)],
    "high stakes": [(speed, MORE), (score, MORE)],
    "aegis": [(then(has("floor"), playing(waiting(31))), MORE)],
    "midas": [(points_for_a_drop, MORE), (lambda perks: falling_drop(perks).x, MORE)],
}


@pytest.mark.parametrize("perk", PERKS)
def test_a_perk_has_its_effect_and_its_price(perk):
    for measure, direction in EFFECTS[perk]:
        change = measure([perk]) - measure([])
        assert (change > 0) - (change < 0) == direction


@pytest.mark.parametrize("perk", ["net", "fence"])
def test_a_floor_that_is_there_anyway_spends_no_perk(perk):
    scene = playing(waiting(90), acting(effects.grant, "stasis"), falling_out, parked_ball)
    world, _ = scene([perk])
    effects.end(world, "stasis")
    assert world.modifiers.has_floor


def test_a_count_goes_on_into_the_next_level():
    world = walled(["mitosis"])
    for _ in range(int(PERKS["mitosis"].threshold) - 1):
        shot(world)
    world.begin_level()
    run(world, 1, Command(action=PRESS))
    shot(world)
    assert len(world.life.balls) == 2


def test_perks_stack():
    assert width(["broad", "broad", "needle"]) == 90 + 14 + 14 - 16


def test_an_offer_without_a_plan_is_three_different_perks_that_can_still_stack():
    world = rally(perks=["sticky", "medic"])
    for _ in range(200):
        assert len(set(deck.draw(world)) - {"sticky", "medic"}) == 3


def test_each_family_has_nine_perks_and_two_evolutions_of_them():
    for family in FAMILIES:
        rows = [row for row in RUN_PERKS.values() if row.family == family]
        parents = [name for row in rows for name in row.parents]
        assert (len(rows), len(set(parents))) == (11, 4)
        assert all(RUN_PERKS[name].family == family for name in parents)


def test_a_perk_shows_its_sign_where_it_acted():
    world, events = playing(off_wall)(["follow through"])
    bank, sign = [event for event in events if event.kind in ("charge", "perk")]
    assert (sign.name, sign.x, sign.y) == ("follow through", bank.x, bank.y)
    assert "perk" not in kinds(off_ceiling(world))
