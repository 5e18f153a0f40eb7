"""Choosing the brush's kind and its bonus, from all that there are."""

from collections.abc import Sequence
from functools import partial

from ... import text
from ...rules.content.bricks import BRICK_KINDS
from ...rules.content.power_ups import POWER_UPS
from ...rules.rows import BrickKind
from ...ui.listing import FixedListing
from ...ui.widgets import Button
from ...view.sprites import drop_picture
from ...view.theme import Palette
from ..shell import Shell
from .brush import Brush


class KindPicker(FixedListing[Shell]):
    item_size = (270, 54)
    tallest = 66

    def __init__(
        self, shell: Shell, brush: Brush, palette: Palette, at_hand: list[BrickKind]
    ) -> None:
        super().__init__(shell, text.ALL_BRICKS)
        self.brush, self.palette = brush, palette
        # Whoever comes here wants one that the editor does not show.
        self.kinds = sorted(BRICK_KINDS.values(), key=lambda kind: kind in at_hand)

    def items(self) -> Sequence[Button]:
        return [
            self.brush.kind_swatch(kind, self.palette)._replace(
                look="row", detail=text.BRICKS[kind.id][1], action=partial(self._pick, kind)
            )
            for kind in self.kinds
        ]

    def _pick(self, kind: BrickKind) -> None:
        self.brush.choose(self.brush.choice._replace(kind=kind))
        self.back()


class BonusPicker(FixedListing[Shell]):
    item_size = (168, 44)

    def __init__(self, shell: Shell, brush: Brush) -> None:
        super().__init__(shell, text.BONUS)
        self.brush = brush

    def items(self) -> Sequence[Button]:
        buttons = [
            Button("no-bonus", text.NO_BONUS(), partial(self._pick, ""), "row", icon="cross")
        ]
        for name in POWER_UPS:
            label, pick = text.POWER_UPS[name][0], partial(self._pick, name)
            picture = partial(drop_picture, name)
            buttons.append(Button(f"bonus-{name}", label, pick, "row", picture=picture))
        return buttons

    def _pick(self, bonus: str) -> None:
        self.brush.choose_bonus(bonus)
        self.back()
