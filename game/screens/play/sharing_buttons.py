"""What every screen of results has: the replay, a challenge, and the scores to beat."""

from functools import partial

from ... import text
from ...errors import Problem
from ...formats.replay import replay_to_code
from ...playthrough import records
from ...text import sharing as words
from ...ui.widgets import Button
from .play import PlayScreen

MAX_CHALLENGE_LINK = 500  # characters


def sharing_buttons(play: PlayScreen) -> list[Button]:
    label = words.SEND_BACK() if play.playthrough.options.rival else text.CHALLENGE()
    return [
        Button("challenge", label, partial(_share_challenge, play)),
        Button("watch", text.WATCH(), lambda: play.shell.open("replay", play.replay())),
        Button("share-replay", text.SHARE_REPLAY(), partial(_share_replay, play)),
    ]


def standing_best(play: PlayScreen) -> list[str]:
    """Nothing, if this game has just beaten it."""
    profile = play.shell.saves.profile
    best = profile.best(records.key_for(profile, play.world), "score")
    return [] if play.playthrough.is_new_record else [text.BEST(score=best)]


def verdict(play: PlayScreen) -> str:
    """How the race went; "" without a rival."""
    rival, score = play.playthrough.options.rival, play.world.score
    if rival is None:
        return ""
    sentence = words.VERDICTS[words.lead(score, rival.score)]
    return sentence(score=rival.score, gap=abs(score - rival.score))


def _share_challenge(play: PlayScreen) -> None:
    from ...formats.challenge import challenge_for  # most results are never shared

    sharing, rival = play.shell.sharing, play.playthrough.options.rival
    address = len(sharing.link("challenge", ""))
    answers = rival.score if rival else None
    code = challenge_for(play.playthrough.game, answers, MAX_CHALLENGE_LINK - address)
    length, warning = address + len(code), None
    if length > MAX_CHALLENGE_LINK:
        warning = partial(words.LONG_CHALLENGE, length=length, most=MAX_CHALLENGE_LINK)
    sharing.share_code(text.CHALLENGE, "challenge", code, warning)


def _share_replay(play: PlayScreen) -> None:
    try:
        code = replay_to_code(play.replay())
    except Problem as problem:
        play.shell.report(problem)
    else:
        play.shell.sharing.share_code(text.SHARE_REPLAY, "replay", code)
