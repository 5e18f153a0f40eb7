"""The pinned third-party sources, and the routes by which they arrive."""

import hashlib
import shutil
import sys
import tempfile
import urllib.request
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from ..cache import cache_root, cached
from ..errors import BuildError
from ..steps import run, step

DEBIAN_RELEASE = "trixie"
DEBIAN_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
TIMEOUT_SECONDS = 60


class Source(NamedTuple):
    name: str
    version: str
    licence_file: str
    url: str
    sha256: str
    # Debian repacks some archives, so its copy has a sum of its own. PyPI has the others.
    debian_name: str = ""
    debian_sha256: str = ""


CPYTHON = Source(
    "CPython",
    "3.13.5",
    "LICENSE",
    "https://www.python.org/ftp/python/3.13.5/Python-3.13.5.tar.xz",
    "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
    "python3.13",
    "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
)
PYGAME = Source(
    "pygame-ce",
    "2.5.9",
    "docs/LGPL.txt",
    "https://github.com/pygame-community/pygame-ce/releases/tag/2.5.9",
    "3c5fc2def54d7efa57cdbfb8ab00db8f36625d3fc24240aa25798bdaab04b1d0",
)
SDL = Source(
    "SDL",
    "2.32.4",
    "LICENSE.txt",
    "https://github.com/libsdl-org/SDL/releases/download/release-2.32.4/SDL2-2.32.4.tar.gz",
    "f15b478253e1ff6dac62257ded225ff4e7d0c5230204ac3450f1144ee806f934",
    "libsdl2",
    "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
)
SDL_TTF = Source(
    "SDL_ttf",
    "2.24.0",
    "LICENSE.txt",
    "https://github.com/libsdl-org/SDL_ttf/releases/download/release-2.24.0/SDL2_ttf-2.24.0.tar.gz",
    "0b2bf1e7b6568adbdbc9bb924643f79d9dedafe061fa1ed687d1d9ac4e453bfd",
    "libsdl2-ttf",
    "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
)
FREETYPE = Source(
    "FreeType",
    "2.13.3",
    "docs/FTL.TXT",
    "https://download.savannah.gnu.org/releases/freetype/freetype-2.13.3.tar.xz",
    "0550350666d427c74daeb85d5ac7bb353acba5f76956395995311a9c6f063289",
    "freetype",
    "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
)
ZLIB = Source(
    "zlib",
    "1.3.1",
    "LICENSE",
    "https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz",
    "9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23",
    "zlib",
    "60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb",
)
SIMDE = Source(
    "SIMDe",
    "0.8.2",
    "COPYING",
    "https://github.com/simd-everywhere/simde/archive/refs/tags/v0.8.2.tar.gz",
    "ed2a3268658f2f2a9b5367628a85ccd4cf9516460ed8604eed369653d49b25fb",
    "simde",
    "f2bae058deef71f59420def3e754e09c0b2b73adede3f23908823fe98a7b2641",
)
SOURCES = (CPYTHON, PYGAME, SDL, SDL_TTF, FREETYPE, ZLIB, SIMDE)

# Downloads a source into an empty folder. Returns the archive and the sum that it must have.
Route = Callable[[Source, Path], tuple[Path, str]]


def tree(source: Source, route: Route | None = None) -> Path:
    """The source's verified, unpacked files."""

    def fetch(entry: Path) -> None:
        title = f"{source.name} {source.version}"
        with step(f"Fetching {title}"), tempfile.TemporaryDirectory(dir=entry) as scratch:
            try:
                archive, expected = (route or _best_route(source))(source, Path(scratch))
            except (BuildError, OSError, HTTPException) as error:
                raise BuildError(f"cannot download {title}; is the network up? {error}") from error
            actual = hashlib.sha256(archive.read_bytes()).hexdigest()
            if actual != expected:
                raise BuildError(f"{archive.name} has SHA-256 {actual}, not {expected}")
            unpacked = Path(scratch, "unpacked")
            shutil.unpack_archive(archive, unpacked)
            next(unpacked.iterdir()).rename(entry / "tree")

    return cached(source.name, source.sha256[:12], fetch) / "tree"


def _best_route(source: Source) -> Route:
    if not source.debian_name:
        return from_pypi
    release = Path("/etc/os-release")
    on_debian = release.exists() and "ID=debian" in release.read_text().splitlines()
    return from_debian if on_debian else from_upstream


def from_upstream(source: Source, folder: Path) -> tuple[Path, str]:
    archive = folder / source.url.rpartition("/")[2]
    with urllib.request.urlopen(source.url, timeout=TIMEOUT_SECONDS) as response:
        archive.write_bytes(response.read())
    return archive, source.sha256


def from_pypi(source: Source, folder: Path) -> tuple[Path, str]:
    requirement = f"{source.name}=={source.version}"
    run([sys.executable, "-m", "unearth", "--no-binary", requirement, "--download", folder])
    return next(folder.glob("*.tar.gz")), source.sha256


def from_debian(source: Source, folder: Path) -> tuple[Path, str]:
    """Ask the machine's own mirror, through a private list that leaves the system's alone."""
    state = cache_root() / "apt"
    (state / "lists/partial").mkdir(parents=True, exist_ok=True)
    source_list = folder / "sources.list"
    source_list.write_text(
        f"deb-src [signed-by={DEBIAN_KEYRING}] {_debian_mirror()} {DEBIAN_RELEASE} main\n"
    )
    apt = [
        "apt-get",
        f"-oDir::Etc::sourcelist={source_list}",
        "-oDir::Etc::sourceparts=-",
        f"-oDir::State::lists={state / 'lists'}",
        f"-oDir::Cache={state}",
    ]
    with FileLock(state / "lock"):
        run([*apt, "update", "--error-on=any"])
        run([*apt, "source", "--download-only", source.debian_name], folder=folder)
    return next(folder.glob("*.orig.tar.?z")), source.debian_sha256


def _debian_mirror() -> str:
    listing = ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]
    mirrors = [uri for uri in run([*listing, "Component: main"]).split() if "security" not in uri]
    if not mirrors:
        raise BuildError("apt has no Debian mirror")
    return max(mirrors, key=lambda uri: uri.endswith("/debian/"))  # not a vendor's repository
