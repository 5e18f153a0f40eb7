"""The main menu, with the autopilot playing behind it."""

from functools import partial

from pygame import Rect

from .. import text
from ..rules import modes
from ..rules.autopilot import Autopilot
from ..rules.step import step
from ..rules.world import Event, World
from ..saves.copies import LINK, SavedGame
from ..view.canvas import Scene
from ..view.paint import centred, veil
from ..view.theme import CYAN, INK, MAGENTA
from . import flow, progress
from .screen import Screen
from .shell import Shell
from .widgets import BUTTON, GAP, Button, Page
from .world_screen import WorldScreen

MENU_WIDTH = 330  # points
MENU_HEIGHT = 54 + 4 * (BUTTON + GAP)
MIN_SIDE_WIDTH = 250
GAMES_WIDTH = 76


class TitleScreen(WorldScreen):
    def __init__(self, shell: Shell) -> None:
        self.pilot = Autopilot()
        super().__init__(shell, _showcase(shell, progress.first_open_level(shell.saves.profile)))

    def build(self, page: Page) -> None:
        layout, px = page.layout, page.px
        safe, field = layout.safe, layout.field
        side = safe.right - field.right - px(24)
        menu = Rect(0, 0, min(px(MENU_WIDTH), page.area.width - px(12)), px(MENU_HEIGHT))
        if side >= px(MIN_SIDE_WIDTH):
            menu.width = min(menu.width, side)
            menu.center = (field.right + safe.right) // 2, safe.centery
            logo = Rect(0, 0, side, px(110))
            logo.center = (safe.left + field.left) // 2, safe.centery
        else:
            menu.midbottom = (
                safe.centerx,
                safe.bottom - min(px(24), (safe.height - menu.height) // 9),
            )
            logo = Rect(menu.left, 0, menu.width, min(px(96), menu.top - safe.top))
            logo.bottom = menu.top
            page.decor += veil(
                Rect(0, logo.top, layout.screen.width, layout.screen.bottom - logo.top), 150
            )
        self._add_logo(page, logo)
        self._add_first_row(page, Rect(menu.topleft, (menu.width, px(54))))
        page.grid(self._buttons(), menu.move(0, px(54 + GAP)), 2, px(BUTTON))

    def build_with_mark(self, page: Page) -> None:
        Screen.build_with_mark(self, page)

    def update(self, seconds: float) -> None:
        if self.world.over:
            self.pilot = Autopilot(seed=self.world.tick)
            self.set_world(_showcase(self.shell, self.world.number + 1))
        self.run(seconds)

    def tick(self) -> list[Event] | None:
        return None if self.world.over else step(self.world, self.pilot.command(self.world))

    def hear(self, events: list[Event]) -> None:
        """A menu is silent."""

    def key(self, key: str) -> None:
        if key != "back":
            Screen.key(self, key)

    def scene(self) -> Scene:
        return self.still_scene()._replace(overlay=self.widgets())

    def _add_logo(self, page: Page, area: Rect) -> None:
        title = self.shell.host.title.upper()
        page.spoken.append(self.shell.host.title)
        size = min(area.height * 3 // 4, area.width * 13 // (10 * max(len(title), 1)))
        logo = page.lettering.glowing(title, max(size, page.px(12)), INK, MAGENTA)
        if area.height >= page.px(96):
            page.decor.append(centred(logo, area.centerx, area.centery - page.px(14)))
            tagline = page.line(text.TAGLINE, 13, CYAN, area.width)
            page.decor.append(centred(tagline, area.centerx, area.bottom - page.px(17)))
        else:
            page.decor.append(centred(logo, *area.center))

    def _add_first_row(self, page: Page, row: Rect) -> None:
        saved, width = self.shell.saves.games.saved(), page.px(GAMES_WIDTH)
        if len(saved) > 1:
            row.width -= width + page.px(GAP)
        page.place(self._first_button(saved), row)
        if len(saved) > 1:
            games = Button(text.GAMES, partial(self._open, text.GAMES), detail=str(len(saved)))
            page.place(games, Rect(row.right + page.px(GAP), row.top, width, row.height))

    def _first_button(self, saved: list[SavedGame]) -> Button:
        shell = self.shell
        if saved:
            # Trying a friend's link does not take Continue from the player's own game.
            latest = min(saved, key=lambda game: game.source == LINK)
            resume = partial(flow.resume_or_choose, shell, latest, saved)
            return Button(text.CONTINUE, resume, detail=flow.describe(latest), primary=True)
        number = progress.first_open_level(shell.saves.profile)
        if level := shell.campaign.level(number):
            label = text.CONTINUE if number > 1 else text.PLAY
            detail = text.heading("campaign", number, level.name)
            return Button(label, partial(self._begin, "campaign"), detail=detail, primary=True)
        return Button(
            text.PLAY, partial(self._begin, "run"), detail=text.MODES["run"], primary=True
        )

    def _buttons(self) -> list[Button]:
        def opens(label: str) -> Button:
            return Button(label, partial(self._open, label), detail=text.ABOUT.get(label, ""))

        return [
            opens(text.MODES["campaign"]),
            *[
                Button(label, partial(self._begin, mode), detail=text.ABOUT[label])
                for mode, label in text.MODES.items()
                if mode in ("run", "daily", "cabinet")
            ],
            *map(opens, (text.MY_LEVELS, text.RECORDS, text.SETTINGS, text.HELP)),
        ]

    def _begin(self, mode: str) -> None:
        flow.begin(self.shell, flow.setup_for(self.shell, mode))

    def _open(self, label: str) -> None:
        from . import guide, level_map, library, settings, unfinished  # the title needs none

        screen = {
            text.MODES["campaign"]: level_map.CampaignMap,
            text.GAMES: unfinished.UnfinishedScreen,
            text.MY_LEVELS: library.MyLevelsScreen,
            text.RECORDS: guide.RecordsScreen,
            text.SETTINGS: settings.SettingsScreen,
            text.HELP: guide.HelpScreen,
        }[label]
        self.shell.push(screen(self.shell))


def _showcase(shell: Shell, number: int) -> World:
    number = number if shell.campaign.level(number) else 1
    level = shell.campaign.level(number) or next(iter(shell.campaign))
    return World(modes.campaign(flow.new_seed(), modes.Style(), level, number))
