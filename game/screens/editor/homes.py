"""Where the level in the editor is kept: in My Levels, or in a pack of the player's."""

from typing import Protocol

from ...folder import edits
from ...folder.description import Setting
from ...levels.level_text import compact_text
from ...rules.level import Level
from ...saves import Saves
from ...saves.own_packs import OwnPack


class Home(Protocol):
    setting: Setting | None
    numbers: dict[str, float]  # of its game's tuning

    def keep(self, level: Level) -> None: ...


class InMyLevels:
    def __init__(self, saves: Saves, level: Level | None) -> None:
        self.setting: Setting | None = None
        self.numbers: dict[str, float] = {}
        self.saves, self.stored = saves, level
        saved = saves.games.saved() if level else []
        self.games = [game for game in saved if level and game.is_on_own_level(level)]

    def keep(self, level: Level) -> None:
        kept = level if level.name or any(level.cells) or level.script.cues else None
        self.saves.levels.replace(self.stored, kept)
        self.stored = kept
        for game in self.games:
            self.saves.games.follow_edit(game, level)


class InPack:
    def __init__(self, pack: OwnPack, world: int) -> None:
        self.pack, self.world = pack, world
        self.setting: Setting | None = pack.setting(world)
        self.numbers = pack.folder.description.numbers

    def keep(self, level: Level) -> None:
        self.pack.change(lambda it: edits.with_level(it, compact_text(level), self.world))
