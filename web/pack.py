"""Runs pygbag on the staged game."""

import gzip
import io
import sys
import tarfile
import tempfile
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from .markup import PAGE
from .stage import stage
from .steps import run


class Packed(NamedTuple):
    template: str  # our page, with pygbag's fields filled in and ours still open
    archive: bytes  # the game, as a gzipped tar


@lru_cache(1)  # `serve` builds again and again
def pack(files: tuple[tuple[str, bytes], ...]) -> Packed:
    """Each file comes with its path."""
    with tempfile.TemporaryDirectory(prefix="carom-") as scratch:
        app = Path(scratch, "carom")
        stage(dict(files), app)
        # With a template and an icon, pygbag needs no network. Each game draws its real icon.
        (icon := Path(scratch, "icon.png")).touch()
        options = [f"--template={PAGE / 'index.tmpl'}", f"--icon={icon}"]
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
