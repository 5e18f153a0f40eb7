"""A world's name, look, tune and story, and its place in the pack."""

from collections.abc import Sequence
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
    Colours,
    WorldInfo,
)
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
        self.opened = self.info  # what a folder brought stays among the choices

    @property
    def info(self) -> WorldInfo:
        return self.pack.setting(self.index).world

    def build(self, page: Page) -> None:
        self.pack.refresh()
        self.palette = palette_in(self.pack.setting(self.index), 1, self.shell.host)
        super().build(page)

    def items(self) -> Sequence[Button]:
        world = self.info
        places = {place: name() for place, name in zip(PLACES, text.WORLDS, strict=True)}
        colours = {Colours(place): name for place, name in places.items()}
        usual = {"": words.AS_COLOURS()}
        story = [card.text for card in world.story]
        return [
            self.typed("name", text.NAME(), world.name, MAX_TITLE, partial(self._change, "name")),
            self._choice(
                "colours", words.COLOURS(), colours | {Colours(): words.AS_LEVELS()}, "bricks"
            ),
            self._choice("scenery", text.SCENERY(), usual | places | {"grid": words.GRID()}, "sun"),
            self._choice("tune", text.SETTING_NAMES["music"], usual | places, NOTE),
            *self.paragraphs(
                "story", words.STORY_CARD(), story, (MAX_PARAGRAPH, MAX_CARDS), self._tell
            ),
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
        for own in getattr(self.opened, field), (value := getattr(self.info, field)):
            choices.setdefault(own, own if isinstance(own, str) else words.FROM_FOLDER())
        row = self.cycled(field, label, value, choices, partial(self._change, field))
        return row._replace(icon=icon)

    def _change(self, field: str, value: object) -> None:
        index = self.index
        self.pack.change(lambda it: edits.with_world_fields(it, index, **{field: value}))

    def _tell(self, index: int, typed: str) -> None:
        story = self.info.story
        card = (*story, Card(""))[min(index, len(story))]._replace(text=typed)
        self._change("story", replaced(story, index, card if typed else None))

    def _move(self, step: int) -> None:
        self.pack.change(partial(edits.with_world_moved, world=self.index, place=self.index + step))
        self.index += step
        self.refresh()

    def _delete(self) -> None:
        self.pack.change(partial(edits.without_world, world=self.index))
        self.back()
