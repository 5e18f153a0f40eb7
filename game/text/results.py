"""The words on a result's card."""

from .message import Message

BEATEN = Message("Beaten")

TIME = Message("Time")
BRICKS = Message("Bricks")
CAROMS = Message("Banks")
COMBO = Message("Combo")
LIVES = Message("Lives")
