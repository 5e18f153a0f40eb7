"""Versioned, checksummed documents on top of a host's storage."""

import zlib
from collections.abc import Callable
from typing import Any

from ..errors import NewerError, Problem
from ..formats.shapes import MALFORMED, Shape, parse_json, to_json, version
from ..host.storage import Storage, StorageError

FORMAT_VERSION = 1
ROOM_FOR_PROGRESS = 200_000  # characters that bulky documents leave free for stars and levels

Change = Callable[[Any], Any]  # from a document to the next; None stands for no document
Edit = Callable[[str], str]  # the same, on the stored text


class _Waiting:
    """The changes to one document that have not reached storage."""

    def __init__(self, shape: Shape, edits: list[Edit], *, is_bulky: bool = False) -> None:
        self.shape, self.edits, self.is_bulky = shape, edits, is_bulky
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

    def __init__(self, host: Storage, report: Callable[[Problem], None]) -> None:
        self.host, self.report = host, report
        self._waiting: dict[str, _Waiting] = {}
        self.failure: Problem | None = None  # the latest
        self.is_carried_over = False  # all of it, to a tab whose storage lasts
        self.unreadable: dict[str, str] = {}

    def names(self, *prefixes: str) -> list[str]:
        try:
            keys = self.host.stored_keys()
        except StorageError as error:
            self._fail(error)
            keys = []
        names = {key.partition(".")[0] for key in (*keys, *self._waiting)}
        return sorted(name for name in names if name.startswith(prefixes))

    def read(self, name: str, shape: Shape) -> Any:
        """The document with this tab's unsaved changes, or None."""
        try:
            _, stored, document = self._find(name, shape)
        except StorageError as error:
            self._fail(error)
            stored, document = "", None
        waiting = self._waiting.get(name)
        return _unwrap(waiting.applied_to(stored)) if waiting else document

    def is_waiting(self, name: str) -> bool:
        return name in self._waiting

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def change(self, name: str, shape: Shape, change: Change) -> None:
        """`change` may be called again later, with whatever is stored by then."""
        waiting = self._waiting.pop(name, None) or _Waiting(shape, [])
        waiting.edits.append(_as_edit(change))
        self._try_first(name, waiting)

    def change_if_it_fits(self, name: str, shape: Shape, change: Change) -> bool:
        """For a bulky change that the player can do without. It is tried once."""
        earlier = self._waiting[name].edits if name in self._waiting else []
        try:
            self._write(name, _Waiting(shape, [*earlier, _as_edit(change)], is_bulky=True))
        except StorageError:
            return False
        self._waiting.pop(name, None)
        self.is_carried_over = False
        return True

    def put_bulky(self, name: str, shape: Shape, document: object) -> None:
        """Replace a document that no other tab changes, without taking the last of the room."""
        content = _wrap(document)
        self._waiting.pop(name, None)
        self._try_first(name, _Waiting(shape, [lambda _: content], is_bulky=True))

    def remove(self, name: str, shape: Shape) -> None:
        self._waiting.pop(name, None)
        self.change(name, shape, lambda _: None)

    def flush(self) -> None:
        """A bulky document is slow to fail, so after one has, the others wait for their turn."""
        is_crowded = False
        for name, waiting in list(self._waiting.items()):
            if waiting.is_bulky and is_crowded:
                continue
            del self._waiting[name]
            try:
                self._write(name, waiting)
            except StorageError as error:
                self._waiting[name] = waiting
                is_crowded = is_crowded or waiting.is_bulky
                self._fail(error)

    def _try_first(self, name: str, waiting: _Waiting) -> None:
        self._waiting, self.is_carried_over = {name: waiting} | self._waiting, False
        self.flush()

    def _write(self, name: str, waiting: _Waiting) -> None:
        key, stored, _ = self._find(name, waiting.shape)
        content = waiting.applied_to(stored)
        if content != stored:
            self.host.store(key, content, ROOM_FOR_PROGRESS if waiting.is_bulky else 0)

    def _find(self, name: str, shape: Shape) -> tuple[str, str, Any]:
        """The first key that is free or readable, with its content and its document."""
        key, count, problem = name, 1, None
        while content := self.host.load(key):
            if self.unreadable.get(key) != content:
                try:
                    document = _unwrap(content)
                    if document is not None:
                        shape(document)
                except MALFORMED as error:
                    self.unreadable[key], problem = content, problem_with_save(error)
                else:
                    return key, content, document
            count += 1
            key = f"{name}.{count}"
        if problem:
            self.report(problem)
            self.host.store(key, _envelope("null"))  # so that later visits are not told again
        return key, "", None

    def _fail(self, error: StorageError) -> None:
        problem = Problem("storage full" if error.is_full else "storage blocked", cause=str(error))
        if self.failure is None:
            self.report(problem)
        self.failure = problem


def problem_with_save(error: Exception) -> Problem:
    return NewerError("newer save") if isinstance(error, NewerError) else Problem("damaged save")


def _as_edit(change: Change) -> Edit:
    return lambda content: _wrap(change(_unwrap(content)))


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
