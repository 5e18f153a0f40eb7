"""What the game is made of, and the way to the licences."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle

from ... import text
from ...ui.listing import FixedListing
from ...ui.widgets import Button, Page, info_row
from ...view.logo import logo
from ...view.paint import centred
from ...view.theme import CYAN, GREEN, MAGENTA, ORANGE, YELLOW
from ..shell import Shell

TINTS = (MAGENTA, GREEN, YELLOW, CYAN, ORANGE)
LOGO_HEIGHT = 170  # points


class CreditsScreen(FixedListing[Shell]):
    name = "credits"
    item_size = (290, 58)
    tallest = 70

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.CREDITS)

    def items(self) -> Sequence[Button]:
        own = [("life", text.of_game(it), "") for it in self.shell.campaign.description.credits]
        rows = own + [(icon, label, words()) for icon, label, words in text.MADE_WITH]
        return [
            info_row(label, words, icon)._replace(tint=tint)
            for (icon, label, words), tint in zip(rows, cycle(TINTS))
        ]

    def add_showpiece(self, page: Page) -> None:
        strip = page.take_top(LOGO_HEIGHT)
        size = strip.inflate(-page.px(30), -page.px(40)).size
        paint = partial(logo, self.shell.host.title, size, page.lettering)
        page.decor.append(page.later(lambda: [centred(paint(), *strip.center)]))

    def tools(self) -> Sequence[Button]:
        host = self.shell.host
        licences = Button("licences", text.LICENCES(), host.show_notices, primary=True)
        return [licences] if host.has_dialogs else []  # pip installs each library with its own
