"""Puts the packed game and the interpreter together, as a site and as a single file."""

import base64
import gzip
import hashlib
import json
from pathlib import Path
from typing import NamedTuple

from .cache import fingerprint
from .icons import GROUND, ICON_SIZES
from .markup import escape, fill, import_map, inline_json, read_page_file
from .pack import Packed

SERVICE_WORKER = "service-worker.js"
MANIFEST = "manifest.webmanifest"
NOTICES, KIT = "notices.txt", "relink-kit.tar.xz"
PREVIEW_ADVICE = (
    "An iPhone or iPad only previews a file like this one, and cannot run it. "
    "Ask for a link to the game, or open the file in a browser on a computer."
)


class Parts(NamedTuple):
    title: str
    storage_prefix: str
    address: str  # where the site will live, ending in a slash; "" if that is not known
    packed: Packed
    runtime: bytes
    pictures: Path
    notices: str
    kit: bytes  # for relinking the runtime


def site_files(parts: Parts) -> dict[str, bytes]:
    """Every file of the site, by name."""
    # A host may cache old files beside a new page, so these are named after their content.
    runtime = f"python-{fingerprint(parts.runtime)}.wasm.gz"
    game = f"carom-{fingerprint(parts.packed.archive)}.tar.gz"
    offline = {
        runtime: parts.runtime,
        game: parts.packed.archive,
        MANIFEST: _manifest(parts.title),
        **{name: (parts.pictures / name).read_bytes() for name in ICON_SIZES},
    }
    links = f"""<meta property="og:image" content="{escape(parts.address)}preview.png">
<link rel="icon" href="favicon.png">
<link rel="apple-touch-icon" href="icon-192.png">
<link rel="manifest" href="{MANIFEST}">
<link rel="license" href="{NOTICES}">"""
    page = _page(parts, runtime, game, SERVICE_WORKER, links=links, advice="", carried="")
    worker = read_page_file(SERVICE_WORKER)
    version = fingerprint(page, worker, *offline.values())
    # A host may recompress a picture, so only the archives are held to their content.
    sums = {name: _sums(file) if name in (runtime, game) else [] for name, file in offline.items()}
    build = {"storagePrefix": parts.storage_prefix, "version": version, "files": sums}
    return {
        **offline,
        "index.html": f"{page}<!-- version {version} -->\n".encode(),
        SERVICE_WORKER: fill(worker, build=json.dumps(build).replace('"', r"\"")).encode(),
        NOTICES: parts.notices.encode(),
        KIT: parts.kit,
        "preview.png": (parts.pictures / "preview.png").read_bytes(),
    }


def single_file(parts: Parts) -> bytes:
    icon = _data_url("image/png", (parts.pictures / "favicon.png").read_bytes())
    return _page(
        parts,
        _data_url("application/gzip", parts.runtime),
        _data_url("application/gzip", parts.packed.archive),
        service_worker="",
        links=f'<link rel="icon" href="{icon}">',
        advice=f"<p>{PREVIEW_ADVICE}</p>",
        # Last in the file, so that the game starts while the browser is still reading them.
        carried=f'<pre id="{NOTICES}" hidden>{escape(parts.notices)}</pre>\n'
        f'<script id="{KIT}" type="text/plain">{_data_url("application/x-xz", parts.kit)}</script>',
    ).encode()


def _page(parts: Parts, runtime_url: str, game_url: str, service_worker: str, **fields: str) -> str:
    config = {
        "title": parts.title,
        "storagePrefix": parts.storage_prefix,
        "serviceWorker": service_worker,
        "runtime": _download("The Python runtime", runtime_url, parts.runtime),
        "game": _download("The game's archive", game_url, parts.packed.archive),
    }
    return fill(
        parts.packed.template,
        config=inline_json(config),
        style=read_page_file("style.css"),
        support=read_page_file("support.js"),
        modules=import_map(),
        **fields,
    )


def _download(name: str, url: str, gzipped: bytes) -> dict[str, object]:
    inflated_size = int.from_bytes(gzipped[-4:], "little")  # the last field of the gzip format
    return {"name": name, "url": url, "size": inflated_size}


def _sums(gzipped: bytes) -> list[str]:
    """Some hosts have the browser inflate a gzip file and some do not."""
    return [hashlib.sha256(form).hexdigest() for form in (gzipped, gzip.decompress(gzipped))]


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _manifest(title: str) -> bytes:
    icons = [
        {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for name, size in ICON_SIZES.items()
        if size >= 192
    ]
    manifest = {
        "name": title,
        "short_name": title,
        "start_url": "./",
        "scope": "./",
        "display": "fullscreen",
        "background_color": GROUND,
        "theme_color": GROUND,
        "categories": ["games"],
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()
