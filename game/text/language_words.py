"""The words for choosing a language, and for when one cannot be had."""

from .message import Message

LANGUAGE = Message("Language")
SYSTEM = Message("Automatic", "language")
LOADING = Message("Loading…")
NOT_LOADED = Message("{language} could not be loaded. Check the connection, and choose it again.")
NO_FONT = Message("This device has no font for {language}.")
CANNOT_DRAW = Message(
    "This browser blocks the drawing of some letters. Allow this site to read canvas data, then"
    " reload."
)
