"""Every unfinished game, to continue or to give up."""

from functools import partial

from .. import text
from ..saves.copies import SavedGame
from . import flow
from .dialog import Answers, Question
from .listing import Listing
from .shell import Shell
from .widgets import Button, Page

ICONS = {"campaign": "star", "run": "bolt", "daily": "sun", "cabinet": "target"}


class UnfinishedScreen(Listing):
    name = "games"
    item_size = (290, 52)
    tallest = 62

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.games: list[SavedGame] = []

    def build(self, page: Page) -> None:
        self.games = self.shell.saves.games.saved()
        super().build(page)

    def title(self) -> str:
        return text.UNFINISHED_GAMES

    def count(self) -> int:
        return len(self.games)

    def item(self, index: int) -> Button:
        game = self.games[index]
        points, icon = text.POINTS.format(score=game.score), ICONS.get(game.mode, "play")
        return Button(flow.heading(game), partial(self._offer, game), "row", points, icon)

    def _offer(self, game: SavedGame) -> None:
        shell = self.shell
        give_up: Answers = {text.GIVE_UP: partial(flow.give_up, shell, game)}
        confirm = Question(shell, text.GIVE_UP, text.ENDS.format(game=flow.describe(game)), give_up)
        answers: Answers = {
            text.CONTINUE: partial(flow.resume, shell, game),
            text.GIVE_UP: partial(shell.push, confirm),
        }
        shell.push(Question(shell, text.UNFINISHED, flow.describe(game), answers))
