"""Everything that players read, in English. docs/languages.md says how it is translated."""

# ruff: noqa: RUF001 (the multiplication sign is meant)

from collections.abc import Iterable

from ..errors import Problem
from . import prompts
from .catalogue import GAMES_OWN, in_use
from .message import Entries, Message, Names

SEPARATOR = " · "  # between facts that each stand alone
LIST = Message("{earlier}, {next}", "list")
SENTENCES = Message("{earlier} {next}", "two sentences")
FULL_STOP = Message("{label}.", "for a screen reader")
LABELLED = Message("{name}: {value}")

# Menus
PLAY = Message("Play")
CONTINUE = Message("Continue")
START_OVER = Message("Start over")
MENU = Message("Menu")
BACK = Message("Back")
CLOSE = Message("Close")
OK = Message("OK")
CANCEL = Message("Cancel")
CHOSEN = Message("Chosen")
MY_LEVELS = Message("My Levels")
RECORDS = Message("Records")
SETTINGS = Message("Settings")
HELP = Message("Help")
PREVIOUS_PAGE = Message("Previous page")
NEXT_PAGE = Message("Next page")
PAGE_OF = Message("{page} / {pages}")
GO_TO_PAGE = Message("Go to page")
UNFINISHED = Message("Unfinished game")
UNFINISHED_GAMES = Message("Unfinished games")
GAMES = Message("Games")
CHALLENGE = Message("Challenge")
NEW_GAME = Message("New game")
TODAYS_DAILY = Message("Today's Daily")
DATED_DAILY = Message("Daily {date} · Level {number}")
STARTING_OVER_ENDS = Message("{game}. Starting over ends it.")
GIVE_UP = Message("Give it up")
ENDS = Message("End this game for good? {game}")
LEVEL_NUMBER = Message("Level {number}")
NUMBERED = Message("{number}  {name}")
MODES = Names(
    "mode",
    {
        "campaign": "Campaign",
        "run": "Run",
        "daily": "Daily",
        "cabinet": "Cabinet",
        "custom": "Level",
        "stress": "Stress test",
    },
)
ABOUT = Names(
    "mode",
    {
        "campaign": "Collect the stars",
        "run": "Build and win",
        "daily": "Today's is waiting",
        "cabinet": "The classic",
        "my-levels": "Draw and share",
    },
)
STREAK = Message("{count}-day streak[]")
STREAK_AT_STAKE = Message("Day {day} is waiting")
WORLDS = (
    Message("Neon Dawn", "world"),
    Message("Steel City", "world"),
    Message("Powder Peaks", "world"),
    Message("Wild Garden", "world"),
    Message("The Deep", "world"),
    Message("Far Orbit", "world"),
)

# Play
SCORE = Message("SCORE")
LIVES = Message("LIVES")
COMBO = Message("COMBO")
COMBO_SHORT = Message("×{count}")
BANKS = (Message("Bank"), Message("Double bank"), Message("Triple bank"))
BOSS_PHASE = Message("Phase {phase}")
COMBO_LOST = Message("Combo lost")
CABINET_STATUS = Message("{rate} fps · {state} · {sound}")
CABINET_SOUND = Names("status line", {"on": "sound on", "off": "sound off"})
PHASES = Names(
    "status line", {"serve": "serve", "rally": "rally", "won": "won", "lost": "game over"}
)
DECISION = Message("{outcome} {clearance:.1f}")
CONTACTS = Names(
    "marks a hit or a miss, while hit shapes show",
    {
        "front": "front",
        "back": "back",
        "out of reach": "out of reach",
        "let out": "let out",
        "pinched by": "pinched",
        "through": "through",
        "moving": "moving",
        "drifter": "Drifter",
    },
)
PAUSE = Message("Pause")
PAUSED = Message("Paused")
RESUME = Message("Resume")
RESTART = Message("Restart")
ABANDON_RUN = Message("This ends the run and its perks. Its score goes to Records.")
HIT_SHAPES = Message("Hit shapes")
HIT_SHAPES_ABOUT = Message("Show what collides")
BLACK_BOX = Message("Black box")
BLACK_BOX_ABOUT = Message("Save a collision log")
SKIP_LEVEL = Message("Skip level")
KEEP_LEVEL = Message("Keep level")
KEPT = Message("Kept in My Levels.")
BY = Message("by {author}")
WITH_SCORE = Message("{heading} · {score:,} point[s]")

# Results
LEVEL_CLEAR = Message("Level clear")
YOU_WIN = Message("You win")
GAME_OVER = Message("Game over")
CAMPAIGN_COMPLETE = Message("Campaign complete")
POINTS = Message("{score:,} point[s]")
BEST = Message("Best {score:,}")
NEW_RECORD = Message("New record!")
BEST_COMBO = Message("Longest combo {count}")
STARS = Message("{count} of 3 stars[]")
STAR_CLEAR = Message("Cleared")
STAR_FLAWLESS = Message("No life lost")
STAR_TIME = Message("{seconds} s, par {par}")
NEXT_LEVEL = Message("Next level")
PLAY_AGAIN = Message("Play again")
WATCH = Message("Watch replay")
SHARE_REPLAY = Message("Share replay")
SHARE_RESULT = Message("Share result")
DAILY_RESULT = Message("{title} Daily {date}: {score:,} point[s], level {number}.")
CHOOSE_PERK = Message("Choose a perk")
TOLL = Message("With each level, the paddle narrows and power-ups get rarer and shorter.")
LEVEL_DONE = Message("Level {number} clear · {score:,} point[s] · lives: {lives}")
STARS_OF = Message("{stars} of {most} star[s]")
RUN_RECORD = Message("{score:,} point[s] · level {number}")
LONGEST_COMBO = Message("Longest combo")
NOT_PLAYED = Message("Nothing yet")

# The ending
SEE_ENDING = Message("See the ending")
THE_END = Message("The End")
USUAL_ENDING = Message("The last brick has fallen, and the ball can rest. Thank you for playing.")
FIND_STARS = Message("Find stars")
STARS_MISSING = Message("{count} missing[]")

# Replays
REPLAY = Message("Replay")
REPLAY_STATUS = Message("Replay {done:.0%} · ×{speed}")
REPLAY_OVER = Message("End of replay")
REPLAY_VERIFIED = Message("It played out exactly as recorded.")
WATCH_AGAIN = Message("Watch again")
FASTER = Message("Faster")

# Settings
SETTING_NAMES = Names(
    "setting",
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
    },
)
OPTIONS = Names(
    "setting",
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
    },
)
FULLSCREEN = Message("Fullscreen")
SWITCH = Message("Switch", "verb")
FROM_NEXT_GAME = Message("This applies from the next game you start.")
MODE_IGNORES = Message("{mode} ignores this setting.")
FIXED_STYLES = Message("Cabinet and the Daily ignore difficulty, shape and feel.")
SOUND_SWITCHED = Names("", {"on": "Sound on", "off": "Sound off"})
EXPORT_SAVES = Message("Export saves")
IMPORT_SAVES = Message("Import saves")

# Keys
KEYS = Message("Keys")
CHANGE = Message("Change")
ARROW_KEYS = Message("Arrows")
A_AND_D = Message("A and D")
PRESS_A_KEY = Message("Press the key to use.")
ACTIONS = Names(
    "what a key does",
    {
        "left": "Left",
        "right": "Right",
        "up": "Up, side-on",
        "down": "Down, side-on",
        "serve": "Serve",
        "pause": "Pause",
        "mute": "Mute",
        "overlay": "Hit shapes",
        "black box": "Black box",
        "faster": "Faster replay",
    },
)
KEY_HINTS = Names(
    "",
    {
        "serve": "{key} serves.",
        "pause": "{key} pauses.",
        "mute": "{key} mutes.",
        "overlay": "{key} shows hit shapes.",
        "black box": "{key} saves a log.",
    },
)
# By scancode, for those with no letter on them.
KEY_NAMES = Names(
    "key",
    {
        "42": "Backspace",
        "44": "Space",
        "73": "Insert",
        "74": "Home",
        "75": "Page Up",
        "76": "Delete",
        "77": "End",
        "78": "Page Down",
        "79": "Right arrow",
        "80": "Left arrow",
        "81": "Down arrow",
        "82": "Up arrow",
    },
)
KEYPAD = Message("Keypad {digit}")
OTHER_KEY = Message("Key {number}")
NO_KEY = Message("No key")

# Credits
CREDITS = Message("Credits")
SHOW = Message("Show")
LICENCES = Message("Licences and source")
MADE_WITH = (
    ("star", "Carom", Message("The game, under the MIT licence.")),
    ("play", "pygame-ce", Message("© Pete Shinners and others, under the GNU LGPL 2.1.")),
    ("bolt", "Python", Message("Runs it, under the PSF licence.")),
    (
        "target",
        "SDL · FreeType · zlib",
        Message("Pixels, letters and compression, each under its own licence."),
    ),
    ("sun", "Chakra Petch", Message("The font, under the SIL Open Font License.")),
)

# Saves and files
NOT_SAVED = Message("Not saved")
STILL_TRYING = Message(
    "The game keeps trying while it is open. An export keeps all of it in a file."
)
STORAGE_ERASED = Message(
    "Inside another site's page, this browser erases your progress when it quits."
    " In a tab of the game's own, it lasts."
)
OWN_TAB = Message("Open own tab")
TAB_REFUSED = Message("The browser did not open the tab. Allow pop-ups, or export your saves.")
ONLY_FOR_NOW = Message("Done, but not saved yet: storage is full or blocked.")
IMPORTING = Message("Importing saves…")
IMPORTED = Message("Saves imported, and merged with those here.")
FILE_SAVED = Message("Saved: {place}")
FILE_NOT_SAVED = Message("The file could not be written: {cause}.")
CANNOT_OPEN = Message("Cannot open that")
PARENT_FOLDER = Message("Up a folder")
TYPE_OR_PASTE = Message("Type, or paste with Ctrl+V.")
SHARE_LABELS = Names(
    "", {"copied": "Copied. Paste it anywhere.", "select": "Copy this:", "close": "Close"}
)

# Making levels
EDITOR = Message("Editor")
NEW_LEVEL = Message("New level")
NEWER_LEVEL = Message("Newer version")
NEWER_LEVEL_ABOUT = Message(
    "This level needs a newer version of the game. It is kept for that version."
)
UNTITLED = Message("Untitled")
PACK_PLACE = Message("Level {place:,} of {size:,}")
PACK_NOT_KEPT = Message(
    "This pack does not fit in storage, so it is not kept. You can play it now."
)
KEEP_ALL = Message("Add to My Levels")
DELETE_PACK = Message("Delete pack")
READING = Message("Reading level {number:,}…")
OPEN_FILE = Message("Open file")
PASTE_CODE = Message("Paste code")
PASTE_PROMPT = Message("Code or link")
EXPORT = Message("Export")
EDIT = Message("Edit")
SHARE = Message("Share")
SHARE_LEVEL = Message("Share level")
DELETE = Message("Delete")
DELETE_FOR_GOOD = Message("Delete “{name}” for good, with any unfinished game on it?")
NAME = Message("Name")
NAME_PROMPT = Message("Level name")
DRAW_HERE = Message("Drag here to draw bricks")
ALL_BRICKS = Message("All bricks")
ERASE = Message("Erase")
BONUS = Message("Bonus")
NO_BONUS = Message("None", "bonus")
MIRROR = Message("Mirror")
SCENERY = Message("Scenery")
UNDO = Message("Undo")
REDO = Message("Redo")
TEST = Message("Test")
CHECK = Message("Check")
CHECKING = Message("Checking")
STOP = Message("Stop")
CHECK_PASSED = Message("The autopilot cleared it in {seconds:.0f} s.")
CHECK_FAILED = Message("The autopilot gave up after {seconds:.0f} s. Bricks left: {left}.")
COLOURS = Names(
    "colour",
    {
        "r": "Red",
        "o": "Orange",
        "y": "Yellow",
        "g": "Green",
        "c": "Cyan",
        "b": "Blue",
        "p": "Purple",
        "w": "White",
    },
)

# Moves and bosses, in the editor
MOVES = Message("Moves")
BOSS = Message("Boss")
DONE = Message("Done")
HEALTH = Message("Health")
HEALTH_ABOUT = Message("A hit on a core takes one, and one more for each charge of the ball.")
CELLS = Message("Cells")
SECONDS = Message("Seconds")
LESS = Message("{name}: less")
MORE = Message("{name}: more")
ADD_CUE = Names("editor", {"move": "+Move", "regrow": "+Regrow", "attack": "+Attack"})
SCRIPT_FULL = Message("A level has at most {most} moves, regrowths and attacks.[]")
DRAG_FOR_CELLS = Message("Drag on the board to choose other cells.")
PHASE_HINTS = (
    Message("Drag a rectangle over the bricks that should move."),
    Message("What you add here joins in at two thirds of its health."),
    Message("What you add here joins in at one third of its health."),
)
WAYS = Names(
    "direction", {"left": "Left", "right": "Right", "up": "Up", "down": "Down", "across": "Across"}
)
CUES = Entries(
    "editor",
    {
        "slide": ("Slide", "There and back, again and again."),
        "circle": ("Circle", "Clockwise, round a point that far away."),
        "march": ("March", "There once, steadily, to stay."),
        "regrow": ("Regrow", "What breaks here comes back."),
    },
)
CUE_DETAILS = Names(
    "editor",
    {
        **dict.fromkeys(("slide", "circle", "march"), "{way} · {cells:g} in {seconds:g} s"),
        "regrow": "After {seconds:g} s",
        "attack": "Attacks every {seconds:g} s",
    },
)
ATTACKS = Entries(
    "attack",
    {
        "beam": ("Beam", "Strikes a narrow column on the paddle, and freezes it."),
        "wave": ("Wave", "Strikes a wide column on the paddle, and shrinks it."),
        "jaws": ("Jaws", "Strikes both sides of the paddle, and shrinks it."),
        "rain": ("Rain", "Strikes three narrow columns, and freezes the paddle."),
    },
)

# Problems, by their code
AT_LINE = Message("{source}, line {line}: {cause}")
AT_KEY = Message("{source}, {key}: {cause}")
PROBLEMS = Names(
    "problem",
    {
        "no levels": (
            "{source}, line 1: no level here. A level file is UTF-8 text with a “Level:” line."
        ),
        "file too big": "{source} is larger than the limit of {most} MB.",
        "too many lines": "{source} has more than the limit of {most:,} line[s].",
        "too many levels": "{source} has more than the limit of {most:,} level[s].",
        "not utf-8": (
            "this is not UTF-8 text. If it is UTF-16 or Windows-1252, save it again as UTF-8."
        ),
        "nothing to break": "it has nothing to break, so it gives no stars",
        "walled in": "bricks walled in by steel, which only blasts and lightning reach: {count}",
        "cue needs a core": "“{cue}” does nothing without a boss, which needs a core such as r$",
        "cue without bricks": "“{cue}” does nothing, since those cells are empty",
        "newer levels": "this format needs a newer version of the game.",
        "row before level": "a row of bricks comes before the first “Level:” line.",
        "no rows": "this level has no rows of bricks.",
        "unknown keyword": (
            "“{word}:” is not a keyword. Use Level, Author, Hint, Palette, Par, Id, Slide, Circle,"
            " March, Boss, Phase, Attack or Regrow."
        ),
        "unreadable cue": "this line should read like “{example}”.",
        "unknown choice": "“{word}” does not fit here. Use one of: {choices}.",
        "number out of range": "a number here must be from {least} to {most}.",
        "cells out of range": "cells go from A1 to {last}.",
        "move too fast": "a move may cover at most {most} cell[s] for each second.",
        "too many cues": "a level has at most {most} moves, regrowths and attacks.[]",
        "keywords side by side": (
            "this row has two keywords. Put each, and each level, under the last."
        ),
        "repeated keyword": "this level already has its “{word}:” line.",
        "text too long": "the text is longer than {most:,} character[s].",
        "unknown palette": "the palette must be a number from 1 to {most}.",
        "unknown brick": (
            "“{word}” is not a brick. Put spaces between cells, and “.” in an empty one."
        ),
        "row too wide": "this row has more than {most} cell[s].",
        "uneven row": "this row has {count} cell[s], but the level's first row has {first}.",
        "too many rows": "a level has at most {most} row[s].",
        "lbreakout line expected": (
            "an LBreakout2 set needs “{word}” here. Is a line missing or extra above?"
        ),
        "lbreakout file cut": "the file ends in the middle of a level.",
        "not a game": "{source} is not a game's folder, or a zip of one: it has no game.toml.",
        "not toml": "this is not TOML ({cause}). Check its straight quotes, commas and brackets.",
        "missing key": "this is needed, but missing.",
        "key under a world": "this belongs above the first world.",
        "repeated key": "this is given twice.",
        "too many": "this list is longer than the limit of {most}.",
        "bad title": "a title is one line of 1 to {most} printable characters.",
        "outside folder": "“{word}” is not inside the game's folder.",
        "no such file": "the folder has no file “{word}”.",
        "not a picture": "{source} is not a PNG or JPEG of at most {most:,} pixels a side.",
        "not audio": "{source} is not MP3, Ogg Vorbis or WAV audio of at most {most} minutes.",
        "page part missing": (
            "A file of this page could not be fetched. Check the connection, or reload the page."
        ),
        "empty code": "The code is empty.",
        "unknown code": "This is not the code of a level, a replay or a challenge.",
        "incomplete code": "This code is incomplete: its end has been cut off.",
        "damaged code": "This code is damaged.",
        "code too big": "This code is larger than any that the game makes.",
        "newer code": "This code is from a newer version of the game.",
        "replay differs": (
            "This replay is damaged: by tick {tick} it differs from the game it records."
        ),
        "replay too long": "This game is too long for a replay. The limit is four hours.",
        "storage full": "Progress cannot be saved: storage is full.",
        "storage blocked": "Progress cannot be saved: storage is blocked ({cause}).",
        "damaged save": "A save is damaged. It is kept aside, untouched.",
        "newer save": (
            "A save is from a newer version. It is kept aside for that version, untouched."
        ),
        "game gone": "That game has ended in another window.",
        "newer games left out": "Unfinished games from a newer version are left out: {count}.",
        "packs left out": "Packs that do not fit in storage are left out: {count}.",
        "levels do not fit": "These levels do not fit in storage, so they are not in My Levels.",
        "damaged export": "{source} is damaged. Nothing was changed.",
        "foreign export": (
            "{source} holds the saves of another game, “{title}”. Nothing was changed."
        ),
        "not an export": "{source} is not an export of saves. Nothing was changed.",
        "newer export": "{source} is from a newer version of the game. Nothing was changed.",
        "no window": "Cannot open a window: {cause}",
        "unreadable file": "{source}: {cause}",
    },
)

# Names and explanations
HELP_SECTIONS = Names(
    "help", {"playing": "Playing", "bricks": "Bricks", "things": "Things", "drops": "Drops"}
)
_EVERY_GAME = (
    ("wide", Message("Steer", "help"), prompts.STEER),
    (
        "target",
        Message("Aim", "help"),
        Message("The further from the paddle's middle, the wider the ball flies.", "help"),
    ),
    (
        "bank",
        Message("Bank shot", "help"),
        Message("Bank first to charge the ball. Each charge ploughs a brick, and pays.", "help"),
    ),
    (
        "burst",
        Message("What charges a ball", "help"),
        Message("Side walls, bumpers, deflectors and other walls. Not the ceiling.", "help"),
    ),
    ("lance", Message("Special", "help"), prompts.SPECIAL),
    (
        "up",
        Message("Combo", "help"),
        Message("Each brick scores more than the last, until a shot hits nothing.", "help"),
    ),
    (
        "star",
        Message("Stars", "help"),
        Message("Clear the level, lose no life, and beat its par time.", "help"),
    ),
    (
        "eye",
        Message("Bosses", "help"),
        Message("Hit the eye. Dodge red columns: they stun or shrink the paddle.", "help"),
    ),
    (
        "bolt",
        Message("Lightning", "help"),
        Message("It strikes the last few bricks, and any that you cannot reach.", "help"),
    ),
    (
        "plus",
        Message("Free power-up", "help"),
        Message("One falls when nothing has broken for seven seconds.", "help"),
    ),
)
EARNING_REROLLS = Message(
    "In a Run, quick or flawless earns a reroll. Both earn a second perk.", "help"
)
_RUNS = (
    (
        "bolt",
        Message("Runs", "help"),
        Message("Win three acts, each with a boss. Pick perks and levels as you go.", "help"),
    ),
    (
        "fast",
        Message("Clean clears", "help"),
        EARNING_REROLLS,
    ),
    (
        "sprout",
        Message("Evolutions", "help"),
        Message("Some pairs of perks evolve into a third. Their cards say which.", "help"),
    ),
    (
        "key",
        Message("Unlocks", "help"),
        Message("Feats and stars open paddles and perks. A win opens the next tier.", "help"),
    ),
)
_DAILY = (
    (
        "sun",
        Message("Daily", "help"),
        Message("One Run for all, with a rule of the day. Play daily for a streak.", "help"),
    ),
    (
        "diamond",
        Message("A result's symbols", "help"),
        Message("Square: flawless. Star: quick too. Diamond: life lost. Cross: the end.", "help"),
    ),
)
HOW_TO_PLAY = {("campaign",): _EVERY_GAME, ("run", "daily"): _RUNS, ("daily",): _DAILY}  # by mode
THINGS = Entries(
    "brick",
    {
        "moving": ("Moving bricks", "They slide, circle or march, but never reach the paddle."),
        "drifter": ("Drifter", "Floats down and turns the ball. Pop it to add to the special."),
    },
)
# All whose id has the word share a row of Help.
FAMILIES = Entries(
    "brick",
    {
        "deflector": ("Deflectors", "Slanted bars that turn the ball and charge it."),
        "portal": ("Portals", "The ball comes out of the next one with the same sign."),
        "hidden": ("Hidden", "Two hits or four. Only the corners show until the first."),
        "mending": ("Menders", "A hit for each cross. Once hit, they grow one every 4 seconds."),
        "prize": ("Prizes", "50 to 1,000 points: the more dots, the more they pay."),
    },
)
BRICKS = Entries(
    "brick",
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
    },
)
POWER_UPS = Entries(
    "power-up",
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
    },
)


def explain(problem: Problem) -> str:
    words = PROBLEMS.message(problem.code).fill(problem.details)
    for place, sentence in ("line", AT_LINE), ("key", AT_KEY):
        if place in problem.details:
            return sentence.fill(problem.details | {"cause": words})
    return words


def in_level(origin: str, words: str) -> str:
    """A level's name or hint. `origin` is its mode's `levels`, so a player's own stay as typed."""
    return Message(words, origin)()


def of_game(words: str) -> str:
    """What the game's folder says, as its own translations have it."""
    return in_level(GAMES_OWN, words)


def number(value: float, spec: str = ",") -> str:
    return in_use().numbers.write(value, spec)


def capitals(words: str) -> str:
    """Turkish keeps the dot on its capital i."""
    return (words.replace("i", "İ") if in_use().tag == "tr" else words).upper()


def listed(names: Iterable[str]) -> str:
    return _joined(LIST, names)


def sentences(*parts: str) -> str:
    return _joined(SENTENCES, parts)


def read_aloud(parts: Iterable[str]) -> str:
    """With a pause after each, for a screen reader."""
    return sentences(*[FULL_STOP(label=part.rstrip(".。।")) for part in parts if part])


def _joined(pair: Message, parts: Iterable[str]) -> str:
    joined, *others = [part for part in parts if part] or [""]
    for part in others:
        joined = pair(earlier=joined, next=part)
    return joined


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def stacked(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name
