"""Versioned, checksummed documents on top of a host's storage."""

import zlib
from collections.abc import Callable
from typing import Any

from .. import text
from ..host.base import Host, StorageError
from ..rules.records import MALFORMED, NewerError, Shape, parse_json, to_json, version

FORMAT_VERSION = 1
ROOM_FOR_PROGRESS = 200_000  # characters that bulky documents leave free for stars and levels

Change = Callable[[Any], Any]  # from a document to the next; None stands for no document


class _Unsaved:
    """The changes to one document that have not reached storage."""

    def __init__(self, shape: Shape, spare: int = 0) -> None:
        self.shape, self.spare = shape, spare
        self.edits: list[Callable[[str], str]] = []
        self._stored: str | None = None
        self._result, self._applied = "", 0

    def applied_to(self, stored: str) -> str:
        if stored != self._stored:
            self._stored, self._result, self._applied = stored, stored, 0
        for edit in self.edits[self._applied :]:
            self._result = edit(self._result)
        self._applied = len(self.edits)
        return self._result


class Store:
    """A change is applied to what is stored now, and tried again until it lands.

    So tabs keep each other's changes, and this tab sees its own even while storage is full.

    A document that cannot be read stays where it is, and the game goes on under the next key:
    "save", then "save.2". A newer version finds its own again, and nothing is overwritten.
    """

    def __init__(self, host: Host, report: Callable[[str], None]) -> None:
        self.host, self.report = host, report
        self.unsaved: dict[str, _Unsaved] = {}
        self.failure: StorageError | None = None  # the latest
        self.is_carried_over = False  # all of it, to a tab whose storage lasts
        self.unreadable: dict[str, str] = {}

    def names(self, prefix: str) -> list[str]:
        try:
            keys = self.host.stored_keys()
        except StorageError as error:
            self._fail(error)
            keys = []
        names = {key.partition(".")[0] for key in (*keys, *self.unsaved) if key.startswith(prefix)}
        return sorted(names)

    def read(self, name: str, shape: Shape) -> Any:
        """The document with this tab's unsaved changes, or None."""
        try:
            _, stored, document = self._find(name, shape)
        except StorageError as error:
            self._fail(error)
            stored, document = "", None
        return _unwrap(self.unsaved[name].applied_to(stored)) if name in self.unsaved else document

    def change(self, name: str, shape: Shape, change: Change) -> None:
        """`change` may be called again later, with whatever is stored by then."""
        unsaved = self.unsaved.pop(name, None) or _Unsaved(shape)
        unsaved.edits.append(lambda content: _wrap(change(_unwrap(content))))
        self._try_first(name, unsaved)

    def put_bulky(self, name: str, shape: Shape, document: object) -> None:
        """Replace a document that no other tab changes, without taking the last of the room."""
        self.unsaved.pop(name, None)
        unsaved, content = _Unsaved(shape, ROOM_FOR_PROGRESS), _wrap(document)
        unsaved.edits.append(lambda _: content)
        self._try_first(name, unsaved)

    def remove(self, name: str, shape: Shape) -> None:
        self.unsaved.pop(name, None)
        self.change(name, shape, lambda _: None)

    def flush(self) -> None:
        """A bulky document is slow to fail, so after one has, the others wait for their turn."""
        is_crowded = False
        for name, unsaved in list(self.unsaved.items()):
            if unsaved.spare and is_crowded:
                continue
            del self.unsaved[name]
            try:
                self._write(name, unsaved)
            except StorageError as error:
                self.unsaved[name] = unsaved
                is_crowded = is_crowded or unsaved.spare > 0
                self._fail(error)

    def _try_first(self, name: str, unsaved: _Unsaved) -> None:
        self.unsaved, self.is_carried_over = {name: unsaved} | self.unsaved, False
        self.flush()

    def _write(self, name: str, unsaved: _Unsaved) -> None:
        key, stored, _ = self._find(name, unsaved.shape)
        content = unsaved.applied_to(stored)
        if content != stored:
            self.host.store(key, content, unsaved.spare)

    def _find(self, name: str, shape: Shape) -> tuple[str, str, Any]:
        """The first key that is free or readable, with its content and its document."""
        key, count, problem = name, 1, ""
        while content := self.host.load(key):
            if self.unreadable.get(key) != content:
                try:
                    document = _unwrap(content)
                    if document is not None:
                        shape(document)
                except MALFORMED as error:
                    self.unreadable[key], problem = content, describe_problem(error)
                else:
                    return key, content, document
            count += 1
            key = f"{name}.{count}"
        if problem:
            self.report(problem)
            self.host.store(key, _envelope("null"))  # so that later visits are not told again
        return key, "", None

    def _fail(self, error: StorageError) -> None:
        if self.failure is None:
            self.report(describe_failure(error))
        self.failure = error


def describe_problem(error: Exception) -> str:
    return text.SAVE_TOO_NEW if isinstance(error, NewerError) else text.SAVE_DAMAGED


def describe_failure(error: StorageError) -> str:
    return text.STORAGE_FULL if error.is_full else text.STORAGE_BLOCKED.format(cause=error)


def _wrap(document: object) -> str:
    return "" if document is None else _envelope(to_json(document))


def _envelope(body: str) -> str:
    return f"carom {FORMAT_VERSION} {_checksum(body)}\n{body}"


def _unwrap(content: str) -> Any:
    if not content:
        return None
    header, _, body = content.partition("\n")
    _, number, *checksum = header.split()
    version(FORMAT_VERSION)(int(number))
    if checksum != [_checksum(body.strip())]:
        raise ValueError("checksum")
    return parse_json(body)


def _checksum(body: str) -> str:
    return f"{zlib.crc32(body.encode(errors='replace')):08x}"
