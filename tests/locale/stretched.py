"""A made-up language: English with accents, and two fifths longer, as German or Russian can be."""

import re

from game.text.catalogue import GAMES_OWN, PLURAL_PERIOD, Catalogue, key_of
from game.text.numbers import NumberStyle
from tests.locale.template import campaign_words, template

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
    for words in campaign_words():
        yield key_of(GAMES_OWN, words), FIELD_OR_WORD.sub(_stretched, words)


STRETCHED = Catalogue("qps", "0" * 2 * PLURAL_PERIOD, NumberStyle(".", ","), dict(_messages()))
