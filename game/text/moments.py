"""What the field calls out."""

FEVERS = ("HOT", "BLAZING", "UNSTOPPABLE")
CHAIN = "Chain of {count}"
CLEAR = "CLEAR!"
BOSS_DOWN = "{name} is down!"
