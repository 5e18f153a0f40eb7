"""The licences of everything that a published game contains."""

import re
import textwrap
from pathlib import Path

from .runtime.sources import CPYTHON, FREETYPE, PYGAME, SDL, SOURCES, tree
from .runtime.toolchain import ZIG
from .stage import FONT_FOLDER, PROJECT

INTRODUCTION = """\
This game uses the library pygame-ce, copyright (C) Pete Shinners and its other authors. The
library and its use are covered by the GNU Lesser General Public License, version 2.1, whose
text is below.

You may change the game for your own use, and reverse engineer it to debug that. To link it with
a changed pygame-ce, take relink-kit.tar.xz, which comes with it: "Relink kit" saves a copy.

Portions of this software are copyright (c) 2024 The FreeType Project (www.freetype.org).
All rights reserved.
"""
RULE = "=" * 79  # page/notices.js splits at it

# The sections of CPython's Doc/license.rst whose code is in its core.
CPYTHON_SECTIONS = ("SipHash24", "strtod and dtoa", "cfuhash", "Global Unbounded Sequences (GUS)")
# Files whose opening comment has terms that their project's licence does not repeat.
OWN_TERMS = {
    "Unicode strings": (CPYTHON, "Objects/unicodeobject.c"),
    "getopt": (CPYTHON, "Python/getopt.c"),
    "HACL*": (CPYTHON, "Modules/_hacl/Hacl_Hash_SHA2.c"),
    "fdlibm": (SDL, "src/libm/s_atan.c"),
    "Hashing": (FREETYPE, "src/base/fthash.c"),
}
TOMLLIB = "Copyright (c) 2021 Taneli Hukkinen. Under the MIT License, whose terms are above."
ZIG_LICENCES = {
    "wasi-libc": ("lib/libc/wasi/LICENSE", "lib/libc/wasi/LICENSE-MIT"),
    "cloudlibc, in wasi-libc": ("lib/libc/wasi/libc-bottom-half/cloudlibc/LICENSE",),
    "musl, in wasi-libc": ("lib/libc/wasi/libc-top-half/musl/COPYRIGHT",),
    "Zig's compiler runtime": ("LICENSE",),
}


def notices() -> str:
    zig = Path(str(ZIG.locate_file("ziglang")))
    licences = {
        "Carom": _read(PROJECT / "LICENSE"),
        **{
            f"{source.name} {source.version}": (
                f"{source.url}\n\n{_read(tree(source) / source.licence_file)}"
            )
            for source in sorted(SOURCES, key=lambda source: source != PYGAME)
        },
        **{f"{title}, in CPython": _cpython_section(title) for title in CPYTHON_SECTIONS},
        **{
            f"{title}, in {source.name}": _copyright_comment(tree(source) / file)
            for title, (source, file) in OWN_TERMS.items()
        },
        "tomllib, in CPython": TOMLLIB,
        **{
            title: "\n\n".join(_read(zig / file) for file in files)
            for title, files in ZIG_LICENCES.items()
        },
        "Chakra Petch (a subset)": _read(FONT_FOLDER / "LICENSE"),
    }
    return INTRODUCTION + "".join(
        f"\n{RULE}\n{heading}\n{RULE}\n\n{text}\n" for heading, text in licences.items()
    )


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8").replace("\f", "").strip("\n")


def _cpython_section(title: str) -> str:
    _, *parts = re.split(r"^(.+)\n-{4,}$", _read(tree(CPYTHON) / "Doc/license.rst"), flags=re.M)
    return _without_stars(parts[parts.index(title) + 1].partition("::\n")[2])


def _copyright_comment(path: Path) -> str:
    comments = re.findall(r"/\*.*?\*/", _read(path), re.DOTALL)
    return _without_stars(next(comment for comment in comments if "Copyright" in comment))


def _without_stars(comment: str) -> str:
    return textwrap.dedent(re.sub(r"^ */?\*[-*/]*", "", comment, flags=re.M)).strip()
