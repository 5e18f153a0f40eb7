"""Before a Run: its paddle and its tier."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from ... import text
from ...playthrough import progress
from ...playthrough.unlocks import PADDLE_SETTING, TIER_SETTING, Standing, chosen
from ...rules.content.modes import MODES
from ...rules.content.paddles import PADDLES
from ...rules.content.tiers import TIERS
from ...text import perks as names
from ...text import progress as words
from ...ui.screen import Screen
from ...ui.widgets import GAP, Button, Page
from ...view.theme import CYAN, MUTED
from .. import news
from ..cards import grid_cells
from ..progress import prizes
from ..progress.entries import Entry, EntryListing, pictogram, place_entries, total_height
from ..progress.report import is_low
from ..progress.tiles import tile
from ..shell import Shell
from .starting import start_buttons

WIDTH, START_HEIGHT = 440, 52  # points
LOWEST_TILE, TALLEST_TILE = 56, 112
COLUMNS = 3


class RunStartScreen(Screen[Shell]):
    name = "run-start"
    palette = 6

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        news.announce(shell)

    def build(self, page: Page) -> None:
        profile = self.shell.saves.profile
        standing = Standing.of(profile)
        tier, paddle = chosen(profile, standing)
        if not is_low(page):
            page.area.inflate_ip(min(page.px(WIDTH) - page.area.width, 0), 0)
        self.add_heading(page, text.MODES["run"])
        buttons = [
            Button("collection", words.COLLECTION, partial(self.shell.open, "collection")),
            *start_buttons(self, MODES["run"], text.OPTIONS[profile.style.difficulty]),
        ]
        strip = page.take_bottom(START_HEIGHT)
        page.grid(buttons, strip, len(buttons), strip.height)

        tiers = prizes.tier_entry(tier).pressable("tier", partial(self.shell.open, "tiers"))
        if standing.tier > tier:
            tiers = tiers._replace(tag=words.TIER_IS_OPEN.format(tier=standing.tier))
        entries = [*prizes.equipment(paddle), tiers, *prizes.next_goal(profile, standing)]
        tiles, listed, entries = _share_room(page, entries)
        self._add_paddles(page, tiles, standing, paddle)
        place_entries(page, entries, listed)

    def _add_paddles(self, page: Page, area: Rect, standing: Standing, choice: str) -> None:
        cells = grid_cells(page, area, len(PADDLES), COLUMNS, page.px(TALLEST_TILE))
        for name, cell in zip(PADDLES, cells, strict=True):
            is_locked = bool(standing.lock_on("paddle", name))
            choose = partial(self.shell.choose, {PADDLE_SETTING: name})
            explain = partial(self.shell.open, "paddle-details", name)
            picture = partial(prizes.paddle_picture, name, is_dim=is_locked)
            button = Button(f"paddle-{name}", names.PADDLES[name], explain if is_locked else choose)
            button = tile(page, button, picture, is_locked=is_locked)
            page.place(button._replace(chosen=name == choice), cell)


class TiersScreen(EntryListing):
    name = "tiers"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, words.TIERS)
        profile = shell.saves.profile
        self.position = chosen(profile, Standing.of(profile))[0] - 1

    def entries(self) -> Sequence[Entry]:
        profile, entries = self.shell.saves.profile, []
        standing, highest_won = Standing.of(profile), progress.highest_tier_won(profile)
        choice, _ = chosen(profile, standing)
        for tier in TIERS:
            entry = prizes.tier_entry(tier)
            if tier > standing.tier:
                how = words.WIN_AT_TIER.format(tier=tier - 1)
                entries.append(entry._replace(picture=pictogram("lock", MUTED), tag=how))
                continue
            tags = [words.WON] * (tier <= highest_won) + [words.CHOSEN] * (tier == choice)
            entry = entry._replace(
                tag=text.SEPARATOR.join(tags), tint=CYAN if tier == choice else None
            )
            entries.append(entry.pressable(f"tier-{tier}", partial(self._choose, tier)))
        return entries

    def _choose(self, tier: int) -> None:
        self.shell.choose({TIER_SETTING: str(tier)})
        self.back()


def _share_room(page: Page, entries: list[Entry]) -> tuple[Rect, Rect, list[Entry]]:
    """The paddles' area, the entries' area, and the entries that fit. One to press always stays."""
    tiles, listed, gap = page.area.copy(), page.area.copy(), page.px(GAP)
    if is_wide := is_low(page):
        tiles.width = (tiles.width - gap) * 2 // 5
        listed.width, listed.left = listed.width - tiles.width - gap, tiles.right + gap
    room = listed.height + gap - (0 if is_wide else 2 * page.px(LOWEST_TILE + GAP))
    for entry in reversed(entries):
        if not entry.action and total_height(page, entries, listed.width) > room:
            entries = [it for it in entries if it is not entry]
    spare = listed.height - total_height(page, entries, listed.width)
    if is_wide:
        listed.inflate_ip(0, -max(spare, 0))
    else:
        tiles.height = min(spare, 2 * page.px(TALLEST_TILE) + gap)
        tiles.top += (spare - tiles.height) // 2
        listed.top = tiles.bottom + gap
    return tiles, listed, entries
