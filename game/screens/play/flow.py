"""The ways into a game, and the questions on the way."""

from functools import partial

from ... import text
from ...errors import Problem
from ...playthrough import progress, unfinished
from ...playthrough.playthrough import Options, Playthrough
from ...rules.setup import Setup
from ...saves.copies import SavedGame
from ...text.message import Message
from ...ui.button import Answer
from ..headings import describe_saved
from ..shell import Shell
from .play import PlayScreen

MAX_OFFERED = 3


def play(shell: Shell, setup: Setup, options: Options) -> None:
    _open(shell, Playthrough.start(shell.saves, setup, options))


def begin(shell: Shell, setup: Setup | None, options: Options | None = None) -> None:
    """Play, but first ask about the same game if it was left unfinished."""
    if setup is None:
        return
    options = options or Options()
    same = unfinished.same_as(shell.saves, setup, options.source, options.rival)
    games = same if options.is_saved else []

    def start() -> None:
        play(shell, setup, options)
        _tell_story(shell, setup, options)

    def start_over() -> None:
        give_up(shell, games[0])
        start()

    if not games:
        start()
    elif not games[0].tick:
        start_over()  # nothing to ask about
    elif setup.mode.is_daily and all(game.seed != setup.seed for game in games):
        _ask_which(shell, games, options, [Answer("todays-daily", text.TODAYS_DAILY, start)])
    elif len(games) > 1:
        _ask_which(shell, games, options, [Answer("new-game", text.NEW_GAME, start)])
    else:
        afresh = Answer("start-over", text.START_OVER, start_over)
        _ask_which(shell, games, options, [afresh], text.STARTING_OVER_ENDS)


def restart(screen: PlayScreen) -> None:
    shell, playthrough, setup = screen.shell, screen.playthrough, screen.world.setup
    playthrough.give_up()
    shell.close(screen)
    start = begin if setup.mode.is_daily else play  # it may be another day's now
    start(shell, playthrough.again(), playthrough.options)


def move_on(screen: PlayScreen, setup: Setup) -> None:
    """Give one game up for another, unless a question comes between: it may be cancelled."""
    screen.shell.close(screen)
    begin(screen.shell, setup, screen.playthrough.options)
    if screen.shell.top.name in ("play", "story"):
        screen.playthrough.give_up()


def give_up(shell: Shell, saved: SavedGame) -> None:
    try:
        unfinished.give_up(shell.saves, saved)
    except Problem as problem:
        shell.report(problem)
    else:
        _close_screens_of(shell, saved)


def resume_or_choose(shell: Shell, saved: SavedGame, among: list[SavedGame]) -> None:
    """Two tabs may have played one game on in different ways; the player then chooses."""
    copies = [game for game in among if game.id == saved.id]
    if len(copies) > 1:
        _ask_which(shell, copies, None, [])
    else:
        resume(shell, saved)


def resume(shell: Shell, saved: SavedGame, options: Options | None = None) -> None:
    try:
        playthrough = Playthrough.resume(shell.saves, saved, options)
    except Problem as problem:
        shell.report(problem)
        shell.top.refresh()
        return
    _close_screens_of(shell, saved)
    _open(shell, playthrough)


def _open(shell: Shell, playthrough: Playthrough) -> None:
    if rival := playthrough.options.rival:
        shell.open("race", playthrough, rival)
    else:
        shell.open("play", playthrough)


def _tell_story(shell: Shell, setup: Setup, options: Options) -> None:
    """Before a world's first level, until that has been won."""
    campaign, number = shell.campaign, setup.first_number
    if setup.mode.levels != "campaign" or options.rival or not campaign.begins_world(number):
        return
    setting = campaign.setting(number)
    if setting.world.story and not progress.stars_on(shell.saves.profile, setup.levels[0]):
        shell.open("story", setting, shell.top)


def _close_screens_of(shell: Shell, saved: SavedGame) -> None:
    """A link may have been opened over this very game."""
    for screen in shell.stack:
        if isinstance(screen, PlayScreen) and screen.playthrough.autosave.id == saved.id:
            shell.close(screen)


def _ask_which(
    shell: Shell,
    games: list[SavedGame],
    options: Options | None,
    other_answers: list[Answer],
    message: Message | None = None,
) -> None:
    def rank(game: SavedGame) -> tuple[int, int]:
        return game.seed if game.mode.is_daily else 0, game.tick

    best, *others = sorted(games, key=rank, reverse=True)[:MAX_OFFERED]
    answers = [Answer("continue", text.CONTINUE, partial(resume, shell, best, options))]
    answers += [
        Answer(
            f"continue-{number}",
            partial(describe_saved, game),
            partial(resume, shell, game, options),
        )
        for number, game in enumerate(others, 2)
    ]

    def about() -> str:
        return message(game=describe_saved(best)) if message else describe_saved(best)

    shell.ask(text.UNFINISHED, about, *answers, *other_answers)
