"""The packs that the player makes, each of which can become a game."""

from binascii import a2b_base64, b2a_base64
from collections.abc import Callable
from functools import cached_property
from itertools import count
from typing import Any

from ..errors import NewerError, Problem
from ..folder.description import MAX_WORLDS, Setting
from ..folder.folder import Files, Folder
from ..folder.game_toml import MAX_FILE_NAME, description_from
from ..folder.writing import table_of
from ..formats.level_code import LEVEL_TEXT
from ..formats.shapes import fields, list_of, map_of, string
from ..host.storage import MAX_FILE_BYTES
from .store import ROOM_FOR_PROGRESS, Store

PREFIX, EXTRAS_PREFIX = "mine-", "extras-"
MAX_LEVELS = 1000  # each stroke in the editor writes them all again
EXTRAS = map_of(string(MAX_FILE_NAME), string(MAX_FILE_BYTES))  # in Base64
_LEVELS = fields(levels=list_of(list_of(LEVEL_TEXT, MAX_LEVELS), MAX_WORLDS))

Edit = Callable[[Folder], Folder]


def folder_from(document: Any) -> Folder:
    """Without its extras. It serves as the document's shape too."""
    _LEVELS(document)
    try:
        description = description_from(document["game"])
    except Problem as problem:
        raise (NewerError() if problem.code == "unknown choice" else problem) from None
    worlds = zip(document["levels"], description.worlds, strict=True)
    return Folder(description, tuple([tuple(texts) for texts, _ in worlds]), {})


def document_of(folder: Folder) -> dict[str, object]:
    return {"game": table_of(folder.description), "levels": list(map(list, folder.levels))}


def encoded(extras: Files) -> dict[str, str]:
    return {name: b2a_base64(data, newline=False).decode() for name, data in extras.items()}


def decoded(extras: dict[str, str]) -> Files:
    return {name: a2b_base64(content) for name, content in extras.items()}


class OwnPack:
    def __init__(self, store: Store, pack_id: str, folder: Folder) -> None:
        self.store, self.id = store, pack_id
        self.folder = folder  # without its extras, and as last seen

    @cached_property
    def extras(self) -> Files:
        return decoded(self.store.read(EXTRAS_PREFIX + self.id, EXTRAS) or {})

    def whole(self) -> Folder:
        return self.refresh()._replace(extras=self.extras)

    def read(self, name: str) -> bytes:
        return self.extras.get(name, b"")

    def setting(self, world: int) -> Setting:
        game = self.folder.description
        return Setting(game.worlds[min(world, len(game.worlds) - 1)], game.title, self.read)

    def refresh(self) -> Folder:
        if document := self.store.read(self.id, folder_from):
            self.folder = folder_from(document)
        return self.folder

    def change(self, edit: Edit) -> None:
        """If another tab has deleted it, this brings it back."""
        seen = self.folder
        self.store.change(
            self.id, folder_from, lambda it: document_of(edit(folder_from(it) if it else seen))
        )
        self.refresh()

    def delete(self) -> None:
        self.store.remove(self.id, folder_from)
        self.store.remove(EXTRAS_PREFIX + self.id, EXTRAS)


class OwnPacks:
    def __init__(self, store: Store) -> None:
        self.store = store

    def all(self) -> list[OwnPack]:
        """The newest first."""
        found = [(name, self.store.read(name, folder_from)) for name in self.store.names(PREFIX)]
        return [OwnPack(self.store, name, folder_from(it)) for name, it in reversed(found) if it]

    def begin(self, folder: Folder) -> OwnPack:
        """It is stored with its first change."""
        taken, moments = self.store.names(PREFIX), count(int(self.store.host.unix_time() * 1000))
        name = next(name for moment in moments if (name := f"{PREFIX}{moment:012x}") not in taken)
        return OwnPack(self.store, name, folder._replace(extras={}))

    def add(self, folder: Folder) -> OwnPack | None:
        """None if its levels are many, and do not fit. Its extras wait for room."""
        store, pack, document = self.store, self.begin(folder), document_of(folder)
        name = pack.id
        if sum([len(it) for texts in folder.levels for it in texts]) < ROOM_FOR_PROGRESS:
            store.change(name, folder_from, lambda _: document)
        elif not store.change_if_it_fits(name, folder_from, lambda _: document):
            return None
        if folder.extras:
            store.put_bulky(EXTRAS_PREFIX + name, EXTRAS, encoded(folder.extras))
        return pack

    def add_if_new(self, folder: Folder) -> OwnPack | None:
        same = (
            it for it in self.all() if it.folder[:2] == folder[:2] and it.extras == folder.extras
        )
        return next(same, None) or self.add(folder)
