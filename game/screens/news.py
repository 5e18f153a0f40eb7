"""Tell of new feats and unlocks, on a screen that has no room to list them."""

from typing import TYPE_CHECKING

from .shell import Shell

if TYPE_CHECKING:
    from ..playthrough.news import News

MOST_NAMED = 3


def announce(shell: Shell) -> "News":
    """Returns what was new."""
    from ..playthrough.news import NO_NEWS, take_news  # only a result needs these
    from ..text import progress as words

    profile = shell.saves.profile
    if not shell.offers("run") or (news := take_news(profile)) == NO_NEWS:
        return NO_NEWS  # all that can be earned is for Runs
    from .progress.prizes import named, news_entries

    entries = news_entries(profile, news)
    shell.notify(words.EARNED_NOTICE(names=named(entries, MOST_NAMED)))
    return news
