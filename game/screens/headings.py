"""What a game is called."""

from .. import text
from ..playthrough.dates import date_of
from ..rules.setup import Mode
from ..saves.copies import SavedGame
from ..view.writing import isolated


def heading(mode: Mode, number: int, level_name: str) -> str:
    if mode.levels == "built in":
        return text.MODES[mode.id]
    level = text.LEVEL_NUMBER(number=number)
    name = isolated(text.in_level(mode.levels, level_name))
    parts = (text.MODES[mode.id], level) if mode.generate else (level, name)
    return text.SEPARATOR.join(filter(None, parts))


def saved_heading(saved: SavedGame) -> str:
    if saved.mode.is_daily:
        game = text.DATED_DAILY(date=date_of(saved.seed), number=saved.number)
    else:
        game = heading(saved.mode, saved.number, saved.level_name)
    return text.SEPARATOR.join([text.CHALLENGE(), game]) if saved.rival else game


def describe_saved(saved: SavedGame) -> str:
    return text.WITH_SCORE(heading=saved_heading(saved), score=saved.score)


def campaign_record(stars: int, most: int, score: int) -> str:
    return text.SEPARATOR.join([text.STARS_OF(stars=stars, most=most), text.POINTS(score=score)])
