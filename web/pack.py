"""Runs pygbag on the staged game."""

import gzip
import io
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from .markup import PAGE, escape
from .stage import stage
from .steps import run


class Packed(NamedTuple):
    template: str  # our page, with pygbag's fields filled in and ours still open
    archive: bytes  # the game, as a gzipped tar


def pack(files: dict[str, bytes], title: str, icon: Path) -> Packed:
    with tempfile.TemporaryDirectory(prefix="carom-") as scratch:
        app = Path(scratch, "carom")
        stage(files, app)
        # With a template and an icon of our own, pygbag needs no network.
        options = [
            f"--template={PAGE / 'index.tmpl'}",
            f"--icon={icon}",
            f"--title={escape(title)}",
        ]
        pygbag = [sys.executable, "-X", "utf8", "-m", "pygbag", "--build", "--no_opt"]
        run([*pygbag, *options, app], folder=Path(scratch))
        output = app / "build/web"
        return Packed(
            (output / "index.html").read_text(encoding="utf-8"),
            _reproducible(output / "carom.tar.gz"),
        )


def _reproducible(archive: Path) -> bytes:
    """pygbag writes files in the disk's order and stamps the time. Undo both."""
    ordered = io.BytesIO()
    with tarfile.open(archive) as source, tarfile.open(fileobj=ordered, mode="w") as target:
        for member in sorted(source, key=lambda member: member.name):
            target.addfile(member, source.extractfile(member))
    return gzip.compress(ordered.getvalue(), mtime=0)
