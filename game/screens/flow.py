"""The ways into a game."""

import time
from collections.abc import Callable
from functools import partial
from itertools import islice

from .. import text
from ..rules import modes
from ..rules.chance import MASK
from ..rules.errors import InputError
from ..rules.game import Game
from ..rules.level_text import compact_text
from ..rules.packs import parse_pack
from ..rules.setup import Setup
from ..saves.games import MAX_GAMES, SavedGame, Ticket
from . import progress
from .play import Occasion, PlayScreen
from .shell import Shell

MAX_OFFERED = 3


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


def _again(shell: Shell, setup: Setup) -> Setup:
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
    if mode == "custom":
        return Occasion(following=partial(_next_in_kept_pack, shell))
    return Occasion()


def play(shell: Shell, setup: Setup, occasion: Occasion | None = None, speed: float = 1) -> None:
    """Start a new game, once there is room to save it."""
    occasion = occasion or occasion_for(shell, setup.mode)
    games = occasion.games(shell.saves)
    if not (occasion.saved and (least := games.in_the_way())):
        shell.push(PlayScreen(shell, Game(setup), occasion, speed=speed))
        return
    from .dialog import Question

    def give_up() -> None:
        games.discard(Ticket(least))
        play(shell, setup, occasion, speed)

    message = text.NO_ROOM.format(most=MAX_GAMES, game=describe(least))
    shell.push(Question(shell, text.MAKE_ROOM, message, {text.GIVE_UP: give_up}))


def begin(
    shell: Shell, setup: Setup | None, occasion: Occasion | None = None, speed: float = 1
) -> None:
    """Play, but first ask about the same game if it was left unfinished."""
    if setup is None:
        return
    occasion = occasion or occasion_for(shell, setup.mode)
    games = occasion.games(shell.saves)
    unfinished = [game for game in games.saved() if _is_same(game, setup)] if occasion.saved else []

    def start_over() -> None:
        if len(unfinished) == 1:
            games.discard(Ticket(unfinished[0]))
        play(shell, setup, occasion, speed)

    if unfinished:
        _ask_which(shell, unfinished, occasion, {text.START_OVER: start_over})
    else:
        start_over()


def restart(screen: PlayScreen) -> None:
    screen.games.discard(screen.ticket)
    screen.shell.close(screen)
    play(screen.shell, _again(screen.shell, screen.world.setup), screen.occasion, screen.speed)


def move_on(screen: PlayScreen, setup: Setup) -> None:
    """Give one game up for another, unless a question comes between: it may be cancelled."""
    screen.shell.close(screen)
    begin(screen.shell, setup, screen.occasion, screen.speed)
    if isinstance(screen.shell.top, PlayScreen):
        screen.games.discard(screen.ticket)


def resume_latest(shell: Shell, saved: list[SavedGame]) -> None:
    """Two tabs may have taken one game down different roads; the player then chooses."""
    copies = [game for game in saved if game.has_seed_of(saved[0])]
    occasion = occasion_for(shell, saved[0].mode)
    if len(copies) > 1:
        _ask_which(shell, copies, occasion, {})
    else:
        _resume(shell, saved[0], occasion)


def _ask_which(
    shell: Shell,
    games: list[SavedGame],
    occasion: Occasion,
    others: dict[str, Callable[[], object]],
) -> None:
    from .dialog import Question

    furthest = sorted(games, key=lambda game: -game.tick)[:MAX_OFFERED]
    answers = {
        describe(game) if index else text.CONTINUE: partial(_resume, shell, game, occasion)
        for index, game in enumerate(furthest)
    }
    shell.push(Question(shell, text.UNFINISHED, describe(furthest[0]), answers | others))


def _resume(shell: Shell, saved: SavedGame, occasion: Occasion) -> None:
    games = occasion.games(shell.saves)
    try:
        game, ticket = games.load(saved)
    except InputError as error:
        shell.notify(str(error))
        shell.top.refresh()
        return
    for screen in shell.stack:  # a link may have been opened over this very game
        if not isinstance(screen, PlayScreen):
            continue
        if screen.games is games and screen.ticket.slot == saved.slot:
            shell.close(screen)
    shell.push(PlayScreen(shell, game, occasion, ticket))


def describe(saved: SavedGame) -> str:
    heading = text.heading(saved.mode, saved.number, saved.name)
    return text.WITH_SCORE.format(heading=heading, score=saved.score)


def _is_same(saved: SavedGame, setup: Setup) -> bool:
    if saved.mode != setup.mode:
        return False
    if setup.mode == "campaign":
        return saved.number == setup.first_number
    if setup.mode == "custom":
        return saved.first_level == compact_text(setup.levels[0])
    return setup.mode != "daily" or saved.seed == setup.seed


def _next_in_kept_pack(shell: Shell, setup: Setup) -> Setup | None:
    """For a game that is resumed without its pack on screen."""
    pack, number = shell.saves.shelf.pack(), setup.first_number
    levels = list(islice(parse_pack(pack[1], pack[0]), number - 1, number + 1)) if pack else []
    if len(levels) < 2 or levels[0] != setup.levels[0]:
        return None
    return modes.custom(new_seed(), shell.saves.profile.style, levels[1], number + 1)
