"""Run in the kit: gives a published game an interpreter that is linked anew. See README.txt."""

import argparse
import base64
import gzip
import json
import re
import sys
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

from ..errors import BuildError
from .kit_layout import Kit
from .link import link_bytecode_compiler, link_interpreter

CONFIG = re.compile(r'(?<=<script id="config" type="application/json">).*?(?=</script>)')


def relink(kit: Kit, address: str) -> str:
    """The page at `address`, as one file."""
    page = _read(address).decode(errors="replace")
    found = CONFIG.search(page)
    if not found:
        raise BuildError(f"{address} is not the game's page")
    config = json.loads(found[0])
    catalogues, media = config["languages"]["catalogues"], config["media"]
    for download in config["game"], config["folder"], *catalogues.values(), *media.values():
        _carry(download, _read(urljoin(address, download["url"])))
    _carry(config["runtime"], link_interpreter(kit, link_bytecode_compiler(kit)))
    config["serviceWorker"] = ""
    return page.replace(found[0], json.dumps(config).replace("<", "\\u003c"))


def _carry(download: dict[str, object], content: bytes) -> None:
    encoded = base64.b64encode(gzip.compress(content)).decode()
    download.update(url=f"data:application/gzip;base64,{encoded}", size=len(content))


def _read(address: str) -> bytes:
    with urlopen(address) as response:
        content: bytes = response.read()
    return gzip.decompress(content) if content.startswith(b"\x1f\x8b") else content


def main() -> None:
    parser = argparse.ArgumentParser(description="Relink the game with this kit's pygame-ce.")
    parser.add_argument("page", help="the game's HTML file, or its address")
    parser.add_argument("output", type=Path, help="the HTML file to write")
    options = parser.parse_args()
    address = options.page if "://" in options.page else Path(options.page).resolve().as_uri()
    try:
        options.output.write_text(relink(Kit(Path.cwd()), address), encoding="utf-8")
    except (BuildError, OSError) as error:
        sys.exit(f"relink: {error}")


if __name__ == "__main__":
    main()
