"""Writes a game's outputs for the web build, which treats the game as files."""

import argparse
import os
import sys
from pathlib import Path

os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

import pygame

from ..folder.description import GAME_TOML
from ..folder.disk import finish
from ..folder.game_toml import read_description
from ..folder.naming import STOCK_STORAGE, storage_name
from ..host.desktop import DesktopAssets
from ..view.lettering import Lettering
from .outputs import Publisher

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("engine", type=Path, help="a file for each of its parts")
parser.add_argument("game", type=Path, help="as `python -m game.folder` wrote it")
parser.add_argument("output", type=Path)
parser.add_argument("--url", default="")
parser.add_argument("--stock", action="store_true", help="Carom itself, with its own storage")
options = parser.parse_args()

pygame.font.init()
pygame.display.set_mode((1, 1))  # sprites take its pixel format
paths = filter(Path.is_file, options.game.rglob("*"))
files = {path.relative_to(options.game).as_posix(): path.read_bytes() for path in paths}
title, assets = read_description(files[GAME_TOML]).title, DesktopAssets()
publisher = Publisher(lambda name: (options.engine / name).read_bytes(), assets, Lettering(assets))
if not publisher.lettering.can_draw(title):
    print("The pictures go without the title: no font here has its letters.", file=sys.stderr)
storage = STOCK_STORAGE if options.stock else storage_name(title)
outputs = finish(publisher.publish(files, storage, options.url))

(options.output / "web").mkdir(parents=True)
for name, content in outputs.site.items():
    (options.output / "web" / name).write_bytes(content)
(options.output / "carom-itch.zip").write_bytes(outputs.itch_zip)
(options.output / "carom.html").write_bytes(outputs.single_file)
(options.output / "cover.png").write_bytes(outputs.cover)
