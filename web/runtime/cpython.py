"""CPython, built twice: as a library for WebAssembly, and natively to compile bytecode."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..cache import cached, fingerprint
from ..steps import step
from . import toolchain
from .sources import CPYTHON, tree
from .toolchain import JOBS, WASM_CC, ZIG, run_tool

KEY = fingerprint(Path(__file__), Path(toolchain.__file__), CPYTHON.sha256, ZIG.version)
LINES_OF_OUTPUT = 1000  # of configure and make together; only the progress bar depends on it

CONFIGURE = (
    "sh",
    "../source/configure",
    "--disable-test-modules",
    "--disable-ipv6",
    "--without-doc-strings",
    "--without-mimalloc",
    "--with-pkg-config=no",
    "AR=zig ar",
    "RANLIB=zig ranlib",
)
# Zig ships headers for these, so configure would believe that WASI has them.
MISSING_FROM_WASI = (
    "header_pthread_h",
    "header_sys_mman_h",
    "header_sys_timerfd_h",
    "header_libintl_h",
    "func_mmap",
    "func_dlopen",
    "func_timerfd_create",
    "func_setgroups",
)
# The core alone: modules.py picks the modules, and writes the tables of them.
CORE_OBJECTS = (
    "$(PARSER_OBJS) $(OBJECT_OBJS) $(PYTHON_OBJS) Modules/getbuildinfo.o Modules/gcmodule.o"
)
# A frame spends its time in these. Everything else is compiled for size.
HOT_OBJECTS = (
    "Python/ceval.o",
    "Python/frame.o",
    "Objects/call.o",
    "Objects/floatobject.o",
    "Objects/obmalloc.o",
    "Objects/tupleobject.o",
)


def native_python() -> Path:
    """A minimal interpreter of the page's version. The user's own Python may be any other."""

    def build(entry: Path) -> None:
        with step("Building CPython for this machine", LINES_OF_OUTPUT) as advance, _work() as work:
            run_tool(
                [*CONFIGURE, "CC=zig cc", "OPT=-DNDEBUG -O0 -g0 -fno-sanitize=all -Wno-date-time"],
                work,
                advance,
            )
            run_tool(["make", f"-j{JOBS}", "_bootstrap_python"], work, advance)
            (entry / "bin").mkdir()
            shutil.copy(work / "_bootstrap_python", entry / "bin/python")
            shutil.copytree(
                tree(CPYTHON) / "Lib",
                entry / "lib/python3.13",
                ignore=shutil.ignore_patterns("test", "idlelib", "ensurepip"),
            )
            (entry / "lib/python3.13/lib-dynload").mkdir()

    return cached("python-native", KEY, build) / "bin/python"


def wasm_library() -> Path:
    """A folder with libpython.a, the interpreter's core, and the pyconfig.h that goes with it."""

    def build(entry: Path) -> None:
        with step("Building CPython for WebAssembly", LINES_OF_OUTPUT) as advance, _work() as work:
            # configure asks a build Python for its version. Our make target never runs it.
            version_probe = work / "python"
            version_probe.write_text("#!/bin/sh\necho 3.13\n")
            version_probe.chmod(0o755)
            this_machine = run_tool(["sh", "../source/config.guess"], work).strip()
            options = [
                "--host=wasm32-wasip1",
                f"--build={this_machine}",
                "--with-build-python=./python",
                "--with-pymalloc",
                f"CC={' '.join(WASM_CC)}",
                "OPT=-DNDEBUG -Os -g0 -Wno-date-time",
                "ac_cv_sizeof_pthread_t=4",
                *(f"ac_cv_{feature}=no" for feature in MISSING_FROM_WASI),
            ]
            site = "../source/Tools/wasm/config.site-wasm32-wasi"
            run_tool([*CONFIGURE, *options], work, advance, CONFIG_SITE=site)
            with (work / "Makefile").open("a") as makefile:
                makefile.write(f"{' '.join(HOT_OBJECTS)}: OPT += -O2\n")
            make = ["make", f"-j{JOBS}", "libpython3.13.a", f"LIBRARY_OBJS={CORE_OBJECTS}"]
            run_tool([*make, "MODOBJS=", "MODULE_OBJS="], work, advance)
            shutil.copy(work / "libpython3.13.a", entry / "libpython.a")
            shutil.copy(work / "pyconfig.h", entry)

    return cached("python-wasm", KEY, build)


@contextmanager
def _work() -> Iterator[Path]:
    """An empty folder beside `source`. Relative paths keep this machine out of the binary."""
    with tempfile.TemporaryDirectory(prefix="carom-") as scratch:
        Path(scratch, "source").symlink_to(tree(CPYTHON))
        Path(scratch, "work").mkdir()
        yield Path(scratch, "work")
