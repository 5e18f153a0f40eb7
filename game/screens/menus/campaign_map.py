"""The campaign, a world to a page."""

from functools import partial

from ... import text
from ...levels.campaign import record_key
from ...playthrough import records, setups
from ...ui.widgets import Button, Page
from ...view.brick_art import thumbnail
from ..cards import CardListing, level_card
from ..play import flow
from ..shell import Shell

WORLD_SIZE = 8


class CampaignMap(CardListing):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.levels = list(shell.campaign)
        self.reached = records.first_open_level(shell.saves.profile)
        self.position = self.reached - 1

    def build(self, page: Page) -> None:
        self.reached = records.first_open_level(self.shell.saves.profile)
        super().build(page)

    def title(self) -> str:
        self.palette = self.levels[self.position - self.position % WORLD_SIZE].palette
        return text.WORLDS[self.palette - 1]

    def count(self) -> int:
        return len(self.levels)

    def shape(self, page: Page) -> tuple[int, int]:
        return (4, 2) if page.area.width > page.area.height else (2, 4)

    def item(self, index: int) -> Button:
        shell, number, level, stars = self.shell, index + 1, self.levels[index], self._stars(index)
        # The author may have put a new level before those that the player has won.
        if number > self.reached and not (stars or self._stars(index - 1)):
            silhouette = partial(thumbnail, level, veiled=True)
            return Button(
                f"level-{number}", str(number), None, "card", icon="lock", picture=silhouette
            )
        return level_card(number, level, stars)._replace(
            action=lambda: flow.begin(shell, setups.for_campaign(shell.saves, number)),
            chosen=number == self.reached,
        )

    def _stars(self, index: int) -> int:
        return self.shell.saves.profile.best(record_key(self.levels[index]), "stars")
