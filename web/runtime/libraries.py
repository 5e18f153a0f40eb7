"""Every C file that is linked with CPython's core, and the flags that it needs."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .kit_layout import Kit
from .modules import C_MODULES, PYGAME_MODULES
from .sources import CPYTHON, FREETYPE, PYGAME, SDL, SDL_TTF, ZLIB, tree

GLUE = Path(__file__).with_name("c")
STRICT = ("-Wall", "-Wextra", "-Werror")
# Files that touch every pixel are compiled for speed, and the others for size.
PIXEL_LOOPS = {
    "SDL_blit_copy": ("-O2",),
    "SDL_fillrect": ("-O2", "-include", "plain_fill.h"),
    "framebuffer": ("-O2",),
    "simd_blitters": ("-O2", "-include", "plain_loops.h"),
    "simd_": ("-O2",),
}
# pygame builds each module as a library of its own, so in one binary these names would clash.
PYGAME_API_TABLES = (
    "_render base bufferproxy color display event font geometry joystick math mask pixelarray "
    "rect rwobject surface surflock window"
)
PYGAME_CPU_PROBES = (
    "pg_has_avx2 pg_HasSSE_NEON pg_avx2_at_runtime_but_uncompiled "
    "pg_sse2_at_runtime_but_uncompiled pg_neon_at_runtime_but_uncompiled"
)


class Unit(NamedTuple):
    file: Path
    flags: tuple[str, ...]


def fixed_units(python_config: Path) -> list[Unit]:
    """What the kit holds as object code. `python_config` is the folder with pyconfig.h."""
    python = (f"-I{python_config}", f"-I{tree(CPYTHON) / 'Include'}")
    sdl = (f"-I{tree(SDL) / 'include'}", "-include", "sdl_options.h")
    return [
        *_units(GLUE, "path_config.c", *python, *STRICT),
        *_units(GLUE, "framebuffer.c", *sdl, f"-isystem{tree(SDL) / 'src'}", *STRICT),
        *_python_modules(python),
        *_zlib(),
        *_sdl(sdl),
        *_fonts(sdl),
    ]


def program_units(kit: Kit, folder: Path, patterns: str) -> list[Unit]:
    """Our own C, which needs only CPython's headers."""
    return list(_units(folder, patterns, f"-I{kit.headers}", *STRICT))


def _units(folder: Path, patterns: str, *flags: str) -> Iterator[Unit]:
    for pattern in patterns.split():
        for file in sorted(folder.glob(pattern)):
            tuning = (extra for start, extra in PIXEL_LOOPS.items() if file.name.startswith(start))
            yield Unit(file, (*flags, *next(tuning, ("-Os",))))


def _python_modules(python: tuple[str, ...]) -> Iterator[Unit]:
    source = tree(CPYTHON)
    called_by_the_core = "faulthandler.c posixmodule.c signalmodule.c"
    yield from _units(
        source / "Modules",
        " ".join([*C_MODULES.values(), called_by_the_core]),
        *python,
        f"-I{source / 'Include/internal'}",
        f"-I{source / 'Modules/_hacl/include'}",
        f"-I{tree(ZLIB)}",
        "-DPy_BUILD_CORE_BUILTIN",
        "-fwrapv",
        "-Wno-int-conversion",  # WASI names its clocks by pointers
    )


def _zlib() -> Iterator[Unit]:
    files = "adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c"
    # Tables of checksums do not compress, and take microseconds to compute.
    yield from _units(tree(ZLIB), files, "-DDYNAMIC_CRC_TABLE")


def _sdl(sdl: tuple[str, ...]) -> Iterator[Unit]:
    files = (
        "*.c atomic/*.c cpuinfo/*.c events/*.c file/*.c libm/*.c stdlib/*.c thread/*.c "
        "thread/generic/*.c timer/*.c timer/unix/*.c video/*.c video/dummy/SDL_null[ev]*.c "
        "render/SDL_render.c joystick/*.c joystick/dummy/*.c loadso/dummy/*.c"
    )
    yield from _units(tree(SDL) / "src", files, *sdl)


def _fonts(sdl: tuple[str, ...]) -> Iterator[Unit]:
    freetype = (
        f"-I{tree(FREETYPE) / 'include'}",
        "-DFT_CONFIG_OPTIONS_H=<freetype_options.h>",
        "-DFT_CONFIG_MODULES_H=<freetype_modules.h>",
    )
    files = (
        "base/ftbase.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c base/ftinit.c base/ftmm.c "
        "base/ftstroke.c base/ftsystem.c sfnt/sfnt.c smooth/smooth.c truetype/truetype.c"
    )
    yield from _units(tree(FREETYPE) / "src", files, *freetype, "-DFT2_BUILD_LIBRARY")
    yield from _units(tree(SDL_TTF), "SDL_ttf.c", *freetype, *sdl)


def pygame_units(kit: Kit) -> Iterator[Unit]:
    source = kit.pygame / "src_c"
    major, minor, patch = PYGAME.version.split(".")
    common = (
        f"-I{kit.headers}",
        "-include",
        "sdl_options.h",
        f"-iquote{source}",
        f"-I{source / 'include'}",
        f"-DPG_MAJOR_VERSION={major}",
        f"-DPG_MINOR_VERSION={minor}",
        f"-DPG_PATCH_VERSION={patch}",
        '-DPG_VERSION_TAG=""',
    )
    clashing = [f"_PGSLOTS_{name}" for name in PYGAME_API_TABLES.split()]
    for module, files in PYGAME_MODULES.items():
        yield from _units(
            source,
            files,
            *common,
            *(("-include", "sse2_on_wasm.h") if "simd_" in files else ()),
            *(("-include", "quiet_size.h") if module == "base" else ()),
            # Vectorised, its bounds checks use v128.any_true, which iOS before 17.2 miscompiles.
            *(("-fno-slp-vectorize",) if module == "draw" else ()),
            f"-DPyInit_{module}=PyInit_pygame_{module}",
            *(f"-D{name}={module}_{name}" for name in clashing + PYGAME_CPU_PROBES.split()),
        )
