"""How a score grew, and a friend's result to race.

Both go by the ticks in which a ball was in play, so waiting to serve or to choose costs nothing.
"""

from typing import NamedTuple

from .shapes import integer, list_of, one_of, optional, row

FIRST_INTERVAL = 30  # ticks
MAX_SCORES = 128

GROWTH = row(integer(), integer(1), list_of(integer(), MAX_SCORES, least=1))
RIVAL = row(
    list_of(integer(), MAX_SCORES, least=2),
    integer(),
    integer(1),
    one_of((False, True)),
    optional(integer()),
)


class Growth:
    """The score at even intervals, which double as the game goes on."""

    def __init__(
        self, ticks: int = 0, interval: int = FIRST_INTERVAL, scores: list[int] | None = None
    ) -> None:
        self.ticks, self.interval, self.scores = ticks, interval, scores or [0]

    @classmethod
    def steady(cls, ticks: int, score: int) -> "Growth":
        """For a game that was saved without its growth."""
        return cls(ticks, ticks, [0, score]) if ticks > FIRST_INTERVAL else cls(ticks)

    def add_tick(self, score: int) -> None:
        self.ticks += 1
        if self.ticks >= len(self.scores) * self.interval:
            self.scores.append(score)
        if len(self.scores) > MAX_SCORES:
            self.interval, self.scores = 2 * self.interval, self.scores[::2]

    def to_record(self) -> list[object]:
        return [self.ticks, self.interval, self.scores]

    def curve(self, score: int, most_steps: int) -> list[int]:
        """At even intervals from the start until now, when it is `score`."""
        steps = min(most_steps, len(self.scores))
        places = [self.ticks * step / steps / self.interval for step in range(steps)]
        return [*[_along([*self.scores, score], place) for place in places], score]


class Rival(NamedTuple):
    curve: list[int]  # the score at even intervals, from the start to the end
    ticks: int
    level: int
    has_won: bool
    answers: int | None = None  # the score of the challenge that this one was sent back for

    @property
    def score(self) -> int:
        return self.curve[-1]

    def score_at(self, ticks: int) -> int:
        if ticks >= self.ticks:
            return self.score
        return _along(self.curve, ticks * (len(self.curve) - 1) / self.ticks)


def _along(scores: list[int], place: float) -> int:
    index, share = divmod(min(place, len(scores) - 1), 1)
    before = scores[int(index)]
    return before + int((scores[int(index) + 1] - before) * share) if share else before
