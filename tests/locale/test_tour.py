"""Every screen in every language, on the smallest phone and on one held sideways."""

import pkgutil
from functools import cache
from importlib import import_module

import pytest

from game import screens, ui
from game.screens.routes import ROUTES, screen_class
from game.text.languages import LANGUAGES
from game.ui.screen import Screen
from tests.locale.inspection import SIZES, inspect, language_of
from tests.locale.proofs import proofing
from tests.locale.stretched import STRETCHED
from tests.pictures.stops import CONTENT, SCREENS, walk
from tests.pictures.views import views

languages = cache(lambda: [*map(language_of, LANGUAGES), STRETCHED])


@pytest.mark.parametrize("size", SIZES, ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize("leg", [*SCREENS, *CONTENT])
def test_all_words_can_be_read(leg, size):
    with proofing():
        findings = [
            f"{tag}, {page}, {finding}"
            for stop in walk(leg, size=size, touch=True)
            for tag, page, finding in inspect(stop, languages())
        ]
    assert not findings, "\n".join(findings)


def test_the_tour_visits_every_screen():
    visited = {
        type(stop.player.app.shell.top)
        for leg in SCREENS
        for stop in walk(leg)
        for _ in views(stop, STRETCHED)
    }
    assert {route for route in ROUTES if screen_class(route) not in visited} == set()
    assert {kind for kind in _all_screens() if not kind.__subclasses__()} - visited == set()


def _all_screens():
    for package in (screens, ui):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            for value in vars(import_module(module.name)).values():
                if isinstance(value, type) and issubclass(value, Screen):
                    yield value
