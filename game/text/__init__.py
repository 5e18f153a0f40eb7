"""Everything that players read, apart from what is written in the levels."""

# ruff: noqa: RUF001 (the multiplication sign is meant)

from ..errors import Problem
from . import prompts


class _Names(dict[str, str]):
    """A row of content that has no words yet goes by its id."""

    def __missing__(self, row_id: str) -> str:
        return row_id


class _Entries(dict[str, tuple[str, str]]):
    """The same, for a name with an explanation."""

    def __missing__(self, row_id: str) -> tuple[str, str]:
        return row_id, ""


TAGLINE = "What you see is what you hit"
SEPARATOR = " · "

# Menus
PLAY = "Play"
CONTINUE = "Continue"
START_OVER = "Start over"
MENU = "Menu"
BACK = "Back"
CLOSE = "Close"
OK = "OK"
CANCEL = "Cancel"
MY_LEVELS = "My Levels"
RECORDS = "Records"
SETTINGS = "Settings"
HELP = "Help"
PREVIOUS_PAGE = "Previous page"
NEXT_PAGE = "Next page"
PAGE_OF = "{page} / {pages}"
GO_TO_PAGE = "Go to page"
UNFINISHED = "Unfinished game"
UNFINISHED_GAMES = "Unfinished games"
GAMES = "Games"
CHALLENGE = "Challenge"
NEW_GAME = "New game"
TODAYS_DAILY = "Today's Daily"
DATED_DAILY = "Daily {date} · Level {number}"
STARTING_OVER_ENDS = "{game}. Starting over ends it."
GIVE_UP = "Give it up"
ENDS = "End this game for good? {game}"
LEVEL_NUMBER = "Level {number}"
NUMBERED = "{number}  {name}"
MODES = _Names(
    {
        "campaign": "Campaign",
        "run": "Run",
        "daily": "Daily",
        "cabinet": "Cabinet",
        "custom": "Level",
        "stress": "Stress test",
    }
)
ABOUT = {
    "campaign": "Collect the stars",
    "run": "Build and win",
    "daily": "Today's is waiting",
    "cabinet": "The classic",
    "my-levels": "Draw and share",
}
STREAK = "{count}-day streak"
STREAK_AT_STAKE = "Day {day} is waiting"
WORLDS = ("Neon Dawn", "Steel City", "Powder Peaks", "Wild Garden", "The Deep", "Far Orbit")

# Play
SCORE = "SCORE"
LIVES = "LIVES"
COMBO = "COMBO"
COMBO_SHORT = "×{count}"
BANKS = ("Bank", "Double bank", "Triple bank")
BOSS_PHASE = "Phase {phase}"
COMBO_LOST = "Combo lost"
CABINET_STATUS = "{rate} fps · {state} · sound {sound}"
PHASES = {"serve": "serve", "rally": "rally", "won": "won", "lost": "game over"}
DECISION = "{outcome} {clearance:.1f}"
PAUSE = "Pause"
PAUSED = "Paused"
RESUME = "Resume"
RESTART = "Restart"
ABANDON_RUN = "This ends the run and its perks. Its score goes to Records."
HIT_SHAPES = "Hit shapes"
HIT_SHAPES_ABOUT = "Show what collides"
BLACK_BOX = "Black box"
BLACK_BOX_ABOUT = "Save a collision log"
SKIP_LEVEL = "Skip level"
KEEP_LEVEL = "Keep level"
KEPT = "Kept in My Levels."
BY = "by {author}"
WITH_SCORE = "{heading} · {score:,} points"

# Results
LEVEL_CLEAR = "Level clear"
YOU_WIN = "You win"
GAME_OVER = "Game over"
CAMPAIGN_COMPLETE = "Campaign complete"
POINTS = "{score:,} points"
BEST = "Best {score:,}"
NEW_RECORD = "New record!"
BEST_COMBO = "Longest combo {count}"
STARS = "{count} of 3 stars"
STAR_CLEAR = "Cleared"
STAR_FLAWLESS = "No life lost"
STAR_TIME = "{seconds} s, par {par}"
NEXT_LEVEL = "Next level"
PLAY_AGAIN = "Play again"
WATCH = "Watch replay"
SHARE_REPLAY = "Share replay"
SHARE_RESULT = "Share result"
DAILY_RESULT = "{title} Daily {date}: {score:,} points, level {number}."
CHOOSE_PERK = "Choose a perk"
TOLL = "With each level, the paddle narrows and power-ups get rarer and shorter."
LEVEL_DONE = "Level {number} clear · {score:,} points · lives: {lives}"
CAMPAIGN_RECORD = "{stars} of {most} stars · {score:,} points"
RUN_RECORD = "{score:,} points · level {number}"
LONGEST_COMBO = "Longest combo"
NOT_PLAYED = "Nothing yet"

# The ending
SEE_ENDING = "See the ending"
THE_END = "The End"
STOCK_ENDING = (
    "You set out at Neon Dawn with one ball and a paddle. It rang through Steel City, lit the"
    " Powder Peaks, cut through the Wild Garden and sounded The Deep. Six bosses stood in its way."
    " Now Far Orbit is quiet, and far below, the sun is coming up again."
)
OTHER_ENDING = "The last brick has fallen, and the ball can rest. Thank you for playing."
FIND_STARS = "Find stars"
STARS_MISSING = "{count} missing"

# Replays
REPLAY = "Replay"
REPLAY_STATUS = "Replay {done}% · ×{speed}"
REPLAY_OVER = "End of replay"
REPLAY_VERIFIED = "It played out exactly as recorded."
WATCH_AGAIN = "Watch again"
FASTER = "Faster"

# Settings
SETTING_NAMES = _Names(
    {
        "difficulty": "Difficulty",
        "shape": "Paddle shape",
        "feel": "Paddle feel",
        "field": "Field",
        "drag": "Drag",
        "pointer lock": "Pointer lock",
        "sound": "Sound",
        "volume": "Effects",
        "music": "Music",
        "vibration": "Vibration",
        "reduced motion": "Reduced motion",
    }
)
OPTIONS = _Names(
    {
        "easy": "Easy",
        "normal": "Normal",
        "hard": "Hard",
        "impossible": "Impossible",
        "flat": "Flat",
        "curved": "Curved",
        "direct": "Direct",
        "weighted": "Weighted",
        "auto": "Auto",
        "upright": "Upright",
        "left": "Left",
        "right": "Right",
        "absolute": "Absolute",
        "relative": "Relative",
        "on": "On",
        "off": "Off",
        "system": "System",
        "0": "Off",
        "25": "25%",
        "50": "50%",
        "75": "75%",
        "100": "100%",
    }
)
FULLSCREEN = "Fullscreen"
SWITCH = "Switch"
FROM_NEXT_GAME = "This applies from the next game you start."
MODE_IGNORES = "{mode} ignores this setting."
FIXED_STYLES = "Cabinet and the Daily ignore difficulty, shape and feel."
SOUND_SWITCHED = {"on": "Sound on", "off": "Sound off"}
EXPORT_SAVES = "Export saves"
IMPORT_SAVES = "Import saves"

# Keys
KEYS = "Keys"
CHANGE = "Change"
ARROW_KEYS = "Arrows"
A_AND_D = "A and D"
PRESS_A_KEY = "Press the key to use."
ACTIONS = {
    "left": "Left",
    "right": "Right",
    "up": "Up, side-on",
    "down": "Down, side-on",
    "serve": "Serve",
    "pause": PAUSE,
    "mute": "Mute",
    "overlay": HIT_SHAPES,
    "black box": BLACK_BOX,
    "faster": "Faster replay",
}
KEY_HINTS = {
    "serve": "{} serves",
    "pause": "{} pauses",
    "mute": "{} mutes",
    "overlay": "{} shows hit shapes",
    "black box": "{} saves a log",
}
KEY_NAMES = {  # by scancode, for those with no letter on them
    42: "Backspace", 44: "Space", 73: "Insert", 74: "Home", 75: "Page Up", 76: "Delete", 77: "End",
    78: "Page Down", 79: "Right arrow", 80: "Left arrow", 81: "Down arrow", 82: "Up arrow",
    **{89 + index: f"Keypad {digit}" for index, digit in enumerate("1234567890")},
}  # fmt: skip
OTHER_KEY = "Key {}"
NO_KEY = "No key"

# Credits
CREDITS = "Credits"
SHOW = "Show"
LICENCES = "Licences and source"
MADE_WITH = (
    ("star", "Carom", "The game, under the MIT licence."),
    ("play", "pygame-ce", "© Pete Shinners and others, under the GNU LGPL 2.1."),
    ("bolt", "Python", "Runs it, under the PSF licence."),
    (
        "target",
        "SDL, FreeType and zlib",
        "Pixels, letters and compression, each under its own licence.",
    ),
    ("sun", "Chakra Petch", "The font, under the SIL Open Font License."),
)

# Saves and files
NOT_SAVED = "Not saved"
STILL_TRYING = "The game keeps trying while it is open. An export keeps all of it in a file."
STORAGE_ERASED = (
    "Inside another site's page, this browser erases your progress when it quits."
    " In a tab of the game's own, it lasts."
)
OWN_TAB = "Open own tab"
TAB_REFUSED = "The browser did not open the tab. Allow pop-ups, or export your saves."
ONLY_FOR_NOW = "Done, but not saved yet: storage is full or blocked."
IMPORTING = "Importing saves…"
IMPORTED = "Saves imported, and merged with those here."
FILE_SAVED = "Saved: {place}"
FILE_NOT_SAVED = "The file could not be written: {cause}."
CANNOT_OPEN = "Cannot open that"
PARENT_FOLDER = "Up a folder"
TYPE_OR_PASTE = "Type, or paste with Ctrl+V."
SHARE_LABELS = {"copied": "Copied. Paste it anywhere.", "select": "Copy this:", "close": CLOSE}

# Making levels
EDITOR = "Editor"
NEW_LEVEL = "New level"
NEWER_LEVEL = "Newer version"
NEWER_LEVEL_ABOUT = "This level needs a newer version of the game. It is kept for that version."
UNTITLED = "Untitled"
PACK_PLACE = "Level {place:,} of {size:,}"
PACK_NOT_KEPT = "This pack does not fit in storage, so it is not kept. You can play it now."
KEEP_ALL = "Add to My Levels"
DELETE_PACK = "Delete pack"
READING = "Reading level {number:,}…"
OPEN_FILE = "Open file"
PASTE_CODE = "Paste code"
PASTE_PROMPT = "Code or link"
EXPORT = "Export"
EDIT = "Edit"
SHARE = "Share"
SHARE_LEVEL = "Share level"
DELETE = "Delete"
DELETE_FOR_GOOD = "Delete “{name}” for good, with any unfinished game on it?"
NAME = "Name"
NAME_PROMPT = "Level name"
DRAW_HERE = "Drag here to draw bricks"
ALL_BRICKS = "All bricks"
ERASE = "Erase"
BONUS = "Bonus"
NO_BONUS = "None"
MIRROR = "Mirror"
SCENERY = "Scenery"
UNDO = "Undo"
REDO = "Redo"
TEST = "Test"
CHECK = "Check"
CHECKING = "Checking"
STOP = "Stop"
CHECK_PASSED = "The autopilot cleared it in {seconds:.0f} s."
CHECK_FAILED = "The autopilot gave up after {seconds:.0f} s. Bricks left: {left}."
COLOURS = {
    "r": "Red",
    "o": "Orange",
    "y": "Yellow",
    "g": "Green",
    "c": "Cyan",
    "b": "Blue",
    "p": "Purple",
    "w": "White",
}

# Moves and bosses, in the editor
MOVES = "Moves"
BOSS = "Boss"
DONE = "Done"
HEALTH = "Health"
HEALTH_ABOUT = "A hit on a core takes one, and one more for each charge of the ball."
CELLS = "Cells"
SECONDS = "Seconds"
LESS = "{}: less"
MORE = "{}: more"
ADD_CUE = {"move": "+Move", "regrow": "+Regrow", "attack": "+Attack"}
SCRIPT_FULL = "A level has at most {most} moves, regrowths and attacks."
DRAG_FOR_CELLS = "Drag on the board to choose other cells."
PHASE_HINTS = (
    "Drag a rectangle over the bricks that should move.",
    "What you add here joins in at two thirds of its health.",
    "What you add here joins in at one third of its health.",
)
WAYS = {"left": "Left", "right": "Right", "up": "Up", "down": "Down", "across": "Across"}
CUES = {
    "slide": ("Slide", "There and back, again and again."),
    "circle": ("Circle", "Clockwise, round a point that far away."),
    "march": ("March", "There once, steadily, to stay."),
    "regrow": ("Regrow", "What breaks here comes back."),
}
CUE_DETAILS = {
    **dict.fromkeys(("slide", "circle", "march"), "{way} {cells:g} in {seconds:g} s"),
    "regrow": "After {seconds:g} s",
    "attack": "Attacks every {seconds:g} s",
}
ATTACKS = _Entries(
    {
        "beam": ("Beam", "Strikes a narrow column on the paddle, and freezes it."),
        "wave": ("Wave", "Strikes a wide column on the paddle, and shrinks it."),
        "jaws": ("Jaws", "Strikes both sides of the paddle, and shrinks it."),
        "rain": ("Rain", "Strikes three narrow columns, and freezes the paddle."),
    }
)

# Problems, by their code
AT_LINE = "{source}, line {line}: {cause}"
PROBLEMS = {
    "no levels": (
        "{source}, line 1: no level here. A level file is UTF-8 text with a “Level:” line."
    ),
    "file too big": "{source} is larger than the limit of {most} MB.",
    "too many lines": "{source} has more than the limit of {most:,} lines.",
    "too many levels": "{source} has more than the limit of {most:,} levels.",
    "not utf-8": "this is not UTF-8 text. If it is UTF-16 or Windows-1252, save it again as UTF-8.",
    "nothing to break": "it has nothing to break, so it gives no stars",
    "walled in": "bricks walled in by steel, which only blasts and lightning reach: {count}",
    "cue needs a core": "“{cue}” does nothing without a boss, which needs a core such as r$",
    "cue without bricks": "“{cue}” does nothing, since those cells are empty",
    "newer levels": "this format needs a newer version of the game.",
    "row before level": "a row of bricks comes before the first “Level:” line.",
    "no rows": "this level has no rows of bricks.",
    "unknown keyword": (
        "“{word}:” is not a keyword. Use Level, Author, Hint, Palette, Slide, Circle, March, Boss,"
        " Phase, Attack or Regrow."
    ),
    "unreadable cue": "this line should read like “{example}”.",
    "unknown choice": "“{word}” does not fit here. Use one of: {choices}.",
    "number out of range": "a number here must be from {least} to {most}.",
    "cells out of range": "cells go from A1 to {last}.",
    "move too fast": "a move may cover at most {most} cells for each second.",
    "too many cues": "a level has at most {most} moves, regrowths and attacks.",
    "keywords side by side": "this row has two keywords. Put each, and each level, under the last.",
    "repeated keyword": "this level already has its “{word}:” line.",
    "text too long": "the text is longer than {most:,} characters.",
    "unknown palette": "the palette must be a number from 1 to {most}.",
    "unknown brick": "“{word}” is not a brick. Put spaces between cells, and “.” in an empty one.",
    "row too wide": "this row has more than {most} cells.",
    "uneven row": "this row has {count} cells, but the level's first row has {first}.",
    "too many rows": "a level has at most {most} rows.",
    "lbreakout line expected": (
        "an LBreakout2 set needs “{word}” here. Is a line missing or extra above?"
    ),
    "lbreakout file cut": "the file ends in the middle of a level.",
    "empty code": "The code is empty.",
    "unknown code": "This is not the code of a level, a replay or a challenge.",
    "incomplete code": "This code is incomplete: its end has been cut off.",
    "damaged code": "This code is damaged.",
    "code too big": "This code is larger than any that the game makes.",
    "newer code": "This code is from a newer version of the game.",
    "replay differs": "This replay is damaged: by tick {tick} it differs from the game it records.",
    "replay too long": "This game is too long for a replay. The limit is four hours.",
    "storage full": "Progress cannot be saved: storage is full.",
    "storage blocked": "Progress cannot be saved: storage is blocked ({cause}).",
    "damaged save": "A save is damaged. It is kept aside, untouched.",
    "newer save": "A save is from a newer version. It is kept aside for that version, untouched.",
    "game gone": "That game has ended in another window.",
    "newer games left out": "Unfinished games from a newer version are left out: {count}.",
    "packs left out": "Packs that do not fit in storage are left out: {count}.",
    "levels do not fit": "These levels do not fit in storage, so they are not in My Levels.",
    "damaged export": "{source} is damaged. Nothing was changed.",
    "foreign export": "{source} holds the saves of another game, “{title}”. Nothing was changed.",
    "not an export": "{source} is not an export of saves. Nothing was changed.",
    "newer export": "{source} is from a newer version of the game. Nothing was changed.",
    "no window": "Cannot open a window: {cause}",
    "unreadable file": "{source}: {cause}",
}

# Names and explanations
HELP_SECTIONS = {"playing": "Playing", "bricks": "Bricks", "things": "Things", "drops": "Drops"}
HOW_TO_PLAY = (
    ("wide", "Steer", prompts.STEER),
    ("target", "Aim", "The further from the paddle's middle, the wider the ball flies."),
    ("bank", "Carom", "Bank first to charge the ball. Each charge ploughs a brick, and pays."),
    (
        "burst",
        "What charges a ball",
        "Side walls, bumpers, deflectors and other walls. Not the ceiling.",
    ),
    ("lance", "Special", prompts.SPECIAL),
    ("up", "Combo", "Each brick scores more than the last, until a shot hits nothing."),
    ("star", "Stars", "Clear the level, lose no life, and beat its par time."),
    ("eye", "Bosses", "Hit the eye. Dodge red columns: they stun or shrink the paddle."),
    ("bolt", "Lightning", "It strikes the last few bricks, and any that you cannot reach."),
    ("plus", "Free power-up", "One falls when nothing has broken for seven seconds."),
    ("bolt", "Runs", "Win three acts, each with a boss. Pick perks and levels as you go."),
    (
        "fast",
        "Clean clears",
        "In a Run, quick or flawless earns a reroll. Both earn a second perk.",
    ),
    ("sprout", "Evolutions", "Some pairs of perks evolve into a third. Their cards say which."),
    ("key", "Unlocks", "Feats and stars open paddles and perks. A win opens the next tier."),
    ("sun", "Daily", "One Run for all, with a rule of the day. Play daily for a streak."),
    (
        "diamond",
        "A result's symbols",
        "Square: flawless. Star: quick too. Diamond: life lost. Cross: the end.",
    ),
)
MOVING_BRICKS = ("Moving bricks", "They slide, circle or march, but never reach the paddle.")
DRIFTERS = ("Drifter", "Floats down and turns the ball. Pop it to add to the special.")
FAMILIES = {  # all whose id has the word share a row of Help
    "deflector": ("Deflectors", "Slanted bars that turn the ball and charge it."),
    "portal": ("Portals", "The ball comes out of the next one with the same sign."),
    "hidden": ("Hidden", "Two hits or four. Only the corners show until the first."),
    "mending": ("Menders", "A hit for each cross. Once hit, they grow one every 4 seconds."),
    "prize": ("Prizes", "50 to 1,000 points: the more dots, the more they pay."),
}
BRICKS = _Entries(
    {
        "plain": ("Plain", "One hit."),
        "tough": ("Tough", "Two hits."),
        "armoured": ("Armoured", "Three hits."),
        "steel": ("Steel", "Unbreakable. It need not be cleared."),
        "stone": ("Stone", "Breaks to blasts and piercing balls. It need not be cleared."),
        "explosive": ("Explosive", "Blasts its neighbours, and sets off a chain."),
        "healing": ("Healing", "Two hits, within five seconds."),
        "hidden": ("Hidden", "Only its corners show until it is hit."),
        "bumper": ("Bumper", "Kicks the ball away, and charges it like a wall."),
        "rising deflector": (
            "Rising deflector",
            "A slanted bar that turns the ball and charges it.",
        ),
        "falling deflector": (
            "Falling deflector",
            "A slanted bar that turns the ball and charges it.",
        ),
        "round portal": ("Round portal", "Leads to the next round portal."),
        "square portal": ("Square portal", "Leads to the next square portal."),
        "diamond portal": ("Diamond portal", "Leads to the next diamond portal."),
        "switch": ("Switch", "Opens shut gates, and shuts open ones, for twelve seconds."),
        "gate": ("Gate", "Steel that a switch opens."),
        "open gate": ("Open gate", "Steel that a switch shuts."),
        "shield": ("Shield", "Breaks only to a charged ball."),
        "chaos wall": ("Chaos wall", "Stone that sends the ball off in any direction."),
        "growing": ("Growing", "Fills the room around it with bricks when it breaks."),
        "nest": ("Nest", "Three hits. It hatches drifters, which turn the ball and pop."),
        "core": ("Core", "A boss's weak point. A charged ball hurts it more."),
        "hidden 4": ("Hidden armour", "Hidden, and four hits."),
        "mending 1": ("Thin mender", "A mender on its last cross: one hit breaks it."),
        "mending 2": ("Mender", "A hit for each cross. Once hit, it grows one every four seconds."),
        "mending 3": ("Thick mender", "A mender that starts with all three crosses."),
        "reinforced": ("Reinforced", "A hit for each rivet, and at most three at once."),
        "bonus": ("Bonus", "Drops the power-up that it shows."),
        "armoured bonus": ("Armoured bonus", "Three hits, or one rocket."),
    }
)
POWER_UPS = _Entries(
    {
        "multiball": ("Multiball", "Two more balls."),
        "wide": ("Wide", "A wider paddle."),
        "shrink": ("Shrink", "A narrower paddle. Spiked drops are harmful."),
        "catch": ("Catch", "The paddle holds the ball until you serve it, or for 2.5 seconds."),
        "slow": ("Slow", "Slower balls."),
        "fast": ("Fast", "Faster balls. Spiked drops are harmful."),
        "pierce": ("Pierce", "Balls plough through all but steel."),
        "cannon": ("Cannon", "The paddle fires from both ends."),
        "rockets": ("Rockets", "The paddle fires rockets that explode."),
        "floor": ("Floor", "No ball can fall out."),
        "life": ("Extra life", "One more life."),
        "magnet": ("Magnet", "Helpful drops come to the paddle."),
        "lance": ("Lance", "Two shots that run through bricks."),
        "overcharge": ("Overcharge", "Balls leave the paddle fully charged."),
        "thunder": ("Thunder", "Lightning strikes brick after brick."),
        "blast ball": ("Blast ball", "Each brick that a ball hits explodes."),
        "extra ball": ("Extra ball", "One more ball."),
        "double": ("Double", "Bricks score twice as much."),
        "gold shower": ("Gold shower", "Every brick drops a prize."),
        "joker": ("Joker", "Collects every helpful drop, and clears the harmful ones."),
        "lucky dip": ("Lucky dip", "Any power-up, good or bad."),
        "more time": ("More time", "Helpful effects last seven seconds longer."),
        "prize 1": ("Prize", "50 points."),
        "prize 2": ("Bronze prize", "100 points."),
        "prize 3": ("Silver prize", "200 points."),
        "prize 4": ("Gold prize", "350 points."),
        "prize 5": ("Grand prize", "600 points."),
        "prize 6": ("Jackpot", "1,000 points."),
        "freeze": ("Freeze", "The paddle sticks for a moment, but thaws for a falling ball."),
        "chaos": ("Chaos", "Balls come off bricks in any direction."),
        "weak": ("Weak", "Two hits in five do nothing."),
        "bad magnet": ("Bad magnet", "Harmful drops come to the paddle."),
        "darkness": ("Darkness", "Bricks are hard to see, but score twice as much."),
        "ghost": ("Ghost", "The paddle is solid only while it keeps moving."),
        "reset": ("Reset", "Ends every effect."),
        "airstrike": ("Airstrike", "Five of the lowest bricks explode."),
        "thunderclap": ("Thunderclap", "Lightning strikes 24 times."),
        "flock": ("Flock", "Two more balls leave the paddle."),
        "broadside": ("Broadside", "Five rockets at once."),
        "stasis": ("Stasis", "A floor, and slower, fully charged balls."),
    }
)


def explain(problem: Problem) -> str:
    words = PROBLEMS[problem.code].format(**problem.details)
    return AT_LINE.format(**problem.details, cause=words) if "line" in problem.details else words


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def stacked(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name
