"""Menus run from the right in Arabic, and the field does not."""

import pygame
import pytest

from game.screens.progress.flourish import Cue
from game.text import catalogue
from game.ui.mirror import Mirror
from game.ui.widgets import Page
from game.view.icons import icon
from game.view.paint import blank, rects_of
from game.view.theme import CYAN
from tests.player import Player

BACKWARDS = catalogue.ENGLISH._replace(tag="ar")  # the same words, so the same sizes


def at(route, size=(320, 568)):
    player = Player(size=size, touch=True)
    player.app.shell.open(route)
    player.frames()
    return player


def turn_round(player):
    catalogue.use(BACKWARDS)
    player.app.shell.reword()


def places(player):
    sides = "x", "y", "width", "height"
    return {it["id"]: pygame.Rect([it[side] for side in sides]) for it in player.state["buttons"]}


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


@pytest.mark.parametrize("size", [(320, 568), (844, 390)])
@pytest.mark.parametrize("route", ["settings", "help", "campaign", "collection", "daily"])
def test_every_button_changes_sides(route, size):
    player = at(route, size)
    before = places(player)
    turn_round(player)
    assert places(player) == {it: at.move_to(right=size[0] - at.x) for it, at in before.items()}


@pytest.mark.parametrize("route", ["help", "campaign"])
def test_what_is_on_a_button_goes_with_it_even_if_painted_later(route):
    player = at(route)
    screen = player.app.shell.top

    def drawn():
        screen.widgets()
        while screen.catch_up():
            pass
        return [tuple(it) for it in rects_of(screen.widgets())]

    before = drawn()
    turn_round(player)
    assert drawn() == [(320 - x - width, y, width, height) for x, y, width, height in before]


def test_taps_arrows_and_tab_go_the_way_that_they_look():
    player = at("help")
    turn_round(player)
    screen = player.app.shell.top
    player.tap_id("bricks")
    assert screen.section == "bricks"
    screen.focus = [it.button.id for it in screen.page.placed].index("bricks")
    marked = []
    for key in (pygame.K_LEFT, pygame.K_TAB, pygame.K_RIGHT):
        player.press(key)
        marked.append(screen.page.placed[screen.focus].button.id)
    assert marked == ["things", "drops", "things"]
    assert places(player)["drops"].x < places(player)["things"].x


def test_the_field_and_its_pause_button_stay_where_they_are():
    player = Player(size=(844, 390), touch=True)
    before = player.state["field"], places(player)
    turn_round(player)
    assert (player.state["field"], places(player)) == before


def test_the_titles_menu_keeps_its_places_round_a_side_on_field():
    player = at("title", (844, 390))
    before = places(player)
    turn_round(player)
    assert all(abs(it.x - before[name].x) <= 1 for name, it in places(player).items())


@pytest.mark.parametrize(("name", "flips"), [("left", True), ("undo", True), ("play", False)])
def test_only_an_icon_that_means_a_direction_is_flipped(name, flips):
    shell = Player().app.shell
    page = Page(shell.layout, shell.lettering, is_mirrored=True)
    expected = pygame.transform.flip(icon(name, page.px(20), CYAN), flips, False)
    assert pixels(page.icon(name, 20, CYAN)) == pixels(expected)


def test_a_counted_number_moves_as_a_whole():
    mirror, digit = Mirror(Player(size=(320, 568)).app.shell.layout, True), blank(10, 10, CYAN)
    count = Cue(0, 1, lambda _: [(digit, (0, 0)), (digit, (10, 0))], is_number=True)
    assert [x for _, (x, _) in count.sprites(1, mirror)] == [300, 310]
