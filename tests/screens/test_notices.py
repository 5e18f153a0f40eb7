"""What the game tells the player, and where."""

import pygame
import pytest

from game.view.paint import rects_of
from tests.player import Player
from tests.saves.visits import leave, mid_rally

SIZES = [(320, 568), (390, 844), (568, 320), (844, 390), (1440, 900)]


def notice_box(player):
    shell = player.app.shell
    image, corner = shell.notice.sprites(shell.top)[1]  # after its shadow
    box = image.get_rect(topleft=corner)
    assert shell.layout.screen.contains(box)
    return box


def rect_of(box):
    return pygame.Rect([box[side] for side in ("x", "y", "width", "height")])


@pytest.mark.parametrize("size", SIZES)
def test_a_notice_covers_no_setting(size):
    player = Player(size=size, touch=True)
    player.tap("Pause", "Settings", "Difficulty")
    assert "next game" in player.state["notice"]
    buttons = [rect_of(it) for it in player.state["buttons"] if it["id"] != "language"]
    assert notice_box(player).collidelist(buttons) == -1


@pytest.mark.parametrize("route", ["settings", "records", "campaign", "run-start", "help"])
@pytest.mark.parametrize("words", ["Saved", "New in the collection: Medic perk and Sniper perk."])
def test_a_notice_covers_all_of_a_heading_or_none_of_it(route, words):
    player = Player(size=(320, 568), touch=True)
    shell = player.app.shell
    shell.open(route)
    shell.notify(words)
    box = notice_box(player)
    heading = [it for it in rects_of(shell.top.page.decor) if it.bottom < 60 and it.width > 1]
    assert heading
    assert all(box.contains(it) or not box.colliderect(it) for it in heading)


@pytest.mark.parametrize("size", SIZES)
def test_a_notice_covers_neither_cabinets_bricks_nor_the_paddle(size):
    player = Player("mode=cabinet", size, touch=True)
    player.press(pygame.K_b)
    box = notice_box(player)
    points = [player.on_field(x, y) for x in range(0, 401, 10) for y in (0, 40, 79, 560)]
    assert not any(map(box.collidepoint, points))


def test_m_says_what_it_did_on_any_screen():
    player = Player()
    player.press(pygame.K_m)
    assert player.state["notice"] == "Sound off"
    player.tap("Pause")
    player.press(pygame.K_m)
    assert player.state["notice"] == "Sound on"


def black_box_header(player):
    player.read_the_screen()
    player.press(pygame.K_b)
    return player.host.files.pop("carom-black-box.txt").splitlines()[0]


def test_b_saves_on_the_results_and_in_a_replay_up_to_the_tick_on_screen():
    player = Player("mode=cabinet&seed=7")
    player.play_badly()
    assert player.state["screen"] == "results"
    assert black_box_header(player).endswith(f"the 400 ticks up to tick {player.world.tick}")
    player.tap("Watch replay")
    player.frames(30)
    player.press(pygame.K_p)
    tick = player.world.tick
    assert black_box_header(player).endswith(f"the {tick} ticks up to tick {tick}")


def test_the_black_box_of_a_resumed_game_claims_no_earlier_tick():
    player = Player(storage=leave(mid_rally("mode=cabinet")))
    player.tap("Continue", "Pause")
    assert player.world.tick > 0
    assert "the 0 ticks" in black_box_header(player)


def test_a_screen_reader_hears_each_record_once():
    player = Player()
    player.tap("Pause", "Menu", "Records")
    assert "Longest combo: Nothing yet" in player.state["text"]
    assert player.host.spoken[-1].count("Longest combo: Nothing yet") == 1


def test_settings_say_that_cabinet_ignores_them():
    player = Player("mode=cabinet")
    player.tap("Pause", "Settings", "Difficulty")
    assert any(line.startswith("Cabinet and the Daily ignore") for line in player.state["text"])
    assert player.state["notice"] == "Cabinet ignores this setting."


@pytest.mark.parametrize("way", ["Settings", "Help"])
def test_the_credits_name_the_lgpl_and_lead_to_the_licences(way):
    player = Player()
    player.tap("Pause", "Menu", way, "Credits", "Licences and source")
    assert any("pygame-ce" in line and "LGPL" in line for line in player.state["text"])
    assert player.host.calls[-1] == "show_notices"


@pytest.mark.parametrize("size", SIZES)
def test_a_notice_on_an_offer_is_a_strip_above_the_cards(size):
    player = Player("mode=run", size, touch=True)
    player.app.shell.notify("New in the collection: Medic perk.")
    cards = [rect_of(it) for it in player.state["buttons"] if it["id"].startswith("perk-")]
    assert notice_box(player).bottom <= min(card.top for card in cards)
