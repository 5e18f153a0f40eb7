"""Which music goes with a stack of screens."""

from typing import Any

from ..audio.music import Cue, Music
from ..folder.description import PLACES, Setting, WorldInfo
from ..host.base import Deck, Host
from ..rules.fever import fever
from ..rules.level import Level
from ..rules.world import World
from ..ui.screen import Screen

PAUSED, COVERED = 0.3, 0.65  # how loud it is under the pause menu, and under any other dialog


class Soundtrack:
    def __init__(self, host: Host, deck: Deck, menu_tune: str) -> None:
        self.music = Music(host, deck)
        self._menu = Cue(menu_tune, read=host.read_game_file)
        self._level: Level | None = None
        self._in_level = Cue()

    def follow(self, stack: list[Screen[Any]], volume: float) -> int:
        """Returns the key that effects should be in."""
        self.music.follow(self._cue(stack, volume))
        return self.music.shift

    def _cue(self, stack: list[Screen[Any]], volume: float) -> Cue:
        share = 1.0
        for screen in reversed(stack):
            if sampled := getattr(screen, "sampled", None):
                return _tune_for(Level("", 1, ()), sampled)._replace(volume=volume)
            world = getattr(screen, "world", None)
            if isinstance(world, World) and not screen.is_home:  # the title's game is only scenery
                setting = getattr(screen, "setting", None)
                return self._cue_in(world, setting, volume * share, is_busy=stack[-1].is_busy)
            share = min(share, PAUSED if screen.name == "pause" else COVERED)
        return self._menu._replace(volume=volume)

    def _cue_in(
        self, world: World, setting: Setting | None, volume: float, *, is_busy: bool
    ) -> Cue:
        if world.setup.mode.is_classic:
            return Cue()
        if world.level is not self._level:
            self._level, self._in_level = world.level, _tune_for(world.level, setting)
        tune, *_, read = self._in_level
        return Cue(tune, max(fever(world), world.board.boss_phase), volume, is_busy, read)


def _tune_for(level: Level, setting: Setting | None) -> Cue:
    info = setting.world if setting else WorldInfo()
    usual = info.tune or info.colours.like or PLACES[level.palette - 1]
    return Cue(info.boss_tune if level.has_boss else usual, read=setting and setting.read)
