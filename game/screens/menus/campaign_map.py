"""The campaign as a journey, a world to a page."""

from functools import partial

from pygame import Rect, Surface

from ... import text
from ...playthrough import progress, setups
from ...text import menus as words
from ...ui.listing import Listing
from ...ui.pen import column, height_of
from ...ui.plates import plate, raised
from ...ui.widgets import BUTTON, GAP, Button, Page, Placed
from ...view.canvas import Scene
from ...view.icons import icon
from ...view.look import Look
from ...view.paint import Sprite, centred
from ...view.theme import INK, MUTED, WHITE, YELLOW, mix
from ..cards import level_card, stars_in
from ..play import flow
from ..shell import Shell
from . import trail
from .stops import Standing, stop_sprites

WAYS_WIDTH = 290  # points, for the ways to the other worlds
PLACE_WIDTH = 58


class CampaignMap(Listing[Shell]):
    """Its items are the worlds, and each fills a page."""

    def __init__(self, shell: Shell, number: int | None = None) -> None:
        """It opens at the level of this number, or at the first without a star."""
        super().__init__(shell)
        self.profile, self.levels = shell.saves.profile, list(shell.campaign)
        self.worlds = shell.campaign.pages()
        self.asked_for = number
        self._path: list[Sprite] = []
        marked = self._marked()
        self.position = sum(world.stop < marked for world in self.worlds[:-1])

    def count(self) -> int:
        return len(self.worlds)

    def build(self, page: Page) -> None:
        self.position = max(0, min(self.position, self.count() - 1))
        world, last_open = self.worlds[self.position], progress.last_open_level(self.profile)
        self.palette = self._look(world).palette
        head = page.take_top(BUTTON)
        ways = self._take_room_for_ways(page, head)
        self._add_head(page, head, world)

        has_boss, marked = self.levels[world[-1]].has_boss, self._marked()
        stops = trail.lay_out(page, len(world), has_boss=has_boss)
        for number, stop in enumerate(stops, world.start + 1):
            level, is_open = self.levels[number - 1], number <= last_open
            is_first_locked = number == max(last_open, world.start) + 1
            why = words.CLEAR_FIRST(number=number - 1) if is_first_locked else ""
            is_boss, stars = has_boss and stop is stops[-1], progress.stars_on(self.profile, level)
            name = text.in_level("campaign", level.name)
            caption = name if is_open else why or name * is_boss
            palette = self.shell.palette_of_level(number, level)
            standing = Standing(number, caption, stars, is_open, number == marked, palette)
            button = level_card(number, level._replace(name=name), stars)
            button = button._replace(look="bare", chosen=number == marked)
            if is_open:
                button = button._replace(action=partial(self._play, number))
            else:
                button = button._replace(
                    label=text.number(number), detail=why, why=words.CLEAR_FIRST(number=number - 1)
                )
            paint = partial(stop_sprites, page, stop, level, standing, is_boss=is_boss)
            page.placed.append(Placed(button, stop.rect, [page.later(paint)]))

        reached = min(max(last_open - world.start, 0), len(stops))
        path = trail.path(page, stops, reached, self.palette.accent)
        self._path = page.mirror.sprites(path)
        if ways:
            self._add_ways(page, ways, last_open)

    def scene(self) -> Scene:
        overlay = self.widgets()  # first, since it may lay a new path
        return super().scene()._replace(scenery=[self._path], overlay=overlay)

    def _look(self, world: range) -> Look:
        number = world.start + 1
        palette = self.shell.palette_of_level(number, self.levels[world.start])
        return Look(palette, text.of_game(self.shell.campaign.setting(number).name))

    def _marked(self) -> int:
        return self.asked_for or progress.first_open_level(self.profile)

    def _play(self, number: int) -> None:
        flow.begin(self.shell, setups.for_campaign(self.shell.saves, number))

    def _take_room_for_ways(self, page: Page, head: Rect) -> Rect:
        """At the foot of a tall page, and beside the heading on a wide one."""
        if self.count() == 1:
            return Rect()
        width = page.px(WAYS_WIDTH)
        if head.width < page.area.height or head.width < width + page.px(160):
            strip = page.take_bottom(BUTTON)
            return strip.inflate(min(page.px(WAYS_WIDTH + 90) - strip.width, 0), 0)
        head.width -= width + page.px(GAP)
        return Rect(head.right + page.px(GAP), head.top, width, head.height)

    def _add_head(self, page: Page, strip: Rect, world: range) -> None:
        px, square = page.px, Rect(strip.topleft, (strip.height, strip.height))
        page.place(Button("back", text.BACK(), self.back, "icon", icon="left"), square)
        left, right = square.right + px(10), strip.right
        if progress.has_earned_ending(self.profile):
            see = partial(self.shell.open, "ending")
            corner = square.move(strip.width - square.width, 0)
            page.place(Button("ending", text.SEE_ENDING(), see, "icon", icon="burst"), corner)
            right = corner.left - px(4)
        stars, most = stars_in(self.profile, self.levels[world.start : world.stop])
        tally = words.SHARE_OF(count=stars, most=most)
        name, ink = self._look(world).place, mix(self.palette.accent, WHITE, 0.7)
        title = page.fitted(name, 24, ink, max(right - left, 1))
        page.decor += [
            centred(title, left + title.get_width() / 2, strip.top + px(14)),
            centred(icon("star", px(13), YELLOW), left + px(7), strip.top + px(37)),
            (page.line(tally, 13, INK), (left + px(18), strip.top + px(29))),
        ]
        page.spoken.append(name)

    def _add_ways(self, page: Page, strip: Rect, last_open: int) -> None:
        previous, place, following = self._pager_buttons()
        world = self.worlds[(self.position + 1) % self.count()]
        sign = partial(_signpost, page, self._look(world), world.start, last_open)
        square = Rect(strip.topleft, (strip.height, strip.height))
        middle = Rect(square.right + page.px(GAP), strip.top, page.px(PLACE_WIDTH), strip.height)
        strip = strip.clip(strip.move_to(left=middle.right + page.px(GAP)))
        page.place(place, middle)
        content = [page.later(lambda: [(sign(strip.size), strip.topleft)])]
        page.placed.append(Placed(following._replace(look="bare"), strip, content))
        if self.position:  # placed last, so that the mark stays on its button when this one appears
            accent = self._look(self.worlds[self.position - 1]).palette.accent
            arrow = page.icon("rewind", 18, accent)  # which cannot be taken for Back
            page.place(previous._replace(look="art", tint=accent, picture=lambda _: arrow), square)


def _signpost(
    page: Page, look: Look, levels_before: int, last_open: int, size: tuple[int, int]
) -> Surface:
    """To the next world, in its colour."""
    px, accent, is_open = page.px, look.palette.accent, levels_before < last_open
    image = plate(size, raised(accent, 0.4 if is_open else 0.15), px(14), page.layout.point).copy()
    width, y = max(size[0] - px(56), 1), size[1] / 2 - px(1)
    why = words.CLEAR_FIRST(number=levels_before)
    reason = [] if is_open else page.label(why, 12, MUTED, (width, size[1] * 5 // 9))
    box = width, size[1] - px(2) - height_of(reason)
    name = page.label(look.place, 16, INK, box)
    parts = column(name + reason, size[0] / 2, y)
    parts.append(centred(page.icon("right", 15, accent), size[0] - px(16), y))
    if not is_open:
        parts.append(centred(page.icon("lock", 15, MUTED), px(18), y))
    return page.mirror.onto(image, parts)
