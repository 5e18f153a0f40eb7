"""Versioned, checksummed documents on top of a host's storage."""

import zlib
from collections.abc import Callable
from typing import Any

from .. import text
from ..host.base import Host, StorageError
from ..rules.records import MALFORMED, NewerError, parse_json, to_json

FORMAT_VERSION = 1


class Store:
    """When storage fails, documents last as long as the game runs.

    A document that cannot be read stays where it is, and the game goes on under the next key:
    "save", then "save.2". A newer version finds its own again, and nothing is overwritten.
    """

    def __init__(self, host: Host, report: Callable[[str], None]) -> None:
        self.host: Host | None = host
        self.report = report
        self.unstored: dict[str, str] = {}
        self.loaded: dict[str, str | None] = {}  # what the host last had under each key
        self.unreadable: dict[str, str] = {}
        self.keys: dict[str, str] = {}  # where each document was last found
        self.reported: list[str] = []

    def read(self, name: str, check: Callable[[Any], object]) -> Any:
        """The document as it is stored now, or None. `check` raises if it has the wrong shape."""
        key, count, problem = name, 1, ""
        while content := self._load(key):
            if self.unreadable.get(key) != content:
                try:
                    document = _unwrap(content)
                    if document is not None:
                        check(document)
                except MALFORMED as error:
                    self.unreadable[key] = content
                    problem = describe_problem(error)
                else:
                    self.keys[name] = key
                    return document
            count += 1
            key = f"{name}.{count}"
        self.keys[name] = key
        if problem:
            self._report_once(problem)
            self.write(name, None)  # so that later visits need not be told again
        return None

    def has(self, name: str) -> bool:
        """Whether anything was ever written under this name, even None."""
        return bool(self._load(name))

    def write(self, name: str, document: object) -> None:
        """Replace the document that `read` has just returned."""
        key, body = self.keys[name], to_json(document)
        self.unstored[key] = f"carom {FORMAT_VERSION} {_checksum(body)}\n{body}"
        self.flush()

    def flush(self) -> None:
        """Store what is waiting, unless another tab has written there since it was read."""
        for key, content in list(self.unstored.items()):
            try:
                if self.host is None or self.host.load(key) != self.loaded.get(key):
                    raise StorageError
                self.host.store(key, content)
                self.loaded[key] = self.unstored.pop(key)
            except StorageError:
                self._report_once(text.STORAGE_FAILED)

    def _load(self, key: str) -> str | None:
        if key in self.unstored or self.host is None:
            return self.unstored.get(key)
        try:
            self.loaded[key] = self.host.load(key)
            return self.loaded[key]
        except StorageError:
            # What cannot be read might be someone's progress, so nothing may be written over it.
            self.host = None
            self._report_once(text.STORAGE_FAILED)
            return None

    def _report_once(self, message: str) -> None:
        if message not in self.reported:
            self.reported.append(message)
            self.report(message)


def describe_problem(error: Exception) -> str:
    return text.SAVE_TOO_NEW if isinstance(error, NewerError) else text.SAVE_DAMAGED


def _unwrap(content: str) -> Any:
    header, _, body = content.partition("\n")
    _, version, *checksum = header.split()
    if int(version) > FORMAT_VERSION:
        raise NewerError
    if checksum != [_checksum(body.strip())]:
        raise ValueError("checksum")
    return parse_json(body)


def _checksum(body: str) -> str:
    return f"{zlib.crc32(body.encode(errors='replace')):08x}"
