"""The words for feats, unlocks, the Daily, and a Run's start and results."""

from . import GAME_OVER

# Starting a Run
START = "Start"
TIER = "Tier {tier}"
TIERS = "Tiers"
WIN_AT_TIER = "Win tier {tier} first"
WON = "Won"
WON_AT_TIER = "Won at tier {tier}"
TIER_IS_OPEN = "Tier {tier} is open"
CHOSEN = "Chosen"
SPECIAL = "Special: {name}"
STARTS_WITH = "Starts with {name}"
PADDLE_ABOUT = "Its special is {special}. It starts with {perk}."

# Results
VICTORY = "Victory"
SEQUEL_OVER = "End of the road"
OUTCOMES = {"won": VICTORY, "lost": GAME_OVER, "left": "Given up"}
GO_ON = "Go on"
GO_ON_ABOUT = "Against the clock"
FINISH = "Finish"
FINISH_ABOUT = "End with this score"
NEW_RUN = "New Run"
NEW_RUN_ABOUT = "Paddle and tier"

# The Daily
SAME_FOR_ALL = "The same levels and perks for all."
NEXT_DAILY = "A new one comes in {hours} h {minutes} min."
RULE_OF_THE_DAY = "Rule of the day"
NO_STREAK = "No streak"
BEST_STREAK = "Best {count}"
BEGIN_STREAK = "Play today to begin one."
KEEP_STREAK = "Play today to keep it."
PLAYED_TODAY = "Come back tomorrow."
TODAYS_BEST = "Your best today"
DATED_DAILY = "Daily {date}"
SHARED_RESULT = "{title} Daily {date} · {rule}\n{symbols}\n{outcome} · {score:,} points"
# By the letters of playthrough/past_runs.py. The font has none of these; they are only shared.
SYMBOLS = {"p": "⭐", "f": "🟩", "c": "🔶", "x": "❌", ".": "▫️"}
MARKS = {"p": "flawless and quick", "f": "flawless", "c": "life lost", "x": "fell"}

# The collection
COLLECTION = "Collection"
SECTIONS = {"collection": "Perks", "paddles": "Paddles", "feats": "Feats"}
COUNTED = "{name} · {count} of {total}"
PROGRESS = "{count:,}/{goal:,}"
OF_STARS = "{progress} stars"
EARNED = "Earned"
LOCKED = "Locked"
LOCKED_NAME = "Unlock {name}"
OR_STARS = "{ask}, or have {stars} stars."
OPENS = "Unlocks the {names}."
STACKS = "Stacks {most} times"
EVOLUTION = "Evolution"
PARENT = "Hold both"
EVOLVES_WITH = "With {other}: {card}"
UNLOCK_NAMES = {"paddle": "{name} paddle", "perk": "{name} perk"}
NEXT_UNLOCK = "Next: {name}"
NEW_FEAT = "New feat"
UNLOCKED = "Unlocked"
JUST_EARNED = "Just earned"
ALSO_EARNED = "Also earned"
EARNED_NOTICE = "New in the Run's collection: {names}."
AND_MORE = "{names} and {count} more"

# History
HISTORY = "History"
NO_HISTORY = "Runs and Dailies show here once they end."
HISTORY_LIMIT = "It keeps {runs} games, and your best on {days} Daily days."
EARLIER_RUN = "Earlier endless Run"

# A name, and what it asks. The goal is that of its row in playthrough/feats.py.
FEATS = {
    "debut": ("Debut", "Win or lose a Run"),
    "back for more": ("Back for More", "Win or lose {goal} Runs"),
    "hooked": ("Hooked", "Win or lose {goal} Runs"),
    "giant killer": ("Giant Killer", "Clear level {goal} of a Run"),
    "deep run": ("Deep Run", "Clear level {goal} of a Run"),
    "champion": ("Champion", "Win a Run"),
    "overtime": ("Overtime", "Clear level {goal} of a Run"),
    "unbroken": ("Unbroken", "Reach a combo of {goal}"),
    "clean sheet": ("Clean Sheet", "Clear {goal} flawless Run levels in a row"),
    "sprinter": ("Sprinter", "Make {goal} quick clears in one Run"),
    "comeback": ("Comeback", "Lose {goal} lives in a Run level, and clear it"),
    "untouchable": ("Untouchable", "Clear {goal} flawless Run levels in a row"),
    "alchemist": ("Alchemist", "Evolve two perks into a third"),
    "apex": ("Apex", "Hold {goal} evolutions at once"),
    "specialist": ("Specialist", "Hold {goal} different perks of one family"),
    "all-rounder": ("All-Rounder", "Hold a pair from all {goal} families"),
    "bank job": ("Bank Job", "Make {goal:,} caroms in one Run"),
    "wrecker": ("Wrecker", "Set off {goal} blasts in one Run"),
    "stormbringer": ("Stormbringer", "Call lightning {goal:,} times in one Run"),
    "juggler": ("Juggler", "Have {goal} balls in play in a Run"),
    "trigger happy": ("Trigger Happy", "Fire {goal:,} shots in one Run"),
    "safe hands": ("Safe Hands", "Catch {goal} drops in one Run"),
    "climber": ("Climber", "Win a Run at tier {goal}"),
    "summit": ("Summit", "Win a Run at tier {goal}"),
    "full fleet": ("Full Fleet", "Win a Run with each of the {goal} paddles"),
    "habit": ("Habit", "Play the Daily {goal} days in a row"),
    "full week": ("Full Week", "Play the Daily {goal} days in a row"),
    "day won": ("Seize the Day", "Win a Daily"),
    "stargazer": ("Stargazer", "Collect {goal} stars in the campaign"),
    "homecoming": ("Homecoming", "Finish the campaign"),
}
