"""One game from its start, or from a save, until the player leaves it."""

from typing import NamedTuple

from ..folder.description import Setting
from ..formats.recorded_game import Game
from ..formats.rival import Rival
from ..rules.commands import FIRST_CHOICE, Command
from ..rules.events import Event
from ..rules.setup import Setup
from ..saves import Saves
from ..saves.autosave import Autosave
from ..saves.copies import LINK, SavedGame, is_counted
from ..saves.packs import Pack
from . import records, setups

AUTOSAVE_SECONDS = 4.0  # for a crash; closing the tab or the window saves at once


class Options(NamedTuple):
    source: str = ""  # if the level is someone else's: LINK, or its pack's id
    pack: Pack | None = None  # which has the levels that follow
    is_saved: bool = True  # if not, it earns no stars or records either
    is_editor_test: bool = False
    speed: float = 1  # times real time
    rival: Rival | None = None  # in a challenge
    setting: Setting | None = None  # if the level is from a world of the player's own pack

    @classmethod
    def for_pack(cls, pack: Pack) -> "Options":
        return cls(pack.id, pack)


class Playthrough:
    def __init__(self, saves: Saves, autosave: Autosave, options: Options) -> None:
        self.saves, self.autosave, self.options = saves, autosave, options
        self.game, self.world = autosave.game, autosave.game.world
        self._best_before: int | None = None  # a Run records its score at each level
        self._unsaved_seconds = 0.0
        if options.source:
            saves.packs.move_to(options.source, self.world.number)

    @classmethod
    def start(cls, saves: Saves, setup: Setup, options: Options) -> "Playthrough":
        facts: dict[str, object] = {"source": options.source}
        if options.rival:
            facts |= {"rival": list(options.rival), "is_counted": is_todays_daily(saves, setup)}
        autosave = Autosave(saves.games, Game(setup), facts)
        if options.is_saved and (options.source == LINK or options.rival):
            autosave.save()  # the link has left the address, and a reload must not lose the game
        return cls(saves, autosave, options)

    @classmethod
    def resume(cls, saves: Saves, saved: SavedGame, options: Options | None) -> "Playthrough":
        """Raises a Problem if the game has ended in another tab, or cannot be played."""
        options = options or Options(
            saved.source, saves.packs.open(saved.source), rival=saved.rival
        )
        return cls(saves, Autosave.resume(saves.games, saved), options)

    @property
    def has_progress(self) -> bool:
        world = self.world  # a Run has its gifts before its first tick
        return self.options.is_saved and bool(
            world.board.level_ticks or (world.perks and world.tick)
        )

    @property
    def is_counted(self) -> bool:
        """Towards records and all that they open. Of challenges, only today's Daily is."""
        return self.options.is_saved and is_counted(self.autosave.facts)

    @property
    def is_new_record(self) -> bool:
        return 0 < (self._best_before or 0) < self.world.score

    def advance(self, command: Command) -> list[Event]:
        """One tick of a level that is in play."""
        events = self.game.advance(command)
        if not self.world.in_play:
            self._record_result()
            self.save()
        return events

    def choose(self, index: int) -> list[Event]:
        events = self.game.advance(Command(action=FIRST_CHOICE + index))
        self.save()
        return events

    def save_if_due(self, seconds_passed: float) -> None:
        self._unsaved_seconds += seconds_passed
        if self._unsaved_seconds > AUTOSAVE_SECONDS:
            self.save()

    def save(self) -> None:
        self._unsaved_seconds = 0.0
        if self.world.over:
            self.autosave.end()
        elif self.has_progress:
            self.autosave.save()

    def leave(self) -> None:
        """It stays among the unfinished games, unless there is nothing to come back to."""
        if not self.has_progress:
            self.autosave.end()

    def give_up(self) -> None:
        if self.has_progress and self.is_counted:
            records.record_given_up(self.saves.profile, self.world)
        self.autosave.end()

    def following(self) -> Setup | None:
        if self.options.rival:
            return None
        return setups.following(self.saves, self.world.setup, self.options.pack)

    def again(self) -> Setup:
        if self.options.rival or self.options.setting:
            return self.game.first_setup()
        return setups.again(self.saves, self.world.setup)

    def _record_result(self) -> None:
        world, options = self.world, self.options
        if self.is_counted:
            best = records.record(self.saves.profile, world)
            self._best_before = best if self._best_before is None else self._best_before
        if options.source and world.life.phase == "won":
            self.saves.packs.move_to(options.source, world.number + 1)


def is_todays_daily(saves: Saves, setup: Setup) -> bool:
    return setup.mode.is_daily and setup == setups.for_mode(saves, setup.mode)
