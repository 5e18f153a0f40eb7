class InputError(ValueError):
    """A file, code or save that cannot be used. The message is fit to show to a player."""
