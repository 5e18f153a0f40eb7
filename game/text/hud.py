"""The words of the instruments round the field, and of a level's title card."""

BRICKS = "BRICKS LEFT"
BOSS = "BOSS"
SPECIAL = "SPECIAL"
READY = "READY"
EFFECTS = "EFFECTS"
NO_FEVER = "WARMING UP"
BUILD = "PERKS"
STARS = "STARS IN REACH"
STAR_GOALS = ("Clear the level", "Lose no life", "Beat par")
