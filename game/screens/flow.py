"""The ways into a game."""

import time
from functools import partial
from itertools import islice

from .. import text
from ..rules import modes
from ..rules.chance import MASK
from ..rules.game import Game
from ..rules.packs import parse_pack
from ..rules.setup import Setup
from ..saves.games import SavedGame, Ticket
from . import progress
from .play import Occasion, PlayScreen
from .shell import Shell


def new_seed() -> int:
    return int(time.time() * 1000) & MASK


def campaign_setup(shell: Shell, number: int, seed: int | None = None) -> Setup | None:
    level = shell.campaign.level(number)
    seed = new_seed() if seed is None else seed
    return modes.campaign(seed, shell.saves.profile.style, level, number) if level else None


def setup_for(shell: Shell, mode: str, seed: int | None = None) -> Setup | None:
    """A new game of a mode; in the campaign, the first level without a star."""
    seed = new_seed() if seed is None else seed
    if mode == "campaign":
        number = progress.first_open_level(shell.saves.profile)
        return campaign_setup(shell, number, seed) or campaign_setup(shell, 1, seed)
    if mode == "run":
        return modes.run(seed, shell.saves.profile.style)
    if mode == "daily":
        return modes.daily(time.time())
    if mode in ("cabinet", "stress"):
        return modes.cabinet(seed) if mode == "cabinet" else modes.stress(seed)
    return None


def again(shell: Shell, setup: Setup) -> Setup:
    """The same game afresh, with today's settings."""
    style = shell.saves.profile.style
    if setup.mode == "campaign":
        return modes.campaign(new_seed(), style, setup.levels[0], setup.first_number)
    if setup.mode == "custom":
        return modes.custom(new_seed(), style, setup.levels[0], setup.first_number)
    return setup_for(shell, setup.mode) or setup


def occasion_for(shell: Shell, mode: str) -> Occasion:
    if mode == "campaign":
        return Occasion(following=lambda setup: campaign_setup(shell, setup.first_number + 1))
    return Occasion(following=partial(_next_in_kept_pack, shell) if mode == "custom" else None)


def play(shell: Shell, setup: Setup, occasion: Occasion | None = None, speed: float = 1) -> None:
    occasion = occasion or occasion_for(shell, setup.mode)
    shell.push(PlayScreen(shell, Game(setup), occasion, speed=speed))


def begin(shell: Shell, setup: Setup | None, occasion: Occasion | None = None) -> None:
    """Play, but first ask about the same game if one was left unfinished."""
    if setup is None:
        return
    saved = next((game for game in shell.saves.games.saved() if _is_same(game, setup)), None)
    if saved is None:
        play(shell, setup, occasion)
        return

    def start_over() -> None:
        shell.saves.games.discard(Ticket(saved))
        play(shell, setup, occasion)

    from .dialog import Answers, Question

    answers: Answers = {
        text.CONTINUE: partial(resume, shell, saved, occasion),
        text.START_OVER: start_over,
    }
    shell.push(Question(shell, text.UNFINISHED, describe(saved), answers))


def resume(shell: Shell, saved: SavedGame, occasion: Occasion | None = None) -> None:
    loaded = shell.saves.games.load(saved.slot)
    if loaded is None:
        shell.notify(shell.notice or text.SAVE_GONE)
        shell.top.refresh()
        return
    game, ticket = loaded
    shell.push(
        PlayScreen(shell, game, occasion or occasion_for(shell, game.world.setup.mode), ticket)
    )


def describe(saved: SavedGame) -> str:
    heading = text.heading(saved.mode, saved.number, saved.name)
    return text.WITH_SCORE.format(heading=heading, score=saved.score)


def _is_same(saved: SavedGame, setup: Setup) -> bool:
    if saved.mode != setup.mode:
        return False
    if setup.mode in ("campaign", "custom"):
        return (saved.number, saved.name) == (setup.first_number, setup.levels[0].name)
    return setup.mode != "daily" or saved.seed == setup.seed


def _next_in_kept_pack(shell: Shell, setup: Setup) -> Setup | None:
    """For a game that is resumed without its pack on screen."""
    pack, number = shell.saves.shelf.pack(), setup.first_number
    levels = list(islice(parse_pack(pack[1], pack[0]), number - 1, number + 1)) if pack else []
    if len(levels) < 2 or levels[0] != setup.levels[0]:
        return None
    return modes.custom(new_seed(), shell.saves.profile.style, levels[1], number + 1)
