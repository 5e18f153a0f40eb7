"""Makes the kit: pygame-ce as source, and all that it is linked with as object code.

The build links the interpreter from the kit, and every output carries it, so that a player can
do the same with a changed pygame-ce. Section 6 of the LGPL asks for that.
"""

import io
import lzma
import shutil
import tarfile
from importlib.metadata import version
from pathlib import Path

from ..steps import step
from .compiler import compile_units
from .cpython import wasm_library
from .kit_layout import Kit
from .libraries import fixed_units
from .modules import STANDARD_LIBRARY
from .sources import CPYTHON, PYGAME, SDL, SDL_TTF, SIMDE, tree

PROJECT = Path(__file__).resolve().parents[2]
README = Path(__file__).with_name("kit_readme.txt")
RECIPE = sorted(
    [
        PROJECT / "LICENSE",
        *(PROJECT / f"web/{name}.py" for name in ("__init__", "cache", "errors", "steps")),
        *(path for path in README.parent.rglob("*") if path.suffix in (".py", ".c", ".h")),
    ]
)
PACKAGES = ("filelock", "platformdirs", "tqdm", "truststore", "wasmtime", "ziglang", "zopfli")
REQUIREMENTS = "".join(f"{name}=={version(name)}\n" for name in PACKAGES)
# The code of every module, and the scripts that build it. No manual, examples, tests or pictures.
PYGAME_FILES = (
    "README.rst docs/LGPL.txt meson* pyproject.toml setup.* subprojects/* src_c/**/* "
    "src_py/**/*.py src_py/**/meson.build buildconfig/*.py buildconfig/*.in"
)
SIMDE_HEADERS = "simde/*.h simde/x86/mmx.h simde/x86/sse.h simde/x86/sse2.h"
# For other systems, and for testing SDL. OpenGL's alone are most of SDL's headers by size.
UNUSED_SDL_HEADERS = ("SDL_config_*", "SDL_egl*", "SDL_opengl*", "SDL_test*", "*.cmake", "*.in")


def write_kit(kit: Kit) -> None:
    python = wasm_library()
    _copy(tree(PYGAME), PYGAME_FILES, kit.pygame)
    ignored = shutil.ignore_patterns(*UNUSED_SDL_HEADERS)
    shutil.copytree(tree(SDL) / "include", kit.headers, ignore=ignored)
    _copy(tree(SDL_TTF), "SDL_ttf.h", kit.headers)
    _copy(tree(SIMDE), SIMDE_HEADERS, kit.headers)
    _copy(tree(CPYTHON) / "Include", "*.h cpython/*.h", kit.headers)
    _copy(python, "pyconfig.h", kit.headers)
    library = tree(CPYTHON) / "Lib"
    _copy(library, " ".join(STANDARD_LIBRARY), kit.standard_library)
    shutil.copy(library / "importlib/_bootstrap.py", kit.standard_library / "_frozen_importlib.py")
    _copy(PROJECT, " ".join(str(path.relative_to(PROJECT)) for path in RECIPE), kit.root)
    shutil.copy(README, kit.root / "README.txt")
    (kit.root / "requirements.txt").write_text(REQUIREMENTS)
    shutil.copy(python / "libpython.a", kit.core)
    units = fixed_units(python)
    with step("Compiling SDL, FreeType and CPython's modules", len(units)) as advance:
        compile_units(units, kit.objects, advance)


def archive_kit(kit: Kit) -> bytes:
    """A .tar.xz, with nothing of this machine or this day in it."""
    files = [path for path in kit.root.rglob("*") if path.is_file()]
    tar = io.BytesIO()
    with tarfile.open(fileobj=tar, mode="w") as archive:
        for path in sorted(files, key=lambda path: (path.suffix, path)):  # like packs with like
            member = tarfile.TarInfo(f"relink-kit/{path.relative_to(kit.root).as_posix()}")
            member.size = path.stat().st_size
            archive.addfile(member, io.BytesIO(path.read_bytes()))
    # Neither text nor wasm is aligned, which pb=0 tells the coder.
    method = {"id": lzma.FILTER_LZMA2, "preset": 7 | lzma.PRESET_EXTREME, "pb": 0}
    return lzma.compress(tar.getvalue(), filters=[method])


def _copy(source: Path, patterns: str, target: Path) -> None:
    for pattern in patterns.split():
        for file in filter(Path.is_file, source.glob(pattern)):
            copy = target / file.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
