"""Rows that each show a value, and change it when pressed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from ..rules.level import tidy
from ..text import making as words
from ..ui.listing import FixedListing
from ..ui.widgets import Button
from ..view.writing import isolated
from .shell import Shell

PENCIL = "P -9 9 -8 3 2 -7 7 -2 -3 8; L 5.5 -8 8 -5.5"
LINES = "L -8 -6 8 -6; L -8 0 8 0; L -8 6 2 6"
SHOWN = 40  # characters of a value

Value = TypeVar("Value")


class Form(FixedListing[Shell]):
    item_size = (290, 58)
    tallest = 72

    def typed(
        self, name: str, label: str, value: str, most: int, keep: Callable[[str], None]
    ) -> Button:
        def answer(typed: str) -> None:
            keep(tidy(typed[:most]))
            self.refresh()

        ask = partial(self.shell.ask_text, label, value, most, answer)
        shown = isolated(value[:SHOWN] + "…" * (len(value) > SHOWN)) if value else words.NOT_SET()
        return Button(name, label, ask, "row", shown, PENCIL)

    def paragraphs(
        self,
        name: str,
        label: str,
        values: Sequence[str],
        limits: tuple[int, int],
        keep: Callable[[int, str], None],
    ) -> list[Button]:
        """Of so many characters each, and so many in all; and an empty one for the next."""
        most, most_rows = limits
        return [
            self.typed(f"{name}-{index + 1}", label, value, most, partial(keep, index))._replace(
                icon=LINES if value else "plus"
            )
            for index, value in enumerate([*values, ""][:most_rows])
        ]

    def cycled(
        self,
        name: str,
        label: str,
        value: Value,
        choices: dict[Value, str],
        keep: Callable[[Value], None],
    ) -> Button:
        """A press takes the next of the `choices`, each of which has its words."""
        order = list(choices)

        def go_on() -> None:
            following = order[(order.index(value) + 1) % len(order)]
            keep(following)
            self.shell.host.announce(choices[following])
            self.refresh()

        return Button(name, label, go_on, "row", choices[value])


def replaced(values: Sequence[Value], index: int, value: Value | None) -> tuple[Value, ...]:
    """Without one that has been emptied."""
    return (*values[:index], *([value] if value else []), *values[index + 1 :])
