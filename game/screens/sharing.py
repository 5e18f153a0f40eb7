"""What leaves the game: links, files and saves."""

from collections.abc import Sequence
from functools import partial

from .. import text
from ..formats.level_code import level_to_code
from ..host.base import ClipboardError
from ..host.storage import StorageError
from ..rules.level import Level
from ..saves import Saves
from ..text import sharing as words
from ..text.message import Words
from ..ui.button import Answer
from ..ui.widgets import Button
from ..ui.window import Window

MAX_MESSAGE = 2000  # characters, in some chat apps


def file_stem(title: str) -> str:
    return (
        "-".join("".join([it if it.isalnum() else " " for it in title.lower()]).split()) or "game"
    )


class Sharing:
    def __init__(self, window: Window, saves: Saves) -> None:
        self.host, self.notify, self.saves = window.host, window.notify, saves
        self.ask = window.ask

    def link(self, parameter: str, code: str) -> str:
        """Where links cannot work, the code alone."""
        address = self.host.page_address
        return f"{address}#{parameter}={code}" if address else code

    def share(self, title: str, content: str) -> None:
        try:
            if self.host.share(content, dict(text.SHARE_LABELS, title=title)):
                self.notify(text.SHARE_LABELS["copied"])
        except ClipboardError:
            self.save_files(self.stem("to-share"), ".txt", [content])

    def share_code(
        self, title: Words, parameter: str, code: str, warning: Words | None = None
    ) -> None:
        """With a warning, or with a link too long for a message, it offers a file too."""
        link = self.link(parameter, code)
        share = Answer("share-anyway", words.SHARE_ANYWAY, lambda: self.share(title(), link))
        save_file = partial(self.save_files, self.stem(parameter), ".txt", [f"{link}\n"])
        save = Answer("save-file", words.SAVE_FILE, save_file)
        if len(link) > MAX_MESSAGE:
            self.ask(title, partial(self._too_long, link), save, share)
        elif warning:
            self.ask(title, warning, share, save)
        else:
            self.share(title(), link)

    def share_level(self, level: Level) -> None:
        self.share_code(text.SHARE_LEVEL, "level", level_to_code(level))

    def stem(self, kind: str) -> str:
        """For the name of a file from this game."""
        return f"{file_stem(self.host.title)}-{kind}"

    def save_files(self, stem: str, suffix: str, contents: Sequence[str | bytes]) -> None:
        """More than one are numbered."""
        places = []
        try:
            for number, content in enumerate(contents, 1):
                part = f"-{number}-of-{len(contents)}" if len(contents) > 1 else ""
                data = content.encode() if isinstance(content, str) else content
                places.append(self.host.save_file(f"{stem}{part}{suffix}", data))
        except StorageError as error:
            self.notify(text.FILE_NOT_SAVED(cause=error))
        else:
            self.notify(text.FILE_SAVED(place=", ".join(places)))

    def export_button(self) -> Button:
        def export() -> None:
            self.save_files(self.stem("saves"), ".json", self._exported())

        return Button("export-saves", text.EXPORT_SAVES(), export)

    def ways_to_rescue_saves(self) -> list[Button]:
        """The best first."""

        def open_own_tab() -> None:
            if not self.host.open_own_tab(self._exported()):
                self.notify(text.TAB_REFUSED())

        own_tab = [Button("own-tab", text.OWN_TAB(), open_own_tab)] if self.host.is_in_frame else []
        export = [self.export_button()]
        return export + own_tab if self.host.storage_lasts else own_tab + export

    def _too_long(self, link: str) -> str:
        how = words.FILE_PLAYS() * self.saves.profile.campaign.description.offers("editor")
        return text.sentences(words.TOO_LONG(length=len(link), most=MAX_MESSAGE), how)

    def _exported(self) -> list[str]:
        from ..saves import backup  # start-up does not wait for it

        return backup.export(self.saves)
