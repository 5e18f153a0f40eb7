"""Zig as a C compiler for WebAssembly: one PyPI package, on every system."""

import os
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path

from ..cache import cache_root
from ..steps import Advance, run

ZIG = distribution("ziglang")
JOBS = os.cpu_count() or 1
WASM_CC = ("zig", "cc", "-target", "wasm32-wasi", "-mcpu=generic")
WASI_EMULATIONS = ("signal", "getpid", "process-clocks")


def run_tool(
    command: Sequence[str | Path], folder: Path, on_line: Advance = lambda: None, **variables: str
) -> str:
    """Run `command` with zig on its path, and with nothing that would vary its output."""
    environment = {
        "PATH": f"{ZIG.locate_file('ziglang')}{os.pathsep}{os.environ['PATH']}",
        "ZIG_GLOBAL_CACHE_DIR": str(cache_root() / "zig"),
        "ZIG_LOCAL_CACHE_DIR": str(cache_root() / "zig"),
        "SOURCE_DATE_EPOCH": "0",  # fixes __DATE__ and __TIME__
        **dict.fromkeys(("CFLAGS", "CPPFLAGS", "LDFLAGS", "LIBS", "MAKEFLAGS"), ""),
        **variables,
    }
    return run(command, folder=folder, environment=environment, on_line=on_line)
