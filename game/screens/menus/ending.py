"""What the player sees after the campaign's last level: its bosses, beaten one by one."""

from functools import partial

from pygame import Rect, Surface

from ... import text
from ...playthrough import progress
from ...rules.level import Level
from ...text import progress as words
from ...ui.dialog import is_low, is_roomy
from ...ui.framing import ribbon, showcase
from ...ui.pen import height_of, piled
from ...ui.plates import glass, rounded
from ...ui.widgets import CORNER, GAP, Button, Page
from ...view.confetti import confetti
from ...view.icons import icon
from ...view.level_picture import level_picture
from ...view.paint import centred, gradient
from ...view.theme import GREEN, GROUND, INK, YELLOW, Palette
from ..cards import grid_cells
from ..headings import campaign_record
from ..progress.flourish import OPENING, Cue, Flourish, lands
from ..progress.result_art import GOLD, counting, star_image
from ..shell import Shell

MAX_PICTURES, COLUMNS = 6, 3
BUTTON_HEIGHT, WORDS_WIDTH, PIECE = 50, 680, 14  # points
BETWEEN_BOSSES, CONFETTI = 0.35, 2.2  # seconds
TICK = "L -4.5 0.5 -1.5 4 4.5 -3.5"


class EndingScreen(Flourish):
    name = "ending"
    glow = YELLOW

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.THE_END)
        levels = list(shell.campaign)
        self.finales = [
            (levels[world[-1]], shell.palette_of_level(world.stop, levels[world[-1]]))
            for world in shell.campaign.pages()[-MAX_PICTURES:]
        ]

    def compose(self, page: Page) -> list[Cue]:
        is_large = is_roomy(page)
        buttons, strip = self._buttons(), page.take_bottom(BUTTON_HEIGHT)
        page.grid(buttons, strip, len(buttons), strip.height)
        area, gap = page.area, page.px(GAP)
        width = area.width * 9 // 20 if is_low(page) else area.width
        heading, story = self._words(page, width - 3 * gap, is_large=is_large)
        totals = Rect(area.topleft, (width, page.px(96 if is_large else 56)))
        written = heading.get_height() + totals.height + sum([it.get_height() for it in story])
        if is_low(page):
            gallery = Rect(area.left + width, area.top, area.width - width, area.height)
            totals.top = page.stack([heading], totals.centerx, area.centery - written // 2)
        else:
            height = min(area.height - written - 4 * gap, width * 9 // 10)
            top = page.stack([heading], area.centerx, area.centery - (written + height) // 2 - gap)
            gallery = Rect(0, 0, min(width, height * 3 // 2), height)
            gallery.midtop = area.centerx, top
            totals.top = gallery.bottom + gap
        bottom = page.stack(story, totals.centerx, totals.bottom) + gap
        shade = Rect(totals.topleft, (width - gap * is_low(page), bottom - totals.top))
        page.backing = [page.plate(shade, glass(GROUND, 190), CORNER)]
        parade = len(self.finales) * BETWEEN_BOSSES
        return [
            *self._totals(page, totals, parade),
            *self._bosses(page, gallery),
            Cue(parade, CONFETTI, confetti(gallery, page.px(PIECE))),
        ]

    def _words(self, page: Page, width: int, *, is_large: bool) -> tuple[Surface, list[Surface]]:
        story = text.of_game(self.shell.campaign.description.ending) or text.USUAL_ENDING()
        page.spoken += [self.title, story]
        heading, points = self.heading(page, width, (32, 54)), 15 if is_large else 12
        return heading, page.lines(story, points, INK, min(width, page.px(WORDS_WIDTH)))

    def _totals(self, page: Page, rect: Rect, seconds: float) -> list[Cue]:
        stars, most, score = progress.totals(self.shell.saves.profile)
        page.spoken.append(campaign_record(stars, most, score))
        size, y = rect.height // 3, rect.top + rect.height * 0.76
        count = page.lettering.line(words.PROGRESS(count=stars, goal=most), size * 4 // 5)
        star = star_image(size, is_earned=True)
        page.decor.append(centred(star, rect.centerx - count.get_width() / 2 - size / 8, y))
        page.decor.append(centred(count, rect.centerx + size * 5 / 8, y))
        centre = rect.centerx, rect.top + rect.height * 0.3
        rising = counting(score, page.lettering, rect.height // 2, centre)
        return [Cue(0, seconds, rising, is_number=True)]

    def _bosses(self, page: Page, area: Rect) -> list[Cue]:
        """A last row that is not full stands in the middle."""
        count, cues = len(self.finales), []
        cells = grid_cells(page, area, count, COLUMNS, area.width * 4 // 9)
        shift = (area.right - cells[-1].right) // 2
        for cell in cells[count - count % COLUMNS :]:
            cell.x += shift
        for index, ((level, palette), cell) in enumerate(zip(self.finales, cells, strict=True)):
            page.spoken.append(text.in_level("campaign", level.name))
            sound = "record" if index == count - 1 else f"star {1 + 3 * index // count}"
            paint = partial(
                _trophy, page, level, palette, (max(cell.width, 1), max(cell.height, 1))
            )
            cues += lands(paint, cell, OPENING + index * BETWEEN_BOSSES, sound, YELLOW)
        return cues

    def _buttons(self) -> list[Button]:
        profile, buttons = self.shell.saves.profile, []
        if number := progress.first_with_missing_stars(profile):
            stars, most, _ = progress.totals(profile)
            left = text.STARS_MISSING(count=most - stars)
            find = partial(self._open_map, number)
            buttons.append(Button("find-stars", text.FIND_STARS(), find, detail=left))
        if self.shell.offers("run"):
            buttons.append(Button("run", text.MODES["run"], self._run, detail=text.ABOUT["run"]))
        first, *others = *buttons, Button("menu", text.MENU(), self._go_home)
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


def _trophy(page: Page, level: Level, palette: Palette, size: tuple[int, int]) -> Surface:
    """A boss in a golden frame, over its name."""
    px = page.px
    image = gradient(size, GOLD[1:])
    inside = image.get_rect().inflate(-px(5), -px(5))
    window = showcase(inside.size, palette.glow, palette.sky)
    image.blit(rounded(window, px(CORNER - 2)), inside)
    name, lines = text.in_level("campaign", level.name), list[Surface]()
    for _ in range(2):  # the ribbon's slant grows with its lines, and takes from their width
        slant = max(px(18), height_of(lines) * 3 // 4)
        lines = page.label(name, 14, GROUND, (inside.width - slant, inside.height // 3))
    band = max(px(21), height_of(lines))
    plate = ribbon(piled(lines, GROUND), (inside.width - px(2), band), YELLOW)
    stage = Rect(inside.topleft, (inside.width, inside.height - band - px(1))).inflate(
        -px(4), -px(8)
    )
    stage.y += px(4)
    image.blit(*centred(level_picture(level, palette, stage.size, is_beaten=True), *stage.center))
    image.blit(plate, plate.get_rect(midbottom=(inside.centerx, inside.bottom - px(3))))
    for strokes, colour in ("D 0 0 10", GREEN), (TICK, GROUND):
        seal = icon(strokes, max(size[0] // 6, px(16)), colour)
        page.mirror.onto(image, [(seal, (inside.right - px(3) - seal.width, inside.top + px(3)))])
    return rounded(image, px(CORNER))
