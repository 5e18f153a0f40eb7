import pygame
import pytest
from pygame import K_DOWN, K_LEFT, K_RETURN, K_RIGHT, K_SPACE, K_TAB, K_UP, KEYDOWN, KEYUP

from tests.player import Player


def moved_by(player, key, seconds=0.3, hertz=60, position=None):
    start = player.state["paddle"]["x"]
    for kind, frames in ((KEYDOWN, round(seconds * hertz)), (KEYUP, 3)):
        scancode = position or pygame.KSCAN_F1
        player.host.events.append(pygame.Event(kind, key=key, mod=0, scancode=scancode))
        player.frames(frames, 1 / hertz)
    return player.state["paddle"]["x"] - start


def with_keys(*labels, **options):
    player = Player(size=(1440, 900), **options)
    player.tap("Pause", "Settings", "Keys", *labels)
    return player


def resume(player):
    player.tap("Back", "Back", "Resume")
    player.read_the_screen()


@pytest.mark.parametrize("hertz", [60, 144])
@pytest.mark.parametrize("link", ["", "mode=cabinet"])
def test_a_tap_aims_and_a_held_key_crosses_the_field(link, hertz):
    player = Player(link)
    assert [moved_by(player, K_LEFT, 0.085, hertz) for _ in "ab"] == pytest.approx([-10] * 2, abs=2)
    moved_by(player, K_LEFT, 1, hertz)
    travel = 400 - player.state["paddle"]["width"]
    assert moved_by(player, K_RIGHT, 0.7, hertz) == pytest.approx(travel)


def test_a_press_is_held_until_a_tick_takes_it():
    player = Player("mode=cabinet")
    player.host.events.append(pygame.Event(KEYDOWN, key=K_SPACE, mod=0, scancode=0))
    player.frames(seconds=0.001)
    assert player.state["phase"] == "serve"
    player.frames()
    assert player.state["phase"] == "rally"


def test_no_key_stays_held_after_an_interruption():
    player = Player()
    player.key(KEYDOWN, K_LEFT)
    player.frames(10)
    x = player.state["paddle"]["x"]
    player.send(pygame.WINDOWFOCUSLOST)
    player.press(K_RETURN)
    player.frames(10)
    assert (player.state["paddle"]["x"], player.state["screen"]) == (x, "play")
    assert x < 170


@pytest.mark.parametrize(("seconds", "x"), [(0.2, 136), (1.7, 45)], ids=["let go", "still held"])
def test_keys_place_the_paddle_during_the_countdown(seconds, x):
    player = Player()
    player.press(K_SPACE, pygame.K_p, pygame.K_p)
    tick = player.state["tick"]
    moved_by(player, K_LEFT, seconds)
    player.until(lambda: player.state["tick"] > tick + 8)
    assert player.state["paddle"]["x"] == pytest.approx(x, abs=3)


@pytest.mark.parametrize(
    ("field", "rightward", "serve", "idle"),
    [("left", K_DOWN, K_RIGHT, K_LEFT), ("right", K_UP, K_LEFT, K_RIGHT)],
)
def test_keys_follow_a_side_on_field(field, rightward, serve, idle):
    player = Player(size=(1440, 900))
    player.app.shell.choose({"field": field})
    assert moved_by(player, idle) == 0 < moved_by(player, rightward)
    assert player.state["phase"] == "serve"
    assert (moved_by(player, serve), player.state["phase"]) == (0, "rally")


def test_one_tap_gives_a_and_d_by_position_and_it_lasts():
    player = with_keys("A and D")
    player = Player("mode=cabinet", storage=player.host.storage)
    on_azerty = moved_by(player, pygame.K_q, position=pygame.KSCAN_A)
    assert on_azerty < 0 < moved_by(player, pygame.K_d, position=pygame.KSCAN_D)
    assert moved_by(player, pygame.K_a, position=pygame.KSCAN_Q) == 0
    assert not player.app.shell.shows_hit_shapes
    player.press(pygame.K_h)
    assert player.app.shell.shows_hit_shapes


def test_a_chosen_key_leaves_the_action_that_had_it():
    player = with_keys("Left")
    player.press(pygame.K_j)
    player.tap("Right")
    player.press(pygame.K_j)
    player.tap("Serve")
    player.press(pygame.K_m)
    for heard in ("Left: Left arrow", "Right: J", "Serve: M", "Mute: No key"):
        assert heard in player.host.spoken[-1]
    resume(player)
    assert moved_by(player, pygame.K_j, position=pygame.KSCAN_J) > 0
    player.press(pygame.K_m)
    assert (player.state["phase"], player.app.shell.settings["sound"]) == ("rally", "on")


def test_no_choice_takes_a_key_from_the_menus():
    player = with_keys("Pause")
    player.press(pygame.K_ESCAPE)
    assert (player.state["screen"], player.app.shell.devices.bindings.chosen) == ("keys", {})
    player.tap("Pause")
    player.press(K_DOWN)
    resume(player)
    player.press(K_DOWN, K_DOWN, K_DOWN, K_RIGHT, K_RETURN)
    assert player.state["screen"] == "settings"


def test_shift_and_tab_go_back_a_button():
    player = Player()
    player.tap("Pause")
    player.press(K_TAB)
    player.press(K_TAB, mod=pygame.KMOD_LSHIFT)
    assert player.host.spoken[-2:] == ["Resume", "Language"]


def test_a_nudged_mouse_takes_the_paddle_from_no_held_key():
    player = Player(size=(1440, 900))
    player.send(pygame.MOUSEMOTION, pos=(1300, 400))
    player.key(KEYDOWN, K_LEFT)
    player.send(pygame.MOUSEMOTION, pos=(1302, 401))
    player.frames(60)
    assert player.state["paddle"]["x"] == 45


def test_control_cannot_be_chosen_and_help_names_only_keys_that_work():
    player = with_keys("Left")
    player.key(KEYDOWN, pygame.K_LCTRL, pygame.KMOD_LCTRL)
    player.press(pygame.K_p)
    player.tap("Serve")
    player.key(KEYDOWN, pygame.K_KP_4)
    player.tap("Back", "Back", "Menu")
    player.press(K_TAB)  # a finger is not told of keys
    player.app.shell.open("help")
    player.frames()
    assert "Keys: Keypad 4 serves. M mutes. D shows" in player.host.spoken[-1]
