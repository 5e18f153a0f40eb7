"""All the saves together, and the file that carries them to another device."""

from .. import text
from ..rules.errors import InputError
from ..rules.game import Game
from ..rules.packs import parse_level
from ..rules.records import MALFORMED, expect, parse_json, to_json
from .games import SLOTS, Games, check_game
from .profile import Profile, check_profile
from .shelf import Shelf, check_texts
from .store import FORMAT_VERSION, Store


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.profile = Profile(store)
        self.games = Games(store)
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

    def merge(self, exported: str, source: str) -> None:
        """Add an export to what is here. Checks all of it before changing anything."""
        try:
            record = parse_json(exported)
            newer = expect(record["carom"], int) > FORMAT_VERSION
            if not newer:
                check_profile(record["profile"])
                check_texts(record["levels"])
                for level in record["levels"]:
                    parse_level(level)
                games = expect(record["games"], list)[:SLOTS]
                for document in games:
                    check_game(document)
                    Game.from_record(document["game"])
        except MALFORMED:
            raise InputError(text.IMPORT_DAMAGED.format(source=source)) from None
        if newer:
            raise InputError(text.IMPORT_TOO_NEW.format(source=source))
        self.profile.merge(record["profile"])
        self.shelf.add(record["levels"])
        for document in games:
            self.games.add(document)
