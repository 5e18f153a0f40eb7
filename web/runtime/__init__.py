"""The page's interpreter: CPython and pygame-ce, built from pinned sources into one wasm file."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import zopfli.gzip

from ..cache import cached, fingerprint
from ..steps import run, step
from . import cpython
from .link import link_interpreter
from .sources import SOURCES, tree

RECIPE = sorted(
    path for path in Path(__file__).parent.rglob("*") if path.suffix in (".py", ".c", ".h")
)


def interpreter() -> bytes:
    """The gzipped WebAssembly module. The first call on a machine takes minutes."""
    return (
        cached("runtime", fingerprint(cpython.KEY, *RECIPE), _build) / "python.wasm.gz"
    ).read_bytes()


def _build(entry: Path) -> None:
    run(["make", "--version"])  # if it is missing, say so before the long part
    for source in SOURCES:
        tree(source)
    with ThreadPoolExecutor() as pool:  # each spends a long time in configure, on one core
        for build in [pool.submit(cpython.native_python), pool.submit(cpython.wasm_library)]:
            build.result()
    module = link_interpreter()
    with step("Compressing"):
        (entry / "python.wasm.gz").write_bytes(zopfli.gzip.compress(module, numiterations=5))
