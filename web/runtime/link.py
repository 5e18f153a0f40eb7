"""Compiles the libraries and links them with CPython into one WebAssembly module."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..cache import cache_root
from ..steps import step
from .cpython import wasm_library
from .libraries import GLUE, Unit, all_units
from .modules import write_tables
from .toolchain import JOBS, WASI_EMULATIONS, WASM_CC, run_tool

STACK_BYTES = 2 * 1024 * 1024


def link_interpreter() -> bytes:
    python = wasm_library()
    with tempfile.TemporaryDirectory(prefix="carom-") as scratch:
        work = Path(scratch)
        units = all_units(python, write_tables(work))
        objects = [f"{number}-{unit.file.stem}.o" for number, unit in enumerate(units)]
        with (
            step("Compiling pygame-ce, SDL and FreeType", len(units)) as advance,
            ThreadPoolExecutor(JOBS) as pool,
        ):
            for _ in pool.map(lambda unit, name: _compile(unit, work / name), units, objects):
                advance()
        with step("Linking"):
            command = [
                *WASM_CC,
                "-Os",
                "-s",
                "-mexec-model=reactor",
                f"-Wl,-z,stack-size={STACK_BYTES}",
                *objects,
                str(python / "libpython.a"),
                *(f"-lwasi-emulated-{name}" for name in WASI_EMULATIONS),
            ]
            run_tool([*command, "-o", "python.wasm"], work)
        return (work / "python.wasm").read_bytes()


def _compile(unit: Unit, target: Path) -> None:
    flags = [
        "-msimd128",
        "-g0",
        "-DNDEBUG",
        *(f"-D_WASI_EMULATED_{name.upper().replace('-', '_')}" for name in WASI_EMULATIONS),
        f"-I{GLUE / 'include'}",
        f"-ffile-prefix-map={cache_root()}=.",  # keeps this machine's paths out of the binary
    ]
    run_tool([*WASM_CC, *flags, *unit.flags, "-c", unit.file, "-o", target], GLUE)
