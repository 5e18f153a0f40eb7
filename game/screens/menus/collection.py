"""Every perk, paddle and feat, and how to get those that are locked."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from ...playthrough.feats import FEATS
from ...playthrough.unlocks import Standing
from ...rules.content.paddles import PADDLES
from ...rules.content.perks import FAMILIES, RUN_PERKS
from ...text import perks as names
from ...text import progress as words
from ...ui.listing import Listing
from ...ui.pen import column, height_of
from ...ui.screen import Screen
from ...ui.widgets import BUTTON, Button, Page
from ...view.badges import FRAMES, badge
from ...view.paint import blank
from ...view.theme import CYAN, GROUND, MUTED, PANEL, mix
from ..cards import grid_cells
from ..progress import prizes
from ..progress.entries import Entry, EntryListing, entry_button
from ..shell import Shell
from .exhibits import case, medallion, paddle_colour, paddle_stage

TALLEST_PERK, TALLEST_PADDLE, FAMILIES_WIDTH = 128, 230, 340  # points
TAB_ICONS = {"collection": "bolt", "paddles": "wide", "feats": "star"}


class PerkCollection(Listing[Shell]):
    """Its items are the families, and each fills a page."""

    name = "collection"
    in_world = 6

    def count(self) -> int:
        return len(FAMILIES)

    def build(self, page: Page) -> None:
        family, standing = FAMILIES[self.position], Standing.of(self.shell.saves.profile)
        perks = [perk for perk in RUN_PERKS.values() if perk.family == family]
        usable = [perk for perk in perks if standing.can_use(perk.id)]
        self.add_heading(page, _counted(names.FAMILIES[family], len(usable), len(perks)))
        _add_tabs(self, page)
        self._add_families(page)
        colour = FRAMES[family].colour
        area = page.area.inflate(-page.px(8), -page.px(12))
        columns = 3 if area.width < area.height else 4 if area.width < 2 * area.height else 6
        cells = grid_cells(page, area, len(perks), columns, page.px(TALLEST_PERK))
        page.backing = case(page, cells, mix(GROUND, colour, 0.7))
        for perk, cell in zip(perks, cells, strict=True):
            explain, is_locked = (
                partial(self.shell.open, "perk-details", perk.id),
                perk not in usable,
            )
            button = Button(f"perk-{perk.id}", names.PERKS[perk.id][0], explain)
            picture = partial(badge, perk, is_dim=is_locked)
            page.place(medallion(page, button, picture, colour, is_locked=is_locked), cell)

    def _add_families(self, page: Page) -> None:
        """Each in its own shape."""
        buttons, strip = [], page.take_bottom(BUTTON)
        for index, family in enumerate(FAMILIES):
            show, is_shown = partial(self._go_to, index), index == self.position
            button = Button(f"family-{family}", names.FAMILIES[family], show, chosen=is_shown)
            first = next(perk for perk in RUN_PERKS.values() if perk.family == family)
            buttons.append(medallion(page, button, partial(badge, first), FRAMES[family].colour))
        strip.inflate_ip(min(page.px(FAMILIES_WIDTH) - strip.width, 0), 0)
        page.grid(buttons, strip, len(buttons), strip.height)


class PaddleCollection(Listing[Shell]):
    """All on one page."""

    name = "paddles"
    in_world = 6

    def count(self) -> int:
        return 1

    def build(self, page: Page) -> None:
        profile = self.shell.saves.profile
        standing = Standing.of(profile)
        count = sum(not standing.lock_on("paddle", name) for name in PADDLES)
        self.add_heading(page, _counted(words.SECTIONS[self.name], count, len(PADDLES)))
        _add_tabs(self, page)
        columns = 2 if page.area.width < page.area.height else 3
        cells = grid_cells(page, page.area, len(PADDLES), columns, page.px(TALLEST_PADDLE))
        for name, cell in zip(PADDLES, cells, strict=True):
            entry = prizes.paddle_entry(name)
            if unlock := standing.lock_on("paddle", name):
                entry = prizes.lock_entry(profile, standing, unlock)._replace(title=entry.title)
            explain = partial(self.shell.open, "paddle-details", name)
            button = entry_button(page, entry.pressable(f"paddle-{name}", explain))
            picture = partial(_paddle_card, page, name, entry, is_locked=bool(unlock))
            tint = None if unlock else paddle_colour(name)
            page.place(button._replace(picture=picture, tint=tint), cell)


class FeatCollection(EntryListing):
    name = "feats"
    item_size = (264, 68)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self._counted_feats)

    def tools(self) -> Sequence[Button]:
        return _tabs(self)

    def item(self, index: int) -> Button:
        return super().item(index)._replace(is_costly=True)

    def entries(self) -> Sequence[Entry]:
        profile = self.shell.saves.profile
        return [prizes.feat_entry(profile, name) for name in FEATS]

    def _counted_feats(self) -> str:
        count = len(Standing.of(self.shell.saves.profile).feats)
        return _counted(words.SECTIONS[self.name], count, len(FEATS))


def _paddle_card(
    page: Page, name: str, entry: Entry, size: tuple[int, int], *, is_locked: bool
) -> Surface:
    """Under its stage is what it does, or what opens it and how near that is."""
    image, margin, width = blank(*size, PANEL).convert_alpha(), page.px(4), size[0] - page.px(12)
    lines = page.block(entry.words, 12, MUTED, (width, size[1] // 2))
    foot = max(height_of(lines), 2 * page.lettering.height(page.px(12))) + 2 * margin
    window = image.get_rect().inflate(-2 * margin, -2 * margin - foot).move_to(top=margin)
    image.blit(paddle_stage(page, window.size, name, is_locked=is_locked), window)
    image.fblits(column(lines, size[0] / 2, window.bottom + margin + height_of(lines) / 2))
    tag = page.line(entry.tag, 12, CYAN, window.width // 2)
    return page.mirror.onto(image, [(tag, window.move(2 * margin, margin).topleft)])


def _add_tabs(screen: Screen[Shell], page: Page) -> None:
    tabs, strip = _tabs(screen), page.take_bottom(BUTTON)
    page.grid(tabs, strip, len(tabs), strip.height)


def _counted(name: str, count: int, total: int) -> str:
    return words.COUNTED(name=name, count=count, total=total)


def _tabs(screen: Screen[Shell]) -> list[Button]:
    """A section's screen has the name of its route."""

    def show(route: str) -> None:
        screen.shell.close(screen)
        screen.shell.open(route)

    return [
        Button(
            route,
            label,
            partial(show, route),
            icon=TAB_ICONS[route],
            chosen=route == screen.name,
            quiet=route != screen.name,
        )
        for route, label in words.SECTIONS.items()
    ]
