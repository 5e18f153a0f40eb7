"""The real desktop host, on SDL's dummy drivers."""

import itertools

import pygame
import pytest

from game.app import App
from game.host import desktop, pacer


@pytest.fixture
def app(desktop_host):
    return App(desktop_host)


@pytest.fixture
def double_density(monkeypatch):
    """As SDL documents a high-DPI window: its size is in points, and its surface in pixels."""

    class Window(pygame.Window):
        def __init__(self, title, size, *, allow_high_dpi=False, **flags):
            self.pixels_a_point = 1 + allow_high_dpi
            super().__init__(title, [side * self.pixels_a_point for side in size], **flags)

        @property
        def size(self):
            return [side // self.pixels_a_point for side in super().size]

    monkeypatch.setattr(pygame, "Window", Window)


def send(app, kind, **attributes):
    pygame.event.post(pygame.Event(kind, **attributes))
    app.frame()


def fail(*_):
    raise pygame.error("gone")


def test_a_dense_screen_gets_its_own_pixels_and_the_mouse_still_aims(double_density, app):
    field = app.state()["field"]
    assert app.canvas.screen.get_width() == 2 * desktop.WINDOW_SIZE[0]
    send(app, pygame.MOUSEMOTION, pos=(field["x"] + field["width"] / 4, 300))
    for _ in range(30):  # a late frame only runs more ticks
        app.frame()
    assert app.state()["paddle"]["x"] == pytest.approx(100, abs=1)


@pytest.mark.parametrize("rate", [60, 144])
def test_frames_come_evenly_at_the_displays_rate_and_do_not_race_after_a_stall(monkeypatch, rate):
    class Clock:
        now = 0.0
        overshoots = itertools.cycle([0.0001, 0.0012, 0.0005])

        def perf_counter(self):
            return self.now

        def sleep(self, seconds):
            self.now += seconds + next(self.overshoots)

    monkeypatch.setattr(pacer, "time", clock := Clock())
    frames = pacer.Pacer()
    clock.now += 5
    times = [frames.wait(rate) for _ in range(10 * rate + 1)]
    assert clock.now == pytest.approx(15, abs=0.002)
    assert [b - a for a, b in itertools.pairwise(times)] == pytest.approx([1 / rate] * 10 * rate)


def test_a_pad_that_drops_while_connecting_is_forgotten(app, monkeypatch):
    send(app, pygame.CONTROLLERDEVICEADDED, device_index=3)  # there is none
    monkeypatch.setattr(desktop.controller, "Controller", fail)
    send(app, pygame.CONTROLLERDEVICEADDED, device_index=0)
    app.shell.open("settings")
    assert "vibration" not in [button["id"] for button in app.state()["buttons"]]


def test_without_a_clipboard_sharing_saves_a_file_and_pasting_does_nothing(
    app, monkeypatch, tmp_path
):
    monkeypatch.setattr(pygame.scrap, "put_text", fail)
    monkeypatch.setattr(pygame.scrap, "get_text", fail)
    send(app, pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL, scancode=pygame.KSCAN_V)
    app.shell.sharing.share("Share", "L1code")
    assert (tmp_path / "carom-to-share.txt").read_text() == "L1code"
    assert app.state()["notice"].endswith("carom-to-share.txt")
