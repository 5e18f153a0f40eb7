"""My Levels."""

from ..formats.level_code import LEVEL_TEXT
from ..formats.shapes import list_of
from ..levels.level_text import compact_text
from ..rules.level import Level
from .store import ROOM_FOR_PROGRESS, Store

LEVELS = list_of(LEVEL_TEXT)


class OwnLevels:
    """Levels are kept as text, the newest first, and are known by that text."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def texts(self) -> list[str]:
        return self.store.read("levels", LEVELS) or []

    def replace(self, old: Level | None, new: Level | None) -> None:
        """In its place. If another tab has changed `old` meanwhile, both versions are kept."""
        self._replace_text(old and compact_text(old), [compact_text(new)] if new else [])

    def remove(self, content: str) -> None:
        """For a level that this version cannot read."""
        self._replace_text(content, [])

    def _replace_text(self, old_text: str | None, new_texts: list[str]) -> None:
        def change(stored: list[str] | None) -> list[str]:
            texts = stored or []
            if old_text not in texts:
                return new_texts + texts
            place = texts.index(old_text)
            return texts[:place] + new_texts + texts[place + 1 :]

        self.store.change("levels", LEVELS, change)

    def add(self, texts: list[str]) -> bool:
        """Those that are not here yet. Returns False if they are many, and do not fit."""

        def change(stored: list[str] | None) -> list[str] | None:
            known = set(stored or [])
            new = [text for text in dict.fromkeys(texts) if text not in known]
            return new + (stored or []) if new else stored

        if sum(map(len, texts)) > ROOM_FOR_PROGRESS:  # waiting, they would hold up every later one
            return self.store.change_if_it_fits("levels", LEVELS, change)
        self.store.change("levels", LEVELS, change)
        return True
