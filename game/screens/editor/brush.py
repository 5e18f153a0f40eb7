"""What the editor paints with: a kind, a colour and a bonus."""

from collections.abc import Callable
from functools import partial

from ... import text
from ...rules.content.bricks import BRICK_KINDS
from ...rules.level import COLOURS, Brick
from ...ui.widgets import Button
from ...view.brick_art import brick_picture
from ..shell import Shell

PLAIN = BRICK_KINDS["plain"]


class Brush:
    def __init__(self, shell: Shell, changed: Callable[[], None]) -> None:
        self.shell, self.changed = shell, changed
        self.choice = Brick(PLAIN, "c")
        self.erasing = False

    @property
    def brick(self) -> Brick | None:
        if self.erasing:
            return None
        return Brick(self.choice.kind) if self.choice.kind.is_wall else self.choice

    def names(self) -> list[str]:
        brick = self.brick
        if brick is None:
            return [text.ERASE]
        colour = [] if brick.kind.is_wall else [text.COLOURS[brick.colour]]
        bonus = [text.POWER_UPS[brick.bonus][0]] if brick.bonus else []
        return [text.BRICKS[brick.kind.id][0], *colour, *bonus]

    def choose(self, choice: Brick, *, erasing: bool = False) -> None:
        self.choice, self.erasing = choice, erasing
        self.changed()

    def swatches(self, palette: int) -> list[Button]:
        choice = self.choice

        def swatch(name: str, label: str, shown: Brick, result: Brick) -> Button:
            picture, action = partial(brick_picture, shown, palette), partial(self.choose, result)
            chosen = result == choice and not self.erasing
            return Button(name, label, action, "icon", picture=picture, chosen=chosen)

        # A wall has no colour, so choosing one goes back to plain bricks.
        coloured = choice._replace(kind=PLAIN) if choice.kind.is_wall else choice
        kinds = [
            swatch(
                f"brick-{name}",
                text.BRICKS[name][0],
                Brick(kind, choice.colour),
                choice._replace(kind=kind),
            )
            for name, kind in BRICK_KINDS.items()
        ]
        return kinds + [
            swatch(
                f"colour-{colour}",
                text.COLOURS[colour],
                Brick(PLAIN, colour),
                coloured._replace(colour=colour),
            )
            for colour in COLOURS
        ]

    def tools(self) -> list[Button]:
        erase = partial(self.choose, self.choice, erasing=not self.erasing)
        pick = partial(self.shell.open, "bonuses", self)
        return [
            Button("erase", text.ERASE, erase, chosen=self.erasing),
            Button("bonus", text.BONUS, pick, chosen=bool(self.choice.bonus)),
        ]
