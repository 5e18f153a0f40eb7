"""The web build from start to end."""

import io
import shutil
import zipfile
from pathlib import Path

from filelock import FileLock

from . import runtime
from .assemble import Parts, single_file, site_files
from .cache import cache_root, fingerprint
from .errors import BuildError
from .icons import pictures
from .notices import notices
from .pack import pack
from .stage import convert_levels, game_files
from .steps import step

DEFAULT_TITLE = "Carom"
MAX_TITLE_LENGTH = 60


def build(
    output: Path,
    *,
    levels: Path | None = None,
    title: str | None = None,
    address: str = "",
    extra_files: dict[str, bytes] | None = None,
) -> Path:
    """Write web/, carom-itch.zip and carom.html into `output`. Return the first.

    `extra_files` join the game's files in the archive, or replace them.
    """
    site = output / "web"
    if site.exists() and any(site.iterdir()) and not any(site.glob("carom-*.tar.gz")):
        raise BuildError(f"{site} holds files that this build did not write; choose another --out")
    is_own_game = levels is not None or title is not None
    if title is None:
        title = levels.stem[:MAX_TITLE_LENGTH] if levels else DEFAULT_TITLE
    if not (title.strip() and title.isprintable() and len(title) <= MAX_TITLE_LENGTH):
        raise BuildError(f"a title is one line of 1 to {MAX_TITLE_LENGTH} printable characters")
    files = game_files() | (extra_files or {})
    if levels:
        files["game/levels/campaign.txt"] = convert_levels(levels)

    interpreter = runtime.interpreter()
    with step("Packing the game with pygbag"):
        art = pictures(title)
        parts = Parts(
            title=title,
            # By title alone, so that players keep their progress when the author edits a level.
            storage_prefix=f"carom-{fingerprint(title)}:" if is_own_game else "carom:",
            address=address and address.rstrip("/") + "/",
            packed=pack(files, title, art / "favicon.png"),
            runtime=interpreter,
            pictures=art,
            notices=notices(),
        )
        _write(output, site_files(parts), single_file(parts))
    return site


def _write(output: Path, site: dict[str, bytes], one_page: bytes) -> None:
    """Each output appears whole, by a rename."""
    with FileLock(cache_root() / "output.lock"):
        partial = output / ".carom-partial"
        shutil.rmtree(partial, ignore_errors=True)
        (partial / "web").mkdir(parents=True)
        for name, content in site.items():
            (partial / "web" / name).write_bytes(content)
        for name, content in {"carom-itch.zip": _zip(site), "carom.html": one_page}.items():
            (partial / name).write_bytes(content)
            (partial / name).replace(output / name)
        if (output / "web").exists():
            (output / "web").rename(partial / "old")
        (partial / "web").rename(output / "web")
        shutil.rmtree(partial)


def _zip(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)  # dated 1980, whenever it is built
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
