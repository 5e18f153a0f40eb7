"""Zip files, both ways. The page's Python has zlib, but not `zipfile`."""

import struct
import zlib
from collections.abc import Generator, Mapping
from functools import partial
from typing import NamedTuple

from ..errors import Problem
from .description import GAME_TOML
from .reading import Listing

LOCAL, LISTED, END = b"PK\3\4", b"PK\1\2", b"PK\5\6"
STORED, DEFLATED = 0, 8
NAMED_IN_UTF_8 = 0x800
NEW_YEAR_1980 = 0, 0x21  # a time and a date, so that the same files give the same zip
FROM_UNIX, READABLE = 0x314, 0o100644 << 16
ALREADY_PACKED = (".gz", ".xz", ".png")
RAW, GZIP = -15, 31  # zlib's names for what it puts round a stream
STEP_BYTES = 50_000


class _Member(NamedTuple):
    method: int
    checksum: int
    packed_size: int
    start: int


def deflated(content: bytes, wrapping: int) -> Generator[None, None, bytes]:
    """In short steps."""
    deflater, pieces = zlib.compressobj(9, zlib.DEFLATED, wrapping), []
    for start in range(0, len(content), STEP_BYTES):
        pieces.append(deflater.compress(content[start : start + STEP_BYTES]))
        yield
    return b"".join(pieces) + deflater.flush()


def zipped(files: Mapping[str, bytes]) -> Generator[None, None, bytes]:
    members, listed, start = [], [], 0
    for path, content in sorted(files.items()):
        name, method = path.encode(), STORED if path.endswith(ALREADY_PACKED) else DEFLATED
        packed = (yield from deflated(content, RAW)) if method else content
        sizes = zlib.crc32(content), len(packed), len(content), len(name)
        facts = struct.pack("<5H3I2H", 20, NAMED_IN_UTF_8, method, *NEW_YEAR_1980, *sizes, 0)
        members += [LOCAL, facts, name, packed]
        listed += [LISTED, struct.pack("<H", FROM_UNIX), facts]
        listed += [struct.pack("<3H2I", 0, 0, 0, READABLE, start), name]
        start += len(LOCAL + facts + name) + len(packed)
        yield
    directory = b"".join(listed)
    end = struct.pack("<4H2IH", 0, 0, len(files), len(files), len(directory), start, 0)
    return b"".join([*members, directory, END, end])


def listing_of(data: bytes, source: str) -> Listing:
    """Of the folder in it that holds game.toml."""
    members = {}
    try:
        count, _, at = struct.unpack_from("<H2I", data, data.rindex(END) + 10)
        for _ in range(count):
            method, checksum, size, *lengths, start = struct.unpack_from(
                "<10xH4x2I4x3H8xI", data, at
            )
            name = data[at + 46 : at + 46 + lengths[0]].decode(errors="replace").replace("\\", "/")
            members[name] = _Member(method, checksum, size, start)
            at += 46 + sum(lengths)
    except (struct.error, ValueError):
        raise Problem("not a game", source=source) from None
    tomls = [name for name in members if name.lower().rpartition("/")[2] == GAME_TOML]
    root = min(tomls, key=len, default="")[: -len(GAME_TOML)]
    return {
        name.removeprefix(root): partial(_unpack, data, member, source)
        for name, member in members.items()
        if name.startswith(root) and not name.rpartition("/")[2].startswith(".")
    }


def _unpack(data: bytes, member: _Member, source: str, most: int) -> bytes:
    try:
        start = member.start + 30 + sum(struct.unpack_from("<2H", data, member.start + 26))
        packed = data[start : start + member.packed_size]
        content = zlib.decompressobj(RAW).decompress(packed, most) if member.method else packed
        if len(content) >= most or zlib.crc32(content) == member.checksum:
            return content
    except (struct.error, zlib.error):
        pass
    raise Problem("damaged export", source=source)
