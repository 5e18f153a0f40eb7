import pygame
import pytest

from game.rules.content.bricks import BRICK_KINDS
from game.rules.content.power_ups import POWER_UPS
from game.rules.effects import grant
from game.rules.level import Brick
from game.view.bricks.brick_art import brick_picture
from game.view.theme import PALETTES
from tests.player import Player
from tests.view.test_drawing import Twin

SIDEWAYS = [(568, 320), (667, 375), (844, 390), (844, 340), (932, 430), (1180, 820)]


def side_on(field, link="", size=(844, 390)):
    player = Player(link, size, touch=True)
    player.app.shell.choose({"field": field})
    player.frames()
    return player


@pytest.mark.parametrize("size", SIDEWAYS)
def test_a_touch_screen_held_sideways_gives_the_field_over_half_and_the_thumb_room(size):
    state = Player(size=size, touch=True).state
    field = state["field"]
    assert state["paddle_edge"] == "right"
    assert field["width"] * field["height"] > size[0] * size[1] / 2
    assert size[0] - field["x"] - field["width"] >= 70


def test_other_screens_are_upright_until_the_player_chooses():
    assert Player(touch=True).state["paddle_edge"] == "bottom"
    player, edges = Player(size=(1440, 900)), []
    player.tap("Pause", "Settings")
    for _ in range(4):
        edges.append(player.state["paddle_edge"])
        player.tap("Field")
    assert edges == ["bottom", "bottom", "left", "right"]
    assert side_on("upright").state["paddle_edge"] == "bottom"


@pytest.mark.parametrize("size", [(844, 390), (390, 844)])
@pytest.mark.parametrize("field", ["left", "right"])
def test_only_the_camera_turns(field, size):
    players = [side_on(it, "mode=run&seed=5&autopilot=1", size) for it in ("upright", field)]
    for player in players:
        player.frames(100, seconds=0.1)
    upright, turned = [player.state for player in players]
    assert (turned["paddle_edge"], turned["digest"]) == (field, upright["digest"])
    screen, world, grid = players[1].screen, players[1].world, players[1].world.arena.grid
    solid = [grid.centre(cell) for cell, hits in enumerate(world.board.health) if hits]
    lit = [max(screen.get_at(players[1].on_field(x + 6, y))[:3]) > 150 for x, y in solid]
    assert sum(lit) > 0.8 * len(solid) > 10


@pytest.mark.parametrize("field", ["left", "right"])
def test_changed_rectangles_give_the_pixels_of_a_full_redraw(field):
    player = side_on(field, "mode=run&seed=5&autopilot=1", (568, 320))
    twin = Twin(player)
    player.press(pygame.K_d)
    for name in POWER_UPS:
        grant(player.world, name)
        player.frames(25, seconds=1 / 24)
    assert twin.partial_frames > 290


def test_a_brick_on_end_keeps_its_icon_upright():
    Player()
    brick = Brick(BRICK_KINDS["plain"], "b", "life")
    middles = []
    for size in ((56, 40), (40, 56)):
        image = brick_picture(brick, PALETTES[1], size)
        middle = image.subsurface(image.get_rect().inflate(20 - size[0], 20 - size[1]))
        middles.append(pygame.mask.from_threshold(middle, "black", (100, 100, 100)))
    assert middles[0].overlap_area(middles[1], (0, 0)) > 0.95 * middles[0].count() > 100


def test_a_turn_pauses_a_rally_and_an_address_bar_does_not():
    player = Player(touch=True)
    player.resize((844, 390))
    assert player.state["screen"] == "play"  # no ball is at stake
    player.press(pygame.K_SPACE)
    player.resize((844, 334))
    assert player.state["screen"] == "play"
    player.resize((390, 844))
    assert player.state["screen"] == "pause"
