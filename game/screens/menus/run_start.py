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
from ...ui.dialog import is_low
from ...ui.screen import Screen
from ...ui.widgets import GAP, Button, Page
from ...view.theme import CYAN, GROUND, MUTED, mix
from .. import news
from ..progress import prizes
from ..progress.entries import Entry, EntryListing, pictogram, place_entries, total_height
from ..shell import Shell
from .exhibits import case, medallion, paddle_colour, paddle_stage
from .starting import start_buttons

WIDTH, TWO_COLUMNS, START_HEIGHT = 440, 700, 52  # points
PICKER, NAMED_PICKER = 44, 78  # the height of a row of paddles
LOWEST_STAGE, TALLEST_STAGE = 56, 290


class RunStartScreen(Screen[Shell]):
    name = "run-start"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        news.announce(shell)

    def build(self, page: Page) -> None:
        profile = self.shell.saves.profile
        standing = Standing.of(profile)
        tier, paddle = chosen(profile, standing)
        is_wide = is_low(page) or page.area.width >= page.px(TWO_COLUMNS)
        if not is_wide:
            page.area.inflate_ip(min(page.px(WIDTH) - page.area.width, 0), 0)
        self.add_heading(page, text.MODES["run"])
        collection = partial(self.shell.open, "collection")
        buttons = [
            Button("collection", words.COLLECTION(), collection, icon="key"),
            *start_buttons(self, MODES["run"], text.OPTIONS[profile.style.difficulty]),
        ]
        strip = page.take_bottom(START_HEIGHT)
        strip.inflate_ip(min(page.px(WIDTH + 80) - strip.width, 0), 0)
        page.grid(buttons, strip, len(buttons), strip.height)

        tiers = prizes.tier_entry(tier).pressable("tier", partial(self.shell.open, "tiers"))
        if standing.tier > tier:
            tiers = tiers._replace(tag=words.TIER_IS_OPEN(tier=standing.tier))
        entries = [*prizes.equipment(paddle), tiers, *prizes.next_goal(profile, standing)]
        margin = 0 if is_low(page) else page.px(GAP)
        area = page.area.inflate(-2 * margin, -2 * margin)
        paddles, listed, entries = _share_room(page, area, entries, is_wide=is_wide)
        colour = mix(GROUND, paddle_colour(paddle), 0.7)
        page.backing = case(page, [paddles, listed], colour) if margin else []
        self._add_paddles(page, paddles, standing, paddle)
        place_entries(page, entries, listed)

    def _add_paddles(self, page: Page, area: Rect, standing: Standing, choice: str) -> None:
        """The chosen one on a stage, over all to choose from."""
        px, count = page.px, len(PADDLES)
        rows = 1 if area.width >= count * px(PICKER) else 2
        height = px(NAMED_PICKER if area.height > px(3 * NAMED_PICKER) else PICKER)
        picker = Rect(0, 0, area.width, rows * height)
        picker.bottomleft = area.bottomleft
        size = area.width, picker.top - px(GAP) - area.top
        if size[1] >= px(LOWEST_STAGE):
            page.decor.append((paddle_stage(page, size, choice, is_locked=False), area.topleft))
        buttons = []
        for name in PADDLES:
            is_locked = bool(standing.lock_on("paddle", name))
            choose = partial(self.shell.choose, {PADDLE_SETTING: name})
            explain = partial(self.shell.open, "paddle-details", name)
            picture = partial(prizes.paddle_picture, name, is_dim=is_locked)
            button = Button(f"paddle-{name}", names.PADDLES[name], explain if is_locked else choose)
            button = button._replace(chosen=name == choice)
            colour = paddle_colour(name)
            buttons.append(medallion(page, button, picture, colour, is_locked=is_locked))
        page.grid(buttons, picker, count // rows, height, gap=0)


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
                how = words.WIN_AT_TIER(tier=tier - 1)
                entries.append(entry._replace(picture=pictogram("lock", MUTED), tag=how))
                continue
            tags = [words.WON()] * (tier <= highest_won) + [text.CHOSEN()] * (tier == choice)
            entry = entry._replace(
                tag=text.SEPARATOR.join(tags), tint=CYAN if tier == choice else None
            )
            entries.append(entry.pressable(f"tier-{tier}", partial(self._choose, tier)))
        return entries

    def _choose(self, tier: int) -> None:
        self.shell.choose({TIER_SETTING: str(tier)})
        self.back()


def _share_room(
    page: Page, area: Rect, entries: list[Entry], *, is_wide: bool
) -> tuple[Rect, Rect, list[Entry]]:
    """The paddles' area, the entries' area, and the entries that fit. One to press always stays."""
    paddles, listed, gap = area.copy(), area.copy(), page.px(GAP)
    if is_wide:
        paddles.width = (
            listed.width * (5 if listed.width >= page.px(TWO_COLUMNS) else 4) // 10 - gap
        )
        listed = listed.clip(listed.move(paddles.width + 2 * gap, 0))
    room = listed.height + gap - (0 if is_wide else page.px(LOWEST_STAGE + PICKER + 2 * GAP))
    for entry in reversed(entries):
        if not entry.action and total_height(page, entries, listed.width) > room:
            entries = [it for it in entries if it is not entry]
    spare = listed.height - total_height(page, entries, listed.width)
    free = paddles.height if is_wide else spare
    paddles.height = min(free, page.px(TALLEST_STAGE + NAMED_PICKER))
    paddles.top += (free - paddles.height) // 2
    top = listed.top + max(spare, 0) // 2 if is_wide else paddles.bottom + gap
    return paddles, listed.clip(listed.left, top, listed.width, listed.height - spare), entries
