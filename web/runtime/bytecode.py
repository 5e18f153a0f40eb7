"""Bytecode for the page's interpreter, made by that same CPython, under wasmtime."""

import json
import tempfile
from pathlib import Path

import wasmtime

from ..cache import cache_root
from ..errors import BuildError

SCRIPT = Path(__file__).with_name("compile_bytecode.py")


def compile_folder(compiler: bytes, folder: Path) -> None:
    """Put NAME.bytecode beside each NAME.py. pygbag would skip the usual suffix, .pyc."""
    names = sorted(path.relative_to(folder).with_suffix("") for path in folder.rglob("*.py"))
    with tempfile.TemporaryDirectory(prefix="carom-") as scratch:
        errors = Path(scratch, "errors")
        system = wasmtime.WasiConfig()
        system.argv = ["compiler", SCRIPT.read_text(encoding="utf-8"), *map(str, names)]
        system.preopen_dir(str(folder), "/")
        system.stderr_file = str(errors)
        try:
            _run(compiler, system, _engine(Path(scratch)))
        except (wasmtime.Trap, wasmtime.WasmtimeError) as trap:
            cause = errors.read_text("utf-8", "replace").strip() or str(trap).strip()
            raise BuildError(f"cannot compile {cause.splitlines()[-1].strip()}") from trap


def _engine(scratch: Path) -> wasmtime.Engine:
    """It keeps the machine code that it makes, which takes seconds."""
    settings = scratch / "cache.toml"
    directory = json.dumps(str(cache_root() / "wasmtime"), ensure_ascii=False)
    settings.write_text(f"[cache]\ndirectory = {directory}\n", encoding="utf-8")
    config = wasmtime.Config()
    config.cache = str(settings)
    return wasmtime.Engine(config)


def _run(command: bytes, system: wasmtime.WasiConfig, engine: wasmtime.Engine) -> None:
    linker = wasmtime.Linker(engine)
    linker.define_wasi()
    with wasmtime.Store(engine) as store:
        store.set_wasi(system)
        start = linker.instantiate(store, wasmtime.Module(engine, command)).exports(store)["_start"]
        assert isinstance(start, wasmtime.Func)
        start(store)
