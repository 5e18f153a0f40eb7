"""What every published game has in common. The command builds it; a page has it already."""

import json
import zlib
from collections.abc import Generator
from typing import Any, NamedTuple

from ..errors import Problem
from ..folder.description import Reader
from ..folder.zips import GZIP, deflated
from ..text.languages import LANGUAGES


class Archive(NamedTuple):
    content: bytes
    gzipped: bytes

    @staticmethod
    def of(content: bytes) -> Generator[None, None, "Archive"]:
        """One that is gzipped already stays as it is: the command packs better than zlib does."""
        if content.startswith(b"\x1f\x8b"):
            return Archive(zlib.decompress(content, GZIP), content)
        return Archive(content, (yield from deflated(content, GZIP)))


class Engine(NamedTuple):
    runtime: Archive
    game: Archive
    catalogues: dict[str, bytes]  # by language; English needs none
    blank: bytes  # the page before it is any game's; web/blank.py writes it
    kit: bytes  # for relinking the runtime

    @property
    def parts(self) -> Any:
        return json.loads(self.blank.decode())


def read_engine(read: Reader) -> Generator[None, None, Engine]:
    """`read` is a host's `read_page_part`."""
    tags = [tag for tag in LANGUAGES if tag != "en"]
    names, parts = ["runtime", "game", "blank", "kit", *tags], dict[str, bytes]()
    while len(parts) < len(names):
        for name in names:
            if name not in parts and (content := read(name)) is not None:
                parts[name] = content
        yield
    if not all(parts.values()):
        raise Problem("page part missing")
    return Engine(
        (yield from Archive.of(parts["runtime"])),
        (yield from Archive.of(parts["game"])),
        {tag: parts[tag] for tag in tags},
        parts["blank"],
        parts["kit"],
    )
