"""The language that the player chose.

It is a document of its own, so that choosing one does not count as having played, and so that
web/page/first-language.js can read it before Python runs.
"""

from ..formats.shapes import string
from .store import Store

TAG = string(200)  # a later version's language is kept, and not used


class ChosenLanguage:
    def __init__(self, store: Store) -> None:
        self.store = store

    def read(self) -> str:
        """Its tag, or "" to follow the system."""
        return self.store.read("language", TAG) or ""

    def choose(self, tag: str) -> None:
        self.store.change("language", TAG, lambda _: tag or None)

    def merge(self, tag: str) -> None:
        """A choice made here stays."""
        self.store.change("language", TAG, lambda stored: stored or tag or None)
