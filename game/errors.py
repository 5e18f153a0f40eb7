"""What can go wrong with a file, a code or a save."""


class Problem(ValueError):
    """Known by its code. `text.explain` puts it into words, with the details filled in."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code, details)
        self.code, self.details = code, details


class NewerError(Problem):
    """It was made by a later version of the game, and may be perfectly sound."""

    def __init__(self, code: str = "newer code", **details: object) -> None:
        super().__init__(code, **details)
