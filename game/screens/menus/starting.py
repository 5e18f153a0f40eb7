"""The buttons that lead from the screen before a Run or a Daily into play."""

from collections.abc import Callable

from ... import text
from ...playthrough import setups, unfinished
from ...rules.setup import Mode
from ...text import progress as words
from ...ui.screen import Screen
from ...ui.widgets import Button
from ..play import flow
from ..shell import Shell


def start_buttons(screen: Screen[Shell], mode: Mode, detail: str = "") -> list[Button]:
    """Either closes the screen, so that leaving the game leads to the title."""
    shell = screen.shell

    def leaving(action: Callable[[], None]) -> Callable[[], None]:
        def leave_and_act() -> None:
            shell.pop(screen)
            action()

        return leave_and_act

    begin = leaving(lambda: flow.begin(shell, setups.for_mode(shell.saves, mode)))
    start = Button("start", words.START, begin, detail=detail)
    setup = setups.for_mode(shell.saves, mode)
    games = unfinished.same_as(shell.saves, setup, "") if setup else []
    games = [it for it in games if not mode.is_daily or (setup and it.seed == setup.seed)]
    if not games:
        return [start._replace(primary=True)]
    resume = leaving(lambda: flow.resume_or_choose(shell, games[0], games))
    place = text.LEVEL_NUMBER.format(number=games[0].number)
    return [Button("continue", text.CONTINUE, resume, detail=place, primary=True), start]
