import pygame
import pytest

from game.controls.keys import Key, as_settings
from game.text import prompts
from tests.player import Player
from tests.rules.worlds import campaign_levels


def said(player):
    captions = player.app.shell.top.captions()
    return captions.hint, captions.prompt, captions.thumb


def test_prompts_follow_the_device_that_was_used_last():
    player = Player(touch=True)
    assert said(player) == ("Drag anywhere to move the paddle", "Tap to serve", "drag here")
    player.press(pygame.K_LEFT)
    assert said(player) == (
        "Left arrow and Right arrow move the paddle",
        "Press Space to serve",
        "",
    )
    player.send(pygame.MOUSEMOTION, pos=(100, 500))
    assert said(player) == ("The paddle follows the mouse", "Click to serve", "")
    player.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=0, value=30_000)
    assert said(player) == ("The stick moves the paddle", "Press A to serve", "")
    player.finger(pygame.FINGERDOWN, 100, 700)
    assert said(player)[1] == "Tap to serve"


def test_a_prompt_names_the_key_that_the_player_chose():
    player = Player()
    player.app.shell.choose(as_settings({"serve": Key(pygame.KSCAN_J, pygame.K_j)}))
    player.press(pygame.K_LEFT)
    assert said(player)[1] == "Press J to serve"


@pytest.mark.parametrize("link", ["mode=campaign&autopilot=1", "replay"])
def test_a_watcher_is_told_to_do_nothing(link):
    player = Player(link.removesuffix("replay"), touch=True)
    if link == "replay":
        player.play_well()
        player = Player(f"replay={player.state['replay']}", touch=True)
    player.frames(2)
    assert (*said(player)[1:], player.app.shell.top.view.paddle.fire_prompt) == ("", "", "")


def test_every_hint_that_names_a_finger_is_reworded():
    hints = [level.hint for level in campaign_levels()]
    for_touch = [hint for hint in hints if {"tap", "drag"} & set(hint.lower().split())]
    assert for_touch
    assert set(for_touch) <= set(prompts.REWORDED)


@pytest.mark.parametrize("touch", [True, False])
def test_help_speaks_of_the_device_in_use(touch):
    player = Player(touch=touch)
    player.app.shell.open("help")
    spoken = player.app.shell.top.spoken()
    assert ("Space" in spoken, "Then click" in spoken, "Drag" in spoken) == (
        not touch,
        not touch,
        touch,
    )
