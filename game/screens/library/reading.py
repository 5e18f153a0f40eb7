"""The wait while a file is read."""

from collections.abc import Iterator
from functools import partial

from ... import text
from ...levels import packs
from ...levels.level_text import compact_text
from ...saves import backup
from ...saves.packs import Pack
from ...ui.job import JobScreen
from ..shell import Shell
from .pack import PackScreen


class ReadingScreen(JobScreen[Shell]):
    """Offers no level yet: the cards would move under a finger as more of them arrived."""

    in_world = PackScreen.in_world

    def __init__(self, shell: Shell, source: str, content: str) -> None:
        super().__init__(shell, self._read(source, content))
        self.source = source

    def title(self) -> str:
        return self.source

    def _read(self, source: str, content: str) -> Iterator[None]:
        shell, texts = self.shell, []
        for level in packs.parse_pack(content, source):
            texts.append(compact_text(level))
            self.progress = partial(text.READING, number=len(texts))
            yield
        pack = Pack.of(source, texts)
        yield
        if not (yield from shell.saves.packs.keep(pack)):
            shell.notify(text.PACK_NOT_KEPT())
        shell.close(self)
        shell.open("pack", pack)


class ImportScreen(JobScreen[Shell]):
    def __init__(self, shell: Shell, source: str, content: str) -> None:
        super().__init__(shell, self._import(source, content))

    def back(self) -> None:
        """Leaving would import only a part, and the wait is short."""

    def _import(self, source: str, content: str) -> Iterator[None]:
        shell, self.progress = self.shell, text.IMPORTING
        left_out = yield from backup.merge(shell.saves, content, source)
        shell.pop(self)
        shell.language.catch_up()
        if left_out:
            shell.ask(
                text.IMPORT_SAVES,
                lambda: text.sentences(text.IMPORTED(), *map(text.explain, left_out)),
            )
        else:
            shell.notify_stored(text.IMPORTED())
