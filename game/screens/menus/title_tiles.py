"""The title's buttons: a tile for each mode, with how far the player has come, and small ones."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from pygame import Surface

from ... import text
from ...folder.campaign import KEY_PREFIX
from ...playthrough import progress, streak
from ...rules.content.tiers import TIERS
from ...rules.setup import Mode
from ...saves.profile import Profile
from ...text import menus as words
from ...text.catalogue import in_use
from ...text.language_words import LANGUAGE
from ...ui.pen import column
from ...ui.plates import plate, raised, rounded
from ...ui.widgets import CORNER, Button, Page
from ...view.icons import icon
from ...view.paint import centred
from ...view.theme import INK, WHITE, YELLOW, mix
from ..opening import ways_in
from ..shell import Shell
from .mode_art import mode_art, mode_colour

CUP = "P -6 -9 6 -9 5 -1 1 2 1 6 6 9 -6 9 -1 6 -1 2 -5 -1; L -6 -7 -9 -6 -5 -1; L 6 -7 9 -6 5 -1"
CROWN = "P -9 7 -10 -6 -4 -1 0 -9 4 -1 10 -6 9 7"
FLAME = "P 0 -10 6 -2 8 3 5 8 0 10 -5 8 -8 3 -6 -4 -3 -1"
SMALL = {
    "my-levels": (text.MY_LEVELS, "P -9 9 -8 3 2 -7 7 -2 -3 8; L 5.5 -8 8 -5.5"),
    "records": (text.RECORDS, CUP),
    "settings": (text.SETTINGS, "L -9 -5 9 -5; L -9 5 9 5; D -3 -5 3.8; D 4 5 3.8"),
    "help": (text.HELP, "question"),
}
ROOMY = 130  # points: a tile as wide has room to say what its mode is


def mode_tile(page: Page, profile: Profile, mode: Mode, action: Callable[[], None]) -> Button:
    about = _about(profile, mode)
    paint = partial(_paint_tile, page, mode, about, _achieved(profile, mode))
    return Button(mode.id, text.MODES[mode.id], action, "bare", about, picture=paint)


def small_buttons(shell: Shell) -> list[Button]:
    buttons = [
        Button(name, label(), partial(shell.open, name), "sign", _purpose(name), strokes)
        for name, (label, strokes) in SMALL.items()
    ]
    if not shell.offers("editor"):  # a friend's challenge still needs a way in
        ask = partial(shell.ask, text.PASTE_PROMPT, str, *ways_in(shell))
        buttons[0] = Button("open", text.PASTE_CODE(), ask, "sign", icon="share")
    return [*buttons, language_button(shell)]


def language_button(shell: Shell) -> Button:
    """For those who cannot read the others."""
    pick = partial(shell.open, "language")
    return Button("language", in_use().own_name, pick, "sign", LANGUAGE(), "globe")


def _about(profile: Profile, mode: Mode) -> str:
    if mode.is_daily and (days := streak.current_streak(profile)):
        if streak.today(profile) in streak.days_played(profile):
            return text.STREAK(count=days)
        return text.STREAK_AT_STAKE(day=days + 1)
    return _purpose(mode.id)


def _achieved(profile: Profile, mode: Mode) -> tuple[str, str]:
    """An icon and a figure."""
    if mode.id == "campaign":
        # Only as far as there are records: the first frame must not wait for every level.
        recorded = {key for key in profile.bests if key.startswith(KEY_PREFIX)}
        keys = islice(filter(recorded.__contains__, profile.campaign.keys()), len(recorded))
        return "star", text.number(sum(profile.best(key, "stars") for key in keys))
    if mode.is_daily:
        return FLAME, text.number(streak.current_streak(profile))
    if mode.routes:
        won = progress.highest_tier_won(profile)
        return CROWN, words.SHARE_OF(count=won, most=len(TIERS))
    return CUP, text.number(profile.best(mode.id, "score"))


def _paint_tile(
    page: Page, mode: Mode, about: str, achieved: tuple[str, str], size: tuple[int, int]
) -> Surface:
    px, (width, height), colour = page.px, size, mode_colour(mode.id)
    image = plate(size, raised(colour, 0.4), px(CORNER + 2), page.layout.point).copy()
    is_roomy, rim = width >= px(ROOMY), px(2)
    is_tall = is_roomy and height > px(110)
    foot = height - px(48 if is_tall else 28 if is_roomy else 37)
    art = mode_art(mode.id, (max(width - 2 * rim, 1), max(foot - rim, 1)))
    image.blit(rounded(art, px(CORNER)), (rim, rim))

    figure = page.line(achieved[1], 12, INK, max(width - px(22), 1))
    tally_width = figure.get_width() + px(15)
    room = max(width - px(6) - is_roomy * (tally_width + px(16)), 1)
    name = page.fitted(text.MODES[mode.id], 18 if is_tall else 14 + 2 * is_roomy, WHITE, room)
    if is_roomy:
        parts = column([name], px(9), foot + px(13), 0)
        x, y = width - px(9) - tally_width, foot + px(13)
    else:
        parts = [centred(name, width / 2, foot + px(10))]
        x, y = (width - tally_width) // 2, foot + px(26)
    parts.append(centred(icon(achieved[0], px(12), YELLOW), x + px(6), y))
    parts += column([figure], x + px(15), y, 0)
    if is_tall:
        line = page.line(about, 12, mix(colour, WHITE, 0.65), width - px(14))
        parts.append((line, (px(9), foot + px(24))))
    return page.mirror.onto(image, parts)


def _purpose(name: str) -> str:
    return text.ABOUT[name] if name in text.ABOUT else ""  # noqa: SIM401 (`get` gives its id)
