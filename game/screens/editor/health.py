"""Choosing a boss's health."""

from collections.abc import Sequence

from pygame import Surface

from ... import text
from ...rules.script import MAX_BOSS_HEALTH, MIN_BOSS_HEALTH
from ...ui.dialog import Dialog
from ...ui.widgets import Button, Page
from ...view.bosses.portrait import boss_portrait
from ..shell import Shell
from .draft import Draft
from .stepper import stepper

PORTRAIT = 170  # points


class HealthScreen(Dialog[Shell]):
    def __init__(self, shell: Shell, draft: Draft) -> None:
        super().__init__(shell, text.HEALTH)
        self.draft, self.palette = draft, shell.palette_in(draft.home.setting, draft.level)

    def body(self, page: Page, width: int) -> list[Surface]:
        portrait = boss_portrait(
            self.draft.level, self.palette, min(page.px(PORTRAIT), page.area.height // 3)
        )
        return [portrait, *self.say(page, text.HEALTH_ABOUT(), width)]

    def rows(self) -> Sequence[Sequence[Button]]:
        health, limits = self.draft.level.script.boss_health, (MIN_BOSS_HEALTH, MAX_BOSS_HEALTH)
        return [
            stepper(self.shell, "health", text.HEALTH(), health, limits, self._choose),
            [Button("ok", text.OK(), self.back, primary=True)],
        ]

    def _choose(self, health: float) -> None:
        level = self.draft.level
        self.draft.change(level._replace(script=level.script._replace(boss_health=int(health))))
        self.refresh()
