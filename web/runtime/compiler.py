"""Compiles C files to WebAssembly objects."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..steps import Advance
from .libraries import GLUE, Unit
from .toolchain import JOBS, WASI_EMULATIONS, WASM_CC, run_tool


def compile_units(
    units: Sequence[Unit], folder: Path, advance: Advance = lambda: None
) -> list[Path]:
    """Returns the objects, in the new `folder`. Their names sort in the order of `units`."""
    folder.mkdir()
    objects = [folder / f"{number:03}-{unit.file.stem}.o" for number, unit in enumerate(units)]
    with ThreadPoolExecutor(JOBS) as pool:
        for _ in pool.map(_compile, units, objects):
            advance()
    return objects


def _compile(unit: Unit, target: Path) -> None:
    flags = [
        "-msimd128",
        "-g0",
        "-DNDEBUG",
        *(f"-D_WASI_EMULATED_{name.upper().replace('-', '_')}" for name in WASI_EMULATIONS),
        f"-I{GLUE / 'include'}",
        f"-ffile-prefix-map={unit.file.parent}/=",  # keeps this machine's paths out of the binary
    ]
    run_tool([*WASM_CC, *flags, *unit.flags, "-c", unit.file, "-o", target], GLUE)
