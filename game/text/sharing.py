"""Long links, challenges and the race."""

from .message import Message

SAVE_FILE = Message("Save file")
SHARE_ANYWAY = Message("Share link")
TOO_LONG = Message(
    "This link has {length:,} character[s], and some chat apps stop at {most:,}. Send it as a file."
)
FILE_PLAYS = Message("Open file, in My Levels, plays it.")

SEND_BACK = Message("Send back")
LONG_CHALLENGE = Message(
    "This game takes a link of {length:,} character[s], not the usual {most} at most."
    " It works all the same."
)
FRIEND_SCORED = Message("Your friend scored")
FRIEND_WON = Message("Won", "the friend")
TIME = Message("{time} of play")
ANSWERS = {
    1: Message("That beats your {score:,}."),
    0: Message("That ties with your {score:,}."),
    -1: Message("Your {score:,} still stands."),
}
COUNTS_AS_DAILY = Message("It counts as your Daily.")
NOT_COUNTED = Message("The same game for you. It leaves your records and unlocks as they are.")
NEEDS_NEWER = Message(
    "This challenge is from a newer version of the game. Update or reload to play it."
)
RACE = Message("Race it")
NOT_NOW = Message("Not now")

FRIEND = Message("Friend {score:,}")
LEADS = {1: Message("You +{gap:,}"), 0: Message("Tied"), -1: Message("You \u2013{gap:,}")}
VERDICTS = {
    1: Message("You beat your friend's {score:,} by {gap:,}!"),
    0: Message("A tie with your friend's {score:,}."),
    -1: Message("{gap:,} short of your friend's {score:,}."),
}


def lead(score: int, other: int) -> int:
    """The key to ANSWERS, LEADS and VERDICTS."""
    return (score > other) - (score < other)
