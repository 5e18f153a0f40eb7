import gc
import itertools
import os

import pygame
import pytest
from hypothesis import HealthCheck, settings

from game.host.desktop import DesktopHost
from game.text import catalogue

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# SDL and the browsers take their languages from these.
os.environ.update(LANG="C.UTF-8", LC_ALL="C.UTF-8", LANGUAGE="en_US")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def repeatable_date(monkeypatch):
    monkeypatch.setattr("tests.player.FakeHost.dates", itertools.count(1_800_000_000, 0.1))


@pytest.fixture(autouse=True)
def english_again():
    yield
    catalogue.use(catalogue.ENGLISH)


@pytest.fixture
def desktop_host(tmp_path, monkeypatch):
    """A window left to the garbage collector would take the focus from a later test's game."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path)
    gc.collect()  # the command's tests leave one
    host = DesktopHost({"mode": "cabinet"})
    host.languages = ["en"]  # a Mac and Windows take no notice of LANG
    pygame.event.clear()
    yield host
    host.window.destroy()
    pygame.display.set_mode((8, 8))  # the next test's surfaces take their format from a window
