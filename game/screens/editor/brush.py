"""What the editor paints with: a kind, a colour and a bonus."""

from collections.abc import Callable
from functools import partial

from ... import text
from ...rules.content.bricks import BRICK_KINDS
from ...rules.level import COLOURS, Brick
from ...rules.rows import BrickKind
from ...ui.widgets import Button
from ...view.bricks.brick_art import brick_picture
from ...view.theme import Palette
from ..shell import Shell

PLAIN = BRICK_KINDS["plain"]
ALL_SWATCHES = len(COLOURS) + len(BRICK_KINDS) + 1
DOTS = "D -7 0 2.4; D 0 0 2.4; D 7 0 2.4"


class Brush:
    def __init__(self, shell: Shell, changed: Callable[[], None]) -> None:
        self.shell, self.changed = shell, changed
        self.choice = Brick(PLAIN, "c")
        self.erasing = False
        self.recent = list(BRICK_KINDS.values())  # the table has the common ones first

    @property
    def brick(self) -> Brick | None:
        if self.erasing:
            return None
        kind, colour, bonus = self.choice
        brick = Brick(kind, bonus=bonus if kind.holds_bonus else "")
        return brick if kind.is_wall else brick._replace(colour=colour)

    def names(self) -> list[str]:
        brick = self.brick
        if brick is None:
            return [text.ERASE()]
        colour = [] if brick.kind.is_wall else [text.COLOURS[brick.colour]]
        bonus = [text.POWER_UPS[brick.bonus][0]] if brick.bonus else []
        return [text.BRICKS[brick.kind.id][0], *colour, *bonus]

    def choose(self, choice: Brick, *, erasing: bool = False) -> None:
        self.choice, self.erasing = choice, erasing
        self.recent.sort(key=lambda kind: kind is not choice.kind)
        self.changed()

    def choose_bonus(self, bonus: str) -> None:
        """If the kind cannot hold it, plain bricks do."""
        kind = self.choice.kind if self.choice.kind.holds_bonus or not bonus else PLAIN
        self.choose(self.choice._replace(kind=kind, bonus=bonus))

    def kind_swatch(self, kind: BrickKind, palette: Palette) -> Button:
        name, shown = f"brick-{kind.id}", Brick(kind, self.choice.colour)
        result = self.choice._replace(kind=kind)
        return self._swatch(name, text.BRICKS[kind.id][0], shown, result, palette)

    def swatches(self, palette: Palette, count: int) -> list[Button]:
        """The colours, as many kinds as fit, and the way to the others."""
        # A wall has no colour, so choosing one goes back to plain bricks.
        choice = self.choice._replace(kind=PLAIN) if self.choice.kind.is_wall else self.choice
        buttons = []
        for colour in COLOURS:
            shown, result = Brick(PLAIN, colour), choice._replace(colour=colour)
            label = text.COLOURS[colour]
            buttons.append(self._swatch(f"colour-{colour}", label, shown, result, palette))
        at_hand = self.recent[: count - len(COLOURS) - 1]
        buttons += [self.kind_swatch(it, palette) for it in BRICK_KINDS.values() if it in at_hand]
        pick = partial(self.shell.open, "kinds", self, palette, at_hand)
        return [*buttons, Button("all-bricks", text.ALL_BRICKS(), pick, "icon", icon=DOTS)]

    def tools(self) -> list[Button]:
        erase = partial(self.choose, self.choice, erasing=not self.erasing)
        pick, brick = partial(self.shell.open, "bonuses", self), self.brick
        return [
            Button("erase", text.ERASE(), erase, icon="erase", chosen=self.erasing),
            Button("bonus", text.BONUS(), pick, icon="star", chosen=bool(brick and brick.bonus)),
        ]

    def _swatch(
        self, name: str, label: str, shown: Brick, result: Brick, palette: Palette
    ) -> Button:
        picture, action = partial(brick_picture, shown, palette), partial(self.choose, result)
        chosen = result == self.choice and not self.erasing
        return Button(name, label, action, "icon", picture=picture, chosen=chosen)
