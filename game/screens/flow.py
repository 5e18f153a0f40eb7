"""The ways into a game."""

import time
from collections.abc import Callable
from functools import partial

from .. import text
from ..rules import modes
from ..rules.chance import MASK
from ..rules.errors import InputError
from ..rules.game import Game
from ..rules.level_text import compact_text
from ..rules.packs import parse_level
from ..rules.setup import Setup
from ..saves.autosave import Autosave
from ..saves.copies import LINK, SavedGame
from ..saves.packs import Pack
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


def pack_setup(shell: Shell, pack: Pack, number: int) -> Setup | None:
    if number > len(pack.texts):
        return None
    level = parse_level(pack.texts[number - 1])
    return modes.custom(new_seed(), shell.saves.profile.style, level, number)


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
        return campaign_setup(shell, _campaign_number(shell, setup)) or setup
    if setup.mode == "custom":
        return modes.custom(new_seed(), style, setup.levels[0], setup.first_number)
    return setup_for(shell, setup.mode) or setup


def _campaign_number(shell: Shell, setup: Setup) -> int:
    return shell.campaign.number_now(setup.levels[0], setup.first_number)


def occasion_for(shell: Shell, mode: str) -> Occasion:
    def following(setup: Setup) -> Setup | None:
        return campaign_setup(shell, _campaign_number(shell, setup) + 1)

    return Occasion(following=following if mode == "campaign" else None)


def pack_occasion(shell: Shell, pack: Pack) -> Occasion:
    def following(setup: Setup) -> Setup | None:
        return pack_setup(shell, pack, setup.first_number + 1)

    return Occasion(following=following, source=pack.id)


def play(shell: Shell, setup: Setup, occasion: Occasion | None = None, speed: float = 1) -> None:
    occasion = occasion or occasion_for(shell, setup.mode)
    autosave = Autosave(shell.saves.games, Game(setup), {"source": occasion.source})
    if occasion.source == LINK and occasion.kept:
        autosave.save()  # the link has left the address, and a reload must not lose the level
    _show(shell, autosave, occasion, speed)


def begin(
    shell: Shell, setup: Setup | None, occasion: Occasion | None = None, speed: float = 1
) -> None:
    """Play, but first ask about the same game if it was left unfinished."""
    if setup is None:
        return
    occasion = occasion or occasion_for(shell, setup.mode)
    saved = shell.saves.games.saved() if occasion.kept else []
    unfinished = [game for game in saved if _is_same(shell, game, setup, occasion)]
    start = partial(play, shell, setup, occasion, speed)

    def start_over() -> None:
        give_up(shell, unfinished[0])
        start()

    if not unfinished:
        start()
    elif not unfinished[0].tick:
        start_over()  # nothing to ask about
    elif setup.mode == "daily" and all(game.seed != setup.seed for game in unfinished):
        _ask_which(shell, unfinished, occasion, {text.TODAYS_DAILY: start})
    elif len(unfinished) > 1:
        _ask_which(shell, unfinished, occasion, {text.NEW_GAME: start})
    else:
        _ask_which(shell, unfinished, occasion, {text.START_OVER: start_over})


def restart(screen: PlayScreen) -> None:
    screen.give_up()
    screen.shell.close(screen)
    start = begin if screen.world.setup.mode == "daily" else play  # it may be another day's now
    start(screen.shell, _again(screen.shell, screen.world.setup), screen.occasion, screen.speed)


def move_on(screen: PlayScreen, setup: Setup) -> None:
    """Give one game up for another, unless a question comes between: it may be cancelled."""
    screen.shell.close(screen)
    begin(screen.shell, setup, screen.occasion, screen.speed)
    if isinstance(screen.shell.top, PlayScreen):
        screen.give_up()


def give_up(shell: Shell, saved: SavedGame) -> None:
    try:
        game, _, _ = shell.saves.games.load(saved)
    except InputError:
        return  # it has ended in another tab, or is for a newer version to open
    progress.record_given_up(shell.saves.profile, game.world)
    shell.saves.games.discard(saved)
    _close_screens_of(shell, saved)


def resume_or_choose(shell: Shell, saved: SavedGame, among: list[SavedGame]) -> None:
    """Two tabs may have taken one game down different roads; the player then chooses."""
    copies = [game for game in among if game.id == saved.id]
    if len(copies) > 1:
        _ask_which(shell, copies, None, {})
    else:
        resume(shell, saved)


def resume(shell: Shell, saved: SavedGame, occasion: Occasion | None = None) -> None:
    try:
        autosave = Autosave.resume(shell.saves.games, saved)
    except InputError as error:
        shell.notify(str(error))
        shell.top.refresh()
        return
    _close_screens_of(shell, saved)
    _show(shell, autosave, occasion or _occasion_of(shell, saved))


def heading(saved: SavedGame) -> str:
    if saved.mode == "daily":
        return text.DATED_DAILY.format(date=progress.date_of(saved.seed), number=saved.number)
    return text.heading(saved.mode, saved.number, saved.level_name)


def describe(saved: SavedGame) -> str:
    return text.WITH_SCORE.format(heading=heading(saved), score=saved.score)


def _show(shell: Shell, autosave: Autosave, occasion: Occasion, speed: float = 1) -> None:
    if occasion.source:
        shell.saves.packs.move_to(occasion.source, autosave.game.world.number)
    shell.push(PlayScreen(shell, autosave, occasion, speed))


def _close_screens_of(shell: Shell, saved: SavedGame) -> None:
    """A link may have been opened over this very game."""
    for screen in shell.stack:
        if isinstance(screen, PlayScreen) and screen.autosave.id == saved.id:
            shell.close(screen)


def _ask_which(
    shell: Shell,
    games: list[SavedGame],
    occasion: Occasion | None,
    others: dict[str, Callable[[], object]],
) -> None:
    from .dialog import Question

    def rank(game: SavedGame) -> tuple[int, int]:
        return game.seed if game.mode == "daily" else 0, game.tick

    offered = sorted(games, key=rank, reverse=True)[:MAX_OFFERED]
    answers = {
        describe(game) if index else text.CONTINUE: partial(resume, shell, game, occasion)
        for index, game in enumerate(offered)
    }
    message = describe(offered[0])
    if text.START_OVER in others:
        message = text.STARTING_OVER_ENDS.format(game=message)
    shell.push(Question(shell, text.UNFINISHED, message, answers | others))


def _is_same(shell: Shell, saved: SavedGame, setup: Setup, occasion: Occasion) -> bool:
    if saved.mode != setup.mode:
        return False
    if setup.mode == "campaign":
        number = shell.campaign.number_now(parse_level(saved.first_level), saved.number)
        return number == setup.first_number
    if setup.mode == "custom":
        is_same_place = saved.number == setup.first_number and saved.source == occasion.source
        return is_same_place and saved.first_level == compact_text(setup.levels[0])
    return True


def _occasion_of(shell: Shell, saved: SavedGame) -> Occasion:
    if pack := shell.saves.packs.open(saved.source):
        return pack_occasion(shell, pack)
    return occasion_for(shell, saved.mode)._replace(source=saved.source)
