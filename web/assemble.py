"""Puts the packed game and the interpreter together, as a site and as a single file."""

import base64
import gzip
import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from .cache import fingerprint
from .catalogues import Languages
from .icons import GROUND, ICON_SIZES
from .markup import escape, fill, import_map, inline_json, read_page_file, with_words
from .pack import Packed

SERVICE_WORKER = "service-worker.js"
MANIFEST = "manifest.webmanifest"
NOTICES, KIT = "notices.txt", "relink-kit.tar.xz"
TOO_OLD_WORDS = ("too old", "needs")


class Parts(NamedTuple):
    title: str
    storage_prefix: str
    address: str  # where the site will live, ending in a slash; "" if that is not known
    packed: Packed
    runtime: bytes
    languages: Languages
    pictures: Path
    notices: str
    kit: bytes  # for relinking the runtime


class File(NamedTuple):
    """A host may cache old files beside a new page, so these are named after their content."""

    stem: str
    suffix: str
    content: bytes

    @property
    def name(self) -> str:
        return f"{self.stem}-{fingerprint(self.content)}{self.suffix}"


class Downloads(NamedTuple):
    """What the page's scripts fetch."""

    runtime: File
    game: File
    catalogues: dict[str, File]  # by language
    too_old: File  # in every language, and plain, for a browser that cannot inflate a catalogue


def site_files(parts: Parts) -> dict[str, bytes]:
    """Every file of the site, by name."""
    downloads = _downloads(parts)
    archives = downloads.runtime, downloads.game, *downloads.catalogues.values()
    offline = {
        **{file.name: file.content for file in archives},
        MANIFEST: _manifest(parts.title),
        **{name: (parts.pictures / name).read_bytes() for name in ICON_SIZES},
    }
    links = f"""<meta property="og:image" content="{escape(parts.address)}preview.png">
<link rel="icon" href="favicon.png">
<link rel="apple-touch-icon" href="icon-192.png">
<link rel="manifest" href="{MANIFEST}">
<link rel="license" href="{NOTICES}">"""
    page = _page(parts, lambda file: file.name, SERVICE_WORKER, links=links, advice="", carried="")
    worker = read_page_file(SERVICE_WORKER)
    version = fingerprint(page, worker, *offline.values())
    # A host may recompress a picture, so only the archives are held to their content.
    sums = {name: _sums(file) if name.endswith(".gz") else [] for name, file in offline.items()}
    build = {
        "storagePrefix": parts.storage_prefix,
        "version": version,
        "files": sums,
        "catalogues": {tag: file.name for tag, file in downloads.catalogues.items()},
    }
    return {
        **offline,
        downloads.too_old.name: downloads.too_old.content,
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
        lambda file: _data_url("application/octet-stream", file.content),
        service_worker="",
        links=f'<link rel="icon" href="{icon}">',
        advice=_preview_advice(parts.languages),
        # Last in the file, so that the game starts while the browser is still reading them.
        carried=f'<pre id="{NOTICES}" hidden>{escape(parts.notices)}</pre>\n'
        f'<script id="{KIT}" type="text/plain">{_data_url("application/x-xz", parts.kit)}</script>',
    ).encode()


def _downloads(parts: Parts) -> Downloads:
    languages = parts.languages
    too_old = {
        tag: {name: words[name] for name in TOO_OLD_WORDS} for tag, words in languages.words.items()
    }
    return Downloads(
        File("python", ".wasm.gz", parts.runtime),
        File("carom", ".tar.gz", parts.packed.archive),
        {tag: File(f"language-{tag}", ".json.gz", it) for tag, it in languages.catalogues.items()},
        File("too-old", ".json", json.dumps(too_old, ensure_ascii=False).encode()),
    )


def _page(parts: Parts, url_of: Callable[[File], str], service_worker: str, **fields: str) -> str:
    def download(file: File) -> dict[str, object]:
        inflated_size = int.from_bytes(file.content[-4:], "little")  # gzip's last field
        return {"name": file.name, "url": url_of(file), "size": inflated_size}

    downloads, english = _downloads(parts), parts.languages.words["en"]
    config = {
        "title": parts.title,
        "storagePrefix": parts.storage_prefix,
        "serviceWorker": service_worker,
        "runtime": download(downloads.runtime),
        "game": download(downloads.game),
        "languages": {
            "aliases": parts.languages.aliases,
            "rightToLeft": parts.languages.right_to_left,
            "english": english,
            "catalogues": {tag: download(file) for tag, file in downloads.catalogues.items()},
            "tooOld": url_of(downloads.too_old),
        },
    }
    return fill(
        with_words(parts.packed.template, english),
        config=inline_json(config),
        style=read_page_file("style.css"),
        support=read_page_file("support.js"),
        first_language=read_page_file("first-language.js"),
        modules=import_map(),
        **fields,
    )


def _preview_advice(languages: Languages) -> str:
    """In every language, because a preview runs no script that could choose one."""
    advice = {tag: escape(words["preview"]) for tag, words in languages.words.items()}
    english = advice.pop("en")
    others = "".join(
        f'<details lang="{tag}" dir="auto"><summary>{escape(languages.names[tag])}</summary>'
        f"<p>{words}</p></details>"
        for tag, words in advice.items()
    )
    return f'<p>{english}</p><div id="advice">{others}</div>'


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
