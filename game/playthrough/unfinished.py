"""Saved games that are not being played."""

from ..formats.level_code import parse_stored_level
from ..formats.rival import Rival
from ..levels.level_text import compact_text
from ..rules.setup import Setup
from ..saves import Saves
from ..saves.copies import SavedGame, is_counted
from . import records


def same_as(saves: Saves, setup: Setup, source: str, rival: Rival | None = None) -> list[SavedGame]:
    """Those of this mode. Where the player picks the level, only those on this level.

    A challenge is the same only as itself.
    """

    def is_on_its_level(saved: SavedGame) -> bool:
        if setup.mode.levels == "campaign":
            level, campaign = parse_stored_level(saved.first_level), saves.profile.campaign
            return level is not None and campaign.number_now(level, saved.number) == number
        if setup.mode.levels == "chosen":
            is_same_place = (saved.source, saved.number) == (source, number)
            return is_same_place and saved.first_level == compact_text(setup.levels[0])
        return True

    number = setup.first_number
    games = [it for it in saves.games.saved() if it.mode is setup.mode and it.rival == rival]
    return [it for it in games if (it.seed == setup.seed if rival else is_on_its_level(it))]


def give_up(saves: Saves, saved: SavedGame) -> None:
    """Raises a Problem if it has ended in another tab, or is kept for a newer version."""
    game, copy, _ = saves.games.load(saved)
    if is_counted(copy):
        records.record_given_up(saves.profile, game.world)
    saves.games.discard(saved)
