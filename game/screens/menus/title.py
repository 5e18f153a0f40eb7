"""The main menu, with the autopilot playing behind it."""

from functools import partial

from pygame import Rect

from ... import text
from ...autopilot.pilot import Autopilot
from ...playthrough import progress, setups
from ...rules.content import modes
from ...rules.content.modes import MODES, ONE_TAP_MODES
from ...rules.content.styles import Style
from ...rules.events import Event
from ...rules.setup import Mode
from ...rules.step import step
from ...rules.world import World
from ...saves.copies import LINK, SavedGame
from ...ui.pen import column, height_of
from ...ui.plates import aura
from ...ui.screen import Screen
from ...ui.widgets import GAP, Button, Page
from ...view.canvas import Scene
from ...view.fitting import LEGIBLE, fit
from ...view.logo import logo
from ...view.moments.pop_ups import PopUps
from ...view.paint import Sprite, centred
from ...view.theme import CYAN, GROUND, WHITE, Colour, mix
from ..headings import describe_saved, heading, saved_heading
from ..play import flow
from ..play.world_screen import WorldScreen
from ..shell import Shell
from .title_layout import Places, title_places
from .title_tiles import mode_tile, small_buttons

GAMES_WIDTH, FADE, TAGLINE_HEIGHT, ROW_GAP = 60, 84, 32, 5  # points
START_ROUTES = {"run": "run-start", "daily": "daily"}  # any other mode starts at once


class _NoShouts(PopUps):
    def shout(self, event: Event, words: str, colour: Colour, size: int, seconds: float) -> None:
        """Only the logo is loud here."""


class TitleScreen(WorldScreen):
    is_home = mirrors = True

    def __init__(self, shell: Shell) -> None:
        self.pilot = Autopilot()
        self.modes = [mode for mode in ONE_TAP_MODES if shell.offers(mode.id)]
        self._unread = shell.campaign.keys()
        super().__init__(shell, _showcase(shell, progress.first_open_level(shell.saves.profile)))

    def build(self, page: Page) -> None:
        places, profile = self._places(page), self.shell.saves.profile
        page.backing = _shade(page, places.logo)
        self._add_logo(page, places.logo)
        self._add_first_row(page, places.first)
        tiles = [
            mode_tile(page, profile, MODES["campaign"], partial(self.shell.open, "campaign")),
            *[mode_tile(page, profile, it, partial(self._begin, it)) for it in self.modes],
        ]
        groups = (tiles, places.tiles), (small_buttons(self.shell), places.small)
        for (buttons, area), columns in zip(groups, places.columns, strict=True):
            if columns:
                rows, gap = -(-len(buttons) // columns), page.px(GAP)
                page.grid(buttons, area, columns, (area.height + gap) // rows - gap)
            else:
                page.row(buttons, area, ROW_GAP)

    def build_with_warning(self, page: Page) -> None:
        Screen.build_with_warning(self, page)

    def update(self, seconds: float) -> None:
        if self.shell.reduced_motion:
            self.view.effects.clear()
        else:
            self._play_on(seconds)
        has_read, has_painted = self._read_ahead(), self.catch_up()
        self.animated = has_read or has_painted or not self.shell.reduced_motion

    def tick(self) -> list[Event] | None:
        return None if self.world.over else step(self.world, self.pilot.command(self.world))

    def key(self, key: str) -> None:
        if key != "back":
            super().key(key)

    def shortcut(self, key: str) -> None:
        self.shell.shortcut(key)

    def areas_in_use(self) -> list[tuple[Rect, float]]:
        place = self.page.mirror.rect(self._places(self.page).logo)
        return [*super().areas_in_use(), (place, 4)]

    def scene(self) -> Scene:
        overlay = self.widgets()
        return self.still_scene()._replace(overlay=overlay)

    def _places(self, page: Page) -> Places:
        return title_places(page, self.world, 1 + len(self.modes))

    def _make_view(self) -> None:
        super()._make_view()
        self.view.effects.words = _NoShouts(self.shell.layout, self.shell.lettering)

    def _play_on(self, seconds: float) -> None:
        if self.world.over:
            self.pilot = Autopilot(seed=self.world.tick)
            self.set_world(_showcase(self.shell, self.world.number + 1))
            self.refresh()  # the logo keeps clear of the bricks
        self.run(seconds)

    def _read_ahead(self) -> bool:
        """A level of the campaign in each frame, so that the map need not wait for them all."""
        return next(self._unread, None) is not None

    def _add_logo(self, page: Page, area: Rect) -> None:
        title, foot = self.shell.host.title, page.px(14)
        page.spoken.append(title)
        name = Rect(area.topleft, (area.width, area.height - foot))
        paint = partial(logo, title, name.size, page.lettering)
        ink = mix(CYAN, WHITE, 0.5)
        own = text.of_game(self.shell.campaign.description.tagline)
        lettering, box = page.lettering, (area.width, page.px(TAGLINE_HEIGHT))
        words, size = fit(lettering, own, page.px(13), page.px(LEGIBLE), box)
        tagline = [lettering.line(it, size, ink, area.width, outline=True) for it in words]
        page.decor.append(page.later(lambda: [centred(paint(), *name.center)]))
        y = name.bottom - page.px(4) + height_of(tagline) / 2
        page.decor += column(tagline, area.centerx, y)

    def _add_first_row(self, page: Page, row: Rect) -> None:
        saved, width = self.shell.saves.games.saved(), page.px(GAMES_WIDTH)
        if len(saved) > 1:
            row.width -= width + page.px(GAP)
        page.place(self._first_button(saved)._replace(icon="play"), row)
        if len(saved) > 1:
            games = Button(
                "games",
                text.GAMES(),
                partial(self.shell.open, "games"),
                detail=text.number(len(saved)),
            )
            page.place(games, Rect(row.right + page.px(GAP), row.top, width, row.height))

    def _first_button(self, saved: list[SavedGame]) -> Button:
        shell = self.shell
        if saved:
            # Trying a friend's link does not take Continue from the player's own game.
            latest = min(saved, key=lambda game: game.source == LINK or bool(game.rival))
            resume = partial(flow.resume_or_choose, shell, latest, saved)
            detail = saved_heading(latest) if len(saved) > 1 else describe_saved(latest)
            return Button("continue", text.CONTINUE(), resume, detail=detail, primary=True)
        number = progress.first_open_level(shell.saves.profile)
        if not (shell.campaign.level(number) or shell.offers("run")):
            number = progress.first_with_missing_stars(shell.saves.profile) or 1
        level = shell.campaign.level(number)
        mode = MODES["campaign" if level else "run"]
        detail = heading(mode, number, level.name) if level else text.MODES[mode.id]
        name, label = (
            ("continue", text.CONTINUE()) if level and number > 1 else ("play", text.PLAY())
        )
        begin = partial(self._play, number) if level else partial(self._begin, mode)
        return Button(name, label, begin, detail=detail, primary=True)

    def _play(self, number: int) -> None:
        flow.begin(self.shell, setups.for_campaign(self.shell.saves, number))

    def _begin(self, mode: Mode) -> None:
        if mode.id in START_ROUTES:
            self.shell.open(START_ROUTES[mode.id])
        else:
            flow.begin(self.shell, setups.for_mode(self.shell.saves, mode))


def _shade(page: Page, place: Rect) -> list[Sprite]:
    """The game fades out before it reaches the logo."""
    if not page.mirror.rect(place).colliderect(page.layout.camera.field):
        return []
    size = place.inflate(page.px(FADE), page.px(FADE / 2)).size
    return [centred(aura(size, GROUND, 245), *place.center)]


def _showcase(shell: Shell, number: int) -> World:
    """A boss is passed over: the title has no instrument for its health."""
    if (level := shell.campaign.level(number)) and level.has_boss:
        number += 1
    number = number if shell.campaign.level(number) else 1
    level = shell.campaign.level(number) or next(iter(shell.campaign))
    numbers = shell.campaign.description.numbers
    return World(modes.campaign(setups.new_seed(shell.saves), Style(), level, number, **numbers))
