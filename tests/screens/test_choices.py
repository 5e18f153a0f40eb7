from pathlib import Path

import pygame
import pytest

from game.formats.replay import replay_from_code
from game.playthrough.playthrough import Options
from game.rules import acts, offers
from game.rules.content.perks import RUN_PERKS
from game.rules.state import Clear
from game.screens.play import flow
from game.screens.play.perk_cards import perk_card
from game.text import designs
from game.text import perks as words
from game.ui.card_art import CardPainter
from tests.player import Player
from tests.screens.test_screens import (
    check_arrows_reach_every_button,
    check_layout,
    check_no_words_are_cut,
    each_page,
)
from tests.view.runs import EVOLUTIONS, LARGE_BUILD, SIZES, at_offer, offer, playing

GOLDEN = Path(__file__).parent.parent / "golden"
FIRST, PARTNER = RUN_PERKS[EVOLUTIONS[0]].parents


def heard(player):
    return player.app.shell.top.spoken()


def cleared(perks=("spare",), size=(390, 844), lives_lost=1, is_quick=False, **options):
    """At the offer after level 1."""
    player = playing(list(perks), size, **options)
    world = player.world
    world.board.lives_lost, world.life.phase = lives_lost, "won"
    world.board.level_ticks = 1 if is_quick else world.tuning.ticks(acts.QUICK_SECONDS + 1)
    offers.make_offer(world)
    player.until(lambda: player.state["screen"] == "perks", seconds=0.25)
    return player


def at_routes(perks=("spare",), size=(390, 844), number=1):
    player = cleared(perks, size)
    world = player.world
    world.levels *= number
    world.run.clears = [Clear(1, 1, 0, False)] * number
    offer(player, "spare")
    player.tap_id("perk-spare")
    return player


def check_screen(player):
    player.read_the_screen()
    check_layout(player)
    check_no_words_are_cut(player)
    check_arrows_reach_every_button(player)
    page = player.app.shell.top.page
    buttons = [placed.rect for placed in page.placed]
    for image, place in page.decor:
        rect = image.get_bounding_rect().move(place)
        assert not rect or (page.layout.safe.contains(rect) and rect.collidelist(buttons) < 0)


def check_cards_fit(player, cards):
    page = player.app.shell.top.page
    size = next(it.rect.size for it in page.placed if it.button.look == "bare")
    painter = CardPainter(page, size)
    assert [card.title for card in cards if painter.style([card]).window < 20] == []


@pytest.mark.parametrize("size", SIZES)
def test_every_screen_of_a_run_fits_with_a_large_build(size):
    player = cleared([*LARGE_BUILD, FIRST], size, lives_lost=0)
    check_screen(player)
    check_cards_fit(player, [perk_card(player.world, name) for name in RUN_PERKS])
    player.tap_id("build")
    check_layout(player)
    check_cards_fit(player, [perk_card(player.world, name) for name in RUN_PERKS])
    player.tap_id("back")
    player.app.shell.open("next-level", at_routes(LARGE_BUILD, size).app.shell.top.play)
    player = at_routes(LARGE_BUILD, size)
    check_screen(player)
    player.tap_id("route-1")
    player.tap_id("pause")
    check_screen(player)


@pytest.mark.parametrize("size", SIZES)
def test_every_evolution_fits_on_its_screen(size):
    for name in EVOLUTIONS:
        first, second = RUN_PERKS[name].parents
        player = at_offer([first], size)
        offer(player, second)
        player.tap_id(f"perk-{second}")
        assert words.card(RUN_PERKS[name]) in player.state["text"]
        check_screen(player)


def test_a_card_says_its_family_numbers_stacks_and_partner():
    player = at_offer(["spare"])
    offer(player, "spare", FIRST)
    spare = RUN_PERKS["spare"]
    assert f"Spare: Control · 1 of {spare.most} held. {words.card(spare)}" in heard(player)
    assert f"{words.PERKS[FIRST][0]}: Bank · New." in heard(player)
    assert f"Evolves with {words.PERKS[PARTNER][0]}" in heard(player)


def test_a_card_names_no_partner_that_is_locked():
    player = at_offer()
    perks = {name: perk for name, perk in RUN_PERKS.items() if name != PARTNER}
    player.world.setup = player.world.setup._replace(perks=perks)
    offer(player, FIRST)
    assert "Evolves" not in heard(player)


@pytest.mark.parametrize("is_calm", [False, True])
def test_the_partner_of_a_held_perk_evolves_at_once_on_a_screen_that_comes_to_rest(is_calm):
    player, name = at_offer([FIRST]), words.PERKS[EVOLUTIONS[0]][0]
    player.host.prefers_reduced_motion = is_calm
    offer(player, PARTNER)
    assert f"Evolves now into {name}" in heard(player)
    player.tap_id(f"perk-{PARTNER}")
    first_frame = pygame.image.tobytes(player.screen, "RGB")
    player.frames(120)
    assert (player.state["screen"], player.app.resting) == ("evolution", True)
    assert (pygame.image.tobytes(player.screen, "RGB") == first_frame) == is_calm
    player.tap_id("continue")
    assert (player.state["screen"], player.world.perks[-1]) == ("play", EVOLUTIONS[0])


@pytest.mark.parametrize(
    ("lives_lost", "is_quick", "title", "reason", "has_reroll"),
    [
        (1, False, "Choose a perk", "for a reroll", False),
        (0, False, "Choose a perk", "Flawless: a reroll", True),
        (1, True, "Choose a perk", "Quick: a reroll", True),
        (0, True, "Choose 2 perks", "Flawless and quick: a second pick", False),
    ],
)
def test_the_offer_says_what_was_earned_and_why(lives_lost, is_quick, title, reason, has_reroll):
    player = cleared(lives_lost=lives_lost, is_quick=is_quick)
    assert (player.state["text"][0], "reroll" in player.ids) == (title, has_reroll)
    assert reason in heard(player)


def test_a_reroll_is_spent_on_other_cards():
    player = cleared(lives_lost=0)
    before = player.ids[:3]
    player.tap("Reroll (1)")
    assert not set(before) & set(player.ids)
    assert ("reroll" in player.ids, player.host.played[-1][0]) == (False, "reroll")


def test_the_daily_has_no_reroll_and_begins_with_its_rule():
    player = Player("mode=daily")
    assert words.DAILY_RULES[player.world.setup.plan.rule][1] in heard(player)
    assert ("Reroll" in heard(player), "Tier" in heard(player)) == (False, False)


@pytest.mark.parametrize("size", SIZES)
def test_a_double_tap_makes_one_choice(size):
    def double_tap(index):
        player.read_the_screen()
        place, tick = player.centre_of(player.labels[index]), player.world.tick
        for _ in range(2):
            player.tap_at(*place)
            player.frames(6)
        return player.state["screen"], player.world.tick - tick

    player = cleared(size=size, lives_lost=0, is_quick=True)
    player.world.run.rerolls = 2
    offer(player, "twin", "calm", "medic")
    assert (double_tap(-1), player.world.run.rerolls) == (("perks", 1), 1)
    offer(player, "twin", "calm", "medic")
    assert double_tap(1) == ("perks", 1)
    assert double_tap(0) == ("next-level", 1)
    assert (double_tap(0)[0], player.state["phase"]) == ("play", "serve")


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(
    ("number", "names", "place"),
    [
        (1, designs.HAZARDS, "Act 1 · Level 2"),
        (9, designs.BOSSES, "Act 2 · Level 10"),
        (16, designs.HAZARDS, "Sequel · Level 17"),
    ],
)
def test_a_route_shows_its_hazard_and_reward_and_leads_to_its_level(number, names, place, side):
    player = at_routes(number=number)
    route = offers.routes(player.world)[side]
    level, card = (
        offers.level_on(player.world, route),
        player.app.shell.top.page.placed[side].button,
    )
    title = level.name if names is designs.BOSSES else names[route.hazard][0]
    assert (card.label, player.state["text"][1]) == (title, place)
    assert words.REWARDS[route.reward][1] in card.detail
    player.tap_id(f"route-{side + 1}")
    assert (player.state["screen"], player.world.level) == ("play", level)


def test_the_pause_menu_leads_to_what_each_perk_does():
    player = playing(LARGE_BUILD)
    player.tap_id("pause")
    player.tap_id("build")
    read = " ".join(line for page in each_page(player) for line in page.spoken)
    assert [name for name in LARGE_BUILD if words.card(RUN_PERKS[name]) not in read] == []
    player.tap_id("back")
    assert player.state["screen"] == "pause"


def test_a_run_from_before_the_acts_has_its_offer_and_no_routes():
    replay = replay_from_code((GOLDEN / "run-rules-2.replay").read_text())
    player = Player()
    flow.play(player.app.shell, replay.setup, Options())
    number = player.world.number
    player.play_well()
    assert (player.state["screen"], player.world.setup.plan) == ("perks", None)
    assert player.ids[:3] == [f"perk-{name}" for name in player.world.board.offer]
    check_screen(player)
    player.tap(player.labels[0])
    assert (player.state["screen"], player.state["level"]) == ("play", number + 1)


def test_the_demo_chooses_its_perks_and_routes():
    player = Player("mode=run&seed=3&autopilot=1")
    player.until(lambda: player.world.number == 2, seconds=0.25)
    assert (len(player.world.perks) > 2, len(player.world.run.routes)) == (True, 1)
