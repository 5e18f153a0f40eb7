"""One language's translations, as locale/compiler.py writes them, and which one is in use."""

import json
import tomllib
from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

from .languages import LANGUAGES, RIGHT_TO_LEFT
from .numbers import NumberStyle

# From 100 on, a count's last two digits decide its plural form, but for whole millions.
PLURAL_PERIOD, MILLION = 100, 1_000_000
SAMPLE_COUNTS = (*range(2 * PLURAL_PERIOD), MILLION)
BETWEEN_FORMS = "\0"  # one string for a message loads faster than a list
GAMES_OWN = "campaign"  # the context of the words in a game's folder


class Catalogue(NamedTuple):
    tag: str
    plurals: str  # the form's index, for each of the sample counts
    numbers: NumberStyle
    messages: Mapping[str, str]  # by `key_of`

    @staticmethod
    def read(compiled: bytes) -> "Catalogue":
        parts = json.loads(compiled.decode())
        numbers = NumberStyle(*parts["numbers"])
        messages = parts["messages"] | parts.get("game", {})
        return Catalogue(parts["tag"], parts["plurals"], numbers, messages)

    @property
    def own_name(self) -> str:
        return LANGUAGES.get(self.tag, self.tag)

    @property
    def is_right_to_left(self) -> bool:
        return self.tag in RIGHT_TO_LEFT

    def translation(self, context: str, english: str, count: float = 1) -> str | None:
        message = self.messages and self.messages.get(key_of(context, english))
        if not message:
            return None
        forms = message.split(BETWEEN_FORMS)
        return forms[min(int(self.plurals[_sample_like(abs(int(count)))]), len(forms) - 1)]


def _sample_like(count: int) -> int:
    """Its index among the sample counts."""
    if count and count % MILLION == 0:
        return -1
    return min(count, PLURAL_PERIOD + count % PLURAL_PERIOD)


def key_of(context: str, english: str) -> str:
    """A checksum, because the English itself would make a catalogue two thirds larger."""
    return f"{crc32(f'{context}|{english}'.encode(errors='replace')):x}"


def game_messages(translations: bytes) -> dict[str, str]:
    """From a file in the translations/ of a game's folder."""
    pairs = tomllib.loads(translations.decode()).items()
    return {key_of(GAMES_OWN, original): words for original, words in pairs}


def with_game(compiled: bytes, translations: bytes) -> bytes:
    """In place of any other game's words, so that one download brings all of a language."""
    parts = json.loads(compiled.decode()) | {"game": game_messages(translations)}
    return json.dumps(parts, ensure_ascii=False, separators=(",", ":")).encode()


ENGLISH = Catalogue("en", "0" * len(SAMPLE_COUNTS), NumberStyle(), {})
_in_use = ENGLISH


def in_use() -> Catalogue:
    return _in_use


def use(catalogue: Catalogue) -> None:
    global _in_use
    _in_use = catalogue
