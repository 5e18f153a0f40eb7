"""CPython's core, as a library for WebAssembly."""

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
# configure asks a build Python for its version. Our make target never runs it.
# It is not named "python": on a Mac, that is also the name of the folder Python/.
VERSION_PROBE = "version-probe"

CONFIGURE = (
    "sh",
    "../source/configure",
    "--host=wasm32-wasip1",
    "--build=none",  # nothing is compiled for this machine, so its kind does not matter
    f"--with-build-python=./{VERSION_PROBE}",
    "--with-pymalloc",
    "--disable-test-modules",
    "--disable-ipv6",
    "--without-doc-strings",
    "--without-mimalloc",
    "--with-pkg-config=no",
    f"CC={' '.join(WASM_CC)}",
    "OPT=-DNDEBUG -Os -g0 -Wno-date-time",
    "AR=zig ar",
    "RANLIB=zig ranlib",
    "ac_cv_sizeof_pthread_t=4",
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


def wasm_library() -> Path:
    """A folder with libpython.a, the interpreter's core, and the pyconfig.h that goes with it."""

    def build(entry: Path) -> None:
        with (
            step("Building CPython for WebAssembly", LINES_OF_OUTPUT) as advance,
            work_folder() as work,
        ):
            options = [f"ac_cv_{feature}=no" for feature in MISSING_FROM_WASI]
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
def work_folder() -> Iterator[Path]:
    """A folder beside `source`, to configure in. Relative paths keep this machine out of it."""
    with tempfile.TemporaryDirectory(prefix="carom-") as scratch:
        Path(scratch, "source").symlink_to(tree(CPYTHON))
        work = Path(scratch, "work")
        work.mkdir()
        (work / VERSION_PROBE).write_text("#!/bin/sh\necho 3.13\n")
        (work / VERSION_PROBE).chmod(0o755)
        yield work
