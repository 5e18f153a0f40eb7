"""Checks a game for the web build, which treats the game as files, and writes it out tidied."""

import argparse
import sys
from pathlib import Path

from .. import text
from ..errors import Problem
from . import disk
from .campaign import Campaign
from .game_toml import checked_title

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("output", type=Path)
parser.add_argument("--game", type=Path, default=disk.STOCK)
parser.add_argument("--levels", type=Path)
parser.add_argument("--title")
options = parser.parse_args()

try:
    folder = disk.game_of_pack(options.levels) if options.levels else disk.open_game(options.game)
    title = folder.description.title if options.title is None else options.title
    files = folder.titled(checked_title(title)).files()
except Problem as problem:
    sys.exit(text.explain(problem))
if options.levels or options.game != disk.STOCK:
    campaign = Campaign(files.get)
    for warning in *disk.flaw_warnings(campaign), *disk.unused_translations(campaign, files):
        print(warning, file=sys.stderr)
for name, content in files.items():
    (options.output / name).parent.mkdir(parents=True, exist_ok=True)
    (options.output / name).write_bytes(content)
