"""What the player sees after the campaign's last level."""

from functools import partial

from pygame import Rect, Surface

from ... import text
from ...levels.worlds import worlds_of
from ...playthrough import progress
from ...rules.level import Level
from ...ui.screen import Screen
from ...ui.widgets import EDGE, GAP, Button, Page
from ...view.paint import blank, panel, veil
from ...view.theme import INK, MAGENTA, PANEL, YELLOW
from ..cards import grid_cells, named_picture
from ..shell import Shell

MAX_PICTURES, COLUMNS = 6, 3
BUTTON_HEIGHT = 50  # points
VEIL_ALPHA = 130


class EndingScreen(Screen[Shell]):
    name = "ending"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        levels = list(shell.campaign)
        self.finales = [levels[world[-1]] for world in worlds_of(levels)[-MAX_PICTURES:]]
        self.palette = levels[-1].palette

    def build(self, page: Page) -> None:
        page.decor += veil(page.layout.screen, VEIL_ALPHA)
        buttons, strip = self._buttons(), page.take_bottom(BUTTON_HEIGHT)
        page.grid(buttons, strip, len(buttons), strip.height)
        words, pictures = page.area.copy(), page.area.copy()
        is_side_by_side = words.height < page.px(480) and words.width > words.height
        if is_side_by_side:
            words.width //= 2
            pictures.width, pictures.left = pictures.width - words.width, words.right
        lines = self._words(page, words)
        height = sum(line.get_height() for line in lines)
        if not is_side_by_side:
            words.height = max(height + page.px(GAP), words.height * 9 // 20)
            pictures.height, pictures.top = pictures.height - words.height, words.bottom
        page.stack(lines, words.centerx, words.centery - height // 2)
        self._add_pictures(page, pictures)

    def _words(self, page: Page, area: Rect) -> list[Surface]:
        stars, most, score = progress.totals(self.shell.saves.profile)
        story = text.STOCK_ENDING if self.shell.campaign.is_stock else text.OTHER_ENDING
        totals = text.CAMPAIGN_RECORD.format(stars=stars, most=most, score=score)
        page.spoken += [text.THE_END, story, totals]
        title_points, points = (56, 16) if area.height > page.px(540) else (36, 13)
        width = min(area.width - page.px(4 * GAP), page.px(560))
        return [
            page.lettering.glowing(text.THE_END, page.px(title_points), INK, MAGENTA),
            blank(1, page.px(GAP), PANEL),
            *page.lines(story, points, INK, width),
            blank(1, page.px(points), PANEL),
            *page.lines(totals, points + 2, YELLOW, width),
        ]

    def _add_pictures(self, page: Page, area: Rect) -> None:
        """A last row that is not full stands in the middle."""
        count = len(self.finales)
        cells = grid_cells(page, area, count, COLUMNS, area.width * 3 // 8)
        shift = (area.right - cells[-1].right) // 2
        for cell in cells[count - count % COLUMNS :]:
            cell.x += shift
        for level, cell in zip(self.finales, cells, strict=True):
            _add_picture(page, level, cell)

    def _buttons(self) -> list[Button]:
        profile, buttons = self.shell.saves.profile, []
        if number := progress.first_with_missing_stars(profile):
            stars, most, _ = progress.totals(profile)
            left = text.STARS_MISSING.format(count=most - stars)
            find = partial(self._open_map, number)
            buttons.append(Button("find-stars", text.FIND_STARS, find, detail=left))
        buttons.append(Button("run", text.MODES["run"], self._run, detail=text.ABOUT["run"]))
        first, *others = *buttons, Button("menu", text.MENU, self._go_home)
        return [first._replace(primary=True), *others]

    def _go_home(self) -> None:
        while not self.shell.top.is_home:
            self.shell.pop()

    def _open_map(self, number: int) -> None:
        self._go_home()
        self.shell.open("campaign", number)

    def _run(self) -> None:
        self._go_home()
        self.shell.open("run-start")


def _add_picture(page: Page, level: Level, cell: Rect) -> None:
    page.decor.append((panel(cell.size, PANEL, EDGE, page.px(1.2), page.px(9)), cell.topleft))
    page.decor += named_picture(page, level, cell.inflate(-page.px(10), -page.px(10)))
    page.spoken.append(level.name)
