"""A game under another language: what changes at once, and what a mirrored one leaves alone."""

import pygame
import pytest

from game.screens.play.perk_cards import joining_build
from game.ui.mirror import Mirror
from game.view.paint import rects_of
from tests.player import Player
from tests.rules.worlds import campaign_levels
from tests.view import runs


def pixels(player):
    return pygame.image.tobytes(player.screen, "RGB")


def place_of(player, name):
    box = player.state["buttons"][player.ids.index(name)]
    return pygame.Rect(box["x"], box["y"], box["width"], box["height"])


@pytest.mark.parametrize("size", [(320, 568), (1440, 900)])
def test_the_pause_leads_to_another_language_and_the_game_is_as_if_begun_in_it(size):
    def game(language, *ids):
        player = Player(f"mode=campaign&seed=1&lang={language}", size)
        player.app.shell.choose({"reduced motion": "on"})
        player.tap_id("pause", *ids)
        while player.state["screen"] != "pause":
            player.app.shell.pop()
        player.tap_id("resume")
        return pixels(player)

    english, german = game("en"), game("de")
    assert game("en", "language", "language-de") == german != english


def test_arabic_mirrors_the_pause_but_not_the_field_or_its_instruments():
    places = []
    for language in ("en", "ar"):
        player = Player(f"mode=campaign&lang={language}", (844, 390), touch=True)
        places.append((player.state["field"], place_of(player, "pause")))
        player.tap_id("pause")
        is_first_on_the_left = place_of(player, "restart").x < place_of(player, "settings").x
        assert is_first_on_the_left == (language == "en")
    assert places[0] == places[1]


def test_in_arabic_the_editors_board_changes_sides_and_keeps_its_columns():
    player = Player("lang=ar", (844, 390))
    player.app.shell.open("editor")
    player.frames()
    field = player.state["field"]
    assert field["x"] > place_of(player, "erase").right
    player.read_the_screen()
    player.tap_at(field["x"] + 3, field["y"] + 3)
    assert player.app.shell.top.draft.level.cells[0]


def test_in_arabic_a_move_to_the_left_is_still_on_the_left():
    player = Player("lang=ar")
    player.app.shell.open("editor", campaign_levels()[0])
    player.tap_id("script", "add-move")
    assert place_of(player, "left").x < place_of(player, "right").x


def test_on_a_mirrored_page_a_new_perk_lands_on_its_own_badge():
    player = runs.at_offer(runs.LARGE_BUILD[:4])
    shell, button, offsets = player.app.shell, pygame.Rect(20, 400, 200, 46), []
    for mirror in (Mirror(shell.layout, False), Mirror(shell.layout, True)):
        landing, _ = joining_build(shell, player.world, runs.LARGE_BUILD[3], button, mirror)
        (badge,) = rects_of(landing.sprites(1, mirror))
        offsets.append(badge.x - mirror.rect(button).x)
    assert offsets[0] == pytest.approx(offsets[1], abs=1)
