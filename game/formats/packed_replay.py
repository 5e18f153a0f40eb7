"""The payload of a short replay: its record, the start of each digest, and the commands."""

from itertools import islice
from typing import Any

from .arithmetic import Coder, TooLongError, Writer
from .command_log import read_entries
from .packed_commands import pack_commands, unpack_commands
from .packed_record import MAX_LEVELS, pack_record, unpack_record

DIGEST_DIGITS = 2  # these only say early that a playback differs; the result has a whole digest
MAX_ENTRIES = 100_000  # 40 minutes of a finger; more would hardly fit, and are not tried


def pack_replay(header: Any, commands: bytes) -> bytes | None:
    """None for a game so long that packing it would freeze the screen."""
    entries = list(islice(read_entries(commands), MAX_ENTRIES + 1))
    if len(entries) > MAX_ENTRIES or len(header["setup"]["levels"]) > MAX_LEVELS:
        return None
    coder = Writer()
    record = pack_record({name: header[name] for name in header if name != "digests"}, coder)
    coder.number("digests", len(header["digests"]))
    for digest in header["digests"]:
        _code_digest(coder, digest)
    try:
        pack_commands(coder, entries)
    except TooLongError:
        return None
    return record + coder.finish()


def unpack_replay(payload: bytes) -> tuple[Any, bytes]:
    """The header, yet to be checked, and the commands. Raises one of MALFORMED for junk."""
    record, coder = unpack_record(payload)
    digests = [_code_digest(coder, "0") for _ in range(coder.number("digests", 0))]
    return record | {"digests": digests}, unpack_commands(coder)


def _code_digest(coder: Coder, digest: str) -> str:
    """A 1 in front gives it a fixed number of bits."""
    number = int(f"1{digest[:DIGEST_DIGITS]}", 16)
    return f"{coder.digits('digest', number, 4 * DIGEST_DIGITS + 1):x}"[1:]
