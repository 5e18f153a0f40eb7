"""Which music goes with a stack of screens."""

from typing import Any

from ..audio.music import Cue, Music
from ..host.base import Deck, Host
from ..rules.fever import fever
from ..rules.level import Level
from ..rules.world import World
from ..ui.screen import Screen

WORLD_TUNES = ("neon-dawn", "steel-city", "powder-peaks", "wild-garden", "the-deep", "far-orbit")
PAUSED, COVERED = 0.3, 0.65  # how loud it is under the pause menu, and under any other dialog


class Soundtrack:
    def __init__(self, host: Host, deck: Deck) -> None:
        self.music = Music(host, deck)
        self._level: Level | None = None
        self._tune = ""  # that level's

    def follow(self, stack: list[Screen[Any]], volume: float) -> int:
        """Returns the key that effects should be in."""
        self.music.follow(self._cue(stack, volume))
        return self.music.shift

    def _cue(self, stack: list[Screen[Any]], volume: float) -> Cue:
        share = 1.0
        for screen in reversed(stack):
            world: World | None = getattr(screen, "world", None)
            if world and not screen.is_home:  # the title's game is only scenery
                return self._cue_in(world, volume * share, is_busy=stack[-1].is_busy)
            share = min(share, PAUSED if screen.name == "pause" else COVERED)
        return Cue("menu", 0, volume)

    def _cue_in(self, world: World, volume: float, *, is_busy: bool) -> Cue:
        if world.setup.mode.is_classic:
            return Cue()
        if world.level is not self._level:
            self._level = level = world.level
            self._tune = "boss" if level.has_boss else WORLD_TUNES[level.palette - 1]
        return Cue(self._tune, max(fever(world), world.board.boss_phase), volume, is_busy)
