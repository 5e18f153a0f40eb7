"""Bytecode for the page's interpreter, whichever Python runs the build."""

from pathlib import Path

from ..steps import run
from .cpython import native_python

SCRIPT = Path(__file__).with_name("compile_bytecode.py")


def compile_folder(folder: Path) -> None:
    """Put NAME.bytecode beside each NAME.py. pygbag would skip the usual suffix, .pyc."""
    files = sorted(str(path.relative_to(folder)) for path in folder.rglob("*.py"))
    # -B: marshal's output depends on whether the compiler's own imports came from a cache.
    run([native_python(), "-B", "-S", "-Xno_debug_ranges", SCRIPT, *files], folder=folder)
