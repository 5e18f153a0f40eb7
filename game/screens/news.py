"""Tell of new feats and unlocks, on a screen that has no room to list them."""

from .shell import Shell

MOST_NAMED = 3


def announce(shell: Shell) -> None:
    from ..playthrough.news import NO_NEWS, take_news  # only a result needs these
    from ..text import progress as words

    profile = shell.saves.profile
    if (news := take_news(profile)) != NO_NEWS:
        from .progress.prizes import named, news_entries

        shell.notify(
            words.EARNED_NOTICE.format(names=named(news_entries(profile, news), MOST_NAMED))
        )
