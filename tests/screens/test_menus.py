"""The title, the map's path and the lists' pictures."""

import pygame
import pytest

from game.screens.menus import title_tiles
from game.screens.progress.entries import entry_height
from game.text import menus as words
from game.view.logo import logo
from game.view.paint import rects_of
from tests.saves.editions import publish_levels
from tests.screens.test_campaign import cards, having_won
from tests.screens.test_notices import notice_box, rect_of
from tests.screens.test_screens import (
    SIZES,
    at_title,
    check_arrows_reach_every_button,
    check_layout,
)


@pytest.mark.parametrize("size", [*SIZES, (390, 664), (375, 740)])
@pytest.mark.parametrize("touch", [False, True])
def test_the_titles_buttons_fit_and_the_paddle_is_in_sight_or_wholly_shaded(size, touch):
    player = at_title(size, touch=touch)
    check_layout(player)
    paddle = player.on_field(200, player.world.paddle.y)
    is_squeezed = size == (568, 320) and not touch  # the field is narrower than the first button
    shades = rects_of(player.app.shell.top.page.backing)
    is_shaded = any(it.collidepoint(paddle) and it.width == size[0] for it in shades)
    is_covered = any(rect_of(it).collidepoint(paddle) for it in player.state["buttons"])
    assert is_squeezed or is_shaded or not is_covered


def test_with_reduced_motion_the_title_stands_still_and_rests():
    player = at_title()
    player.host.prefers_reduced_motion = True
    tick = player.world.tick
    player.until(lambda: player.app.resting, most=120)
    assert player.world.tick == tick


def test_the_titles_game_shouts_nothing():
    view = at_title().app.shell.top.view
    view.callouts.fever(2)
    assert view.effects.words.sprites(0) == []


def test_the_first_world_has_no_way_back_and_the_mark_stays_on_the_way_on():
    player = at_title()
    player.tap("Campaign")
    screen = player.app.shell.top
    names = [it.button.id for it in screen.page.placed]
    assert "previous-page" not in names
    screen.focus = names.index("next-page")
    screen.key("confirm")
    assert screen.page.placed[screen.focus].button.id == "next-page"
    player.tap_id("previous-page")
    assert screen.position == 0


@pytest.mark.parametrize("size", SIZES)
def test_every_feats_words_fit_its_plate(size):
    shell = at_title(size).app.shell
    shell.open("feats")
    page = shell.top.page
    plate = next(it.rect for it in page.placed if it.button.look == "art")
    heights = [entry_height(page, it, plate.width) for it in shell.top.entries()]
    assert max(heights) <= plate.height + page.px(2)  # of its margins


def test_the_campaigns_tile_counts_the_stars(monkeypatch):
    figures, paint = {}, title_tiles._paint_tile

    def noting(page, mode, about, achieved, size):
        figures[mode.id] = achieved[1]
        return paint(page, mode, about, achieved, size)

    monkeypatch.setattr(title_tiles, "_paint_tile", noting)
    having_won(7, stars=3)
    assert figures == {"campaign": "21", "run": "0 / 8", "daily": "0", "cabinet": "0"}


@pytest.mark.parametrize("title", ["Carom", "Q", "Brick Wizard of Oz", "W" * 90, " ", "名前"])
def test_any_title_has_a_logo_that_fits(title):
    lettering = at_title().app.shell.lettering
    image = logo(title, (300, 90), lettering)
    assert pygame.Rect(0, 0, 300, 90).contains(image.get_rect())
    assert bool(image.get_bounding_rect()) == bool(title.strip())


@pytest.mark.parametrize("count", [1, 2, 3, 5, 7, 11, 12])
@pytest.mark.parametrize("last", ["r", "r$"])
def test_a_world_of_any_length_fits_and_keys_reach_every_stop(monkeypatch, count, last):
    levels = [(f"Level {n}", 1, "g") for n in range(1, count)]
    publish_levels(monkeypatch, [*levels, ("Last", 1, last)])
    player = having_won()
    player.tap("Campaign")
    for size in SIZES:
        player.resize(size)
        assert len(cards(player)) == count
        check_layout(player)
        check_arrows_reach_every_button(player)


def test_only_the_first_locked_stop_says_why():
    player = having_won(3)
    player.tap("Campaign")
    assert [(it.id, it.detail) for it in cards(player) if it.detail] == [
        ("level-5", "Clear level 4")
    ]


def test_the_maps_pictures_follow_its_first_frame_and_then_it_rests():
    player = having_won(3)
    player.tap("Campaign")
    screen = player.app.shell.top

    def blanks():
        return sum(image.get_size() == (1, 1) for image, _ in screen.widgets())

    assert blanks() >= len(cards(player))
    player.until(lambda: not screen.animated, most=60)
    assert blanks() == 0


@pytest.mark.parametrize("size", [(320, 568), (390, 844)])
def test_a_notice_goes_over_the_heading_of_the_settings(size):
    player = at_title(size, touch=True)
    player.tap("Play", "Pause", "Settings", "Difficulty")
    heading, corner = player.app.shell.top.page.decor[0]
    assert notice_box(player).colliderect(heading.get_rect(topleft=corner))


def test_a_perks_details_paint_its_card_and_then_rest():
    player = at_title((390, 844))
    player.app.shell.open("perk-details", "comet")
    player.frames(5)
    screen = player.app.shell.top
    place, corner = screen.page.decor[0]
    images = [image for image, at in screen.widgets() if at == corner]
    assert any(image.get_at(place.get_rect().center).a for image in images)
    assert not screen.animated


def test_an_empty_library_invites_and_a_filled_one_does_not():
    player = at_title()
    player.tap("My Levels")
    assert words.NO_LEVELS() in player.state["text"]
    player.open_file("pack.txt", b"Level: One\nr\nLevel: Two\ng\n")
    player.tap("Back")
    assert player.state["screen"] == "levels"
    assert words.NO_LEVELS() not in player.state["text"]
