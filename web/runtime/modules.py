"""Which modules the page can import, and the C tables that tell CPython so."""

import shutil
from pathlib import Path

from .bytecode import compile_folder
from .kit_layout import Kit

OUR_MODULES = Path(__file__).with_name("python")

# Module name: its files under CPython's Modules/.
C_MODULES = {
    "_abc": "_abc.c",
    "_codecs": "_codecsmodule.c",
    "_collections": "_collectionsmodule.c",
    "_functools": "_functoolsmodule.c",
    "_io": "_io/*.c",
    "_json": "_json.c",
    "_operator": "_operator.c",
    "_sha2": "sha2module.c _hacl/Hacl_Hash_SHA2.c",
    "_struct": "_struct.c",
    "_thread": "_threadmodule.c",
    "_typing": "_typingmodule.c",
    "_weakref": "_weakref.c",
    "array": "arraymodule.c",
    "atexit": "atexitmodule.c",
    "binascii": "binascii.c",
    "itertools": "itertoolsmodule.c",
    "math": "mathmodule.c",
    "time": "timemodule.c",
    "zlib": "zlibmodule.c",
}
# Module name: its files under pygame's src_c/.
PYGAME_MODULES = {
    "base": "base.c",
    "bufferproxy": "bufferproxy.c",
    "color": "color.c",
    "constants": "constants.c",
    "display": "display.c",
    "draw": "draw.c",
    "event": "event.c",
    "font": "font.c",
    "image": "image.c",
    "joystick": "joystick.c",
    "rect": "rect.c pgcompat_rect.c",
    "rwobject": "rwobject.c",
    "surface": "surface.c alphablit.c surface_fill.c simd_blitters_*.c simd_surface_fill_*.c",
    "surflock": "surflock.c",
    "time": "time.c",
    "transform": "transform.c rotozoom.c scale2x.c simd_transform_*.c",
    "window": "window.c",
}
# Module name: its init function, in CPython's core or in c/.
CORE_MODULES = {
    "_imp": "PyInit__imp",
    "_page": "PyInit__page",
    "_warnings": "_PyWarnings_Init",
    "gc": "PyInit_gc",
    "marshal": "PyMarshal_Init",
}
# Files under CPython's Lib/, unchanged.
STANDARD_LIBRARY = (
    "__future__.py",
    "_collections_abc.py",
    "abc.py",
    "codecs.py",
    "collections/__init__.py",
    "copyreg.py",
    "encodings/__init__.py",
    "encodings/aliases.py",
    "encodings/ascii.py",
    "encodings/latin_1.py",
    "encodings/utf_8.py",
    "encodings/utf_8_sig.py",
    "functools.py",
    "io.py",
    "keyword.py",
    "operator.py",
    "reprlib.py",
    "struct.py",
    "tomllib/__init__.py",
    "tomllib/_parser.py",
    "types.py",
)


def write_tables(kit: Kit, compiler: bytes, folder: Path) -> None:
    """Write tables.c, which replaces CPython's config.c and frozen.c."""
    frozen = _frozen_table(kit, compiler, folder / "frozen")
    (folder / "tables.c").write_text(f"#include <Python.h>\n{_built_in_table()}\n{frozen}")


def _built_in_table() -> str:
    functions = {
        **CORE_MODULES,
        **{name: f"PyInit_{name}" for name in C_MODULES},
        **{f"pygame.{name}": f"PyInit_pygame_{name}" for name in PYGAME_MODULES},
    }
    declarations = "".join(f"PyObject *{function}(void);\n" for function in functions.values())
    rows = "".join(f'{{"{name}", {function}}},\n' for name, function in functions.items())
    return f"""{declarations}
struct _inittab _PyImport_Inittab[] = {{{rows} {{"builtins", NULL}}, {{"sys", NULL}}, {{0}}}};
"""


def _frozen_table(kit: Kit, compiler: bytes, folder: Path) -> str:
    shutil.copytree(OUR_MODULES, folder)
    shutil.copytree(kit.standard_library, folder, dirs_exist_ok=True)
    shutil.copy(kit.pygame / "src_py/colordict.py", folder / "pygame")
    compile_folder(compiler, folder)

    rows = ""
    for path in sorted(folder.rglob("*.bytecode")):
        name = ".".join(path.relative_to(folder).with_suffix("").parts).removesuffix(".__init__")
        code = path.read_bytes()
        array = f"(const unsigned char[]){{{','.join(map(str, code))}}}"
        rows += f'{{"{name}", {array}, {len(code)}, {int(path.stem == "__init__")}}},\n'
    return f"""
static const struct _frozen frozen[] = {{{rows} {{0}}}}, none[] = {{{{0}}}};
const struct _frozen *_PyImport_FrozenBootstrap = frozen, *PyImport_FrozenModules = NULL;
const struct _frozen *_PyImport_FrozenStdlib = none, *_PyImport_FrozenTest = none;
const struct {{ const char *name, *original; }} aliases[1], *_PyImport_FrozenAliases = aliases;
"""
