"""The file that carries all the saves to another device."""

from collections.abc import Generator, Iterator
from typing import Any

from .. import text
from ..host.base import MAX_FILE_BYTES
from ..rules.errors import InputError
from ..rules.level import MAX_TEXT, tidy
from ..rules.level_text import compact_text
from ..rules.packs import LEVEL_TEXT, MAX_PACK_LEVELS, parse_level
from ..rules.records import (
    MALFORMED,
    MAX_MARKS,
    NewerError,
    fields,
    list_of,
    marks_in,
    optional,
    parse_json,
    to_json,
    version,
    whole,
    words,
)
from . import Saves
from .games import COPY, ENDED, checked_copy
from .packs import Pack
from .profile import PROFILE
from .store import FORMAT_VERSION

MOST_IN_A_FILE = {"levels": 50_000, "games": 200, "packs": 200}
_PACK = fields(
    name=words(MAX_TEXT),
    place=optional(whole(1)),
    levels=list_of(LEVEL_TEXT, MAX_PACK_LEVELS, least=1),
)
BACKUP = fields(
    carom=version(FORMAT_VERSION),
    title=optional(words(MAX_TEXT)),
    profile=PROFILE,
    ended=optional(ENDED),
    levels=list_of(LEVEL_TEXT, MOST_IN_A_FILE["levels"]),
    games=list_of(COPY, MOST_IN_A_FILE["games"]),
    packs=optional(list_of(_PACK, MOST_IN_A_FILE["packs"])),
)


def export(saves: Saves) -> list[str]:
    """One file; or, if that would be more than `merge` takes, several that each stand alone."""
    items = list(_items(saves))
    head = {
        "carom": FORMAT_VERSION,
        "title": saves.store.host.title,
        "profile": saves.profile.refresh(),
        "ended": saves.games.ended(),
        "unreadable": saves.store.unreadable,  # for repair by hand
    }
    files: list[dict[str, list[object]]] = []
    room = 0.0
    for kind, item in items:
        share = max(_share_of_a_file(item), 1 / MOST_IN_A_FILE[kind])
        if share > room:
            files.append({kind: [] for kind in MOST_IN_A_FILE})
            room = 0.99 - _share_of_a_file(head)
        files[-1][kind].append(item)
        room -= share
    return [to_json(head | file) for file in files or [{kind: [] for kind in MOST_IN_A_FILE}]]


def merge(saves: Saves, exported: str, source: str) -> Generator[None, None, int]:
    """Check all of an export, then add it to what is here, in short steps.

    Returns how many games it left out because they need a newer version.
    """
    try:
        record = parse_json(
            exported[exported.find("{") : exported.rfind("}") + 1]
        )  # less any title
        yield
        BACKUP(record)
        levels = yield from _checked_levels(record["levels"])
        packs = []
        for pack in record.get("packs") or []:
            packs.append((pack, (yield from _checked_levels(pack["levels"]))))
        games = yield from _checked_games(record["games"])
    except NewerError:
        raise InputError(text.IMPORT_TOO_NEW.format(source=source)) from None
    except MALFORMED:
        raise InputError(text.IMPORT_DAMAGED.format(source=source)) from None
    if record.get("title") not in (None, saves.store.host.title):
        raise InputError(text.IMPORT_FOREIGN.format(source=source, title=tidy(record["title"])))

    saves.profile.merge(record["profile"])
    saves.levels.add(levels)
    yield
    here, ended = saves.games.copies(), saves.games.ended()
    for copy in games:
        yield
        saves.games.add(copy, here, ended)
    saves.games.note_ended(record.get("ended") or {})
    for pack, texts in packs:
        kept = Pack.of(pack["name"], texts)
        yield from saves.packs.keep(kept)
        if pack.get("place") and kept.id not in saves.packs.places():
            saves.packs.move_to(kept.id, pack["place"])
    return len(record["games"]) - len(games)


def _items(saves: Saves) -> Iterator[tuple[str, object]]:
    for level in saves.levels.texts():
        yield "levels", level
    for copy in saves.games.copies().values():
        yield "games", copy
    places = saves.packs.places()
    for kept in reversed(saves.packs.kept()):
        if pack := saves.packs.open(kept.id):
            yield "packs", {"name": pack.name, "place": places.get(pack.id), "levels": pack.texts}


def _share_of_a_file(item: object) -> float:
    content = to_json(item) + ","
    return max(len(content) / MAX_FILE_BYTES, len(marks_in(content)) / MAX_MARKS)


def _checked_levels(texts: list[str]) -> Generator[None, None, list[str]]:
    checked = []
    for content in texts:
        yield
        checked.append(compact_text(parse_level(content)))
    return checked


def _checked_games(copies: list[Any]) -> Generator[None, None, list[Any]]:
    checked = []
    for copy in copies:
        yield
        try:
            checked.append(checked_copy(copy))
        except NewerError:
            continue
    return checked
