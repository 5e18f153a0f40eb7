"""All the saves together, and the file that carries them to another device."""

from collections.abc import Iterator

from .. import text
from ..rules.errors import InputError
from ..rules.packs import parse_level
from ..rules.records import MALFORMED, NewerError, expect, parse_json, to_json
from .games import Games
from .profile import Profile, check_profile
from .shelf import Shelf, check_texts
from .store import FORMAT_VERSION, Store


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.profile = Profile(store)
        self.games = Games(store, "game")
        self.linked_games = Games(store, "linked")  # apart, so that a link disturbs no other
        self.shelf = Shelf(store)

    def export(self) -> str:
        return to_json(
            {
                "carom": FORMAT_VERSION,
                "profile": self.profile.refresh(),
                "games": list(self.games.documents().values()),
                "levels": self.shelf.levels(),
                "unreadable": self.store.unreadable,  # for repair by hand
            }
        )

    def merge(self, exported: str, source: str) -> Iterator[int]:
        """Add an export to what is here, in short steps. Each yields how many games it left out."""
        try:
            record = parse_json(exported)
            if expect(record["carom"], int) > FORMAT_VERSION:
                raise NewerError
            check_profile(record["profile"])
            check_texts(record["levels"])
            for level in record["levels"]:
                yield 0
                parse_level(level)
            games = expect(record["games"], list)
        except NewerError:
            raise InputError(text.IMPORT_TOO_NEW.format(source=source)) from None
        except MALFORMED:
            raise InputError(text.IMPORT_DAMAGED.format(source=source)) from None
        settings = record["profile"]["settings"] | self.profile.refresh()["settings"]  # ours win
        self.profile.merge(record["profile"] | {"settings": settings})
        self.shelf.add(record["levels"])
        yield 0
        yield from self.games.add(games)
