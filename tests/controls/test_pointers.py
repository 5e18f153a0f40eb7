import pygame
import pytest

from tests.player import Player

DOWN, MOVE, UP = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP


def paddle_after(player, frames=10):
    player.frames(frames)
    return player.state["paddle"]["x"]


def test_the_paddle_moves_in_the_frame_of_the_touch_and_a_lift_serves():
    player = Player()
    player.finger(DOWN, *player.on_field(100, 700))
    assert player.state["paddle"]["x"] < 200
    assert (paddle_after(player), player.state["phase"]) == (pytest.approx(100, abs=0.5), "serve")
    player.finger(UP, *player.on_field(100, 700))
    assert player.state["phase"] == "rally"


def test_a_relative_drag_goes_on_from_where_the_paddle_is():
    player = Player()
    player.tap("Pause", "Settings", "Drag", "Back", "Resume")
    player.finger(DOWN, *player.on_field(20))
    assert paddle_after(player) == 200
    player.finger(MOVE, *player.on_field(70))
    assert paddle_after(player) == pytest.approx(265, abs=0.5)


def test_a_second_finger_does_not_take_the_paddle_but_can_pause():
    player = Player()
    player.finger(DOWN, *player.on_field(100))
    player.finger(DOWN, *player.on_field(300), number=1)
    assert paddle_after(player) == pytest.approx(100, abs=0.5)
    pause = player.state["buttons"][0]
    for kind in (DOWN, UP):
        player.finger(kind, pause["x"] + 5, pause["y"] + 5, number=2)
    assert player.state["screen"] == "pause"


def test_the_mouse_steers_without_a_button_and_a_click_serves():
    player = Player(size=(1440, 900))
    position = player.on_field(320)
    player.send(pygame.MOUSEMOTION, pos=position)
    assert paddle_after(player) == pytest.approx(320, abs=0.5)
    player.send(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
    assert player.state["phase"] == "rally"


def test_a_drag_serves_only_once_there_has_been_a_true_tap():
    def drag_and_lift():
        for kind, x in ((DOWN, 100), (MOVE, 300), (MOVE, 100), (UP, 100)):
            player.finger(kind, *player.on_field(x))
        return player.state["phase"]

    player = Player()
    assert drag_and_lift() == drag_and_lift() == "serve"
    player.tap("Pause", "Resume")
    assert drag_and_lift() == "rally"


def test_the_cursor_hides_in_a_rally_but_not_over_the_pause_button():
    player = Player(size=(1440, 900))
    assert not player.host.needs.hides_cursor
    player.press(pygame.K_SPACE)
    assert player.host.needs.hides_cursor
    player.send(pygame.MOUSEMOTION, pos=player.centre_of("Pause"))
    assert not player.host.needs.hides_cursor
    player.send(pygame.MOUSEMOTION, pos=player.on_field(200))
    player.press(pygame.K_p)
    assert not player.host.needs.hides_cursor
