"""What every screen of results offers: the replay, and a challenge."""

from functools import partial

from ... import text
from ...errors import Problem
from ...formats.replay import replay_to_code
from ...ui.widgets import Button
from .play import PlayScreen


def sharing_rows(play: PlayScreen) -> list[list[Button]]:
    return [
        [
            Button("watch", text.WATCH, lambda: play.shell.open("replay", play.replay())),
            Button("share-replay", text.SHARE_REPLAY, partial(_share_replay, play)),
        ]
    ]


def verdict(play: PlayScreen) -> str:
    """How the race went; "" without a rival."""
    return ""


def _share_replay(play: PlayScreen) -> None:
    shell = play.shell
    try:
        code = replay_to_code(play.replay())
    except Problem as problem:
        shell.report(problem)
    else:
        shell.sharing.share(text.SHARE_REPLAY, shell.sharing.link("replay", code))
