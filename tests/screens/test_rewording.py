"""A change of language reaches every screen that is open."""

import pygame
import pytest

from game import text
from game.rules.content.perks import RUN_PERKS
from game.ui.button import Answer
from tests.player import Player


def picture(player):
    player.frames(30, seconds=0.1)
    return pygame.image.tobytes(player.screen, "RGB")


def opened(link, route):
    player = Player(link, size=(320, 568), touch=True)
    player.app.shell.choose({"reduced motion": "on"})
    player.app.shell.open(*route)
    return player


@pytest.mark.parametrize(
    "route",
    [["title"], ["help"], ["feats"], ["campaign"], ["perk-details", next(iter(RUN_PERKS))]],
    ids=lambda route: route[0],
)
def test_a_screen_under_the_picker_looks_as_if_it_had_opened_in_the_new_language(route):
    player = opened("", route)
    english = picture(player)
    player.app.shell.open("language")
    player.tap_id("language-de", "back")
    changed = picture(player)
    assert english != changed == picture(opened("lang=de", route))


def test_an_open_question_follows_the_language():
    player = Player()
    player.app.shell.ask(text.RESTART, text.ABANDON_RUN, Answer("over", text.START_OVER, print))
    english = player.state["text"]
    player.app.shell.language.choose("de")
    assert english != player.state["text"] == [text.RESTART(), text.ABANDON_RUN()]
    assert player.labels == [text.START_OVER(), text.CANCEL()]


@pytest.mark.parametrize("route", ["title", "settings"])
def test_a_globe_with_the_languages_own_name_leads_to_the_picker(route):
    player = opened("lang=de", [route])
    assert "globe" in [it.button.icon for it in player.app.shell.top.page.placed]
    player.tap("Deutsch")
    assert player.state["screen"] == "language"
