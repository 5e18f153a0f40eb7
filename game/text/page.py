"""The words of the web page round the game. The build puts them into the page and catalogues."""

from .message import Names

PAGE = Names(
    "web page",
    {
        "loading": "Loading",
        "not loaded": "The game could not load",
        "stopped": "The game stopped with an error",
        "saves untouched": "Your saved progress is untouched.",
        "copy error": "Copy error",
        "copied": "Copied",
        "select": "Select this text and copy it.",
        "close": "Close",
        "retry": "Retry",
        "no scripts": "This game needs JavaScript",
        "preview": (
            "An iPhone or iPad only previews a file like this one, and cannot run it."
            " Ask for a link to the game, or open the file in a browser on a computer."
        ),
        "too old": "This browser is too old",
        "needs": (
            "The game needs Safari or iOS 16.5, Chrome or Edge 108, Firefox 113, or anything newer,"
            " with WebAssembly turned on."
        ),
        "damaged": "The file {file} was cut short or damaged on the way.",
        "stalled": "The file {file} stalled: nothing arrived for {seconds} s.",
        "missing": "The file {file} is missing (HTTP {status}).",
        "busy": (
            "The file {file} is unavailable: the server is busy or down (HTTP {status})."
            " Try again later."
        ),
        "refused": "The file {file} was refused by the server (HTTP {status}).",
        "unreachable": "The file {file} could not be reached. Check the connection.",
        "licences": "Licences",
        "relink kit": "Relink kit",
        "no licences": (
            "This game uses pygame-ce, under the GNU LGPL 2.1. The licences are in {file}, which"
            " could not be loaded."
        ),
    },
)
