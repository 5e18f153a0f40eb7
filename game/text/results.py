"""The words on a result's card."""

BEATEN = "Beaten"

TIME = "Time"
CLOCK = "{minutes}:{seconds:02}"
BRICKS = "Bricks"
CAROMS = "Caroms"
COMBO = "Combo"
LIVES = "Lives"
FIGURE = "{name}: {value}"
