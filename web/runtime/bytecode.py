"""Bytecode for the page's interpreter, whichever Python runs the build."""

from pathlib import Path

from ..steps import run
from .cpython import native_python

SCRIPT = Path(__file__).with_name("compile_bytecode.py")


def compile_folder(folder: Path) -> None:
    """Put NAME.bytecode beside each NAME.py. pygbag would skip the usual suffix, .pyc."""
    run([native_python(), "-X", "no_debug_ranges", "-X", "utf8", SCRIPT, folder])
