"""The words of the title, the map and the lists."""

from .message import Message

SHARE_OF = Message("{count} / {most}")
CLEAR_FIRST = Message("Clear level {number}")
NO_LEVELS = Message("Draw a level of your own, or open a friend's from a file or a code.")
NO_GAMES = Message("A game that you leave unfinished waits for you here.")
