"""The part of a host that saves need. It has no pygame in it."""

from typing import Protocol

MAX_FILE_BYTES = 16 * 1024 * 1024  # hosts hand over one byte more, so the game can refuse it


class StorageError(Exception):
    """Storage is blocked or full. The message is the system's word for the cause."""

    def __init__(self, cause: str, *, is_full: bool) -> None:
        super().__init__(cause)
        self.is_full = is_full


class Storage(Protocol):
    title: str  # of the game whose saves these are
    storage_lasts: bool  # False where the browser takes every write and erases it on quitting

    def unix_time(self) -> float:
        """Seconds since 1970, for dates and seeds."""

    def stored_keys(self) -> list[str]:
        """May raise StorageError."""

    def load(self, key: str) -> str | None:
        """Read what is stored now, whichever tab wrote it. May raise StorageError."""

    def store(self, key: str, text: str, spare: int = 0) -> None:
        """Write all of `text` or none of it; an empty one removes the key.

        Raises StorageError if that fails, or would leave less than `spare` characters of a quota.
        STORAGE_CHANGED follows a few seconds later.
        """
