"""The player's own levels, and the way to packs and codes."""

from collections.abc import Sequence
from functools import partial

from .. import text
from ..rules import modes, packs
from ..rules.level import Level
from ..rules.level_text import format_pack
from ..rules.replay import REPLAY_CODE
from ..view.brick_art import thumbnail
from . import flow, opening
from .dialog import Answers, Question
from .editor import EditorScreen, share_level
from .level_map import CardListing
from .pack import ReadingScreen
from .shell import Shell
from .widgets import Button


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
            reopen = Button(pack[0], lambda: shell.push(ReadingScreen(shell, *pack)), "card")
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
        self.shown()  # another tab may have made more
        oldest_first = [packs.parse_level(content) for content in reversed(self.contents)]
        self.shell.save_file("my-levels.txt", format_pack(oldest_first))
