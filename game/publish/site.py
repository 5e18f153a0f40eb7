"""Puts the engine and a game's files together, as a site and as a single file."""

import json
from collections.abc import Callable, Generator
from hashlib import sha256
from typing import NamedTuple

from ..folder.description import Description, translation_file
from ..folder.folder import Files, is_words
from ..folder.naming import fingerprint
from ..text.catalogue import with_game
from ..view.theme import GROUND
from .art import ICON_SIZES, PREVIEW
from .engine import Archive, Engine
from .markup import data_url, escape, fill, inline_json

SERVICE_WORKER = "service-worker.js"
MANIFEST = "manifest.webmanifest"
NOTICES, KIT = "notices.txt", "relink-kit.tar.xz"
BACKGROUND = f"#{bytes(GROUND).hex()}"


class File(NamedTuple):
    """A host may cache old files beside a new page, so these are named after their content."""

    name: str
    archive: Archive

    @staticmethod
    def of(stem: str, suffix: str, archive: Archive) -> "File":
        return File(f"{stem}-{fingerprint(archive.gzipped)}{suffix}", archive)


class Downloads(NamedTuple):
    """What the page's scripts fetch."""

    runtime: File
    game: File
    folder: File  # its text files, which the game starts with
    media: dict[str, File]  # its other files, by name
    catalogues: dict[str, File]  # by language
    blank: File


def pack_downloads(
    engine: Engine, game: Description, files: Files
) -> Generator[None, None, Downloads]:
    def packed(stem: str, suffix: str, content: bytes) -> Generator[None, None, File]:
        return File.of(stem, f"{suffix}.gz", (yield from Archive.of(content)))

    media, catalogues = {}, {}
    for name in game.pictures + game.audio:
        media[name] = yield from packed("media", ".bin", files[name])
    for tag, compiled in engine.catalogues.items():
        words = with_game(compiled, files.get(translation_file(tag), b""))
        catalogues[tag] = yield from packed(f"language-{tag}", ".json", words)
    texts = {
        name: content.decode()
        for name, content in sorted(files.items())
        if name == translation_file("en") or not (name in media or is_words(name))
    }
    return Downloads(
        File.of("python", ".wasm.gz", engine.runtime),
        File.of("carom", ".tar.gz", engine.game),
        (yield from packed("folder", ".json", json.dumps(texts, ensure_ascii=False).encode())),
        media,
        catalogues,
        (yield from packed("blank", ".json", engine.blank)),
    )


class Site:
    def __init__(
        self, engine: Engine, game: Description, downloads: Downloads, pictures: Files, storage: str
    ) -> None:
        self.game, self.downloads, self.pictures = game, downloads, pictures
        self.blank, self.kit, self.storage_prefix = engine.parts, engine.kit, f"{storage}:"
        # In every language, and plain, for a browser that cannot inflate a catalogue.
        self.too_old = json.dumps(self.blank["too_old"], ensure_ascii=False).encode()

    def files(self, address: str) -> Generator[None, None, dict[str, bytes]]:
        """By name. `address` is where they will live, ending in a slash; "" if that is unknown."""
        runtime, game, folder, media, catalogues, blank = self.downloads
        offline = {MANIFEST: self._manifest()} | {name: self.pictures[name] for name in ICON_SIZES}
        # A host may recompress a picture, so only the archives are held to their content.
        sums: dict[str, list[str]] = {name: [] for name in offline}
        for name, archive in runtime, game, folder, *media.values(), *catalogues.values():
            offline[name] = archive.gzipped
            sums[name] = [sha256(form).hexdigest() for form in archive]  # a host may inflate it
            yield
        links = f"""<meta property="og:image" content="{escape(address)}{PREVIEW}">
<link rel="icon" href="favicon.png">
<link rel="apple-touch-icon" href="icon-192.png">
<link rel="manifest" href="{MANIFEST}">
<link rel="license" href="{NOTICES}">"""
        too_old = f"too-old-{fingerprint(self.too_old)}.json"
        config = self._config(lambda file: file.name, too_old, SERVICE_WORKER)
        page, worker = self._page(config, links=links, advice="", carried=""), self.blank["worker"]
        # The page names the archives, and so stands for their content.
        version = fingerprint(page.encode(), worker.encode(), *[offline[it] for it in ICON_SIZES])
        build = {
            "storagePrefix": self.storage_prefix,
            "version": version,
            "files": sums,
            "catalogues": {tag: file.name for tag, file in catalogues.items()},
        }
        return {
            **offline,
            blank.name: blank.archive.gzipped,
            too_old: self.too_old,
            "index.html": f"{page}<!-- version {version} -->\n".encode(),
            SERVICE_WORKER: fill(worker, build=json.dumps(build).replace('"', r"\"")).encode(),
            NOTICES: self.blank["notices"].encode(),
            KIT: self.kit,
            PREVIEW: self.pictures[PREVIEW],
        }

    def single_file(self) -> Generator[None, None, bytes]:
        def url_of(file: File) -> str:
            return data_url("application/octet-stream", file.archive.gzipped)

        config = self._config(url_of, data_url("application/octet-stream", self.too_old), "")
        yield
        notices, kit = escape(self.blank["notices"]), data_url("application/x-xz", self.kit)
        yield
        return self._page(
            config,
            links=f'<link rel="icon" href="{data_url("image/png", self.pictures["favicon.png"])}">',
            advice=self.blank["advice"],
            # Last in the file, so that the game starts while the browser is still reading them.
            carried=f'<pre id="{NOTICES}" hidden>{notices}</pre>\n'
            f'<script id="{KIT}" type="text/plain">{kit}</script>',
        ).encode()

    def _config(self, url_of: Callable[[File], str], too_old: str, service_worker: str) -> str:
        def download(file: File) -> dict[str, object]:
            return {"name": file.name, "url": url_of(file), "size": len(file.archive.content)}

        runtime, game, folder, media, catalogues, blank = self.downloads
        spoken = {tag: download(file) for tag, file in catalogues.items()}
        return inline_json(
            {
                "title": self.game.title,
                "storagePrefix": self.storage_prefix,
                "serviceWorker": service_worker,
                "runtime": download(runtime),
                "game": download(game),
                "folder": download(folder),
                "media": {name: download(file) for name, file in media.items()},
                "blank": download(blank),
                "kit": {"name": KIT, "url": KIT, "size": len(self.kit)},
                "languages": self.blank["languages"] | {"catalogues": spoken, "tooOld": too_old},
            }
        )

    def _page(self, config: str, **fields: str) -> str:
        game = self.game
        return fill(
            self.blank["page"],
            title=escape(game.title),
            description=escape(game.description or game.tagline or game.title),
            config=config,
            **self.blank["fields"],
            **fields,
        )

    def _manifest(self) -> bytes:
        icons = [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for name, size in ICON_SIZES.items()
            if size >= 192
        ]
        manifest = {
            "name": self.game.title,
            "short_name": self.game.title,
            "start_url": "./",
            "scope": "./",
            "display": "fullscreen",
            "background_color": BACKGROUND,
            "theme_color": BACKGROUND,
            "categories": ["games"],
            "icons": icons,
        }
        return json.dumps(manifest).encode()
