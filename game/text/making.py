"""The words for making a pack, and a game of it."""

from .message import Message, Names

# The editor
TOOLS = Names("editor's tool", {"draw": "Draw", "line": "Line", "fill": "Fill", "shift": "Move"})
TOOL_HINTS = Names(
    "editor's tool",
    {
        "line": "Drag from one end of the line to the other.",
        "fill": "Tap an area to fill it.",
        "shift": "Drag a group of bricks. Drag an empty cell to move them all.",
    },
)
BOARD = Message("Board", "in the editor")
BOARD_KEYS = Message("Arrows move. Space uses the tool. Backspace erases.")
EMPTY_CELL = Message("Empty", "a cell")
DETAILS = Message("Details")
HINT = Message("Hint")
AUTHOR = Message("Author")
PAR = Message("Par time in seconds")
AUTOMATIC = Message("Automatic")
NOT_SET = Message("Not set")
WIDTH = Message("Width")

# Why a button is greyed
NEEDS_A_BRICK = Message("Draw a brick that can be broken first.")
NEEDS_A_LEVEL = Message("Add a level first.")
NOTHING_TO_UNDO = Message("There is nothing to undo.")
NOTHING_TO_REDO = Message("There is nothing to redo.")
NEEDS_THE_PAGE = Message("Only the web page does this. Here, save the folder and use carom-web.")
NO_MORE = Message("The limit is {most:,}.")
ALREADY_FIRST = Message("This world is the first already.")
ALREADY_LAST = Message("This world is the last already.")
ONLY_WORLD = Message("A pack needs one world at least.")

# Packs
NEW_PACK = Message("New pack")
NEW_WORLD = Message("New world")
ADD_LEVEL = Message("Add level")
FROM_MY_LEVELS = Message("From My Levels")
WORLD_NUMBER = Message("World {number}")
LEVEL_COUNT = Message("{count:,} level[s]")
COPY = Message("Copy", "verb")
EDIT_A_COPY = Message("Edit a copy")
MOVE = Message("Move", "a level to another place in its pack")
TAP_ITS_PLACE = Message("Choose the place that this level should take.")
EARLIER = Message("Earlier", "moves a world")
LATER = Message("Later", "moves a world")
DELETE_WITH_LEVELS = Message("Delete “{name}” and its levels for good?")
COLOURS = Message("Colours")
AS_LEVELS = Message("Each level's own")
AS_COLOURS = Message("As the colours")
GRID = Message("Grid", "scenery")
STORY_CARD = Message("Story card")

# Games
TITLE = Message("Title", "of a game")
NEEDS_A_TITLE = Message("Choose a title that no other game has.")
TAGLINE = Message("Tagline")
ENDING = Message("Ending", "the words at the end of a game")
LIVES = Message("Lives", "a setting of a game")
SPEED = Message("Speed", "a setting of a game")
SAVE_FOLDER = Message("Save folder")
EXPORT_GAME = Message("Export as game")
EXPORTING = Message("Making your game…")
CANNOT_EXPORT = Message("Cannot export")
READY = Message(
    "Upload the zip to itch.io. Keep the title in updates, and players keep their stars."
)
ITCH_ZIP = Message("Zip for itch.io")
SINGLE_FILE = Message("Single file")
COVER = Message("Cover picture")
