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
from tests.pictures.stops import (
    CONTENT,
    SCREENS,
    every_exhibit,
    every_perk,
    every_route,
    every_rule,
    walk,
)
from tests.pictures.views import views

# A perk's card is offered on the narrow screen, and exhibited on the low one.
ONLY_AT = {every_perk: 320, every_route: 320, every_rule: 320, every_exhibit: 844}
ROUNDS = [
    (leg, width)
    for leg in (*SCREENS, *CONTENT)
    for width, _ in SIZES
    if ONLY_AT.get(leg, width) == width
]
languages = cache(lambda: [*map(language_of, LANGUAGES), STRETCHED])


@pytest.mark.parametrize(("leg", "width"), ROUNDS)
def test_all_words_can_be_read(leg, width):
    size = width, dict(SIZES)[width]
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
