"""What the game is made of, and the way to the licences."""

from collections.abc import Sequence

from ... import text
from ...ui.listing import FixedListing
from ...ui.widgets import Button, info_row
from ..shell import Shell


class CreditsScreen(FixedListing[Shell]):
    name = "credits"
    item_size = (290, 58)
    tallest = 66

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.CREDITS)

    def items(self) -> Sequence[Button]:
        return [info_row(label, words, icon) for icon, label, words in text.MADE_WITH]

    def tools(self) -> Sequence[Button]:
        host = self.shell.host
        licences = Button("licences", text.LICENCES, host.show_notices, primary=True)
        return [licences] if host.has_dialogs else []  # pip installs each library with its own
