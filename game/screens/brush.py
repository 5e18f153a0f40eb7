"""What the editor paints with: a kind, a colour and a bonus."""

from collections.abc import Callable, Sequence
from functools import partial

from .. import text
from ..rules.level import COLOURS, HITS, WALLS, Brick
from ..rules.tuning import POWER_UPS
from .guide import brick_picture, drop_picture
from .listing import FixedListing
from .shell import Shell
from .widgets import Button


class Brush:
    def __init__(self, shell: Shell, changed: Callable[[], None]) -> None:
        self.shell, self.changed = shell, changed
        self.choice = Brick("plain", "c")
        self.erasing = False

    @property
    def brick(self) -> Brick | None:
        if self.erasing:
            return None
        return Brick(self.choice.kind) if self.choice.kind in WALLS else self.choice

    def names(self) -> list[str]:
        brick = self.brick
        if brick is None:
            return [text.ERASE]
        colour = [] if brick.kind in WALLS else [text.COLOURS[brick.colour]]
        bonus = [text.POWER_UPS[brick.bonus][0]] if brick.bonus else []
        return [text.BRICKS[brick.kind][0], *colour, *bonus]

    def choose(self, choice: Brick, *, erasing: bool = False) -> None:
        self.choice, self.erasing = choice, erasing
        self.changed()

    def swatches(self, palette: int) -> list[Button]:
        choice = self.choice

        def swatch(label: str, shown: Brick, result: Brick) -> Button:
            picture, action = partial(brick_picture, shown, palette), partial(self.choose, result)
            chosen = result == choice and not self.erasing
            return Button(label, action, "icon", picture=picture, chosen=chosen)

        # A wall has no colour, so choosing one goes back to plain bricks.
        coloured = choice._replace(kind="plain") if choice.kind in WALLS else choice
        kinds = [
            swatch(text.BRICKS[kind][0], Brick(kind, choice.colour), choice._replace(kind=kind))
            for kind in HITS
        ]
        return kinds + [
            swatch(text.COLOURS[colour], Brick("plain", colour), coloured._replace(colour=colour))
            for colour in COLOURS
        ]

    def tools(self) -> list[Button]:
        erase = partial(self.choose, self.choice, erasing=not self.erasing)
        pick = partial(self.shell.push, _BonusPicker(self))
        return [
            Button(text.ERASE, erase, chosen=self.erasing),
            Button(text.BONUS, pick, chosen=bool(self.choice.bonus)),
        ]


class _BonusPicker(FixedListing):
    item_size = (145, 44)

    def __init__(self, brush: Brush) -> None:
        super().__init__(brush.shell, text.BONUS)
        self.brush = brush

    def items(self) -> Sequence[Button]:
        buttons = [Button(text.NO_BONUS, partial(self._pick, ""), "row", icon="cross")]
        for name in POWER_UPS:
            pick, picture = partial(self._pick, name), partial(drop_picture, name)
            buttons.append(Button(text.POWER_UPS[name][0], pick, "row", picture=picture))
        return buttons

    def _pick(self, bonus: str) -> None:
        self.brush.choose(self.brush.choice._replace(bonus=bonus))
        self.back()
