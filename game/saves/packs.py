"""The packs that the player has opened, and how far they have got in each."""

import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Generator
from typing import Any, NamedTuple

from ..formats.shapes import fields, integer, map_of, number, parse_json, string, to_json
from ..levels.packs import MAX_PACK_BYTES, MAX_PACK_LEVELS
from ..rules.level import MAX_TEXT, tidy
from .store import Store

PREFIX = "pack-"
STEP_BYTES = 100_000  # compressed at a time
PACK = fields(
    name=string(MAX_TEXT),
    size=integer(1, MAX_PACK_LEVELS),
    kept_at=number(0, 1e12),
    levels=string(2 * MAX_PACK_BYTES),  # a JSON list of their texts, through zlib and Base64
)
PLACES = map_of(string(MAX_TEXT), integer(1))


class Pack(NamedTuple):
    id: str
    name: str
    texts: list[str]  # of its levels

    @classmethod
    def of(cls, name: str, texts: list[str]) -> "Pack":
        """Its id follows from its levels, so a pack that is opened twice is kept once."""
        content = "".join(texts).encode()
        pack_id = f"{PREFIX}{zlib.crc32(content):08x}{zlib.adler32(content):08x}"
        return cls(pack_id, tidy(name[:MAX_TEXT]), texts)


class KeptPack(NamedTuple):
    """A pack without its levels."""

    id: str
    name: str
    size: int


class Packs:
    def __init__(self, store: Store) -> None:
        self.store = store

    def ids(self) -> list[str]:
        return self.store.names(PREFIX)

    def kept(self) -> list[KeptPack]:
        """The newest first."""
        found = [(name, self.store.read(name, PACK)) for name in self.ids()]
        newest = sorted([entry for entry in found if entry[1]], key=lambda it: -it[1]["kept_at"])
        return [KeptPack(name, pack["name"], pack["size"]) for name, pack in newest]

    def open(self, pack_id: str) -> Pack | None:
        document = self.store.read(pack_id, PACK) if pack_id.startswith(PREFIX) else None
        if document is None:
            return None
        texts = parse_json(zlib.decompress(a2b_base64(document["levels"])).decode())
        return Pack(pack_id, document["name"], texts)

    def keep(self, pack: Pack, *, may_wait: bool = False) -> Generator[None, None, bool]:
        """In short steps. Returns False if it does not fit and may not wait for room."""
        if self.store.read(pack.id, PACK):
            return True
        content = to_json(pack.texts).encode()
        if len(content) > MAX_PACK_BYTES:
            return False
        deflater, pieces = zlib.compressobj(), []
        for start in range(0, len(content), STEP_BYTES):
            yield
            pieces.append(deflater.compress(content[start : start + STEP_BYTES]))
        levels = b2a_base64(b"".join(pieces) + deflater.flush(), newline=False).decode()
        now = self.store.host.unix_time()
        document = {"name": pack.name, "size": len(pack.texts), "kept_at": now, "levels": levels}
        if may_wait:
            self.store.put_bulky(pack.id, PACK, document)
        return may_wait or self.store.change_if_it_fits(pack.id, PACK, lambda _: document)

    def delete(self, pack_id: str) -> None:
        def forget_place(places: Any) -> Any:
            return places and {key: place for key, place in places.items() if key != pack_id}

        self.store.remove(pack_id, PACK)
        self.store.change("places", PLACES, forget_place)

    def places(self) -> dict[str, int]:
        """The number of the level to play next, by pack."""
        return self.store.read("places", PLACES) or {}

    def move_to(self, pack_id: str, place: int) -> None:
        if pack_id in self.ids():
            self.store.change("places", PLACES, lambda places: (places or {}) | {pack_id: place})
