import pygame
import pytest

from tests.player import Player


def lean(player, share, axis=0, pad=0):
    value = round(share * 32767)
    player.send(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)


def paddle_after(player, frames=10):
    player.frames(frames)
    return player.state["paddle"]["x"]


def test_a_gamepad_steers_serves_and_walks_the_menus():
    player = Player()

    def press(*buttons):
        for button in buttons:
            player.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
            player.send(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)

    lean(player, 0.65)
    assert paddle_after(player, 5) == pytest.approx(230)
    press(pygame.CONTROLLER_BUTTON_A)
    assert player.state["phase"] == "rally"
    press(pygame.CONTROLLER_BUTTON_START, *[pygame.CONTROLLER_BUTTON_DPAD_DOWN] * 2)
    press(pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_A)
    assert player.state["screen"] == "settings"
    press(pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_B)
    assert player.state["screen"] == "play"


def test_a_worn_stick_moves_nothing_before_or_after_use():
    player = Player()
    lean(player, 0.2)
    assert paddle_after(player, 60) == 200
    lean(player, -1)
    lean(player, 0.25)
    assert paddle_after(player, 60) == pytest.approx(190)


def test_the_device_that_last_moved_steers():
    player = Player()
    lean(player, 0.5)
    player.send(pygame.MOUSEMOTION, pos=player.on_field(100))
    lean(player, 0.55)  # a tremble
    assert paddle_after(player) == pytest.approx(100, abs=0.5)
    lean(player, 1)
    assert paddle_after(player) == pytest.approx(210, abs=0.5)
    player.finger(pygame.FINGERDOWN, *player.on_field(300))
    assert paddle_after(player) == pytest.approx(300, abs=0.5)
    player.key(pygame.KEYDOWN, pygame.K_LEFT)
    assert paddle_after(player) < 270


def test_a_second_pad_at_rest_does_not_stop_the_first():
    player = Player()
    lean(player, 1)
    lean(player, 0.1, pad=1)
    assert paddle_after(player) == pytest.approx(320)


@pytest.mark.parametrize(("field", "x"), [("left", 310), ("right", 90)])
def test_the_stick_follows_a_side_on_field(field, x):
    player = Player(size=(1440, 900))
    player.app.shell.choose({"field": field})
    lean(player, 1, axis=1)
    assert paddle_after(player) == pytest.approx(x)


def test_the_screen_stays_awake_in_play_but_not_for_a_serve_that_never_comes():
    player = Player()
    assert player.host.needs.stays_awake
    player.frames(61, seconds=1)
    assert not player.host.needs.stays_awake
    player.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_A)
    player.frames()
    assert player.host.needs.stays_awake
