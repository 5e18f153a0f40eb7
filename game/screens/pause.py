"""The pause menu."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from .. import text
from ..rules.level_text import compact_text
from . import flow
from .dialog import Answers, Dialog, Question
from .play import PlayScreen
from .shell import Shell
from .widgets import Button, Page


class PauseScreen(Dialog):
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
        return lines + self.say(page, text.perk_list(world.perks), width, 12)[:4]

    def rows(self) -> Sequence[Sequence[Button]]:
        play, shell = self.play, self.shell
        following = play.following() if play.world.setup.mode == "custom" else None
        second_row = [Button(text.RESTART, self._restart), Button(text.SETTINGS, self._settings)]
        shapes = partial(self.key, "overlay")
        return [
            [Button(text.RESUME, self.back, primary=True)],
            second_row,
            [
                Button(
                    text.HIT_SHAPES,
                    shapes,
                    detail=text.HIT_SHAPES_ABOUT,
                    chosen=shell.shows_hit_shapes,
                ),
                Button(text.BLACK_BOX, play.save_black_box, detail=text.BLACK_BOX_ABOUT),
            ],
            [Button(text.SKIP_LEVEL, partial(flow.move_on, play, following))] if following else [],
            [*keep_button(play), Button(play.occasion.leave_label, play.leave)],
        ]

    def key(self, key: str) -> None:
        if key in ("overlay", "black box"):
            self.play.key(key)
            self.refresh()
        else:
            super().key("back" if key == "pause" else key)

    def _restart(self) -> None:
        play = self.play
        restart = partial(flow.restart, play)
        if play.world.setup.perks and play.has_progress:
            answers: Answers = {text.START_OVER: restart}
            self.shell.push(Question(self.shell, text.RESTART, text.ABANDON_RUN, answers))
        else:
            restart()

    def _settings(self) -> None:
        from .settings import SettingsScreen

        self.shell.push(SettingsScreen(self.shell))


def keep_button(play: PlayScreen) -> list[Button]:
    def keep() -> None:
        play.shell.saves.levels.add([compact_text(play.world.level)])
        play.shell.notify_stored(text.KEPT)

    return [Button(text.KEEP_LEVEL, keep)] if play.occasion.source else []
