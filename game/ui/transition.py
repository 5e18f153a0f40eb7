"""How far the screen on top has opened over the one before."""

SECONDS = 0.22


class Transition:
    def __init__(self) -> None:
        self.seconds = SECONDS
        self.left = 0.0

    @property
    def opened(self) -> float:
        """From 0 to 1, quickly at first."""
        share = self.left / SECONDS
        return 1 - 0.45 * share * (1 + share)

    def begin(self) -> None:
        self.left = self.seconds

    def advance(self, seconds: float) -> None:
        self.left = max(self.left - seconds, 0)

    def hurry(self) -> None:
        self.left = 0
