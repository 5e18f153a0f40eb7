"""A pack leaves the game: as a folder to go on with, or as a game of its own."""

from collections.abc import Generator, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from ... import text
from ...folder.description import MAX_TITLE
from ...folder.folder import Folder
from ...folder.game_toml import usable_title
from ...folder.naming import storage_name
from ...folder.zips import zipped
from ...formats.level_code import parse_level, parse_stored_level
from ...levels.level_text import format_level
from ...saves.own_packs import OwnPack
from ...text import making as words
from ...ui.dialog import Dialog, illustration
from ...ui.job import JobScreen
from ...ui.widgets import Button, Page
from ..sharing import file_stem
from ..shell import Shell

if TYPE_CHECKING:
    from ...publish.outputs import Outputs

BLANK_LEVEL = "Level:\n.\n"  # keeps the place of a world that has no level yet
COVER_SHAPE = 630 / 500


def retitle(pack: OwnPack, typed: str) -> None:
    """An empty answer leaves the title as it is."""
    if title := usable_title(typed):
        pack.change(lambda folder: folder.titled(title))


def export_button(shell: Shell, pack: OwnPack) -> Button:
    def export(typed: str) -> None:
        if not usable_title(typed):
            shell.ask(words.CANNOT_EXPORT, words.NEEDS_A_TITLE)
            return
        if typed != title:
            retitle(pack, typed)
        shell.push(ExportingScreen(shell, pack))

    title = pack.folder.description.title
    is_new = title == text.UNTITLED()
    prompt, offered = (words.NEEDS_A_TITLE(), "") if is_new else (words.TITLE(), title)
    ask = partial(shell.ask_text, prompt, offered, MAX_TITLE, export)
    button = Button("export-game", words.EXPORT_GAME(), ask, primary=True)
    return button.unless(
        _lack_of_levels(pack) or words.NEEDS_THE_PAGE() * (not shell.host.has_page)
    )


def save_folder_button(shell: Shell, pack: OwnPack) -> Button:
    button = Button(
        "save-folder", words.SAVE_FOLDER(), lambda: shell.push(SavingScreen(shell, pack))
    )
    return button.unless(_lack_of_levels(pack))


def _lack_of_levels(pack: OwnPack) -> str:
    return "" if pack.folder.size else words.NEEDS_A_LEVEL()


class SavingScreen(JobScreen[Shell]):
    def __init__(self, shell: Shell, pack: OwnPack) -> None:
        super().__init__(shell, self._save(pack.whole()))

    def title(self) -> str:
        return words.SAVE_FOLDER()

    def _save(self, folder: Folder) -> Iterator[None]:
        worlds, stem = [], file_stem(folder.description.title)
        for texts in folder.levels:
            worlds.append((yield from _aligned(texts or [BLANK_LEVEL])))
        files = {**folder.extras, **folder._replace(levels=tuple(worlds)).files()}
        content = yield from zipped({f"{stem}/{name}": it for name, it in files.items()})
        self.shell.pop(self)
        self.shell.sharing.save_files(f"{stem}-folder", ".zip", [content])


def _aligned(texts: Sequence[str]) -> Generator[None, None, tuple[str, ...]]:
    """In columns, for a text editor."""
    aligned = []
    for content in texts:
        level = parse_stored_level(content)
        aligned.append(format_level(level) if level else content)
        yield
    return tuple(aligned)


class ExportingScreen(JobScreen[Shell]):
    failure = words.CANNOT_EXPORT

    def __init__(self, shell: Shell, pack: OwnPack) -> None:
        super().__init__(shell, self._export(pack.whole()))
        self.progress, self.palette = words.EXPORTING, shell.top.palette

    def title(self) -> str:
        return words.EXPORT_GAME()

    def _export(self, folder: Folder) -> Iterator[None]:
        from ...publish.outputs import Publisher  # a pack opens without it

        shell, title = self.shell, folder.description.title
        for number, content in enumerate([it for texts in folder.levels for it in texts], 1):
            if not parse_level(content).breakable:
                shell.close(self)
                shell.ask(words.CANNOT_EXPORT, partial(_needs_a_brick, number))
                return
            yield
        publisher = Publisher(shell.host.read_page_part, shell.host, shell.lettering)
        outputs = yield from publisher.publish(folder.files(), storage_name(title))
        shell.close(self)
        shell.push(ExportedScreen(shell, title, outputs._replace(site={})))


def _needs_a_brick(number: int) -> str:
    return text.LABELLED(name=text.LEVEL_NUMBER(number=number), value=words.NEEDS_A_BRICK())


class ExportedScreen(Dialog[Shell]):
    """Each file has a button: a browser lets a page save one file for one press."""

    name = "exported"

    def __init__(self, shell: Shell, title: str, outputs: "Outputs") -> None:
        super().__init__(shell, lambda: title)
        self.outputs, self.stem, self.palette = outputs, file_stem(title), shell.top.palette

    def body(self, page: Page, width: int) -> list[Surface]:
        cover = partial(self.shell.host.picture, self.outputs.cover)
        return [
            illustration(page, width, COVER_SHAPE, cover),
            *self.say(page, words.READY(), width),
        ]

    def rows(self) -> Sequence[Sequence[Button]]:
        def saving(name: str, label: str, suffix: str, content: bytes) -> Button:
            save = partial(self.shell.sharing.save_files, self.stem, suffix, [content])
            return Button(name, label, save, primary=name == "save-zip")

        _, itch_zip, single_file, cover = self.outputs
        return [
            [saving("save-zip", words.ITCH_ZIP(), "-itch.zip", itch_zip)],
            [
                saving("save-cover", words.COVER(), "-cover.png", cover),
                saving("save-single", words.SINGLE_FILE(), ".html", single_file),
            ],
            [Button("done", text.DONE(), self.back)],
        ]
