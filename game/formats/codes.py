"""Codes that survive a chat app: a letter, a version digit, then bytes in URL-safe Base64.

The bytes are a zlib stream (`encode`), or a payload between its length and its checksum (`seal`).
"""

import binascii
import zlib
from typing import NamedTuple

from ..errors import NewerError, Problem
from . import varints

URL_SAFE = str.maketrans("+/", "-_", "=\n")
STANDARD = bytes.maketrans(b"-_", b"+/")
FOREIGN = bytes(n for n in range(256) if not bytes([n]).isalnum() and n not in b"-_")
SPACES = bytes(range(ord(" ") + 1))
MARK = "eN"  # as zlib's header reads; it finds a code among other words
PARAMETERS = {"L": "level", "R": "replay", "C": "challenge"}  # of a link, by the code's letter
CHECKSUM_BYTES = 4
ZLIB_HEADER_BYTES = 2
SPACES_IN_URLS = ("%20", "%0A", "%0D", "%09")


class Format(NamedTuple):
    letter: str
    version: int
    max_bytes: int  # once inflated


def encode(kind: Format, payload: bytes) -> str:
    return _spelled(f"{kind.letter}{kind.version}", zlib.compress(payload, 9))


def seal(kind: Format, payload: bytes) -> str:
    sealed = varints.write(len(payload)) + payload + _checksum(payload)
    return _spelled(f"{kind.letter}{kind.version}{MARK}", sealed)


def extract(pasted: str) -> str:
    """The code in a pasted code or link, however it was wrapped or introduced."""
    code = pasted.encode("ascii", "ignore").translate(None, SPACES).decode()
    for parameter in PARAMETERS.values():
        if f"{parameter}=" in code:
            code = code.rpartition(f"{parameter}=")[2].partition("&")[0]
    for space in SPACES_IN_URLS:
        code = code.replace(space, "")
    starts = [code.find(f"{letter}{digit}{MARK}") for letter in PARAMETERS for digit in "123456789"]
    return code[min([start for start in starts if start >= 0], default=0) :]


def holds_code(pasted: str) -> bool:
    return extract(pasted)[2:4] == MARK


def is_of(kind: Format, pasted: str) -> bool:
    is_small = len(pasted) <= 2 * kind.max_bytes
    return is_small and extract(pasted).startswith(f"{kind.letter}{kind.version}")


def as_parameters(pasted: str) -> dict[str, str]:
    """Those of a link that opens this code."""
    return {PARAMETERS.get(extract(pasted)[:1], "level"): pasted}


def decode(kind: Format, pasted: str) -> bytes:
    body = _body(kind, pasted)
    packed = _bytes_of(body)
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)  # the bare stream: its checksum comes below
    try:
        payload = inflater.decompress(packed[ZLIB_HEADER_BYTES:], kind.max_bytes + 1)
    except zlib.error:
        raise Problem("damaged code") from None
    if len(payload) > kind.max_bytes:
        raise Problem("code too big")
    if not inflater.eof:
        raise Problem("incomplete code")

    # They also trim "-" and "_" from the end, where the checksum is. The rest of it must match.
    complete = packed.removesuffix(inflater.unused_data) + zlib.adler32(payload).to_bytes(4, "big")
    expected = binascii.b2a_base64(complete).rstrip(b"+/=\n")
    if not body.startswith(expected):
        raise Problem("incomplete code" if expected.startswith(body) else "damaged code")
    return payload


def unseal(kind: Format, pasted: str) -> bytes:
    body = _body(kind, pasted)
    try:
        (length,), rest = varints.split(_bytes_of(body[len(MARK) :]), 1)
    except ValueError:
        raise Problem("incomplete code") from None
    if length > kind.max_bytes:
        raise Problem("code too big")
    if len(rest) < length + CHECKSUM_BYTES:
        raise Problem("incomplete code")
    if not rest.startswith(_checksum(rest[:length]), length):
        raise Problem("damaged code")
    return rest[:length]


def _spelled(start: str, packed: bytes) -> str:
    code = start + binascii.b2a_base64(packed).decode().translate(URL_SAFE)
    # Chat apps trim punctuation from a link's end. What follows the checksum is not read.
    return code if code[-1].isalnum() else f"{code}A"


def _body(kind: Format, pasted: str) -> bytes:
    """In standard Base64, without the invisible characters and full stops that chat apps add."""
    if len(pasted) > 2 * kind.max_bytes:
        raise Problem("code too big")
    code = extract(pasted)
    if not pasted.strip():
        raise Problem("empty code")
    if code == kind.letter:
        raise Problem("incomplete code")
    if code[:1] != kind.letter or code[1] not in "123456789":
        raise Problem("unknown code")
    if int(code[1]) > kind.version:
        raise NewerError
    return code[2:].encode(errors="replace").translate(STANDARD, FOREIGN)


def _bytes_of(body: bytes) -> bytes:
    """A cut may leave less than a byte over."""
    return binascii.a2b_base64((body[:-1] if len(body) % 4 == 1 else body) + b"==")


def _checksum(payload: bytes) -> bytes:
    return zlib.crc32(payload).to_bytes(CHECKSUM_BYTES, "big")
