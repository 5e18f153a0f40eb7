"""The list of languages, each in its own words."""

from functools import partial

from ...text.language_words import LANGUAGE, LOADING, SYSTEM
from ...text.languages import LANGUAGES
from ...ui.listing import Listing
from ...ui.widgets import Button
from ..shell import Shell

CHOICES = ("", *LANGUAGES)  # the first follows the system


class LanguageScreen(Listing[Shell]):
    name = "language"
    item_size = (144, 44)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.position = CHOICES.index(shell.language.choice)

    def title(self) -> str:
        return LANGUAGE()

    def count(self) -> int:
        return len(CHOICES)

    def item(self, index: int) -> Button:
        language, tag = self.shell.language, CHOICES[index]
        choose, is_chosen = partial(self._choose, tag), tag == language.choice
        if tag:
            button = Button(f"language-{tag}", language.name(tag), choose)
        else:
            system = language.name(language.of_system)
            button = Button("language-system", SYSTEM(), choose, detail=system)
        if is_chosen and language.awaited:
            button = button._replace(detail=LOADING())
        return button._replace(chosen=is_chosen)

    def _choose(self, tag: str) -> None:
        self.shell.language.choose(tag)
        self.refresh()
