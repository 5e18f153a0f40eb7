"""The file that carries all the saves to another device."""

from collections.abc import Generator, Iterator
from typing import Any

from ..errors import NewerError, Problem
from ..folder.edits import id_of
from ..folder.extras import check_extras
from ..folder.folder import Folder
from ..formats.level_code import LEVEL_TEXT, parse_level
from ..formats.shapes import (
    MALFORMED,
    MAX_MARKS,
    all_of,
    anything,
    fields,
    integer,
    list_of,
    map_of,
    marks_in,
    optional,
    parse_json,
    string,
    to_json,
    version,
)
from ..host.storage import MAX_FILE_BYTES
from ..levels.level_text import compact_text
from ..levels.packs import MAX_PACK_LEVELS
from ..rules.level import MAX_TEXT, tidy
from . import Saves, own_packs
from .copies import imported_copy
from .games import ENDED
from .history import HISTORY
from .language import TAG
from .packs import Pack
from .profile import PROFILE
from .store import FORMAT_VERSION

MOST_IN_A_FILE = {"levels": 50_000, "games": 200, "packs": 200, "own_packs": 200}
MAX_RECORDS, MAX_FIGURES = 20_000, 20  # every change to a setting writes them all again
_FEW_BESTS = map_of(anything, map_of(anything, anything, MAX_FIGURES), MAX_RECORDS)
_PACK = fields(
    name=string(MAX_TEXT),
    place=optional(integer(1)),
    levels=list_of(LEVEL_TEXT, MAX_PACK_LEVELS, least=1),
)
BACKUP = fields(
    carom=version(FORMAT_VERSION),
    title=optional(string(MAX_TEXT)),
    profile=all_of(PROFILE, fields(bests=_FEW_BESTS)),
    language=optional(TAG),
    history=optional(HISTORY),
    ended=optional(ENDED),
    levels=list_of(LEVEL_TEXT, MOST_IN_A_FILE["levels"]),
    games=list_of(anything, MOST_IN_A_FILE["games"]),  # one by one, as some may be newer
    packs=optional(list_of(_PACK, MOST_IN_A_FILE["packs"])),
    own_packs=optional(list_of(fields(extras=own_packs.EXTRAS), MOST_IN_A_FILE["own_packs"])),
)


def export(saves: Saves) -> list[str]:
    """One file; or, if that would be more than `merge` takes, several that each stand alone."""
    items = list(_items(saves))
    head = {
        "carom": FORMAT_VERSION,
        "title": saves.store.host.title,
        "profile": saves.profile.refresh(),
        "language": saves.language.read(),
        "history": saves.profile.history.stored(),
        "ended": saves.games.ended(),
        "unreadable": saves.store.unreadable,  # for repair by hand
    }
    files: list[dict[str, list[object]]] = []
    room = 0.0
    for kind, item in items:
        share = max(_share_of_a_file(item), 1 / MOST_IN_A_FILE[kind])
        if share > room:
            files.append({kind: [] for kind in MOST_IN_A_FILE})
            room = 0.99 - _share_of_a_file(head)  # the rest is for the lists' names and brackets
        files[-1][kind].append(item)
        room -= share
    return [to_json(head | file) for file in files or [{kind: [] for kind in MOST_IN_A_FILE}]]


def merge(saves: Saves, exported: str, source: str) -> Generator[None, None, list[Problem]]:
    """Check all of an export, then add it to what is here, in short steps.

    Returns what it left out.
    """
    without_notes_around = exported[exported.find("{") : exported.rfind("}") + 1]
    try:
        record = parse_json(without_notes_around)
        yield
        BACKUP(record)
        levels = yield from _checked_levels(record["levels"])
        packs = []
        for pack in record.get("packs") or []:
            texts = yield from _checked_levels(pack["levels"])
            packs.append((Pack.of(pack["name"], texts), pack.get("place")))
        folders = []
        for pack in record.get("own_packs") or []:
            folders.append((yield from _checked_folder(pack)))
        games = yield from _checked_games(record["games"], saves.store.host.unix_time())
    except NewerError:
        raise NewerError("newer export", source=source) from None
    except MALFORMED:
        raise Problem("damaged export", source=source) from None
    if record.get("title") not in (None, saves.store.host.title):
        raise Problem("foreign export", source=source, title=tidy(record["title"]))

    saves.profile.merge(record["profile"])
    saves.language.merge(record.get("language") or "")
    saves.profile.history.merge(record.get("history") or [])
    left_out = [] if saves.levels.add(levels) else [Problem("levels do not fit")]
    yield from saves.games.merge(games, record.get("ended") or {})
    if newer := len(record["games"]) - len(games):
        left_out.append(Problem("newer games left out", count=newer))
    unkept = [saves.own_packs.add_if_new(folder) for folder in folders].count(None)
    for pack, place in packs:
        if not (yield from saves.packs.keep(pack)):
            unkept += 1
        elif place and pack.id not in saves.packs.places():
            saves.packs.move_to(pack.id, place)
    return [*left_out, Problem("packs left out", count=unkept)] if unkept else left_out


def _items(saves: Saves) -> Iterator[tuple[str, object]]:
    for level in saves.levels.texts():
        yield "levels", level
    for copy in saves.games.copies().values():
        yield "games", copy
    places = saves.packs.places()
    for kept in reversed(saves.packs.kept()):
        if pack := saves.packs.open(kept.id):
            yield "packs", {"name": pack.name, "place": places.get(pack.id), "levels": pack.texts}
    for own in reversed(saves.own_packs.all()):
        extras = own_packs.encoded(own.extras)
        yield "own_packs", own_packs.document_of(own.folder) | {"extras": extras}


def _share_of_a_file(item: object) -> float:
    content = to_json(item) + ","
    return max(len(content) / MAX_FILE_BYTES, len(marks_in(content)) / MAX_MARKS)


def _checked_levels(texts: list[str]) -> Generator[None, None, list[str]]:
    checked = []
    for content in texts:
        yield
        try:
            checked.append(compact_text(parse_level(content)))
        except NewerError:
            checked.append(content)  # kept as it is, for that version
    return checked


def _checked_folder(document: Any) -> Generator[None, None, Folder]:
    folder, worlds = own_packs.folder_from(document), []
    for texts in folder.levels:
        worlds.append(tuple((yield from _checked_levels(list(texts)))))
    extras = own_packs.decoded(document["extras"])
    check_extras(folder.description, extras)
    if len({id_of(it) for texts in worlds for it in texts} - {""}) != folder.size:
        raise ValueError("each level needs an id of its own")
    return Folder(folder.description, tuple(worlds), extras)


def _checked_games(copies: list[Any], now: float) -> Generator[None, None, list[Any]]:
    checked = []
    for copy in copies:
        yield
        try:
            checked.append(imported_copy(copy, now))
        except NewerError:
            continue
    return checked
