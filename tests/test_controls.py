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


def test_a_press_is_held_until_a_tick_takes_it():
    player = Player("mode=cabinet")
    player.host.events.append(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0))
    player.frames(seconds=0.001)
    assert player.state["phase"] == "serve"
    player.frames()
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


def test_keys_steer_and_none_stays_held_after_an_interruption():
    player = Player()
    player.send(pygame.KEYDOWN, key=pygame.K_LEFT, mod=0)
    assert paddle_after(player, 5) == pytest.approx(140)
    player.send(pygame.WINDOWFOCUSLOST)
    player.press(pygame.K_RETURN)
    assert (paddle_after(player), player.state["screen"]) == (pytest.approx(140), "play")


def test_a_gamepad_steers_serves_and_walks_the_menus():
    player = Player()

    def press(*buttons):
        for button in buttons:
            player.send(pygame.CONTROLLERBUTTONDOWN, button=button)
            player.send(pygame.CONTROLLERBUTTONUP, button=button)

    player.send(pygame.CONTROLLERAXISMOTION, axis=0, value=16384)
    assert paddle_after(player, 5) == pytest.approx(230)
    press(pygame.CONTROLLER_BUTTON_A)
    assert player.state["phase"] == "rally"
    press(pygame.CONTROLLER_BUTTON_START, *[pygame.CONTROLLER_BUTTON_DPAD_DOWN] * 2)
    press(pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_A)
    assert player.state["screen"] == "settings"
    press(pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_B)
    assert player.state["screen"] == "play"
