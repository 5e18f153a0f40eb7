"""Codes that survive a chat app: a letter, a version digit, then zlib in URL-safe Base64."""

import binascii
import zlib
from typing import NamedTuple

from ..errors import NewerError, Problem

URL_SAFE = str.maketrans("+/", "-_", "=\n")
STANDARD = bytes.maketrans(b"-_", b"+/")
FOREIGN = bytes(n for n in range(256) if not bytes([n]).isalnum() and n not in b"-_")
SPACES = bytes(range(ord(" ") + 1))
ZLIB_START = "eN"  # finds a code among other words
ZLIB_HEADER_BYTES = 2
SPACES_IN_URLS = ("%20", "%0A", "%0D", "%09")


class Format(NamedTuple):
    letter: str
    version: int
    max_bytes: int  # once inflated


def encode(kind: Format, payload: bytes) -> str:
    packed = binascii.b2a_base64(zlib.compress(payload, 9)).decode()
    code = f"{kind.letter}{kind.version}{packed.translate(URL_SAFE)}"
    # Chat apps trim punctuation from a link's end. What follows the zlib stream is not read.
    return code if code[-1].isalnum() else f"{code}A"


def extract(pasted: str) -> str:
    """The code in a pasted code or link, however it was wrapped or introduced."""
    code = pasted.encode("ascii", "ignore").translate(None, SPACES).decode()
    for parameter in ("level=", "replay="):
        if parameter in code:
            code = code.rpartition(parameter)[2].partition("&")[0]
    for space in SPACES_IN_URLS:
        code = code.replace(space, "")
    starts = [code.find(f"{letter}{digit}{ZLIB_START}") for letter in "LR" for digit in "123456789"]
    return code[min([start for start in starts if start >= 0], default=0) :]


def decode(kind: Format, pasted: str) -> bytes:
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

    # Chat apps add invisible characters and full stops; a cut may leave less than a byte over.
    body = code[2:].encode(errors="replace").translate(STANDARD, FOREIGN)
    packed = binascii.a2b_base64((body[:-1] if len(body) % 4 == 1 else body) + b"==")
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
