"""How a Run or a Daily went: in pictures, and as text to share."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from ... import text
from ...playthrough import past_runs, streak
from ...playthrough.dates import date_of, day_of
from ...rules.acts import ACT_LEVELS
from ...rules.content.perks import PERKS
from ...saves.history import PastRun
from ...saves.profile import Profile
from ...text import progress as words
from ...text.perks import DAILY_RULES, PADDLES, perk_list
from ...ui.widgets import EDGE, Button, Page
from ...view.badges import build_image
from ...view.icons import icon
from ...view.paint import blank, centred
from ...view.theme import GREEN, ORANGE, PANEL, RED, YELLOW
from ..shell import Shell
from .entries import Entry, pictogram
from .prizes import paddle_picture

# They look like the symbols that are shared.
MARKS = {
    past_runs.PERFECT: ("star", YELLOW),
    past_runs.FLAWLESS: ("P -8 -8 8 -8 8 8 -8 8", GREEN),
    past_runs.CLEARED: ("P 0 -9 9 0 0 9 -9 0", ORANGE),
    past_runs.FELL: ("cross", RED),
}
NO_MARK = ("pips 1", EDGE)
ACT_GAP = 0.5  # marks
DAYS_SHOWN = 7  # of a streak


def marks_image(marks: str, page: Page, width: int, points: float = 16) -> Surface:
    """One for each level, with a gap after each act."""
    places = [index + index // ACT_LEVELS * ACT_GAP for index in range(len(marks))]
    length = max(places, default=0) + 1
    step = min(page.px(points), width / length)
    image = blank(step * length, step + page.px(3), PANEL).convert_alpha()
    symbols = []
    for mark, place in zip(marks, places, strict=True):
        name, colour = MARKS.get(mark, NO_MARK)
        symbol = icon(name, round(step * 0.85), colour)
        symbols.append(centred(symbol, (place + 0.5) * step, image.get_height() / 2))
    return page.mirror.onto(image, symbols)


def outcome(run: PastRun) -> str:
    return words.OUTCOMES[run.result]


def game_of(run: PastRun) -> str:
    """What was played, and how far."""
    if run.mode == "daily":
        parts = [words.DATED_DAILY(date=date_of(run.seed))]
    else:
        parts = [words.TIER(tier=run.tier)]
        parts += [text.OPTIONS[run.difficulty]] if run.difficulty != "normal" else []
    level = text.LEVEL_NUMBER(number=run.level)
    return text.SEPARATOR.join([*parts, PADDLES[run.paddle], level])


def build_of(run: PastRun) -> list[str]:
    """Without any perk of a later version."""
    return [name for name, count in run.perks.items() if name in PERKS for _ in range(count)]


def run_entry(shell: Shell, run: PastRun, button_id: str) -> Entry:
    title = text.SEPARATOR.join([outcome(run), text.number(run.score)])
    date = "" if run.mode == "daily" else date_of(day_of(run.ended_at))
    entry = Entry(partial(paddle_picture, run.paddle), title, game_of(run), date)
    entry = entry._replace(strip=partial(marks_image, run.marks))
    return entry.pressable(button_id, partial(shell.open, "past-run", run))


def streak_entry(profile: Profile) -> Entry:
    """With a mark for each of the last days, today's at the end."""
    days, today = streak.days_played(profile), streak.today(profile)
    week = [day in days for day in range(today - DAYS_SHOWN + 1, today + 1)]
    count, best = streak.current_streak(profile), streak.longest_streak(profile)
    title = text.STREAK(count=count) if count else words.NO_STREAK()
    about = (
        words.PLAYED_TODAY() if week[-1] else words.KEEP_STREAK() if count else words.BEGIN_STREAK()
    )
    tag = words.BEST_STREAK(count=best) if best else ""
    return Entry(pictogram("sun", ORANGE), title, about, tag, strip=partial(_week_image, week))


def _week_image(week: list[bool], page: Page, _width: int) -> Surface:
    step = page.px(15)
    image = blank(step * len(week), step, PANEL).convert_alpha()
    for index, is_played in enumerate(week):
        name, colour = ("D 0 0 9", ORANGE) if is_played else ("ring", EDGE)
        image.blit(*centred(icon(name, page.px(12), colour), (index + 0.5) * step, step / 2))
    return page.mirror.flipped(image)


def strips(run: PastRun) -> list[Callable[[Page, int, float], Surface]]:
    """Its levels and its build. Each paints to a width, at a scale from 0 to 1."""
    perks = build_of(run)

    def marks(page: Page, width: int, scale: float) -> Surface:
        return marks_image(run.marks, page, width, 15 + 6 * scale)

    def build(page: Page, width: int, scale: float) -> Surface:
        # It shrinks to stay within two rows, as far as a badge can still be read.
        points = min(24 + 10 * scale, max(width * 1.7 / len(run.perks) / page.px(1), 18))
        return build_image(perks, width, page.px(points), page.lettering)

    return [marks, build] if perks else [marks]


def spoken_strips(run: PastRun) -> list[str]:
    marks = text.listed([words.MARKS[mark] for mark in run.marks if mark in words.MARKS])
    return [part for part in (marks, perk_list(build_of(run))) if part]


def share_button(shell: Shell, run: PastRun) -> Button:
    return Button("share-result", text.SHARE_RESULT(), partial(_share, shell, run))


def _share(shell: Shell, run: PastRun) -> None:
    symbols = [words.SYMBOLS.get(mark, "?") for mark in run.marks]
    acts = ["".join(symbols[n : n + ACT_LEVELS]) for n in range(0, len(symbols), ACT_LEVELS)]
    is_won = run.result == "won"
    result = words.SHARED_RESULT(
        title=shell.host.title,
        date=date_of(run.seed),
        rule=DAILY_RULES[run.rule][0],
        symbols=" ".join(acts),
        outcome=words.VICTORY() if is_won else text.LEVEL_NUMBER(number=run.level),
        score=run.score,
    )
    link = shell.sharing.link("mode", run.mode) if shell.host.page_address else ""
    shell.sharing.share(text.SHARE_RESULT(), f"{result}\n{link}".strip())
