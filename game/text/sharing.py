"""Long links, challenges and the race."""

SAVE_FILE = "Save file"
SHARE_ANYWAY = "Share link"
TOO_LONG = (
    "This link has {length:,} characters, and some chat apps stop at {most:,}. Send it as a file:"
    " Open file, in My Levels, plays it."
)

SEND_BACK = "Send back"
LONG_CHALLENGE = (
    "This game takes a link of {length:,} characters, not the usual {most} at most."
    " It works all the same."
)
FRIEND_SCORED = "Your friend scored"
FRIEND_WON = "Won"
TIME = "{time} of play"
ANSWERS = {
    1: "That beats your {score:,}.",
    0: "That ties with your {score:,}.",
    -1: "Your {score:,} still stands.",
}
COUNTS_AS_DAILY = "It counts as your Daily."
NOT_COUNTED = "The same game for you. It leaves your records and unlocks as they are."
NEEDS_NEWER = "This challenge is from a newer version of the game. Update or reload to play it."
RACE = "Race it"
NOT_NOW = "Not now"

FRIEND = "Friend {score:,}"
LEADS = {1: "You +{gap:,}", 0: "Tied", -1: "You \u2013{gap:,}"}
VERDICTS = {
    1: "You beat your friend's {score:,} by {gap:,}!",
    0: "A tie with your friend's {score:,}.",
    -1: "{gap:,} short of your friend's {score:,}.",
}


def lead(score: int, other: int) -> int:
    """The key to ANSWERS, LEADS and VERDICTS."""
    return (score > other) - (score < other)
