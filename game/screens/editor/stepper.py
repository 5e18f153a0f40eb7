"""A number between a minus and a plus. Tapping the number asks for it in figures."""

from collections.abc import Callable
from functools import partial

from ... import text
from ...ui.widgets import Button
from ..shell import Shell

STOPS = (0.5, 1, 1.5, 2, 2.5, *range(3, 19), *range(20, 61, 5), 80, 100, 150, 200, 300, 500)


def stepper(
    shell: Shell,
    name: str,
    label: str,
    value: float,
    limits: tuple[float, float],
    choose: Callable[[float], None],
) -> list[Button]:
    least, most = limits

    def set_to(number: float) -> None:
        number = max(least, min(round(number, 1), most))
        choose(number)
        shell.host.announce(text.number(number, "g"))

    def read(typed: str) -> None:
        figures = typed.strip().replace(",", ".")
        if figures.replace(".", "", 1).isdecimal():
            set_to(float(figures))

    # These stay enabled at a limit, so that the keyboard's mark does not lose its button.
    down = partial(set_to, max([stop for stop in STOPS if stop < value], default=least))
    up = partial(set_to, min([stop for stop in STOPS if stop > value], default=most))
    return [
        Button(f"{name}-less", text.LESS(name=label), down, "icon", icon="L -7 0 7 0"),
        Button(
            name, text.number(value, "g"), partial(shell.ask_text, label, "", 5, read), detail=label
        ),
        Button(f"{name}-more", text.MORE(name=label), up, "icon", icon="L -7 0 7 0; L 0 -7 0 7"),
    ]
