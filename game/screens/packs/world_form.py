"""A world's name, look, tune and story, and its place in the pack."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ... import text
from ...folder import edits
from ...folder.description import (
    MAX_CARDS,
    MAX_PARAGRAPH,
    MAX_TITLE,
    PLACES,
    Card,
    Setting,
)
from ...folder.folder import Folder, is_words
from ...folder.media import is_picture
from ...saves.own_packs import OwnPack
from ...text import making as words
from ...ui.button import Answer
from ...ui.widgets import Button, Page
from ...view.look import palette_in
from ...view.theme import RED
from ...view.writing import isolated
from ..forms import Form, replaced
from ..shell import Shell

NOTE = "D -4 6 4; L -1 6 -1 -8 7 -5"


class WorldForm(Form):
    name = "world-details"

    def __init__(self, shell: Shell, pack: OwnPack, index: int) -> None:
        super().__init__(shell, lambda: words.WORLD_NUMBER(number=self.index + 1))
        self.pack, self.index = pack, index
        self.info = pack.setting(index).world  # another tab may move it, or change it

    @property
    def sampled(self) -> Setting:
        """Its tune plays."""
        return self.pack.setting(self.index)

    def build(self, page: Page) -> None:
        found = edits.index_of(folder := self.pack.refresh(), self.info, self.index)
        self.index = min(self.index, len(folder.levels) - 1) if found is None else found
        self.info = self.sampled.world
        self.palette = palette_in(self.sampled, 1, self.shell.host)
        super().build(page)

    def items(self) -> Sequence[Button]:
        world, usual = self.info, {"": words.AS_COLOURS()}
        places = {place: name() for place, name in zip(PLACES, text.WORLDS, strict=True)}
        likes = places | {"": words.AS_LEVELS()}
        colours = {world.colours._replace(like=like): name for like, name in likes.items()}
        files = [name for name in self.pack.extras if not is_words(name)]
        pictures = {name: name for name in files if is_picture(self.pack.extras[name])}
        audio = {name: name for name in files if name not in pictures}
        story, limits = [card.text for card in world.story], (MAX_PARAGRAPH, MAX_CARDS)
        sceneries = usual | places | {"grid": words.GRID()} | pictures
        return [
            self.typed("name", text.NAME(), world.name, MAX_TITLE, partial(self._change, "name")),
            self._choice("colours", words.COLOURS(), colours, "bricks"),
            self._choice("scenery", text.SCENERY(), sceneries, "sun"),
            self._choice("tune", text.SETTING_NAMES["music"], usual | places | audio, NOTE),
            *self.paragraphs("story", words.STORY_CARD(), story, limits, self._tell),
        ]

    def tools(self) -> Sequence[Button]:
        last, name = len(self.pack.folder.levels) - 1, isolated(self.pack.setting(self.index).name)
        question = partial(words.DELETE_WITH_LEVELS, name=name)
        delete = self.shell.asking_first(question, Answer("delete", text.DELETE, self._delete, RED))
        earlier = Button("earlier", words.EARLIER(), partial(self._move, -1))
        later = Button("later", words.LATER(), partial(self._move, 1))
        return [
            earlier.unless(words.ALREADY_FIRST() * (self.index == 0)),
            later.unless(words.ALREADY_LAST() * (self.index >= last)),
            delete.button().unless(words.ONLY_WORLD() * (last == 0)),
        ]

    def _choice(self, field: str, label: str, choices: dict[Any, str], icon: str) -> Button:
        choices.setdefault(value := getattr(self.info, field), str(value))
        row = self.cycled(field, label, value, choices, partial(self._change, field))
        return row._replace(icon=icon)

    def _edit(self, edit: Callable[[Folder, int], Folder]) -> None:
        """Of this world, wherever it is by then, and of no other."""
        seen = self.info, self.index

        def if_found(folder: Folder) -> Folder:
            index = edits.index_of(folder, *seen)
            return folder if index is None else edit(folder, index)

        self.pack.change(if_found)

    def _change(self, field: str, value: Any) -> None:
        self._edit(lambda folder, index: edits.with_world_fields(folder, index, **{field: value}))
        self.info = self.info._replace(**{field: value})

    def _tell(self, index: int, typed: str) -> None:
        story = self.info.story
        card = (*story, Card(""))[min(index, len(story))]._replace(text=typed)
        self._change("story", replaced(story, index, card if typed else None))

    def _move(self, step: int) -> None:
        self._edit(
            lambda folder, index: edits.with_world_moved(folder, index, max(index + step, 0))
        )
        self.index += step
        self.refresh()

    def _delete(self) -> None:
        self._edit(edits.without_world)
        self.back()
