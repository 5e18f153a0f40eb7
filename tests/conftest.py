import itertools
import os
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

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
def repeatable_clocks(monkeypatch):
    """Seeds come from the date, and long jobs do as much in a frame as the machine can."""
    seconds = itertools.count(1_800_000_000)
    monkeypatch.setattr("game.screens.flow.time", SimpleNamespace(time=seconds.__next__))
    clock = SimpleNamespace(time=itertools.count(1_800_000_000, 0.01).__next__)
    for module in ("autosave", "copies", "packs"):
        monkeypatch.setattr(f"game.saves.{module}.time", clock)
    stopwatch = SimpleNamespace(perf_counter=itertools.count(0, 0.0002).__next__)
    for screen in ("waiting", "editor"):
        monkeypatch.setattr(f"game.screens.{screen}.time", stopwatch)
