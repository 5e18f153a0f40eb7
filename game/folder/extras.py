"""Checks a folder's files other than its levels and its game.toml."""

import json

from ..errors import Problem
from ..rules.level import MAX_TEXT, tidy
from .description import MAX_PARAGRAPH, Description
from .folder import Files, is_words
from .game_toml import Entry, parse_toml, read_file_name
from .media import audio_seconds, picture_size

UNBROKEN = "\u00a0"  # a space that French and Polish need


def check_extras(game: Description, extras: Files) -> None:
    for name, data in extras.items():
        read_file_name(Entry(name))
        if is_words(name):
            tidied_translations(data, name)
    for name in game.pictures:
        picture_size(extras[name], name)
    for name in game.audio:
        audio_seconds(extras[name], name)


def tidied_translations(data: bytes, source: str) -> bytes:
    """As the words that they translate are."""
    lines = {}
    for original, words in parse_toml(data, source).items():
        key = tidy(original[:MAX_TEXT])
        if not isinstance(words, str):
            raise Problem("unreadable cue", source=source, key=key, example='"Moon." = "Mond."')
        if len(words) > 2 * MAX_PARAGRAPH:
            raise Problem("text too long", source=source, key=key, most=2 * MAX_PARAGRAPH)
        lines[_quoted(tidy(original))] = _quoted(UNBROKEN.join(map(tidy, words.split(UNBROKEN))))
    return "".join([f"{original} = {words}\n" for original, words in lines.items()]).encode()


def _quoted(words: str) -> str:
    return json.dumps(words, ensure_ascii=False)
