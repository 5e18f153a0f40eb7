"""What the field calls out."""

from .message import Message

FEVERS = (Message("HOT"), Message("BLAZING"), Message("UNSTOPPABLE"))
CHAIN = Message("Chain of {count}[]")
CLEAR = Message("CLEAR!")
BOSS_DOWN = Message("{name} is down!")
