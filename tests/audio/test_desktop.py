"""What the desktop's mixer really puts out, through SDL's driver that writes to a file."""

import time
from array import array

import pygame
import pytest

from game.app import App
from game.host.base import SAMPLE_RATE
from game.host.desktop_deck import LAYERS

LEVEL = 8000


@pytest.fixture
def output(tmp_path, monkeypatch):
    """A function that waits for a tenth of a second of sound, and returns its left channel."""
    path = tmp_path / "output.raw"
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))

    def listen():
        size = SAMPLE_RATE // 10 * 4
        end = path.stat().st_size // 4 * 4 + 4 * size  # past what the driver has buffered
        while path.stat().st_size < end:
            time.sleep(0.01)
        return set(array("h", path.read_bytes()[end - size : end])[::2])

    yield listen
    pygame.mixer.quit()


def settle(host):
    while host.deck.wants_frame:
        host.begin_frame(resting=True)


def test_layers_loop_without_frames_and_fade_and_stop_when_minimised(output, desktop_host):
    deck = desktop_host.deck
    for level in (LEVEL, LEVEL // 2):
        deck.begin_layer(1000)
        deck.add(array("h", [level] * 500).tobytes(), [0, 500], 256)
        deck.keep_layer(0, 0)
    for gains, level in ([1, 0], LEVEL), ([0.5, 0.5], LEVEL * 3 // 4):
        deck.play(0, gains, 0.01)
        settle(desktop_host)
        assert output() == {level}
    for kind, level in (pygame.WINDOWMINIMIZED, 0), (pygame.WINDOWRESTORED, LEVEL * 3 // 4):
        pygame.event.post(pygame.Event(kind))
        desktop_host.begin_frame(resting=False)
        assert output() == {level}
    deck.stop()
    while pygame.mixer.get_busy():
        time.sleep(0.01)
    assert output() == {0}


def test_the_game_plays_a_tune_on_channels_that_effects_cannot_take(output, desktop_host):
    desktop_host.parameters = {}
    app = App(desktop_host)
    while desktop_host.deck.playing is None:
        app.frame()
    settle(desktop_host)
    assert max(output()) > 500
    for _ in range(40):
        desktop_host.play_sound("serve", 1, 0)
    first = LAYERS * desktop_host.deck.playing
    on_air = [pygame.Channel(first + layer).get_sound() for layer in range(LAYERS)]
    assert on_air == [sound for sound, _ in desktop_host.deck.slots[desktop_host.deck.playing]]
