"""Gathers all the English that players read, with notes that tell a translator where it shows."""

import pkgutil
from importlib import import_module

from babel.messages import Catalog

from game import text
from game.folder.campaign import Campaign
from game.locale.compiler import FOLDER
from game.playthrough.feats import FEATS
from game.rules.content.designs import BOSSES, LAYOUTS
from game.rules.content.generator import PATTERNS
from game.rules.content.perks import RUN_PERKS
from game.text import perks, progress
from game.text.message import Entries, Message, Names, forms_of
from tests.rules.worlds import stock_files

PATH = FOLDER / "template.pot"


def template():
    gathered = Catalog(project="Carom", fuzzy=False)
    for note, message in (*_in_modules(), *_in_runs(), *_with_todays_numbers()):
        one, many, counter = forms_of(message.english)
        if one:
            gathered.add(
                (one, many) if counter else one,
                context=message.context or None,
                auto_comments=[note, *[f"The plural follows {{{counter}}}."] * bool(counter)],
            )
    return gathered


def campaign_words():
    """These are translated in the campaign's own folder."""
    campaign = Campaign(stock_files().get)
    game = campaign.description
    in_levels = [words for level in campaign for words in (level.name, level.hint)]
    return [game.tagline, game.ending, *[it.name for it in game.worlds], *filter(None, in_levels)]


def _in_modules():
    names = sorted(module.name for module in pkgutil.iter_modules(text.__path__))
    for module in (text, *[import_module(f"game.text.{name}") for name in names]):
        for name, value in vars(module).items():
            if name.isupper():
                yield from _within(f"{module.__name__.removeprefix('game.')}.{name}", value)


def _within(place, value):
    if isinstance(value, Message):
        yield place, value
    elif isinstance(value, Names):
        yield from [(f"{place}: {row}", value.message(row)) for row in value]
    elif isinstance(value, Entries):
        for row in value:
            yield f"{place}: the name of {row}", value.name(row)
            yield f"{place}: about {row}", value.about(row)
    elif isinstance(value, dict | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _within(place, part)


def _in_runs():
    for kind, names in ("level", [*LAYOUTS, *PATTERNS]), ("boss", BOSSES):
        yield from [(f"A Run's {kind}", Message(name.title(), "generated")) for name in names]


def _with_todays_numbers():
    """The words round a second number must agree with it too."""
    shown = [(perks.PERKS.about(name), perks.card(row)) for name, row in RUN_PERKS.items()]
    for name, feat in FEATS.items():
        ask = progress.FEATS.about(name)
        shown.append((ask, ask(goal=feat.goal)))
    return [(f"Shows as: {words}", message) for message, words in shown if "{" in message.english]
