"""Every perk, paddle and feat, and how to get those that are locked."""

from collections.abc import Sequence
from functools import partial

from ...playthrough.feats import FEATS
from ...playthrough.unlocks import Standing
from ...rules.content.paddles import PADDLES
from ...rules.content.perks import FAMILIES, RUN_PERKS
from ...text import perks as names
from ...text import progress as words
from ...ui.listing import Listing
from ...ui.screen import Screen
from ...ui.widgets import BUTTON, Button, Page
from ...view.badges import badge
from ..cards import grid_cells
from ..progress import prizes
from ..progress.entries import Entry, EntryListing
from ..progress.tiles import tile
from ..shell import Shell

TALLEST_TILE = 130  # points


class PerkCollection(Listing[Shell]):
    """Its items are the families, and each fills a page."""

    name = "collection"
    palette = 6

    def count(self) -> int:
        return len(FAMILIES)

    def build(self, page: Page) -> None:
        family, standing = FAMILIES[self.position], Standing.of(self.shell.saves.profile)
        perks = [perk for perk in RUN_PERKS.values() if perk.family == family]
        usable = [perk for perk in perks if standing.can_use(perk.id)]
        self.add_heading(page, _counted(names.FAMILIES[family], len(usable), len(perks)))
        tabs, strip = _tabs(self), page.take_bottom(BUTTON)
        page.grid(tabs, strip, len(tabs), strip.height)
        self._add_pager(page, page.take_bottom(BUTTON))
        area = page.area
        columns = 3 if area.width < area.height else 4 if area.width < 2 * area.height else 6
        cells = grid_cells(page, area, len(perks), columns, page.px(TALLEST_TILE))
        for perk, cell in zip(perks, cells, strict=True):
            explain, is_locked = (
                partial(self.shell.open, "perk-details", perk.id),
                perk not in usable,
            )
            button = Button(f"perk-{perk.id}", names.PERKS[perk.id][0], explain)
            picture = partial(badge, perk, is_dim=is_locked)
            page.place(tile(page, button, picture, is_locked=is_locked), cell)


class _Section(EntryListing):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "")

    def tools(self) -> Sequence[Button]:
        return _tabs(self)


class PaddleCollection(_Section):
    name = "paddles"

    def entries(self) -> Sequence[Entry]:
        profile, entries = self.shell.saves.profile, []
        standing = Standing.of(profile)
        for name in PADDLES:
            entry = prizes.paddle_entry(name)
            if unlock := standing.lock_on("paddle", name):
                entry = prizes.lock_entry(profile, standing, unlock)._replace(title=entry.title)
            entries.append(
                entry.pressable(f"paddle-{name}", partial(self.shell.open, "paddle-details", name))
            )
        count = sum(not standing.lock_on("paddle", name) for name in PADDLES)
        self.heading = _counted(words.SECTIONS[self.name], count, len(PADDLES))
        return entries


class FeatCollection(_Section):
    name = "feats"

    def entries(self) -> Sequence[Entry]:
        profile = self.shell.saves.profile
        count = len(Standing.of(profile).feats)
        self.heading = _counted(words.SECTIONS[self.name], count, len(FEATS))
        return [prizes.feat_entry(profile, name) for name in FEATS]


def _counted(name: str, count: int, total: int) -> str:
    return words.COUNTED.format(name=name, count=count, total=total)


def _tabs(screen: Screen[Shell]) -> list[Button]:
    """A section's screen has the name of its route."""

    def show(route: str) -> None:
        screen.shell.close(screen)
        screen.shell.open(route)

    return [
        Button(route, label, partial(show, route), chosen=route == screen.name)
        for route, label in words.SECTIONS.items()
    ]
