"""The campaign, a world to a page."""

from functools import partial

from pygame import Rect

from ... import text
from ...levels.worlds import MAX_LEVELS, worlds_of
from ...playthrough import progress, setups
from ...ui.listing import Listing
from ...ui.widgets import BUTTON, Button, Page, Placed
from ...view.brick_art import thumbnail
from ...view.icons import icon
from ...view.paint import Sprite, centred
from ...view.theme import MUTED, YELLOW
from ..cards import grid_cells, level_card, named_picture
from ..play import flow
from ..shell import Shell

TALLEST_CARD = 210  # points


class CampaignMap(Listing[Shell]):
    """Its items are the worlds, and each fills a page."""

    def __init__(self, shell: Shell, number: int | None = None) -> None:
        """It opens at the level of this number, or at the first without a star."""
        super().__init__(shell)
        self.profile, self.levels = shell.saves.profile, list(shell.campaign)
        self.worlds = worlds_of(self.levels)
        self.asked_for = number
        self.position = sum(world.stop < self._marked() for world in self.worlds[:-1])

    def count(self) -> int:
        return len(self.worlds)

    def build(self, page: Page) -> None:
        self.position = max(0, min(self.position, self.count() - 1))
        world = self.worlds[self.position]
        self.palette = self.levels[world.start].palette
        if progress.has_earned_ending(self.profile):
            self._add_ending_button(page)
        self.add_heading(page, text.WORLDS[self.palette - 1])
        if self.count() > 1:
            self._add_pager(page, page.take_bottom(BUTTON))
        area = page.area
        columns = 3 if area.width < area.height else 4 if area.width < 2 * area.height else 6
        cells = grid_cells(page, area, MAX_LEVELS, columns, page.px(TALLEST_CARD))
        last_open, marked = progress.last_open_level(self.profile), self._marked()
        for index, cell in zip(world, cells, strict=False):
            if (number := index + 1) <= last_open:
                self._add_card(page, cell, number, is_marked=number == marked)
            else:
                self._add_locked_card(page, cell, number)

    def _marked(self) -> int:
        return self.asked_for or progress.first_open_level(self.profile)

    def _add_ending_button(self, page: Page) -> None:
        """Opposite Back."""
        see, side = partial(self.shell.open, "ending"), page.px(BUTTON)
        corner = Rect(page.area.right - side, page.area.top, side, side)
        page.place(Button("ending", text.SEE_ENDING, see, "icon", icon="burst"), corner)

    def _add_card(self, page: Page, cell: Rect, number: int, *, is_marked: bool) -> None:
        """Twelve are narrow on a phone, so the number leaves the name's line for the stars'."""
        shell, level = self.shell, self.levels[number - 1]
        card = level_card(number, level, progress.stars_on(self.profile, level))._replace(
            action=lambda: flow.begin(shell, setups.for_campaign(shell.saves, number)),
            chosen=is_marked,
        )
        inner = cell.inflate(-page.px(6), -page.px(10))
        foot = Rect(inner.left, inner.bottom - page.px(15), inner.width, page.px(15))
        inner.height -= foot.height
        content = named_picture(page, level, inner) + _foot(page, foot, number, card.stars)
        page.placed.append(Placed(card, cell, content))

    def _add_locked_card(self, page: Page, cell: Rect, number: int) -> None:
        silhouette = partial(thumbnail, self.levels[number - 1], veiled=True)
        card = Button(f"level-{number}", str(number), None, "card", icon="lock", picture=silhouette)
        page.place(card, cell)


def _foot(page: Page, strip: Rect, number: int, stars: int) -> list[Sprite]:
    digits, star, margin = page.line(str(number), 12, MUTED), page.px(12), page.px(3)
    sprites = [centred(digits, strip.left + margin + digits.get_width() / 2, strip.centery)]
    for index in range(progress.MAX_STARS):
        size, colour = (star, YELLOW) if index < stars else (star * 2 // 3, MUTED)
        x = strip.right - margin - (progress.MAX_STARS - index - 0.5) * page.px(14)
        sprites.append(centred(icon("star", size, colour), x, strip.centery))
    return sprites
