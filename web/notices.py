"""The licences of everything that a published game contains."""

from pathlib import Path

from .runtime.sources import SOURCES, tree
from .runtime.toolchain import ZIG
from .stage import FONT_FOLDER, PROJECT

INTRODUCTION = """\
This game is made with Carom, and contains the software and the font listed below.

pygame-ce is used under the GNU LGPL, version 2.1. Its source is unchanged, and each library's
is at the address under its name. The recipe that compiles and links them is the folder
web/runtime/ of Carom's source: with it, you can rebuild the game on a changed pygame-ce.

Portions of this software are copyright (c) 2024 The FreeType Project (www.freetype.org).
All rights reserved.
"""


def notices() -> str:
    libc = Path(str(ZIG.locate_file("ziglang/lib/libc")))
    licences = {
        "Carom": PROJECT / "LICENSE",
        **{f"{s.name} {s.version}\n{s.url}": tree(s) / s.licence_file for s in SOURCES},
        "wasi-libc": libc / "wasi/LICENSE-MIT",
        "musl": libc / "musl/COPYRIGHT",
        "Chakra Petch (a subset)": FONT_FOLDER / "LICENSE",
    }
    rule = "=" * 79
    return INTRODUCTION + "".join(
        f"\n{rule}\n{heading}\n{rule}\n\n{path.read_text(encoding='utf-8')}"
        for heading, path in licences.items()
    )
