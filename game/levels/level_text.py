"""Carom's own level format, both ways. docs/levels.md describes it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from ..errors import Problem
from ..rules.level import (
    MAX_COLUMNS,
    MAX_ID,
    MAX_ROWS,
    MAX_TEXT,
    PALETTES,
    PARS,
    Brick,
    Level,
    tidy,
)
from . import script_text
from .words import brick_of, word_of

KEYWORDS = ("level", "author", "hint", "palette", "par", "id", *script_text.KEYWORDS)
FORMAT_VERSION = "1"
BYTE_ORDER_MARK = "\ufeff"  # joined files have one at the start of each part


def problem_at(source: str, line: int, code: str, **details: object) -> Problem:
    return Problem(code, source=source, line=line, **details)


def keyword_and_value(line: str) -> tuple[str, str]:
    keyword, colon, value = line.partition(":")
    return (keyword.strip().lower(), value) if colon else ("", "")


def parse_levels(lines: Iterable[str], source: str) -> Iterator[Level]:
    """Yield each level as soon as it is complete, so that a caller can spread the work."""
    draft: _Draft | None = None
    for number, line in enumerate(lines, 1):
        line = line.lstrip(BYTE_ORDER_MARK).strip()
        if not line or line.startswith("//"):
            continue
        keyword, value = keyword_and_value(line)
        if keyword == "level":
            if draft:
                yield draft.finish()
            draft = _Draft(source, number)
        # A version may stand anywhere, so that packs can be joined. Words there are a title.
        if keyword == "format" and (version := _version(value)):
            if version != FORMAT_VERSION:
                raise problem_at(source, number, "newer levels")
        elif draft:
            draft.add(number, line)
        elif _is_row(line):  # anything else above the first level is a title
            raise problem_at(source, number, "row before level")
    if draft:
        yield draft.finish()


@lru_cache(maxsize=256)  # a long run saves all its levels again every few seconds
def compact_text(level: Level) -> str:
    """The form that codes, replays and saves hold, and by which they know a level."""
    return format_level(level, aligned=False)


def format_level(level: Level, *, aligned: bool = True) -> str:
    lines = [f"Level: {level.name}".rstrip()]
    if level.author:
        lines.append(f"Author: {level.author}")
    if level.hint:
        lines.append(f"Hint: {level.hint}")
    if level.palette != 1:
        lines.append(f"Palette: {level.palette}")
    if level.par:
        lines.append(f"Par: {level.par}")
    if level.id:
        lines.append(f"Id: {level.id}")
    words = list(map(word_of, level.cells))
    if aligned:
        width = max(2, *map(len, words))
        words = [word.ljust(width) for word in words]
    for start in range(0, len(words), level.columns):
        lines.append(" ".join(words[start : start + level.columns]).rstrip())
    return "\n".join([*lines, *script_text.script_lines(level.script), ""])


def format_pack(levels: list[Level]) -> str:
    return joined_pack(map(format_level, levels))


def joined_pack(texts: Iterable[str]) -> str:
    return "\n".join([f"Format: {FORMAT_VERSION}\n", *texts])


def _version(value: str) -> str:
    version = value.strip().lower().removeprefix("v")
    return version if version.replace(".", "").isdecimal() else ""


def _seconds(value: str) -> int:
    """From "45" or "45 s"; 0 from anything else."""
    figures = value.lower().removesuffix("seconds").removesuffix("s").strip()
    return int(figures) if figures.isdecimal() else 0


def _is_row(line: str) -> bool:
    words = line.lower().split(None, MAX_COLUMNS)
    try:
        return len(list(map(brick_of, words))) > 1
    except KeyError:
        return False


class _Draft:
    """A level while its lines are being read."""

    def __init__(self, source: str, first_line: int) -> None:
        self.source = source
        self.first_line = first_line
        self.fields: dict[str, str] = {}
        self.rows: list[list[Brick | None]] = []
        self.cues = script_text.ScriptDraft()

    def add(self, number: int, line: str) -> None:
        keyword, value = keyword_and_value(line)
        try:
            if keyword:
                self._add_field(keyword, value)
            else:
                self._add_row(line)
        except Problem as problem:
            raise problem_at(self.source, number, problem.code, **problem.details) from None

    def finish(self) -> Level:
        if not self.rows:
            raise problem_at(self.source, self.first_line, "no rows")
        return Level(
            name=self.fields["level"],
            columns=len(self.rows[0]),
            cells=tuple([brick for row in self.rows for brick in row]),
            author=self.fields.get("author", ""),
            hint=self.fields.get("hint", ""),
            palette=int(self.fields.get("palette", 1)),
            script=self.cues.script,
            par=_seconds(self.fields.get("par", "")),
            id=self.fields.get("id", "").lower(),
        )

    def _add_field(self, keyword: str, value: str) -> None:
        if keyword not in KEYWORDS:
            raise Problem("unknown keyword", word=tidy(keyword[:20]))
        if keyword in self.fields:
            raise Problem("repeated keyword", word=keyword.title())
        if len(value.strip()) > MAX_TEXT:
            raise Problem("text too long", most=MAX_TEXT)
        if keyword in script_text.KEYWORDS:
            self.cues.add(keyword, value)
        if keyword not in script_text.REPEATED_KEYWORDS:
            self.fields[keyword] = value = tidy(value)
        if keyword == "palette" and value not in map(str, range(1, PALETTES + 1)):
            raise Problem("unknown palette", most=PALETTES)
        if keyword == "par" and not PARS[0] <= _seconds(value) <= PARS[1]:
            raise Problem("number out of range", least=PARS[0], most=PARS[1])
        if keyword == "id" and not (value.isascii() and value.isalnum() and len(value) <= MAX_ID):
            raise Problem("unreadable cue", example="Id: moon7")

    def _add_row(self, line: str) -> None:
        words = line.lower().split(None, MAX_COLUMNS)
        try:
            row = list(map(brick_of, words[:MAX_COLUMNS]))
        except KeyError as error:
            raise Problem("unknown brick", word=tidy(error.args[0][:20])) from None
        if len(words) > MAX_COLUMNS:
            raise Problem("row too wide", most=MAX_COLUMNS)
        if self.rows and len(row) != len(self.rows[0]):
            raise Problem("uneven row", count=len(row), first=len(self.rows[0]))
        if len(self.rows) == MAX_ROWS:
            raise Problem("too many rows", most=MAX_ROWS)
        self.rows.append(row)
