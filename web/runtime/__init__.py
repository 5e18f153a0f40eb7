"""The page's interpreter: CPython and pygame-ce, built from pinned sources into one wasm file."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import zopfli.gzip

from ..cache import cached, fingerprint
from ..steps import run, step
from .kit import README, RECIPE, REQUIREMENTS, archive_kit, write_kit
from .kit_layout import Kit
from .link import link_bytecode_compiler, link_interpreter
from .sources import SOURCES, tree


class Runtime(NamedTuple):
    interpreter: bytes  # gzipped wasm
    bytecode_compiler: bytes  # wasm
    kit: bytes  # a .tar.xz


def runtime() -> Runtime:
    """The first call on a machine takes minutes."""
    entry = cached("runtime", fingerprint(*RECIPE, README, REQUIREMENTS), _build)
    return Runtime(*((entry / name).read_bytes() for name in Runtime._fields))


def _build(entry: Path) -> None:
    run(["make", "--version"])  # if it is missing, say so before the long part
    for source in SOURCES:
        tree(source)
    with tempfile.TemporaryDirectory(prefix="carom-") as scratch, ThreadPoolExecutor() as pool:
        kit = Kit(Path(scratch))
        write_kit(kit)
        archive = pool.submit(archive_kit, kit)
        compiler = link_bytecode_compiler(kit)
        module = link_interpreter(kit, compiler)
        with step("Compressing"):
            gzipped = zopfli.gzip.compress(module, numiterations=5, blocksplittingmax=0)
            built = Runtime(gzipped, compiler, archive.result())
    for name, content in built._asdict().items():
        (entry / name).write_bytes(content)
