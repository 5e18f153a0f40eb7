"""Read JSON that may be damaged: replays, saves and imported files.

A shape describes a record, and raises one of MALFORMED when called with a value that differs.
"""

import json
from collections.abc import Callable, Collection
from typing import Any

from ..errors import NewerError

Shape = Callable[[Any], object]

MAX_NESTING = 12  # deep recursion in the JSON parser would end a wasm interpreter for good
MAX_MARKS = 600_000  # quotes, commas and brackets; each may cost the parser an object
NOT_MARKS = bytes(n for n in range(256) if n not in b'",[]{}')
SQUARE_BRACKETS = bytes.maketrans(b"{}", b"[]")

# What reading a record of the wrong shape can raise.
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)


def parse_json(content: str) -> Any:
    marks = marks_in(content)
    _require(len(marks) <= MAX_MARKS)
    brackets = b"".join(marks.split(b'"')[::2]).translate(SQUARE_BRACKETS, b",")
    for _ in range(MAX_NESTING):
        brackets = brackets.replace(b"[]", b"")
    _require(not brackets)
    return json.loads(content)


def marks_in(content: str) -> bytes:
    unescaped = content.replace("\\\\", "").replace('\\"', "")
    return unescaped.encode(errors="replace").translate(None, NOT_MARKS)


def to_json(record: object) -> str:
    return json.dumps(record, separators=(",", ":"))


def anything(value: object) -> None:
    pass


def integer(low: int = 0, high: int = 1 << 53) -> Shape:
    return lambda value: _require(type(value) is int and low <= value <= high)


def number(low: float, high: float) -> Shape:
    return lambda value: _require(type(value) in (int, float) and low <= value <= high)


def string(most: int) -> Shape:
    return lambda value: _require(type(value) is str and len(value) <= most)


def one_of(choices: Collection[object]) -> Shape:
    return lambda value: _require(value in choices)


def known(names: Collection[str]) -> Shape:
    """One of a table that grows, so any other name is from a later version."""

    def check(value: Any) -> None:
        _require(type(value) is str)
        if value not in names:
            raise NewerError

    return check


def version(latest: int) -> Shape:
    def check(value: Any) -> None:
        integer(1)(value)
        if value > latest:
            raise NewerError

    return check


def optional(shape: Shape) -> Shape:
    """It may be null or absent."""
    return lambda value: value is None or shape(value)


def all_of(*shapes: Shape) -> Shape:
    return lambda value: [shape(value) for shape in shapes]


def row(*shapes: Shape) -> Shape:
    def check(value: Any) -> None:
        _require(type(value) is list)
        for shape, item in zip(shapes, value, strict=True):
            shape(item)

    return check


def list_of(shape: Shape, most: int = MAX_MARKS, least: int = 0) -> Shape:
    def check(value: Any) -> None:
        _require(type(value) is list and least <= len(value) <= most)
        for item in value:
            shape(item)

    return check


def map_of(key_shape: Shape, shape: Shape, most: int = MAX_MARKS) -> Shape:
    def check(value: Any) -> None:
        _require(len(value) <= most)
        for key, item in value.items():
            key_shape(key)
            shape(item)

    return check


def fields(**shapes: Shape) -> Shape:
    """Checked in this order, so a version goes first. A later version may have added others."""

    def check(value: Any) -> None:
        for name, shape in shapes.items():
            shape(value.get(name))

    return check


def some_of(shapes: dict[str, Shape]) -> Shape:
    """Fields that may each be absent. Any other is from a later version."""

    def check(value: Any) -> None:
        for name, item in value.items():
            known(shapes)(name)
            shapes[name](item)

    return check


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not the shape of this record")
