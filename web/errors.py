class BuildError(Exception):
    """A failure that the user can act on. Its message is one line."""
