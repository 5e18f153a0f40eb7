"""The lines of level text that make things move and fight, both ways."""

from collections.abc import Collection
from typing import get_args

from ..errors import Problem
from ..rules.content.attacks import ATTACKS
from ..rules.level import MAX_COLUMNS, MAX_ROWS, tidy
from ..rules.script import (
    MAX_BOSS_HEALTH,
    MAX_CUES,
    MIN_BOSS_HEALTH,
    PHASES,
    WAYS,
    Area,
    Cue,
    Move,
    Path,
    Regrowth,
    Script,
    Threat,
)

PATHS: dict[str, Path] = {path: path for path in get_args(Path)}
REPEATED_KEYWORDS = (*PATHS, "regrow", "attack", "phase")
KEYWORDS = (*REPEATED_KEYWORDS, "boss")
COLUMN_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:MAX_COLUMNS]
LEAST_SECONDS, MOST_SECONDS = 1, 999
LEAST_CELLS, MOST_CELLS = 0.1, MAX_ROWS
MOST_CELLS_A_SECOND = 2
EXAMPLES = {
    "slide": "Slide: B3-L4 right 2 in 4 s",
    "circle": "Circle: B3-C4 right 2 in 6 s",
    "march": "March: 1-5 down 8 in 40 s",
    "regrow": "Regrow: B3-L4 after 8 s",
    "attack": "Attack: beam every 5 s",
    "boss": "Boss: 30",
    "phase": "Phase: 2",
}
_UNITS = ("s", "sec", "secs", "second", "seconds", "cell", "cells", "row", "rows", "hp")
_FILLERS = ("in", "every", "after", "over", "by", *_UNITS)
_MARKS = str.maketrans(dict.fromkeys(",;", " ") | dict.fromkeys(":\u2013\u2014", "-"))


class ScriptDraft:
    """A script while its lines are being read."""

    def __init__(self) -> None:
        self.script = Script()
        self.phase = 1

    def add(self, keyword: str, value: str) -> None:
        words = tidy(value.partition("//")[0]).lower().rstrip(".").translate(_MARKS)
        joined = words.replace(" to ", "-").replace(" -", "-").replace("- ", "-")
        try:
            self._add(keyword, [word for word in joined.split() if word not in _FILLERS])
        except Problem:
            raise
        except ValueError:
            raise Problem("unreadable cue", example=EXAMPLES[keyword]) from None
        if len(self.script.cues) > MAX_CUES:
            raise Problem("too many cues", most=MAX_CUES)

    def _add(self, keyword: str, words: list[str]) -> None:
        if keyword in PATHS:
            self._add_cue(_move(PATHS[keyword], words, self.phase))
        elif keyword == "regrow":
            area, seconds = words
            self._add_cue(Regrowth(_area(area), _seconds(seconds), self.phase))
        elif keyword == "attack":
            name, seconds = words
            self._add_cue(Threat(ATTACKS[_choice(name, ATTACKS)], _seconds(seconds), self.phase))
        elif keyword == "boss":
            (health,) = words
            checked = _within(int(health), MIN_BOSS_HEALTH, MAX_BOSS_HEALTH)
            self.script = self.script._replace(boss_health=int(checked))
        else:
            (phase,) = words
            self.phase = int(_within(int(phase), 1, PHASES))

    def _add_cue(self, cue: Cue) -> None:
        self.script = self.script.with_cues((*self.script.cues, cue))


def script_lines(script: Script) -> list[str]:
    lines = [] if script.boss_health == Script().boss_health else [f"Boss: {script.boss_health}"]
    for phase in range(1, PHASES + 1):
        cues = [cue_line(cue) for cue in script.cues if cue.phase == phase]
        lines += [f"Phase: {phase}", *cues] if cues and phase > 1 else cues
    return lines


def cue_line(cue: Cue) -> str:
    if isinstance(cue, Threat):
        return f"Attack: {cue.attack.id} every {cue.seconds:g} s"
    if isinstance(cue, Regrowth):
        return f"Regrow: {area_name(cue.area)} after {cue.seconds:g} s"
    return f"{cue.path.title()}: {area_name(cue.area)} {cue.way} {cue.cells:g} in {cue.seconds:g} s"


def area_name(area: Area) -> str:
    is_whole_rows = (area.left, area.right) == (0, MAX_COLUMNS - 1)
    corners = [
        f"{'' if is_whole_rows else COLUMN_LETTERS[column]}{row + 1}"
        for column, row in (area[:2], area[2:])
    ]
    return "-".join(dict.fromkeys(corners))


def ways_of(path: Path) -> list[str]:
    return [way for way in WAYS if way != "across" or path == "slide"]


def _move(path: Path, words: list[str], phase: int) -> Move:
    area, way, cells, seconds = words
    distance = _within(round(float(cells), 1), LEAST_CELLS, MOST_CELLS)
    move = Move(path, _area(area), _choice(way, ways_of(path)), distance, _seconds(seconds), phase)
    if move.cells > move.seconds * MOST_CELLS_A_SECOND:
        raise Problem("move too fast", most=MOST_CELLS_A_SECOND)
    return move


def _area(word: str) -> Area:
    """Like a spreadsheet's range. Without letters it is whole rows."""
    columns: list[int] = []
    rows: list[int] = []
    for corner in word.upper().split("-", 1):
        has_letter = corner[:1].isalpha()
        columns += [COLUMN_LETTERS.find(corner[0])] if has_letter else [0, MAX_COLUMNS - 1]
        rows.append(int(corner[has_letter:]) - 1)
    if min(*columns, *rows) < 0 or max(rows) >= MAX_ROWS:
        raise Problem("cells out of range", last=f"{COLUMN_LETTERS[-1]}{MAX_ROWS}")
    return Area(min(columns), min(rows), max(columns), max(rows))


def _seconds(word: str) -> float:
    return _within(round(float(word.partition("s")[0]), 1), LEAST_SECONDS, MOST_SECONDS)


def _within(number: float, least: float, most: float) -> float:
    if not least <= number <= most:
        raise Problem("number out of range", least=least, most=most)
    return number


def _choice(word: str, choices: Collection[str]) -> str:
    if word not in choices:
        raise Problem("unknown choice", word=word[:20], choices=", ".join(choices))
    return word
