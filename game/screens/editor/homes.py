"""Where the level in the editor is kept: in My Levels, or in a pack of the player's."""

from typing import Protocol

from ...folder import edits
from ...folder.description import Setting
from ...levels.level_text import compact_text
from ...rules.level import Level
from ...saves import Saves
from ...saves.own_packs import MAX_LEVELS, OwnPack


class Home(Protocol):
    setting: Setting | None
    numbers: dict[str, float]  # of its game's tuning

    def keep(self, level: Level) -> None: ...


def is_blank(level: Level) -> bool:
    return not (level.name or level.hint or any(level.cells) or level.script.cues)


class InMyLevels:
    def __init__(self, saves: Saves, level: Level | None) -> None:
        self.setting: Setting | None = None
        self.numbers: dict[str, float] = {}
        self.saves, self.stored = saves, level
        saved = saves.games.saved() if level else []
        self.games = [game for game in saved if level and game.is_on_own_level(level)]

    def keep(self, level: Level) -> None:
        kept = None if is_blank(level) else level
        self.saves.levels.replace(self.stored, kept)
        self.stored = kept
        for game in self.games:
            self.saves.games.follow_edit(game, level)


class InPack:
    def __init__(self, pack: OwnPack, world: int) -> None:
        self.pack, self.place = pack, (world, MAX_LEVELS)
        self.setting: Setting | None = pack.setting(world)
        self.numbers = pack.folder.description.numbers

    def keep(self, level: Level) -> None:
        """A blank one leaves the pack, and undo brings it back to its place."""
        world, index = self.place = edits.place_of(self.pack.refresh(), level.id) or self.place
        if is_blank(level):
            self.pack.change(lambda it: edits.without_level(it, level.id))
        else:
            self.pack.change(lambda it: edits.with_level_at(it, compact_text(level), world, index))
