"""The player's own levels, and the way to packs and codes."""

from collections.abc import Sequence
from functools import partial

from .. import text
from ..rules import modes, packs
from ..rules.level import Level
from ..rules.level_text import format_pack
from ..rules.replay import REPLAY_CODE
from ..saves.packs import KeptPack
from ..view.brick_art import thumbnail
from . import flow, opening
from .dialog import Answers, Question
from .editor import EditorScreen, share_level
from .level_map import CardListing
from .pack import PackScreen
from .shell import Shell
from .widgets import Button, Page

LEVELS_IN_A_FILE = 3000  # so many of the largest are still within a pack's limits


class MyLevelsScreen(CardListing):
    name = "levels"
    palette = 2

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.packs: list[KeptPack] = []
        self.places: dict[str, int] = {}
        self.texts: list[str] = []

    def build(self, page: Page) -> None:
        saves = self.shell.saves
        self.packs, self.places = saves.packs.kept(), saves.packs.places()
        self.texts = saves.levels.texts()
        super().build(page)

    def title(self) -> str:
        return text.MY_LEVELS

    def count(self) -> int:
        return 1 + len(self.packs) + len(self.texts)

    def item(self, index: int) -> Button:
        shell = self.shell
        if index == 0:
            new = Button(text.NEW_LEVEL, lambda: shell.push(EditorScreen(shell)), "card")
            return new._replace(icon="plus", chosen=True)
        if index <= len(self.packs):
            pack = self.packs[index - 1]
            place = min(self.places.get(pack.id, 1), pack.size)
            detail = text.PACK_PLACE.format(place=place, size=pack.size)
            return Button(pack.name, partial(self._open, pack), "card", detail, "play")
        level = packs.parse_level(self.texts[index - 1 - len(self.packs)])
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
            Button(text.EXPORT, self._export if self.texts else None),
        ]

    def _open(self, kept: KeptPack) -> None:
        if pack := self.shell.saves.packs.open(kept.id):
            self.shell.push(PackScreen(self.shell, pack))

    def _offer(self, level: Level) -> None:
        shell, name = self.shell, level.name or text.UNTITLED
        delete: Answers = {text.DELETE: partial(self._delete, level)}
        confirm = Question(shell, text.DELETE, text.DELETE_FOR_GOOD.format(name=name), delete)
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

    def _delete(self, level: Level) -> None:
        saves = self.shell.saves
        saves.levels.replace(level, None)
        saves.games.discard_all(lambda game: game.is_on_own_level(level))

    def _export(self) -> None:
        oldest_first = list(map(packs.parse_level, reversed(self.shell.saves.levels.texts())))
        starts = range(0, len(oldest_first), LEVELS_IN_A_FILE)
        files = [format_pack(oldest_first[start : start + LEVELS_IN_A_FILE]) for start in starts]
        self.shell.save_files("my-levels", ".txt", files)
