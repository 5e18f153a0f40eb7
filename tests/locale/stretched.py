"""A made-up language: English with accents, and two fifths longer, as German or Russian can be."""

import re

from game.text.catalogue import PLURAL_PERIOD, Catalogue, key_of
from game.text.numbers import NumberStyle
from tests.locale.template import template

GROWTH = 0.4
THOUSANDS = re.compile(r"(?<=\d),(?=\d)")
FIELD_OR_WORD = re.compile(r"\{[^}]*\}|[A-Za-z]+")


def _stretched(part):
    word = part[0]
    return word if word[0] == "{" else word + "é" * max(round(len(word) * GROWTH), 1)


def _messages():
    for message in template():
        if message.id:
            english = message.id if message.pluralizable else (message.id,)
            words = THOUSANDS.sub(".", FIELD_OR_WORD.sub(_stretched, english[-1]))
            yield key_of(message.context or "", english[0]), words


STRETCHED = Catalogue("qps", "0" * 2 * PLURAL_PERIOD, NumberStyle(".", ","), dict(_messages()))
