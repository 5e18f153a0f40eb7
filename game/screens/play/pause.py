"""The pause menu."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from ... import text
from ...ui.dialog import Dialog
from ...ui.widgets import Button, Page
from ..shell import Shell
from . import flow
from .play import PlayScreen


class PauseScreen(Dialog[Shell]):
    name = "pause"

    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        super().__init__(shell, text.PAUSED, play)
        self.play = play

    def body(self, page: Page, width: int) -> list[Surface]:
        world = self.play.world
        heading = self.play.captions().heading
        lines = self.say(page, text.WITH_SCORE.format(heading=heading, score=world.score), width)
        if world.level.author:
            lines += self.say(page, text.BY.format(author=world.level.author), width, 13)
        return lines

    def rows(self) -> Sequence[Sequence[Button]]:
        play, shell = self.play, self.shell
        following = play.playthrough.following() if play.playthrough.options.pack else None
        second_row = [
            Button("restart", text.RESTART, self._restart),
            Button("settings", text.SETTINGS, partial(shell.open, "settings")),
        ]
        shapes = partial(self.shortcut, "overlay")
        return [
            [Button("resume", text.RESUME, self.back, primary=True)],
            self._build_row(),
            second_row,
            [
                Button(
                    "hit-shapes",
                    text.HIT_SHAPES,
                    shapes,
                    detail=text.HIT_SHAPES_ABOUT,
                    chosen=shell.shows_hit_shapes,
                ),
                Button(
                    "black-box", text.BLACK_BOX, play.save_black_box, detail=text.BLACK_BOX_ABOUT
                ),
            ],
            [Button("skip-level", text.SKIP_LEVEL, partial(flow.move_on, play, following))]
            if following
            else [],
            play.closing_buttons(),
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
                text.RESTART, text.ABANDON_RUN, Button("start-over", text.START_OVER, restart)
            )
        else:
            restart()
