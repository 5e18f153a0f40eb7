"""Reads a game.toml, and says where a mistake is."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ..errors import Problem
from ..levels.level_text import problem_at
from ..levels.packs import decode_text
from ..rules.level import MAX_TEXT, tidy
from . import description as game
from .description import GAME_TOML, Card, Colours, Description, WorldInfo, is_file

MAX_BYTES = 1 << 20
MAX_LINE = 2000  # characters; the parser's time grows with the square of a dotted key's length
MAX_FILE_NAME = 120
# Persian, emoji, French and Japanese need these, which Python does not count as printable.
JOINERS_AND_SPACES = str.maketrans(dict.fromkeys("\u200c\u200d\u00a0\u3000", " "))
SPELLINGS = {"colors": "colours"}


class Entry(NamedTuple):
    """A value, with the key under which it stands."""

    value: Any
    key: str = ""

    def mistake(self, code: str, **details: object) -> Problem:
        return Problem(code, source=GAME_TOML, key=self.key, **details)

    def unlike(self, example: str) -> Problem:
        name = self.key.rpartition(".")[2].partition("[")[0]
        return self.mistake("unreadable cue", example=f"{name} = {example}")

    def of_type(self, example: str, *types: type) -> Any:
        if type(self.value) not in types:
            raise self.unlike(example)
        return self.value

    def part(self, name: str, value: object = None) -> "Entry":
        return Entry(value, f"{self.key}.{name}".lstrip("."))


Read = Callable[[Entry], Any]


def parse_toml(data: bytes, source: str) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise Problem("file too big", source=source, most=MAX_BYTES >> 20)
    lines = decode_text(data, source).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if len(longest := max(lines, key=len)) > MAX_LINE:
        raise problem_at(source, lines.index(longest) + 1, "text too long", most=MAX_LINE)
    try:
        return tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        cause, _, place = str(error).partition(" (at line ")
        line = int(place.partition(",")[0] or len(lines))
        raise problem_at(source, line, "not toml", cause=tidy(cause[:MAX_TEXT])) from None


def read_description(data: bytes) -> Description:
    return description_from(parse_toml(data, GAME_TOML))


def description_from(table: object) -> Description:
    return Description(**_fields(Entry(table), GAME_KEYS, "title", "worlds"))


def checked_title(title: str) -> str:
    """It is kept to the letter, since it keys the players' saves."""
    letters = title.translate(JOINERS_AND_SPACES)
    if not (letters.strip() and letters.isprintable() and len(title) <= game.MAX_TITLE):
        raise Problem("bad title", most=game.MAX_TITLE)
    return title


def usable_title(typed: str) -> str:
    """As near to it as `checked_title` allows, or nothing."""
    letters = [it for it in tidy(typed) if it.translate(JOINERS_AND_SPACES).isprintable()]
    title = "".join(letters)[: game.MAX_TITLE].strip()
    return title if title.translate(JOINERS_AND_SPACES).strip() else ""


def _fields(entry: Entry, readers: Mapping[str, Read], *needed: str) -> dict[str, Any]:
    fields = {}
    for typed, value in entry.of_type("{ … }", dict).items():
        name = _plain(typed, "_")
        name = SPELLINGS.get(name, name)
        part = entry.part(tidy(typed[:MAX_TEXT]), value)
        if name not in readers and readers is WORLD_KEYS and name in GAME_KEYS:
            raise part.mistake("key under a world")
        if name not in readers:
            raise part.mistake("unknown choice", word=tidy(typed[:20]), choices=", ".join(readers))
        if name in fields:
            raise part.mistake("repeated key")
        fields[name] = readers[name](part)
    for name in needed:
        if not fields.get(name):
            raise entry.part(name).mistake("missing key")
    return fields


def _plain(typed: str, between: str) -> str:
    return between.join(typed.lower().replace("-", " ").replace("_", " ").split())


def _list(read: Read, most: int) -> Read:
    """A value that stands alone is a list of one."""

    def read_list(entry: Entry) -> tuple[Any, ...]:
        if not isinstance(entry.value, list):
            return (read(entry),)
        if len(entry.value) > most:
            raise entry.mistake("too many", most=most)
        return tuple([read(Entry(it, f"{entry.key}[{n}]")) for n, it in enumerate(entry.value, 1)])

    return read_list


def _text(most: int) -> Read:
    def read_text(entry: Entry) -> str:
        if len(words := tidy(entry.of_type('"…"', str))) > most:
            raise entry.mistake("text too long", most=most)
        return words

    return read_text


def _number(limits: tuple[float, float], *types: type) -> Read:
    def read_number(entry: Entry) -> Any:
        least, most = limits
        if not least <= entry.of_type("2", *types) <= most:
            raise entry.mistake("number out of range", least=least, most=most)
        return entry.value

    return read_number


def _choice(choices: Sequence[str], *files: str) -> Read:
    """With examples of `files`, a file's name will do too."""

    def read_choice(entry: Entry) -> str:
        typed = entry.of_type(f'"{choices[0]}"', str)
        if files and is_file(typed):
            return read_file_name(entry)
        if (choice := _plain(typed, "-")) not in choices:
            listed = ", ".join([*choices, *files])
            raise entry.mistake("unknown choice", word=tidy(typed[:20]), choices=listed)
        return choice

    return read_choice


def read_file_name(entry: Entry) -> str:
    typed = entry.of_type('"name.txt"', str).strip()
    if not typed.translate(JOINERS_AND_SPACES).isprintable():  # as "\n" in "art\new.png" makes it
        raise entry.unlike('"art/name.png"')
    steps = [step for step in typed.replace("\\", "/").split("/") if step != "."]
    name, word = "/".join(steps), tidy(typed[:MAX_FILE_NAME])
    if ".." in steps or "" in steps or ":" in name or name.startswith("~"):
        raise entry.mistake("outside folder", word=word)
    if len(name) > MAX_FILE_NAME:
        raise entry.mistake("text too long", most=MAX_FILE_NAME)
    return name


def _picture(entry: Entry) -> str:
    if not is_file(entry.of_type('"picture.png"', str)):
        raise entry.mistake("no such file", word=tidy(entry.value[:MAX_FILE_NAME]))
    return read_file_name(entry)


def _title(entry: Entry) -> str:
    typed = entry.of_type('"…"', str)
    try:
        return checked_title(typed)
    except Problem as problem:
        raise entry.mistake(problem.code, **problem.details) from None


def _modes(entry: Entry) -> tuple[str, ...]:
    modes = _list(_choice(game.MODES), len(game.MODES))(entry)
    if "campaign" not in modes:
        raise entry.unlike('["campaign", "run"]')
    return tuple([mode for mode in game.MODES if mode in modes])


def _credits(entry: Entry) -> tuple[str, ...]:
    if isinstance(entry.value, str):
        entry = entry._replace(value=entry.value.splitlines())
    return tuple(filter(None, _list(_text(2 * MAX_TEXT), game.MAX_CREDITS)(entry)))


def _colour(entry: Entry) -> str:
    digits = entry.of_type('"#ff8800"', str).strip().lower().removeprefix("#")
    if len(digits) not in (3, 6) or digits.strip("0123456789abcdef"):
        raise entry.unlike('"#ff8800"')
    return "#" + "".join([digit * (6 // len(digits)) for digit in digits])


def _colours(entry: Entry) -> Colours:
    place = _choice(game.PLACES)
    if not isinstance(entry.value, dict):
        return Colours(place(entry))
    parts = _fields(entry, {"like": place} | dict.fromkeys(game.COLOUR_PARTS, _colour))
    return Colours(parts.pop("like", ""), tuple(parts.items()))


def _card(entry: Entry) -> Card:
    paragraph = _text(game.MAX_PARAGRAPH)
    if not isinstance(entry.value, dict):
        return Card(paragraph(entry))
    return Card(**_fields(entry, {"text": paragraph, "picture": _picture}, "text"))


def _world(entry: Entry) -> WorldInfo:
    if not isinstance(entry.value, dict):
        raise entry.mistake("unreadable cue", example="[[worlds]]")
    return WorldInfo(**_fields(entry, WORLD_KEYS, "levels"))


_TUNE = _choice(game.TUNES, "tune.mp3")
WORLD_KEYS: dict[str, Read] = {
    "name": _text(game.MAX_TITLE),
    "levels": read_file_name,
    "colours": _colours,
    "scenery": _choice(game.SCENERIES, "picture.png"),
    "tune": _TUNE,
    "boss_tune": _TUNE,
    "story": _list(_card, game.MAX_CARDS),
}
GAME_KEYS: dict[str, Read] = {
    "title": _title,
    "tagline": _text(MAX_TEXT),
    "description": _text(game.MAX_PARAGRAPH),
    "credits": _credits,
    "icon": _picture,
    "modes": _modes,
    "lives": _number(game.LIVES, int),
    "speed": _number(game.SPEEDS, int, float),
    "tune": _TUNE,
    "ending": _text(game.MAX_PARAGRAPH),
    "worlds": _list(_world, game.MAX_WORLDS),
}
