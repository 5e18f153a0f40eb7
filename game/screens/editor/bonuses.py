"""Choosing the power-up that the brush puts into bricks."""

from collections.abc import Sequence
from functools import partial

from ... import text
from ...rules.content.power_ups import POWER_UPS
from ...ui.listing import FixedListing
from ...ui.widgets import Button
from ...view.sprites import drop_picture
from ..shell import Shell
from .brush import Brush


class BonusPicker(FixedListing[Shell]):
    item_size = (145, 44)

    def __init__(self, shell: Shell, brush: Brush) -> None:
        super().__init__(shell, text.BONUS)
        self.brush = brush

    def items(self) -> Sequence[Button]:
        buttons = [Button("no-bonus", text.NO_BONUS, partial(self._pick, ""), "row", icon="cross")]
        for name in POWER_UPS:
            label, pick = text.POWER_UPS[name][0], partial(self._pick, name)
            picture = partial(drop_picture, name)
            buttons.append(Button(f"bonus-{name}", label, pick, "row", picture=picture))
        return buttons

    def _pick(self, bonus: str) -> None:
        self.brush.choose(self.brush.choice._replace(bonus=bonus))
        self.back()
