"""The words for feats, unlocks, the Daily, and a Run's start and results."""

from .message import Entries, Message, Names

# Starting a Run
START = Message("Start")
TIER = Message("Tier {tier}")
TIERS = Message("Tiers")
WIN_AT_TIER = Message("Win tier {tier} first")
WON = Message("Won")
WON_AT_TIER = Message("Won at tier {tier}")
TIER_IS_OPEN = Message("Tier {tier} is open")
SPECIAL = Message("Special: {name}")
STARTS_WITH = Message("Starts with {name}")
PADDLE_ABOUT = Message("Its special is {special}. It starts with {perk}.")

# Results
VICTORY = Message("Victory")
SEQUEL_OVER = Message("End of the road")
OUTCOMES = Names("", {"won": "Victory", "lost": "Game over", "left": "Given up"})
GO_ON = Message("Go on")
GO_ON_ABOUT = Message("Against the clock")
FINISH = Message("Finish")
FINISH_ABOUT = Message("End with this score")
NEW_RUN = Message("New Run")
NEW_RUN_ABOUT = Message("Paddle and tier")

# The Daily
SAME_FOR_ALL = Message("The same levels and perks for all.")
NEXT_DAILY = Message("A new one comes in {hours} h {minutes} min.")
RULE_OF_THE_DAY = Message("Rule of the day")
NO_STREAK = Message("No streak")
BEST_STREAK = Message("Best {count}", "streak")
BEGIN_STREAK = Message("Play today to begin one.")
KEEP_STREAK = Message("Play today to keep it.")
PLAYED_TODAY = Message("Come back tomorrow.")
TODAYS_BEST = Message("Your best today")
DATED_DAILY = Message("Daily {date}")
SHARED_RESULT = Message("{title} Daily {date} · {rule}\n{symbols}\n{outcome} · {score:,} point[s]")
# By the letters of playthrough/past_runs.py. The font has none of these; they are only shared.
SYMBOLS = {"p": "⭐", "f": "🟩", "c": "🔶", "x": "❌", ".": "▫️"}
MARKS = Names(
    "a level's outcome", {"p": "flawless and quick", "f": "flawless", "c": "life lost", "x": "fell"}
)

# The collection
COLLECTION = Message("Collection")
SECTIONS = Names("", {"collection": "Perks", "paddles": "Paddles", "feats": "Feats"})
COUNTED = Message("{name} · {count} of {total}")
PROGRESS = Message("{count:,}/{goal:,}")
OF_STARS = Message("{count:,}/{goal:,} star[s]")
EARNED = Message("Earned")
LOCKED = Message("Locked")
LOCKED_NAME = Message("Unlock {name}")
OR_STARS = Message("Or have {stars} star[s].")
OPENS = Message("Unlocks: {names}.")
STACKS = Message("Stacks {most} time[s]")
EVOLUTION = Message("Evolution")
PARENT = Message("Hold both")
EVOLVES_WITH = Message("With {other}: {card}")
UNLOCK_NAMES = Names("", {"paddle": "{name} paddle", "perk": "{name} perk"})
NEXT_UNLOCK = Message("Next: {name}")
NEW_FEAT = Message("New feat")
UNLOCKED = Message("Unlocked")
JUST_EARNED = Message("Just earned")
ALSO_EARNED = Message("Also earned")
EARNED_NOTICE = Message("New in the Run's collection: {names}.")
AND_MORE = Message("{names} and {count} more[]")

# History
HISTORY = Message("History")
NO_HISTORY = Message("Runs and Dailies show here once they end.")
HISTORY_LIMIT = Message("It keeps {runs} game[s], and your best on {days} Daily days.")
EARLIER_RUN = Message("Earlier endless Run")

# A name, and what it asks. The goal is that of its row in playthrough/feats.py.
FEATS = Entries(
    "feat",
    {
        "debut": ("Debut", "Win or lose a Run."),
        "back for more": ("Back for More", "Win or lose {goal} Run[s]."),
        "hooked": ("Hooked", "Win or lose {goal} Run[s]."),
        "giant killer": ("Giant Killer", "Clear level {goal} of a Run."),
        "deep run": ("Deep Run", "Clear level {goal} of a Run."),
        "champion": ("Champion", "Win a Run."),
        "overtime": ("Overtime", "Clear level {goal} of a Run."),
        "unbroken": ("Unbroken", "Reach a combo of {goal}."),
        "clean sheet": ("Clean Sheet", "Clear {goal} flawless Run level[s] in a row."),
        "sprinter": ("Sprinter", "Make {goal} quick clear[s] in one Run."),
        "comeback": ("Comeback", "Lose {goal} li[fe|ves] in a Run level, and clear it."),
        "untouchable": ("Untouchable", "Clear {goal} flawless Run level[s] in a row."),
        "alchemist": ("Alchemist", "Evolve two perks into a third."),
        "apex": ("Apex", "Hold {goal} evolution[s] at once."),
        "specialist": ("Specialist", "Hold {goal} different perk[s] of one family."),
        "all-rounder": ("All-Rounder", "Hold a pair from all {goal} famil[y|ies]."),
        "bank job": ("Bank Job", "Make {goal:,} bank shot[s] in one Run."),
        "wrecker": ("Wrecker", "Set off {goal} blast[s] in one Run."),
        "stormbringer": ("Stormbringer", "Call lightning {goal:,} time[s] in one Run."),
        "juggler": ("Juggler", "Have {goal} ball[s] in play in a Run."),
        "trigger happy": ("Trigger Happy", "Fire {goal:,} shot[s] in one Run."),
        "safe hands": ("Safe Hands", "Catch {goal} drop[s] in one Run."),
        "climber": ("Climber", "Win a Run at tier {goal}."),
        "summit": ("Summit", "Win a Run at tier {goal}."),
        "full fleet": ("Full Fleet", "Win a Run with each of the {goal} paddles[]."),
        "habit": ("Habit", "Play the Daily {goal} day[s] in a row."),
        "full week": ("Full Week", "Play the Daily {goal} day[s] in a row."),
        "day won": ("Seize the Day", "Win a Daily."),
        "stargazer": ("Stargazer", "Collect {goal} star[s] in the campaign."),
        "homecoming": ("Homecoming", "Finish the campaign."),
    },
)
