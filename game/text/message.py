"""Words that are written in English, and said in the language that is in use at that moment."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from .catalogue import ENGLISH, in_use
from .numbers import Number, NumberStyle

Words = Callable[[], str]  # what a screen keeps in place of a str, since the language may change

Row = TypeVar("Row")


class Message:
    """A whole sentence or label, with named fields as in `str.format`.

    Brackets hold what a count changes: "{count} point[s]", "{count} li[fe|ves]", or "[]" where
    only other languages change. The count is the last field before the first bracket.
    A `context` sets apart two meanings of the same English.
    """

    __slots__ = ("context", "english")

    def __init__(self, english: str, context: str = "") -> None:
        self.english, self.context = english, context

    def __call__(self, **fields: object) -> str:
        if fields:
            return self.fill(fields)
        return in_use().translation(self.context, self.english) or self.english

    def fill(self, fields: Mapping[str, Any]) -> str:
        catalogue, (one, many, counter) = in_use(), forms_of(self.english)
        count = fields[counter] if counter else 1
        words = catalogue.translation(self.context, one, count) or (one if count == 1 else many)
        is_english = catalogue.numbers == ENGLISH.numbers
        return words.format_map(fields if is_english else _Styled(fields, catalogue.numbers))


class Forms(NamedTuple):
    one: str
    many: str
    counter: str  # the field that chooses between them, if any


@lru_cache(256)
def forms_of(english: str) -> Forms:
    start, *parts = english.split("[")
    one = many = start
    for part in parts:
        choice, _, rest = part.partition("]")
        singular, _, plural = choice.rpartition("|")
        one, many = one + singular + rest, many + plural + rest
    field = start.rpartition("{")[2].partition("}")[0].partition(":")[0]
    return Forms(one, many, field if parts else "")


class _Styled:
    def __init__(self, fields: Mapping[str, object], style: NumberStyle) -> None:
        self.fields, self.style = fields, style

    def __getitem__(self, name: str) -> object:
        value = self.fields[name]
        return Number(value, self.style) if isinstance(value, int | float) else value


class _Table(Mapping[str, Row]):
    """Words by id. A row of content that has none yet goes by its id."""

    def __init__(self, context: str, english: Mapping[str, Row]) -> None:
        self.context, self.english = context, english

    def __iter__(self) -> Iterator[str]:
        return iter(self.english)

    def __len__(self) -> int:
        return len(self.english)

    def __contains__(self, row_id: object) -> bool:
        return row_id in self.english


class Names(_Table[str]):
    def __getitem__(self, row_id: str) -> str:
        return self.message(row_id)()

    def message(self, row_id: str) -> Message:
        return Message(self.english.get(row_id, row_id), self.context)


class Entries(_Table[tuple[str, str]]):
    """Each is a name with an explanation."""

    def __getitem__(self, row_id: str) -> tuple[str, str]:
        return self.name(row_id)(), self.about(row_id)()

    def name(self, row_id: str) -> Message:
        return Message(self.english.get(row_id, (row_id, ""))[0], self.context)

    def about(self, row_id: str) -> Message:
        return Message(self.english.get(row_id, (row_id, ""))[1], self.context)
