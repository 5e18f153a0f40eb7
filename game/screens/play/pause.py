"""The pause menu."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from ... import text
from ...rules.world import World
from ...text.language_words import LANGUAGE
from ...ui.button import Answer
from ...ui.dialog import Dialog
from ...ui.widgets import Button, Page
from ...view.instruments import compact
from ...view.instruments.console import Captions, Console
from ...view.instruments.places import BAR_HEIGHT
from ...view.look import Look
from ...view.paint import blank, rects_of
from ...view.theme import INK, PANEL
from ...view.writing import isolated
from ..shell import Shell
from . import flow
from .play import PlayScreen

GLOBE = 44  # points
SLIDERS = "L -9 -5 9 -5; D -3 -5 3.6; L -9 5 9 5; D 4 5 3.6"  # an icon


class PauseScreen(Dialog[Shell]):
    name = "pause"

    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        super().__init__(shell, text.PAUSED, play)
        self.play = play

    def build(self, page: Page) -> None:
        """The globe stands beside the heading, where it can be found without reading."""
        super().build(page)
        heading, rule, *_ = rects_of(page.decor)
        place = Rect(0, 0, page.px(GLOBE), page.px(GLOBE))
        place.bottomleft = rule.left, heading.bottom + page.px(4)
        choose = partial(self.shell.open, "language")
        page.place(Button("language", LANGUAGE(), choose, "icon", icon="globe"), place)

    def heading(self, page: Page, width: int, points: tuple[int, int] = (26, 36)) -> Surface:
        return super().heading(page, width - 2 * page.px(GLOBE), points)

    def body(self, page: Page, width: int) -> list[Surface]:
        world = self.play.world
        heading = self.play.captions().heading
        page.spoken.append(text.WITH_SCORE(heading=heading, score=world.score))
        lines = page.lines(heading, 16, INK, width)
        if world.level.author:
            lines += self.say(page, text.BY(author=isolated(world.level.author)), width, 13)
        return [*lines, _standing(page, world, self.play.look, width)]

    def rows(self) -> Sequence[Sequence[Button]]:
        play, shell = self.play, self.shell
        following = play.playthrough.following() if play.playthrough.options.pack else None
        second_row = [
            Button("restart", text.RESTART(), self._restart, icon="undo"),
            Button("settings", text.SETTINGS(), partial(shell.open, "settings"), icon=SLIDERS),
        ]
        skip = (
            [Button("skip-level", text.SKIP_LEVEL(), partial(flow.move_on, play, following))]
            if following
            else []
        )
        shapes = partial(self.shortcut, "overlay")
        return [
            [Button("resume", text.RESUME(), self.back, icon="play", primary=True)],
            self._build_row(),
            second_row,
            [*skip, *play.closing_buttons()],
            [
                Button(
                    "hit-shapes",
                    text.HIT_SHAPES(),
                    shapes,
                    detail=text.HIT_SHAPES_ABOUT(),
                    chosen=shell.shows_hit_shapes,
                    quiet=True,
                ),
                Button(
                    "black-box",
                    text.BLACK_BOX(),
                    play.save_black_box,
                    detail=text.BLACK_BOX_ABOUT(),
                    quiet=True,
                ),
            ],
        ]

    def key(self, key: str) -> None:
        super().key("back" if key == "pause" else key)

    def system_back(self) -> None:
        """If this resumed, as Escape does, Back could never reach the title."""
        self.play.leave()

    def _build_row(self) -> list[Button]:
        if not self.play.world.perks:
            return []
        from .perk_cards import build_button  # only a Run waits for it

        return [build_button(self.shell, self.play.world)]

    def _restart(self) -> None:
        play = self.play
        restart = partial(flow.restart, play)
        if play.world.setup.perks and play.playthrough.has_progress:
            self.shell.ask(
                text.RESTART, text.ABANDON_RUN, Answer("start-over", text.START_OVER, restart)
            )
        else:
            restart()


def _standing(page: Page, world: World, look: Look, width: int) -> Surface:
    """The score, lives and stars, as a phone's bar has them."""
    console = Console(world, page.layout, page.lettering, look)
    console.captions = Captions(look.place)
    bar = Rect(0, page.px(8), width, page.px(BAR_HEIGHT))
    gauges = compact.bar(console, bar)
    image = blank(*bar.bottomright, PANEL).convert_alpha()
    image.fblits(console.decor + console.draw_score(world.score))
    for read, draw in gauges:
        image.fblits(draw(read()))
    return image
