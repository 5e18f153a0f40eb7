"""The player's own levels, and the pack that was opened last."""

from typing import Any

from ..rules.level import Level
from ..rules.level_text import compact_text
from ..rules.records import expect
from .store import Store

MAX_KEPT_PACK = 500_000  # characters; a larger one would crowd the saves out of a browser's quota


def check_texts(document: Any) -> None:
    for content in expect(document, list):
        expect(content, str)


class Shelf:
    """Levels are kept as text, the newest first, and are known by that text."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def levels(self) -> list[str]:
        return self.store.read("levels", check_texts) or []

    def replace(self, old: Level | None, new: Level | None) -> None:
        """If another tab has changed `old` meanwhile, both versions are kept."""
        levels = self.levels()
        if old and (content := compact_text(old)) in levels:
            levels.remove(content)
        self.store.write("levels", [compact_text(new), *levels] if new else levels)

    def add(self, contents: list[str]) -> None:
        levels = self.levels()
        known = set(levels)
        self.store.write("levels", [text for text in contents if text not in known] + levels)

    def pack(self) -> tuple[str, str] | None:
        """Its file's name and content."""
        document = self.store.read("pack", check_texts)
        return (document[0], document[-1]) if document else None

    def keep_pack(self, name: str, content: str) -> None:
        if len(content) <= MAX_KEPT_PACK:
            self.pack()
            self.store.write("pack", [name, content])
