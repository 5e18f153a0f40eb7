"""Every unfinished game, to continue or to give up."""

from functools import partial

from ... import text
from ...saves.copies import SavedGame
from ...text import menus as words
from ...ui.button import Answer
from ...ui.listing import Listing
from ...ui.widgets import Button, Page
from ..headings import describe_saved, saved_heading
from ..play import flow
from ..shell import Shell
from .mode_art import square_art


class UnfinishedScreen(Listing[Shell]):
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
        return text.UNFINISHED_GAMES()

    def count(self) -> int:
        return len(self.games)

    def item(self, index: int) -> Button:
        game = self.games[index]
        points, offer = text.POINTS(score=game.score), partial(self._offer, game)
        return Button(f"game-{index + 1}", saved_heading(game), offer, "row", points)._replace(
            picture=lambda size: square_art(game.mode.id, size[0])
        )

    def invitation(self) -> tuple[str, str] | None:
        return None if self.games else ("pause", words.NO_GAMES())

    def _offer(self, game: SavedGame) -> None:
        shell, described = self.shell, partial(describe_saved, game)
        give_up = Answer("give-up", text.GIVE_UP, partial(flow.give_up, shell, game))
        give_up = shell.asking_first(lambda: text.ENDS(game=described()), give_up)
        resume = Answer("continue", text.CONTINUE, partial(flow.resume, shell, game))
        shell.ask(text.UNFINISHED, described, resume, give_up)
