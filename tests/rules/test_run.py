"""The course of a Run: offers, routes, rewards, the victory and the sequel."""

import pytest

from game.chance import Chance
from game.formats.recorded_game import Game
from game.formats.replay import replay_from_code
from game.formats.shapes import parse_json, to_json
from game.rules import acts, deck, offers
from game.rules.acts import ACT_LEVELS, RUN_LEVELS
from game.rules.commands import PRESS, REROLL, Command
from game.rules.content import modes
from game.rules.content.daily_rules import DAILY_RULES
from game.rules.content.paddles import PADDLES
from game.rules.content.perks import FAMILIES, RUN_PERKS
from game.rules.content.styles import Style
from game.rules.content.tiers import TIERS
from game.rules.world import World
from tests.golden.courses import checksum_of_course
from tests.golden.record import golden
from tests.rules.worlds import choose, cleared, climb, kinds, run, win_level


def new_run(seed=1, *gifts, **choices):
    setup = modes.run(seed, Style(), **choices)
    return World(setup._replace(plan=setup.plan._replace(gifts=gifts or setup.plan.gifts)))


def on_route_to(reward):
    """The second level of the first Run that has this reward for it."""
    seed, index = next(
        (seed, index)
        for seed in range(99)
        for index, route in enumerate(modes.run(seed, Style()).routes(2))
        if route.reward == reward
    )
    return climb(new_run(seed), 2, index)


def test_a_perk_comes_before_the_first_serve_and_acts_on_that_level():
    world = new_run()
    run(world, 50, Command(action=PRESS))
    assert (world.in_play, world.over, world.board.clock) == (False, False, 0)
    world.board.offer[1] = "net"
    choose(world, 1)
    assert (world.in_play, world.number, world.perks[-1]) == (True, 1, "net")
    assert world.modifiers.has_floor


@pytest.mark.parametrize("paddle", PADDLES.values(), ids=PADDLES)
def test_a_paddle_brings_its_perk_even_if_locked_and_fires_its_special(paddle):
    world = climb(new_run(paddle=paddle.id, locked=[paddle.perk]), 1)
    run(world, 1, Command(action=PRESS))
    world.meter = world.tuning.meter_size
    fired = [it.name for it in run(world, 1, Command(action=PRESS)) if it.kind == "special"]
    assert (world.perks[0], fired) == (paddle.perk, [paddle.special])
    assert RUN_PERKS[paddle.perk].family == paddle.family


def test_every_fifth_level_is_a_boss_and_the_fifteenth_wins():
    world = climb(new_run(), RUN_LEVELS)
    bosses = [number for number, level in enumerate(world.levels, 1) if level.has_boss]
    assert bosses == [ACT_LEVELS, 2 * ACT_LEVELS, RUN_LEVELS]
    assert len({level.name for level in world.levels}) == RUN_LEVELS
    assert not acts.has_won_run(world)
    win_level(world)
    assert (acts.is_at_summit(world), world.over) == (True, False)
    climb(world, RUN_LEVELS + 1)
    assert (acts.is_at_summit(world), acts.has_won_run(world)) == (False, True)


def test_the_sequel_outruns_the_top_speed_and_gives_no_lives():
    world = climb(new_run(), 40)
    assert world.speed > 2 * world.tuning.top_speed
    rewards = [route.reward for n in range(RUN_LEVELS, 99) for route in world.setup.routes(n)]
    assert "life" not in rewards


def test_perks_rest_with_the_paddle_and_wake_with_it():
    world = climb(new_run(1, "gunner", "turret"), 1)
    world.lives = 99
    run(world, 1, Command(action=PRESS))
    world.run.still_ticks = world.tuning.ticks(acts.REST_SECONDS - 1)
    assert "shot" in kinds(run(world, 121))
    assert "perk" not in kinds(run(world, 60))
    assert "shot" in kinds(run(world, 60, Command(push=1)))


def test_the_sequel_gives_each_life_less_time_until_there_is_none():
    world = climb(new_run(), RUN_LEVELS)
    assert acts.seconds_left(world) is None
    first = acts.seconds_left(climb(world, RUN_LEVELS + 1))
    assert first > acts.seconds_left(climb(world, RUN_LEVELS + 2)) > 0
    climb(world, 50)
    assert "lost" in kinds(run(world, 2 * world.lives, Command(action=PRESS)))


@pytest.mark.parametrize("index", [0, 1])
def test_the_level_on_a_route_is_the_one_that_follows(index):
    world = cleared(climb(new_run(), 1))
    assert offers.routes(world) == []  # the perk comes first
    choose(world)
    first, second = routes = offers.routes(world)
    assert all(mine != other for mine, other in zip(first, second, strict=True))
    shown = offers.level_on(world, routes[index])
    assert (choose(world, 2), world.number) == ([], 1)
    choose(world, index)
    assert (world.level, acts.route_taken(world)) == (shown, routes[index])


@pytest.mark.parametrize(
    ("is_quick", "is_flawless", "picks", "rerolls"),
    [(False, False, 1, 0), (True, False, 1, 1), (False, True, 1, 1), (True, True, 2, 0)],
)
def test_a_good_clear_earns_a_reroll_or_a_second_pick(is_quick, is_flawless, picks, rerolls):
    world = cleared(climb(new_run(), 1), is_quick=is_quick, is_flawless=is_flawless)
    assert (world.run.picks, world.run.rerolls) == (picks, rerolls)
    offer = world.board.offer[:]
    choose(world)
    assert world.board.offer == (offer[1:] if picks == 2 else [])


def test_a_reroll_brings_three_others_and_is_spent():
    world = new_run()
    before = world.board.offer[:]
    assert (choose(world, REROLL), world.board.offer) == ([], before)
    world.run.rerolls = 3
    assert kinds(choose(world, REROLL)) == ["reroll"]
    assert (len({*before, *world.board.offer}), world.run.rerolls) == (6, 2)


def test_each_reward_is_given():
    world = on_route_to("life")
    lives = world.lives
    assert cleared(world).lives == lives + 1
    assert cleared(on_route_to("pick")).run.picks == 2
    world = on_route_to("meter")
    world.tuning = world.tuning._replace(meter_size=1000)
    assert cleared(world).has_special
    world = on_route_to("points")
    before = world.score
    earned = [event.value for event in win_level(world) if event.kind == "prize"][-1]
    assert world.score - before == 2 * earned > 0
    for family in FAMILIES:
        offer = cleared(on_route_to(family)).board.offer
        assert [RUN_PERKS[name].family for name in offer] == [family] * 3


@pytest.mark.parametrize(
    "perk", [it for it in RUN_PERKS.values() if it.parents], ids=lambda it: it.id
)
def test_two_parents_evolve_once(perk):
    first, second = perk.parents
    world = new_run(1, first)
    world.board.offer, world.run.picks = [second, first], 2
    assert deck.evolution_with(world, second) == perk
    assert [it.name for it in choose(world) + choose(world) if it.kind == "evolve"] == [perk.id]
    assert world.perks == [first, second, perk.id, first]
    assert (
        perk.id
        not in new_run(
            locked=[second], paddle="warden" if second != "broad" else "tesla"
        ).setup.perks
    )


def test_nothing_is_offered_that_is_locked_full_or_of_no_use():
    locked, offered = ["hustler", "sparks"], set()
    for seed in range(400):
        offered |= set(new_run(seed, "heavy", locked=locked).board.offer)
    useful = {row.id for row in RUN_PERKS.values() if not (row.needs or row.parents)}
    assert offered == useful - {"heavy", *locked}
    assert any("fork" in new_run(seed, "arc").board.offer for seed in range(99))


def test_each_tier_is_faster_and_thicker():
    worlds = [climb(new_run(tier=tier), 3) for tier in TIERS]
    for easier, harder in zip(worlds, worlds[1:], strict=False):  # noqa: RUF007
        assert harder.tuning.top_speed > easier.tuning.top_speed
    assert sum(worlds[-1].level.health) > sum(worlds[0].level.health)


def daily_as_played(day, chance):
    world, seen = World(modes.daily(day)), []
    while not world.over:
        seen += [world.board.offer[:]]
        choose(world, REROLL)
        while world.board.offer:
            name = world.board.offer[index := chance.below(len(world.board.offer))]
            assert world.perks.count(name) < RUN_PERKS[name].most
            choose(world, index)
        seen += offers.routes(world)
        choose(world, chance.below(2))
        cleared(world, is_quick=chance.happens(0.5), is_flawless=chance.happens(0.5))
    assert acts.is_at_summit(world)
    return seen


@pytest.mark.parametrize("day", range(20_800, 20_800 + len(DAILY_RULES)))
def test_a_daily_offers_the_same_whatever_is_picked_and_ends_with_its_win(day):
    seen = daily_as_played(day, Chance(1))
    assert seen == daily_as_played(day, Chance(2))
    assert [len(it) for it in seen if isinstance(it, list)] == [3] * RUN_LEVELS


def test_every_rule_of_the_day_comes_round_and_changes_the_game():
    setups = [modes.daily(day) for day in range(len(DAILY_RULES))]
    assert sorted(setup.plan.rule for setup in setups) == sorted(DAILY_RULES)
    for setup in setups:
        plain = modes.run(setup.seed, Style(), paddle=setup.plan.paddle)
        assert (setup.tuning, setup.plan[3:]) != (plain.tuning, plain.plan[3:])
        assert setup.tuning == setup.tuning.limited()


def test_a_save_opens_after_a_perk_has_shortened_what_was_charging():
    game = Game(modes.run(1, Style()))
    world = climb(game.world, 1)
    world.life.help_charge = world.tuning.ticks(world.tuning.help_seconds)
    cleared(world).board.offer[0] = "gathering storm"
    choose(world)
    assert Game.from_record(parse_json(to_json(game.to_record()))).world.is_choosing


def test_the_course_of_a_stored_run_never_changes():
    stored = golden("courses.json")
    assert len(stored) == 4
    for code, checksum in stored.items():
        assert checksum_of_course(replay_from_code(code).setup) == checksum
