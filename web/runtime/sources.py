"""The pinned third-party sources, and the routes by which they arrive."""

import hashlib
import shutil
import ssl
import sys
import tempfile
import urllib.request
from collections.abc import Callable, Sequence
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple

import truststore

from ..cache import cached
from ..errors import BuildError
from ..steps import run, step

# Debian 13 as it was released. Unlike a mirror, this keeps the pinned files for good.
DEBIAN_ARCHIVE = "https://snapshot.debian.org/archive/debian/20250810T000000Z/"
APT_HELPER = "/usr/lib/apt/apt-helper"
TIMEOUT_SECONDS = 60


class Source(NamedTuple):
    name: str
    version: str
    licence_file: str
    url: str
    sha256: str
    # Debian repacks some archives, so its copy has a sum of its own. PyPI has the others.
    # The name holds the version, and outlives the package's revisions.
    debian_file: str = ""
    debian_sha256: str = ""


CPYTHON = Source(
    "CPython",
    "3.13.5",
    "LICENSE",
    "https://www.python.org/ftp/python/3.13.5/Python-3.13.5.tar.xz",
    "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
    "pool/main/p/python3.13/python3.13_3.13.5.orig.tar.xz",
    "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
)
PYGAME = Source(
    "pygame-ce",
    "2.5.9",
    "docs/LGPL.txt",
    "https://github.com/pygame-community/pygame-ce/releases/download/2.5.9/pygame_ce-2.5.9.tar.gz",
    "3c5fc2def54d7efa57cdbfb8ab00db8f36625d3fc24240aa25798bdaab04b1d0",
)
SDL = Source(
    "SDL",
    "2.32.4",
    "LICENSE.txt",
    "https://github.com/libsdl-org/SDL/releases/download/release-2.32.4/SDL2-2.32.4.tar.gz",
    "f15b478253e1ff6dac62257ded225ff4e7d0c5230204ac3450f1144ee806f934",
    "pool/main/libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz",
    "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
)
SDL_TTF = Source(
    "SDL_ttf",
    "2.24.0",
    "LICENSE.txt",
    "https://github.com/libsdl-org/SDL_ttf/releases/download/release-2.24.0/SDL2_ttf-2.24.0.tar.gz",
    "0b2bf1e7b6568adbdbc9bb924643f79d9dedafe061fa1ed687d1d9ac4e453bfd",
    "pool/main/libs/libsdl2-ttf/libsdl2-ttf_2.24.0+dfsg.orig.tar.gz",
    "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
)
FREETYPE = Source(
    "FreeType",
    "2.13.3",
    "docs/FTL.TXT",
    "https://download.savannah.gnu.org/releases/freetype/freetype-2.13.3.tar.xz",
    "0550350666d427c74daeb85d5ac7bb353acba5f76956395995311a9c6f063289",
    "pool/main/f/freetype/freetype_2.13.3+dfsg.orig.tar.xz",
    "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
)
ZLIB = Source(
    "zlib",
    "1.3.1",
    "LICENSE",
    "https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz",
    "9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23",
    "pool/main/z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz",
    "60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb",
)
SIMDE = Source(
    "SIMDe",
    "0.8.2",
    "COPYING",
    "https://github.com/simd-everywhere/simde/archive/refs/tags/v0.8.2.tar.gz",
    "ed2a3268658f2f2a9b5367628a85ccd4cf9516460ed8604eed369653d49b25fb",
    "pool/main/s/simde/simde_0.8.2.orig.tar.xz",
    "f2bae058deef71f59420def3e754e09c0b2b73adede3f23908823fe98a7b2641",
)
SOURCES = (CPYTHON, PYGAME, SDL, SDL_TTF, FREETYPE, ZLIB, SIMDE)

# Downloads a source into an empty folder. Returns the archive and the sum that it must have.
Route = Callable[[Source, Path], tuple[Path, str]]


def tree(source: Source, routes: Sequence[Route] = ()) -> Path:
    """The source's verified, unpacked files, by the first route that delivers them."""

    def fetch(entry: Path) -> None:
        title = f"{source.name} {source.version}"
        failures = []
        with step(f"Fetching {title}"):
            for route in routes or routes_for(source):
                try:
                    return _unpack(source, route, entry / "tree")
                except (BuildError, OSError, HTTPException) as error:
                    failures.append(str(error))
            raise BuildError(f"cannot download {title}; is the network up? {'; '.join(failures)}")

    return cached(source.name, source.sha256[:12], fetch) / "tree"


def routes_for(source: Source) -> tuple[Route, ...]:
    if not source.debian_file:
        return from_pypi, from_upstream
    release = Path("/etc/os-release")
    on_debian = release.exists() and "ID=debian" in release.read_text().splitlines()
    return (from_own_mirror, from_upstream) if on_debian else (from_upstream, from_debian)


def _unpack(source: Source, route: Route, target: Path) -> None:
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        archive, expected = route(source, Path(scratch))
        actual = hashlib.sha256(archive.read_bytes()).hexdigest()
        if actual != expected:
            raise BuildError(f"{archive.name} has SHA-256 {actual}, not {expected}")
        unpacked = Path(scratch, "unpacked")
        shutil.unpack_archive(archive, unpacked)
        next(unpacked.iterdir()).rename(target)


def from_upstream(source: Source, folder: Path) -> tuple[Path, str]:
    return _download(source.url, folder), source.sha256


def from_pypi(source: Source, folder: Path) -> tuple[Path, str]:
    requirement = f"{source.name}=={source.version}"
    run([sys.executable, "-m", "unearth", "--no-binary", requirement, "--download", folder])
    return next(folder.glob("*.tar.gz")), source.sha256


def from_debian(source: Source, folder: Path) -> tuple[Path, str]:
    return _download(DEBIAN_ARCHIVE + source.debian_file, folder), source.debian_sha256


def from_own_mirror(source: Source, folder: Path) -> tuple[Path, str]:
    """Through apt, which knows the machine's proxy."""
    archive = folder / source.debian_file.rpartition("/")[2]
    run([APT_HELPER, "download-file", _own_mirror() + source.debian_file, archive])
    return archive, source.debian_sha256


def _download(url: str, folder: Path) -> Path:
    archive = folder / url.rpartition("/")[2]
    # The system's certificates: python.org's Python for the Mac comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS, context=context) as response:
        archive.write_bytes(response.read())
    return archive


def _own_mirror() -> str:
    listing = ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]
    mirrors = [uri for uri in run([*listing, "Component: main"]).split() if "security" not in uri]
    # Debian's, and not a vendor's repository.
    return max(mirrors, key=lambda uri: uri.endswith("/debian/"), default=DEBIAN_ARCHIVE)
