"""Links the two WebAssembly modules, from nothing but the kit."""

import tempfile
from pathlib import Path

from ..steps import step
from .compiler import compile_units
from .kit_layout import Kit
from .libraries import GLUE, program_units, pygame_units
from .modules import write_tables
from .toolchain import WASI_EMULATIONS, WASM_CC, run_tool

STACK_BYTES = 2 * 1024 * 1024


def link_bytecode_compiler(kit: Kit) -> bytes:
    """A WASI command, for bytecode.py to run."""
    with step("Linking the bytecode compiler"), tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        main = compile_units(program_units(kit, GLUE, "bytecode_compiler.c"), work / "main")
        return _link([*main, *_fixed_objects(kit), kit.core], "command", work)


def link_interpreter(kit: Kit, bytecode_compiler: bytes) -> bytes:
    """The module that the page runs."""
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        units = list(pygame_units(kit))
        with step("Compiling pygame-ce", len(units)) as advance:
            pygame = compile_units(units, work / "pygame", advance)
        with step("Linking the interpreter"):
            write_tables(kit, bytecode_compiler, work)
            glue = program_units(kit, GLUE, "main.c page_module.c")
            main = compile_units([*glue, *program_units(kit, work, "tables.c")], work / "main")
            return _link([*main, *_fixed_objects(kit), *pygame, kit.core], "reactor", work)


def _fixed_objects(kit: Kit) -> list[Path]:
    return sorted(kit.objects.glob("*.o"))


def _link(inputs: list[Path], model: str, work: Path) -> bytes:
    options = ["-Os", "-s", f"-mexec-model={model}", f"-Wl,-z,stack-size={STACK_BYTES}"]
    libraries = [f"-lwasi-emulated-{name}" for name in WASI_EMULATIONS]
    run_tool([*WASM_CC, *options, *inputs, *libraries, "-o", "module.wasm"], work)
    return (work / "module.wasm").read_bytes()
