"""What a button says and does. looks.py paints it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pygame import Surface

from .. import text
from ..text.message import Words
from ..view.theme import Colour

BUTTON = 46  # points
FINGER = 44  # the least that one can hit

Picture = Callable[[tuple[int, int]], Surface]  # paints to fit a size


class Button(NamedTuple):
    id: str  # the same in every language, and different from the others on its page
    label: str
    action: Callable[[], object] | None  # without one, it is greyed out
    look: Literal["text", "icon", "sign", "setting", "row", "card", "art", "bare"] = "text"
    detail: str = ""
    icon: str = ""
    picture: Picture | None = None
    primary: bool = False
    chosen: bool = False
    warning: bool = False
    stars: int = -1  # of three, on a card
    tint: Colour | None = None  # of its plate
    quiet: bool = False  # one of the lesser things to do
    is_costly: bool = False  # its art is painted after the page has opened
    why: str = ""  # it is greyed out, which a press tells

    def unless(self, obstacle: str) -> "Button":
        """Greyed out, if there are words for an obstacle."""
        return self._replace(action=None, primary=False, why=obstacle) if obstacle else self

    @property
    def spoken(self) -> str:
        words = text.LABELLED(name=self.label, value=self.detail) if self.detail else self.label
        return text.listed([words, text.CHOSEN()]) if self.chosen else words


class Answer(NamedTuple):
    """To a question, which may outlast a change of language."""

    id: str
    label: Words
    action: Callable[[], object] | None
    tint: Colour | None = None

    def button(self) -> Button:
        return Button(self.id, self.label(), self.action, tint=self.tint)


def info_row(label: str, detail: str, icon: str = "", picture: Picture | None = None) -> Button:
    """A row to read, not to press."""
    return Button("", label, None, "row", detail, icon, picture)
