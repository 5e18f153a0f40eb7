"""The buttons that lead from the screen before a Run or a Daily into play."""

from ... import text
from ...playthrough import setups, unfinished
from ...rules.setup import Mode
from ...text import progress as words
from ...ui.screen import Screen
from ...ui.widgets import Button
from ..play import flow
from ..shell import Shell


def start_buttons(screen: Screen[Shell], mode: Mode, detail: str = "") -> list[Button]:
    """Each closes the screen, so that leaving the game leads to the title."""
    shell, setup = screen.shell, setups.for_mode(screen.shell.saves, mode)
    assert setup
    games = unfinished.same_as(shell.saves, setup, "")
    games = [game for game in games if game.seed == setup.seed or not mode.is_daily]

    def begin() -> None:
        shell.pop(screen)
        flow.begin(shell, setups.for_mode(shell.saves, mode))  # the day may have changed

    def resume() -> None:
        shell.pop(screen)
        flow.resume_or_choose(shell, games[0], games)

    start = Button("start", words.START(), begin, detail=detail, primary=not games)
    if not games:
        return [start]
    place = text.LEVEL_NUMBER(number=games[0].number)
    return [Button("continue", text.CONTINUE(), resume, detail=place, primary=True), start]
