"""Read JSON that may be damaged: replays, saves and imported files."""

import json
from typing import Any, TypeVar

Value = TypeVar("Value")
MAX_NESTING = 12  # deep recursion in the JSON parser would end a wasm interpreter for good
NOT_BRACKETS = bytes(n for n in range(256) if n not in b"[]{}")

# What reading a record of the wrong shape can raise.
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)


class NewerError(ValueError):
    """The record is from a later version of the game."""


def parse_json(content: str) -> Any:
    unescaped = content.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2])
    depth = 0
    for bracket in outside_strings.encode(errors="replace").translate(None, NOT_BRACKETS):
        depth += 1 if bracket in b"[{" else -1
        if depth > MAX_NESTING:
            raise ValueError("nested too deeply")
    return json.loads(content)


def to_json(record: object) -> str:
    return json.dumps(record, separators=(",", ":"))


def expect(value: object, kind: type[Value]) -> Value:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}")
    return value


def number(value: object, low: float, high: float) -> float:
    if not isinstance(value, int | float) or not low <= value <= high:
        raise ValueError("number out of range")
    return value


def whole(value: object, low: int, high: int) -> int:
    return int(number(expect(value, int), low, high))
