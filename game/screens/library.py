"""The player's own levels, and packs from files."""

import time
from collections.abc import Iterator, Sequence
from functools import partial

from .. import text
from ..rules import modes, packs
from ..rules.errors import InputError
from ..rules.level import Level
from ..rules.level_text import format_pack
from ..rules.replay import REPLAY_CODE
from ..rules.setup import Setup
from ..view.brick_art import thumbnail
from . import flow, opening, progress
from .dialog import Answers, Question
from .editor import EditorScreen, share_level
from .level_map import CardListing, level_card
from .play import Occasion
from .shell import Shell
from .widgets import Button

READING_SECONDS = 0.008  # of each frame


class MyLevelsScreen(CardListing):
    name = "levels"
    palette = 2

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.contents: list[str] = []
        self.leading: list[Button] = []

    def shown(self) -> None:
        shell = self.shell
        self.contents = shell.saves.shelf.levels()
        new = Button(text.NEW_LEVEL, lambda: shell.push(EditorScreen(shell)), "card", icon="plus")
        self.leading = [new._replace(chosen=True)]
        if pack := shell.saves.shelf.pack():
            reopen = Button(pack[0], lambda: shell.push(PackScreen(shell, *pack)), "card")
            self.leading.append(reopen._replace(detail=text.PACK, icon="play"))
        super().shown()

    def title(self) -> str:
        return text.MY_LEVELS

    def count(self) -> int:
        return len(self.leading) + len(self.contents)

    def item(self, index: int) -> Button:
        if index < len(self.leading):
            return self.leading[index]
        level = packs.parse_level(self.contents[index - len(self.leading)])
        name = level.name or text.UNTITLED
        return Button(name, partial(self._offer, level), "card", picture=partial(thumbnail, level))

    def tools(self) -> Sequence[Button]:
        shell, most = self.shell, 2 * REPLAY_CODE.max_bytes
        paste = partial(
            shell.ask_text, text.PASTE_PROMPT, "", most, partial(opening.open_code, shell)
        )
        return [
            Button(text.OPEN_FILE, shell.pick_file),
            Button(text.PASTE_CODE, paste),
            Button(text.EXPORT, self._export if self.contents else None),
        ]

    def _offer(self, level: Level) -> None:
        shell, name = self.shell, level.name or text.UNTITLED

        def delete() -> None:
            shell.saves.shelf.replace(level, None)
            self.shown()

        confirm = Question(
            shell, text.DELETE, text.DELETE_LEVEL.format(name=name), {text.DELETE: delete}
        )
        setup = modes.custom(flow.new_seed(), shell.saves.profile.style, level)
        answers: Answers = {
            text.PLAY: partial(flow.begin, shell, setup),
            text.EDIT: lambda: shell.push(EditorScreen(shell, level)),
            text.SHARE: partial(share_level, shell, level),
            text.DELETE: partial(shell.push, confirm),
        }
        if not level.breakable:
            del answers[text.PLAY], answers[text.SHARE]
        shell.push(Question(shell, text.MY_LEVELS, name, answers))

    def _export(self) -> None:
        oldest_first = [packs.parse_level(content) for content in reversed(self.contents)]
        self.shell.save_file("my-levels.txt", format_pack(oldest_first))


class PackScreen(CardListing):
    """Shows the first levels while it reads the rest."""

    name = "pack"
    palette = 5

    def __init__(self, shell: Shell, source: str, content: str, *, is_new: bool = False) -> None:
        super().__init__(shell)
        self.source, self.content, self.is_new = source, content, is_new
        self.levels: list[Level] = []
        self.unread: Iterator[Level] = packs.parse_pack(content, source)
        self.animated = True

    def update(self, seconds: float) -> None:
        if not self.animated:
            return
        deadline = time.perf_counter() + READING_SECONDS
        try:
            for level in self.unread:
                self.levels.append(level)
                if time.perf_counter() > deadline:
                    return
        except InputError as error:
            self.shell.pop(self, Question(self.shell, text.CANNOT_OPEN, str(error)))
            return
        self.animated = False
        if self.is_new:
            self.shell.saves.shelf.keep_pack(self.source, self.content)
        self.refresh()

    def title(self) -> str:
        return self.source

    def count(self) -> int:
        return len(self.levels)

    def item(self, index: int) -> Button:
        level = self.levels[index]
        stars = self.shell.saves.profile.best(progress.custom_key(level), "stars")
        occasion = Occasion(following=lambda setup: self._setup(setup.first_number), shared=True)
        return level_card(index + 1, level, stars or -1)._replace(
            action=lambda: flow.begin(self.shell, self._setup(index), occasion), detail=level.author
        )

    def _setup(self, index: int) -> Setup | None:
        if index >= len(self.levels):
            return None
        style = self.shell.saves.profile.style
        return modes.custom(flow.new_seed(), style, self.levels[index], index + 1)
