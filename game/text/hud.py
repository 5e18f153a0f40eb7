"""The words of the instruments round the field, and of a level's title card."""

from .message import Message

BRICKS = Message("BRICKS LEFT")
BOSS = Message("BOSS")
SPECIAL = Message("SPECIAL")
READY = Message("READY")
EFFECTS = Message("EFFECTS")
NO_FEVER = Message("WARMING UP")
BUILD = Message("PERKS")
STARS = Message("STARS IN REACH")
STAR_GOALS = (Message("Clear the level"), Message("Lose no life"), Message("Beat par"))
