"""The words on a result's card."""

BEATEN = "Beaten"

TIME = "Time"
BRICKS = "Bricks"
CAROMS = "Caroms"
COMBO = "Combo"
LIVES = "Lives"
FIGURE = "{name}: {value}"
