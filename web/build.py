"""The web build from start to end."""

import io
import re
import zipfile
from pathlib import Path

from filelock import FileLock

from .assemble import Parts, single_file, site_files
from .cache import cache_root, fingerprint
from .catalogues import languages
from .errors import BuildError
from .icons import pictures
from .notices import notices
from .pack import pack
from .runtime import runtime
from .stage import convert_levels, game_files
from .steps import step

DEFAULT_TITLE = "Carom"
MAX_TITLE_LENGTH = 60
# Persian, emoji, French and Japanese need these, which Python does not count as printable.
JOINERS_AND_SPACES = str.maketrans(dict.fromkeys("\u200c\u200d\u00a0\u3000", " "))
NAMED_BY_CONTENT = re.compile(
    r"(python|carom|too-old|language-[\w-]+)-[0-9a-f]{12}\.(wasm\.gz|tar\.gz|json\.gz|json)"
)
HOSTS_OWN = re.compile(r"CNAME|\..*")  # a folder may be made ready with these before a build
PARTIAL = ".carom-partial-file"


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
    names = [path.name for path in site.glob("*") if not HOSTS_OWN.fullmatch(path.name)]
    if names and not any(map(NAMED_BY_CONTENT.fullmatch, names)):
        raise BuildError(f"{site} holds files that this build did not write; choose another --out")
    is_own_game = levels is not None or title is not None
    if title is None:
        title = levels.stem[:MAX_TITLE_LENGTH] if levels else DEFAULT_TITLE
    letters = title.translate(JOINERS_AND_SPACES)
    if not (letters.strip() and letters.isprintable() and len(title) <= MAX_TITLE_LENGTH):
        raise BuildError(f"a title is one line of 1 to {MAX_TITLE_LENGTH} printable characters")
    if address and not re.fullmatch(r"https?://[^/?#]+[^?#]*", address, re.IGNORECASE):
        raise BuildError("--url is the site's whole address, from https:// on, without ? or #")
    files = game_files() | (extra_files or {})
    if levels:
        files["game/levels/campaign.txt"] = convert_levels(levels)

    built, spoken = runtime(), languages(with_campaign=levels is None)
    with step("Packing the game with pygbag"):
        art = pictures(title)
        parts = Parts(
            title=title,
            # By title alone, so that players keep their progress when the author edits a level.
            storage_prefix=f"carom-{fingerprint(title)}:" if is_own_game else "carom:",
            address=address and address.rstrip("/") + "/",
            packed=pack(files, title, art / "favicon.png"),
            runtime=built.interpreter,
            languages=spoken,
            pictures=art,
            notices=notices(),
            kit=built.kit,
        )
        _write(output, site_files(parts), single_file(parts))
    return site


def _write(output: Path, site: dict[str, bytes], one_page: bytes) -> None:
    """Other files in web/, such as a CNAME or a .git, are the author's and stay."""
    folder = output / "web"
    with FileLock(cache_root() / "output.lock"):
        folder.mkdir(parents=True, exist_ok=True)
        # The page comes after the files that it names, and the last page's files go after that.
        for name, content in site.items():
            _replace(folder / name, content)
        for path in folder.iterdir():
            if NAMED_BY_CONTENT.fullmatch(path.name) and path.name not in site:
                path.unlink()
        _replace(output / "carom-itch.zip", _zip(site))
        _replace(output / "carom.html", one_page)


def _replace(path: Path, content: bytes) -> None:
    """The file appears whole, by a rename."""
    path = path.resolve()  # a link stays a link
    partial = path.with_name(PARTIAL)
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _zip(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)  # dated 1980, whenever it is built
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
