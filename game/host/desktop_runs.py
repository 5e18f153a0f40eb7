"""Splits a line into runs, each of one direction, script and font, as HarfBuzz needs them."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import regex
from bidi import get_display
from fontTools.unicodedata import script as script_of

from .desktop_fonts import COMMON_SCRIPT, Face, find_face

INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")


class Run(NamedTuple):
    words: str
    level: int  # of the bidirectional algorithm: odd for right to left
    script: str
    face: Face | None  # None if no font has its letters


def clusters(words: str) -> list[str]:
    return regex.findall(r"\X", unicodedata.normalize("NFC", words))


@lru_cache(256)
def runs(words: str, language: str, is_right_to_left: bool) -> list[Run]:
    """From left to right."""
    letters = clusters(words)
    levels, position = _levels("".join(letters), is_right_to_left), 0
    found: list[Run] = []
    for letter in letters:
        level, position = levels[position], position + len(letter.encode())
        if visible := INVISIBLE.sub("", letter):
            before = found[-1] if found and found[-1].level == level else None
            found.append(Run(letter, level, *_script_and_face(visible, before, language)))
    joined = [
        Run("".join(run.words for run in alike), *kind)
        for kind, alike in groupby(found, lambda run: (run.level, run.script, run.face))
    ]
    return _from_left_to_right(joined)


def _script_and_face(letter: str, before: Run | None, language: str) -> tuple[str, Face | None]:
    script = script_of(letter[0])
    # Spaces and digits go on in the font before them, but those of an emoji font are too wide.
    face = before and before.face
    is_alike = before and script in (COMMON_SCRIPT, before.script)
    if before and is_alike and face and not face.is_bitmap and face.has(letter):
        return before.script, face
    return script, find_face(letter, script, language) or find_face(letter[0], script, language)


def _levels(words: str, is_right_to_left: bool) -> list[int]:
    """One for each byte of UTF-8. python-bidi gives them only in its report."""
    report = get_display(words, base_dir="R" if is_right_to_left else "L", debug=True)
    return [int(level) for level in regex.findall(r"Level\(\n\s*(\d+)", str(report))]


def _from_left_to_right(ordered: list[Run]) -> list[Run]:
    """Rule L2 of Unicode's bidirectional algorithm."""
    for level in range(max((run.level for run in ordered), default=0), 0, -1):
        stretches = groupby(ordered, lambda run: run.level >= level)  # noqa: B023
        ordered = [
            run for turns, stretch in stretches for run in list(stretch)[:: -1 if turns else 1]
        ]
    return ordered
