"""The main menu, with the autopilot playing behind it."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ... import text
from ...autopilot.pilot import Autopilot
from ...playthrough import progress, setups, streak
from ...rules.content import modes
from ...rules.content.modes import MODES, ONE_TAP_MODES
from ...rules.content.styles import Style
from ...rules.events import Event
from ...rules.setup import Mode
from ...rules.step import step
from ...rules.world import World
from ...saves.copies import LINK, SavedGame
from ...ui.screen import Screen
from ...ui.widgets import BUTTON, GAP, Button, Page
from ...view.canvas import Scene
from ...view.paint import centred, veil
from ...view.theme import CYAN, INK, MAGENTA
from ..headings import describe_saved, heading
from ..play import flow
from ..play.world_screen import WorldScreen
from ..shell import Shell

MENU_WIDTH = 330  # points
FIRST_ROW_HEIGHT = 54
MIN_SIDE_WIDTH = 250
GAMES_WIDTH = 76
START_ROUTES = {"run": "run-start", "daily": "daily"}  # any other mode starts at once


class TitleScreen(WorldScreen):
    is_home = True

    def __init__(self, shell: Shell) -> None:
        self.pilot = Autopilot()
        super().__init__(shell, _showcase(shell, progress.first_open_level(shell.saves.profile)))

    def build(self, page: Page) -> None:
        layout, px = page.layout, page.px
        safe, field = layout.safe, layout.camera.field
        side = safe.right - field.right - px(24)
        buttons = self._buttons()
        height = FIRST_ROW_HEIGHT + (len(buttons) + 1) // 2 * (BUTTON + GAP)
        menu = Rect(0, 0, min(px(MENU_WIDTH), page.area.width - px(12)), px(height))
        if layout.camera.is_side_on and layout.is_landscape:  # the field leaves no side free
            menu.width = min(menu.width, page.area.width * 5 // 9)
            menu.midright = page.area.midright
            logo = Rect(page.area.left, 0, menu.left - page.area.left - px(12), px(110))
            logo.centery = menu.centery
            page.decor += veil(layout.screen, 195)
        elif side >= px(MIN_SIDE_WIDTH):
            menu.width = min(menu.width, side)
            menu.center = (field.right + safe.right) // 2, safe.centery
            menu.top = max(menu.top, page.area.top)  # below a warning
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
        self._add_first_row(page, Rect(menu.topleft, (menu.width, px(FIRST_ROW_HEIGHT))))
        page.grid(buttons, menu.move(0, px(FIRST_ROW_HEIGHT + GAP)), 2, px(BUTTON))

    def build_with_warning(self, page: Page) -> None:
        Screen.build_with_warning(self, page)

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
            super().key(key)

    def shortcut(self, key: str) -> None:
        self.shell.shortcut(key)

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
            games = Button(
                "games", text.GAMES, partial(self.shell.open, "games"), detail=str(len(saved))
            )
            page.place(games, Rect(row.right + page.px(GAP), row.top, width, row.height))

    def _first_button(self, saved: list[SavedGame]) -> Button:
        shell = self.shell
        if saved:
            # Trying a friend's link does not take Continue from the player's own game.
            latest = min(saved, key=lambda game: game.source == LINK or bool(game.rival))
            resume = partial(flow.resume_or_choose, shell, latest, saved)
            return Button(
                "continue", text.CONTINUE, resume, detail=describe_saved(latest), primary=True
            )
        number = progress.first_open_level(shell.saves.profile)
        level = shell.campaign.level(number)
        mode = MODES["campaign" if level else "run"]
        detail = heading(mode, number, level.name) if level else text.MODES[mode.id]
        name, label = ("continue", text.CONTINUE) if level and number > 1 else ("play", text.PLAY)
        return Button(name, label, partial(self._begin, mode), detail=detail, primary=True)

    def _buttons(self) -> list[Button]:
        def button(name: str, label: str, action: Callable[[], None] | None = None) -> Button:
            action = action or partial(self.shell.open, name)
            return Button(name, label, action, detail=self._about(name))

        return [
            button("campaign", text.MODES["campaign"]),
            *[button(it.id, text.MODES[it.id], partial(self._begin, it)) for it in ONE_TAP_MODES],
            button("my-levels", text.MY_LEVELS),
            button("records", text.RECORDS),
            button("settings", text.SETTINGS),
            button("help", text.HELP),
        ]

    def _about(self, name: str) -> str:
        if name != "daily":
            return text.ABOUT.get(name, "")
        profile = self.shell.saves.profile
        days = streak.current_streak(profile)
        if streak.today(profile) in streak.days_played(profile):
            return text.STREAK.format(count=days)
        return text.STREAK_AT_STAKE.format(day=days + 1) if days else text.ABOUT[name]

    def _begin(self, mode: Mode) -> None:
        if mode.id in START_ROUTES:
            self.shell.open(START_ROUTES[mode.id])
        else:
            flow.begin(self.shell, setups.for_mode(self.shell.saves, mode))


def _showcase(shell: Shell, number: int) -> World:
    number = number if shell.campaign.level(number) else 1
    level = shell.campaign.level(number) or next(iter(shell.campaign))
    return World(modes.campaign(setups.new_seed(shell.saves), Style(), level, number))
