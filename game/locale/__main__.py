"""Writes what the web build needs, which treats the game as files."""

import argparse
import json
from pathlib import Path

from ..text.languages import ALIASES, LANGUAGES, RIGHT_TO_LEFT
from .compiler import compile_catalogue

parser = argparse.ArgumentParser(description="Write languages.json and catalogues/TAG.json.")
parser.add_argument("folder", type=Path)
options = parser.parse_args()

(catalogues := options.folder / "catalogues").mkdir(parents=True, exist_ok=True)
for tag in LANGUAGES:
    (catalogues / f"{tag}.json").write_bytes(compile_catalogue(tag))
facts = {"names": LANGUAGES, "aliases": ALIASES, "right_to_left": RIGHT_TO_LEFT}
(options.folder / "languages.json").write_text(json.dumps(facts))
