"""The ways to a pack of one's own: a new one, a copy of an opened one, or a folder's zip."""

from collections.abc import Generator, Iterator
from functools import partial

from ... import text
from ...errors import Problem
from ...folder import edits
from ...folder.description import PLACES, Colours, Description, WorldInfo
from ...folder.folder import Folder
from ...folder.game_toml import usable_title
from ...folder.reading import read_folder
from ...folder.zips import listing_of
from ...formats.level_code import parse_level
from ...host.storage import MAX_FILE_BYTES
from ...levels.level_text import compact_text
from ...levels.packs import check_size
from ...playthrough.setups import new_seed
from ...saves.own_packs import MAX_LEVELS
from ...saves.packs import Pack
from ...text import making as words
from ...ui.job import JobScreen
from ..editor.homes import is_blank
from ..shell import Shell


def new_world(number: int) -> WorldInfo:
    colours = Colours(PLACES[(number - 1) % len(PLACES)])
    return WorldInfo(name=words.WORLD_NUMBER(number=number), colours=colours)


def begin_pack(shell: Shell) -> None:
    folder = Folder(Description(text.UNTITLED(), worlds=(new_world(1),)), ((),), {})
    shell.open("own-pack", shell.saves.own_packs.begin(folder))


class _Adopting(JobScreen[Shell]):
    def title(self) -> str:
        return words.NEW_PACK()

    def _adopt(self, folder: Folder, source: str) -> Iterator[None]:
        shell = self.shell
        if folder.size > MAX_LEVELS:
            raise Problem("too many levels", source=source, most=MAX_LEVELS)
        pack = shell.saves.own_packs.add_if_new((yield from self._with_ids(folder)))
        if pack is None:
            raise Problem("levels do not fit")
        shell.close(self)
        shell.open("own-pack", pack)

    def _with_ids(self, folder: Folder) -> Generator[None, None, Folder]:
        """Each level has one of its own."""
        fresh, seen, worlds = edits.fresh_ids(folder, new_seed(self.shell.saves)), set(), []
        for texts in folder.levels:
            kept = []
            for content in texts:
                if is_blank(level := parse_level(content)):  # it kept an empty world's place
                    continue
                seen.add(mark := level.id if level.id and level.id not in seen else next(fresh))
                kept.append(compact_text(level._replace(id=mark)))
                self.progress = partial(text.READING, number=len(seen))
                yield
            worlds.append(tuple(kept))
        return folder._replace(levels=tuple(worlds))


class CopyingScreen(_Adopting):
    def __init__(self, shell: Shell, pack: Pack) -> None:
        title = usable_title(pack.name.rpartition(".")[0] or pack.name) or text.UNTITLED()
        world = new_world(1)._replace(colours=Colours())
        folder = Folder(Description(title, worlds=(world,)), (tuple(pack.texts),), {})
        super().__init__(shell, self._adopt(folder, pack.name))


class FolderReadingScreen(_Adopting):
    def __init__(self, shell: Shell, source: str, data: bytes) -> None:
        super().__init__(shell, self._read(source, data))

    def _read(self, source: str, data: bytes) -> Iterator[None]:
        check_size(data, source, MAX_FILE_BYTES)
        self.progress = partial(text.READING, number=1)
        folder = yield from read_folder(listing_of(data, source), source)
        yield from self._adopt(folder, source)
