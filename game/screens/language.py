"""Which language the game speaks: a link's, else the player's, else the system's, else English."""

from itertools import takewhile

from ..folder.description import translation_file
from ..saves.language import ChosenLanguage
from ..text import catalogue
from ..text.catalogue import ENGLISH, Catalogue
from ..text.language_words import CANNOT_DRAW, NO_FONT, NOT_LOADED
from ..text.languages import ENGLISH_NAMES, LANGUAGES, best_language
from ..ui.window import Window


class Language:
    def __init__(self, window: Window, stored: ChosenLanguage) -> None:
        self.window, self.host, self.stored = window, window.host, stored
        self.awaited = ""  # the one whose catalogue is on its way
        self._wanted = ""  # whether or not it could be had
        self._picked: str | None = None  # a choice is stored only once it has worked
        self._of_visit = self.host.visit_language
        own = catalogue.game_messages(self.host.read_game_file(translation_file("en")) or b"")
        self._english = ENGLISH._replace(messages=own)
        catalogue.use(self._english)
        self.follow_link(self.host.parameters)

    @property
    def choice(self) -> str:
        """The link's or the player's; "" follows the system."""
        if self._picked is not None:
            return self._picked
        return best_language([self._of_visit, self.stored.read()]) or ""

    @property
    def of_system(self) -> str:
        return best_language(self.host.languages) or ENGLISH.tag

    def name(self, tag: str) -> str:
        """In its own words, where those can be drawn."""
        own = LANGUAGES[tag]
        return own if self.window.lettering.can_draw(own) else ENGLISH_NAMES[tag]

    def choose(self, tag: str) -> None:
        """From now on; "" goes back to the system's. One that failed to load is tried again."""
        self.window.notice.show("")  # it may tell of the last try
        self._picked, self._wanted = tag, ""
        self.catch_up()

    def follow_link(self, parameters: dict[str, str]) -> None:
        typed = [_as_tag(value) for name, value in parameters.items() if name.lower() == "lang"]
        if tag := best_language(typed):
            self._picked = None
            self._keep_for_visit(tag)
        self.catch_up()

    def catch_up(self) -> None:
        """With what is stored, which another tab or an import may have changed."""
        wanted = self.choice or self.of_system
        if wanted != self._wanted:
            self._wanted = wanted
            self._switch_to(wanted)

    def settle(self, tag: str, *, has_arrived: bool) -> None:
        """A download has ended. The player may have chosen another meanwhile."""
        if tag != self.awaited:
            return
        if has_arrived:
            self._switch_to(tag)
        else:
            self._do_without(NOT_LOADED(language=LANGUAGES[tag]))

    def _switch_to(self, tag: str) -> None:
        if tag == ENGLISH.tag:
            self._use(self._english)
        elif not self.window.lettering.can_draw(LANGUAGES[tag], tag):
            is_forbidden, name = self.window.lettering.is_forbidden, ENGLISH_NAMES[tag]
            self._do_without(CANNOT_DRAW() if is_forbidden else NO_FONT(language=name))
        elif compiled := self.host.catalogue(tag):
            self._use(Catalogue.read(compiled))
        else:
            self.awaited = tag

    def _do_without(self, reason: str) -> None:
        """The language that works stays, which at start-up is English."""
        self._picked = None
        self._wanted = self.choice or self.of_system
        self._use(catalogue.in_use())
        self.window.notify(reason)

    def _use(self, words: Catalogue) -> None:
        picked, self._picked = self._picked, None
        if picked is not None:
            self.stored.choose(picked)
            self._keep_for_visit("")
        has_changed, self.awaited = words.tag != catalogue.in_use().tag, ""
        catalogue.use(words)
        self.host.declare_language(words.tag)
        if not self.window.stack:
            return
        if has_changed:
            self.window.reword()
        self.window.top.refresh()

    def _keep_for_visit(self, tag: str) -> None:
        self._of_visit = tag
        self.host.keep_visit_language(tag)


def _as_tag(typed: str) -> str:
    """Without the punctuation of the sentence around a link."""
    return "".join(takewhile(lambda letter: letter.isalnum() or letter in "-_", typed))
