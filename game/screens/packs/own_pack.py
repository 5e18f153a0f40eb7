"""A pack of the player's own: its worlds, each followed by its levels."""

from collections.abc import Callable, Sequence
from functools import partial

from ... import text
from ...folder import edits
from ...folder.description import MAX_WORLDS
from ...formats.level_code import parse_stored_level
from ...levels.level_text import compact_text
from ...playthrough.setups import new_seed
from ...rules.content.modes import MODES
from ...rules.level import MAX_COLUMNS, Level
from ...saves.own_packs import MAX_LEVELS, OwnPack
from ...text import making as words
from ...ui.button import Answer
from ...ui.widgets import Button, Page
from ...view.look import palette_in
from ...view.places.place import postcard
from ...view.theme import CYAN, Palette
from ...view.writing import isolated
from ..cards import CardListing, deleting, level_card, newer_card
from ..editor.homes import InPack
from ..editor.testing import play_test
from ..headings import heading
from ..shell import Shell
from . import exporting
from .opening import new_world


class OwnPackScreen(CardListing):
    name = "own-pack"

    def __init__(self, shell: Shell, pack: OwnPack) -> None:
        super().__init__(shell)
        self.pack = pack
        self.moving = ""  # the text of the level that is looking for a place
        self._cards: list[Callable[[], Button]] = []

    def build(self, page: Page) -> None:
        self._cards, number, (columns, _) = [], 0, self.shape(page)
        for world, texts in enumerate(self.pack.refresh().levels):
            self._cards += [_gap] * (-len(self._cards) % columns)  # a world begins a row
            self._cards.append(partial(self._world_card, world))
            for index, content in enumerate(texts):
                self._cards.append(
                    partial(self._level_card, content, number := number + 1, world, index)
                )
            self._cards.append(partial(self._adding_card, world))
        self._cards += [self._new_world_card] * (not self.moving)
        self.palette = self._palette(0)
        super().build(page)

    def title(self) -> str:
        return self.pack.folder.description.title

    def count(self) -> int:
        return len(self._cards)

    def item(self, index: int) -> Button:
        return self._cards[index]()

    def footnote(self) -> str:
        return words.TAP_ITS_PLACE() if self.moving else ""

    def tools(self) -> Sequence[Button]:
        if self.moving:
            return [Button("cancel", text.CANCEL(), self.back)]
        details = partial(self.shell.open, "game-details", self.pack, self)
        return [
            Button("details", words.DETAILS(), details),
            exporting.save_folder_button(self.shell, self.pack),
            exporting.export_button(self.shell, self.pack),
        ]

    def back(self) -> None:
        if self.moving:
            self._pick_up("")
        else:
            super().back()

    def _palette(self, world: int) -> Palette:
        first = next(iter(self.pack.folder.levels[world]), "")
        level = parse_stored_level(first)
        return palette_in(self.pack.setting(world), level.palette if level else 1, self.shell.host)

    def _world_card(self, world: int) -> Button:
        details = partial(self.shell.open, "world-details", self.pack, world)
        action = partial(self._put_down, world, 0) if self.moving else details
        name, palette = isolated(self.pack.setting(world).name), self._palette(world)
        size = words.LEVEL_COUNT(count=len(self.pack.folder.levels[world]))
        card = Button(f"world-{world + 1}", name, action, "card", size, tint=palette.accent)
        scenery = partial(postcard, palette._replace(picture=None))  # no wait for an author's own
        return card._replace(picture=scenery, is_costly=True)

    def _level_card(self, content: str, number: int, world: int, index: int) -> Button:
        level = parse_stored_level(content)
        if level is None:
            return newer_card(number)
        card = level_card(number, level, -1, self.shell.palette_in(self.pack.setting(world), level))
        if self.moving:
            put_down = partial(self._put_down, world, index)
            return card._replace(action=put_down, chosen=content == self.moving)
        return card._replace(action=partial(self._offer, level, number, world, index))

    def _adding_card(self, world: int) -> Button:
        name, end = f"add-level-{world + 1}", len(self.pack.folder.levels[world])
        if self.moving:
            return Button(
                name, words.MOVE(), partial(self._put_down, world, end), "card", icon="down"
            )
        add = partial(self._offer_to_add, world)
        card = Button(name, words.ADD_LEVEL(), add, "card", icon="plus", tint=CYAN)
        return card.unless(self._lack_of_room())

    def _new_world_card(self) -> Button:
        is_full = len(self.pack.folder.levels) == MAX_WORLDS
        card = Button("new-world", words.NEW_WORLD(), self._add_world, "card", icon="globe")
        return card.unless(words.NO_MORE(most=MAX_WORLDS) * is_full)

    def _lack_of_room(self) -> str:
        return words.NO_MORE(most=MAX_LEVELS) * (self.pack.folder.size >= MAX_LEVELS)

    def _offer(self, level: Level, number: int, world: int, index: int) -> None:
        shell, home = self.shell, InPack(self.pack, world)
        name = partial(heading, MODES["custom"], number, level.name)
        edit = Answer("edit", text.EDIT, partial(shell.open, "editor", level, home))
        test = Answer("test", text.TEST, partial(self._test, level, world, index))
        copy = Answer("copy", words.COPY, partial(self._add, world, index + 1, level))
        move = Answer("move", words.MOVE, partial(self._pick_up, compact_text(level)))
        delete = partial(self.pack.change, partial(edits.without_level, level_id=level.id))
        answers = [
            edit,
            *[test] * bool(level.breakable),
            *[copy] * (not self._lack_of_room()),
            move,
        ]
        shell.ask(self.title, name, *answers, deleting(shell, name, delete))

    def _test(self, level: Level, world: int, index: int) -> None:
        """A world's first level comes with its story."""
        play_test(self.shell, level, InPack(self.pack, world))
        if index == 0 and (setting := self.pack.setting(world)).world.story:
            self.shell.open("story", setting, self.shell.top)

    def _offer_to_add(self, world: int) -> None:
        shell, blank = self.shell, self._with_fresh_id(Level("", MAX_COLUMNS, ()))
        draw = partial(shell.open, "editor", blank, InPack(self.pack, world))
        if not shell.saves.levels.texts():
            draw()
            return
        pick = partial(shell.open, "pick-level", partial(self._add, world, MAX_LEVELS))
        answers = (
            Answer("new-level", text.NEW_LEVEL, draw),
            Answer("pick", words.FROM_MY_LEVELS, pick),
        )
        shell.ask(words.ADD_LEVEL, lambda: self.pack.setting(world).name, *answers)

    def _with_fresh_id(self, level: Level) -> Level:
        return level._replace(
            id=next(edits.fresh_ids(self.pack.folder, new_seed(self.shell.saves)))
        )

    def _add(self, world: int, index: int, level: Level) -> None:
        content = compact_text(self._with_fresh_id(level))
        self.pack.change(lambda it: edits.with_level_at(it, content, world, index))

    def _add_world(self) -> None:
        world = new_world(len(self.pack.folder.levels) + 1)
        self.pack.change(lambda it: edits.with_new_world(it, world))
        self.position = self.count() + self.per_page  # the last page, however many there are now
        self.refresh()

    def _pick_up(self, content: str) -> None:
        self.moving = content
        self.refresh()

    def _put_down(self, world: int, index: int) -> None:
        level_id = edits.id_of(self.moving)
        self.pack.change(lambda it: edits.with_level_moved(it, level_id, world, index))
        self._pick_up("")


def _gap() -> Button:
    return Button("", "", None, "bare")
