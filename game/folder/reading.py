"""Reads and checks a game's folder, from a disk or a zip, in short steps."""

from collections.abc import Callable, Generator, Mapping

from ..errors import Problem
from ..levels import packs
from ..levels.level_text import compact_text
from ..rules.level import tidy
from ..text.languages import LANGUAGES, best_language
from .description import GAME_TOML, translation_file
from .extras import check_extras, tidied_translations
from .folder import Folder, is_words
from .game_toml import Entry, read_description

MAX_FOLDER_BYTES = 10 << 20

# Each file's path, and a way to read at most so many bytes of it.
Listing = Mapping[str, Callable[[int], bytes]]


def read_folder(listing: Listing, source: str) -> Generator[None, None, Folder]:
    files = _Files(listing, source)
    if not files.has(GAME_TOML):
        raise Problem("not a game", source=source)
    description = read_description(files.read(Entry(GAME_TOML)))
    levels, count, seen = [], 0, set()
    for number, world in enumerate(description.worlds, 1):
        data = files.read(Entry(world.levels, f"worlds[{number}].levels"))
        texts = []
        for level in packs.parse_pack(packs.decode_pack(data, world.levels), world.levels):
            # One level in two places has stars of its own in each.
            is_again = (content := compact_text(level)) in seen
            texts.append(compact_text(level._replace(id=f"again{count}")) if is_again else content)
            seen.add(content)
            if (count := count + 1) > packs.MAX_PACK_LEVELS:
                raise Problem("too many levels", source=source, most=packs.MAX_PACK_LEVELS)
            yield
        levels.append(tuple(texts))
    extras = {}
    for name in description.pictures + description.audio:
        extras[name] = files.read(Entry(name, _key_of(name, description._asdict())))
        yield
    check_extras(description, extras)
    for name in sorted(listing):
        if is_words(name.lower()):
            target = translation_file(_language_of(name, source))
            if target in extras:
                raise Problem("repeated key", source=source, key=target)
            extras[target] = tidied_translations(files.read(Entry(name)), name)
            yield
    return Folder(description, tuple(levels), extras)


class _Files:
    """A name may differ from its file's in case, as it may on Windows and macOS."""

    def __init__(self, listing: Listing, source: str) -> None:
        self.listing = {name.lower(): read for name, read in listing.items()} | dict(listing)
        self.source, self.room = source, MAX_FOLDER_BYTES

    def has(self, name: str) -> bool:
        return name in self.listing or name.lower() in self.listing

    def read(self, entry: Entry) -> bytes:
        name = entry.value
        if not self.has(name):
            raise entry.mistake("no such file", word=tidy(name))
        data = (self.listing.get(name) or self.listing[name.lower()])(self.room + 1)
        self.room -= len(data)
        if self.room < 0:
            raise Problem("file too big", source=self.source, most=MAX_FOLDER_BYTES >> 20)
        return data


def _key_of(name: str, fields: Mapping[str, object], within: str = "") -> str:
    """The first key that names this file."""
    for key, value in fields.items():
        if value == name:
            return within + key
        for number, part in enumerate(value if type(value) is tuple else (), 1):
            inner = f"{within}{key}[{number}]."
            if hasattr(part, "_asdict") and (found := _key_of(name, part._asdict(), inner)):
                return found
    return ""


def _language_of(name: str, source: str) -> str:
    typed = name.rpartition("/")[2].rpartition(".")[0]
    if tag := best_language([typed]):
        return tag
    choices = ", ".join(LANGUAGES)
    raise Problem("unknown choice", source=source, key=name, word=typed, choices=choices)
