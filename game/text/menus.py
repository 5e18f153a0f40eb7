"""The words of the title, the map and the lists."""

COUNT = "{count:,}"
SHARE_OF = "{count} / {most}"
CLEAR_FIRST = "Clear level {number}"
NO_LEVELS = "Draw a level of your own, or open a friend's from a file or a code."
NO_GAMES = "A game that you leave unfinished waits for you here."
