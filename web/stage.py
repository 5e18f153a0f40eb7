"""A clean copy of the game, as the page will run it. Nothing else from the checkout gets in."""

import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

from .cache import cached, fingerprint
from .errors import BuildError
from .runtime import runtime
from .runtime.bytecode import compile_folder
from .steps import run

PROJECT = Path(__file__).resolve().parent.parent
GAME = f"{__package__.removesuffix('web')}game"  # "carom.game" once installed
DESKTOP_ONLY = (
    "game/__main__.py",
    "game/cli.py",
    "game/folder/__main__.py",
    "game/folder/disk.py",
    "game/host/desktop.py",
    "game/host/desktop_deck.py",
    "game/host/desktop_fonts.py",
    "game/host/desktop_runs.py",
    "game/host/desktop_typesetter.py",
    "game/host/folders.py",
    "game/locale/",
    "game/publish/__main__.py",
    "game/text/page.py",
    "game/ui/desktop_dialogs.py",
)
FONT_FOLDER = Path(str(distribution("fontpkg-chakra-petch").locate_file("fontpkg_chakra_petch")))
FONT = FONT_FOLDER / "files/ChakraPetch-Bold.ttf"
FONT_LETTERS = PROJECT / "game/view/font_letters.txt"  # all that the game draws with it


def game_files() -> dict[str, bytes]:
    """The game's own files, by their path in the archive."""
    patterns = (
        "main.py",
        "game/**/*.py",
        "game/view/*.txt",
        "game/audio/tunes/*.txt",
    )
    paths = [path for pattern in patterns for path in PROJECT.glob(pattern)]
    files = {path.relative_to(PROJECT).as_posix(): path for path in paths}
    return {
        name: path.read_bytes()
        for name, path in files.items()
        if not name.startswith(DESKTOP_ONLY) and not path.name.startswith(".")
    }


def run_game_module(module: str, *arguments: str | Path) -> None:
    command = [sys.executable, "-X", "utf8", "-m", module, *arguments]
    result = subprocess.run(command, cwd=PROJECT, capture_output=True)
    if result.returncode:
        raise BuildError(result.stderr.decode(errors="replace").strip().rpartition("\n")[2])
    sys.stderr.write(result.stderr.decode(errors="replace"))  # its warnings


def stage(files: dict[str, bytes], folder: Path) -> None:
    """Write `files` with the font, and turn their Python into bytecode."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    compile_folder(runtime().bytecode_compiler, folder)
    for name in files:
        if name.endswith(".py") and name != "main.py":  # pygbag insists on seeing that one
            (folder / name).unlink()
    subset = cached("font", fingerprint(FONT, FONT_LETTERS, Path(__file__)), _subset_font)
    shutil.copy(subset / "font.ttf", folder / "game")


def _subset_font(entry: Path) -> None:
    # The page's FreeType reads neither hints nor layout tables.
    options = [
        "--no-hinting",
        "--notdef-outline",
        "--drop-tables+=GPOS,GSUB,GDEF",
        f"--text-file={FONT_LETTERS}",
    ]
    run(
        [
            sys.executable,
            "-m",
            "fontTools.subset",
            FONT,
            *options,
            f"--output-file={entry}/font.ttf",
        ]
    )
