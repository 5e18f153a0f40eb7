"""`python -m tests.pictures.tour FOLDER` saves every screen, world and boss at three sizes.

With tags, as in `FOLDER de ar`, it saves every screen in those languages at two small sizes,
gathers them on contact sheets, and prints what the audit finds.
"""

import argparse
import os
from pathlib import Path

import pygame

from game.formats.level_code import level_to_code
from game.text.catalogue import ENGLISH
from tests.locale.inspection import SIZES, inspect, language_of
from tests.locale.proofs import proofing
from tests.pictures.stops import CONTENT, SCREENS, Stop, walk
from tests.pictures.views import views
from tests.player import Player
from tests.rules.worlds import campaign_levels

DEVICES = {(390, 844): True, (844, 390): True, (1440, 900): False}  # size: whether it has touch
SHEET, GAP = (2000, 1750), 8  # pixels


def worlds(**device):
    levels = campaign_levels()
    for level, following in zip(levels, levels[1:], strict=False):  # noqa: RUF007
        for shown in (level, following) if following.has_boss else ():
            player = Player(f"level={level_to_code(shown)}", **device)
            with player.autopilot():
                player.frames(165, seconds=1 / 30)
            yield Stop(shown.name, player)


def save_pictures(folder, legs, language, **device):
    """Returns their paths."""
    folder = folder / "{}x{}".format(*device["size"])
    folder.mkdir(parents=True, exist_ok=True)
    paths = []
    for leg in legs:
        for stop in walk(leg, **device):
            app = stop.player.app
            for name in views(stop, language):
                app.canvas.draw(app.shell.scene()._replace(opened=1))
                paths.append(folder / f"{len(paths):03} {name}.png")
                pygame.image.save(stop.player.screen, paths[-1])
    return paths


def save_sheets(folder, paths, size):
    """Each is named after the numbers of its first and last picture."""
    width, height = size[0] + GAP, size[1] + GAP
    columns, rows = SHEET[0] // width, SHEET[1] // height
    for first in range(0, len(paths), columns * rows):
        shown = paths[first : first + columns * rows]
        sheet = pygame.Surface((columns * width, -(-len(shown) // columns) * height))
        sheet.fill("grey50")
        for index, path in enumerate(shown):
            row, column = divmod(index, columns)
            sheet.blit(pygame.image.load(path), (column * width, row * height))
        name = "sheet {}x{} {:03}-{:03}.png".format(*size, first, first + len(shown) - 1)
        pygame.image.save(sheet, folder / name)


def print_findings(legs, languages, size):
    with proofing():
        for leg in legs:
            for stop in walk(leg, size=size, touch=True):
                for tag, page, finding in inspect(stop, languages):
                    print("{}, {}x{}, {}, {}".format(tag, *size, page, finding), flush=True)


def main():
    known = {leg.__name__: leg for leg in (*SCREENS, *CONTENT)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("tags", nargs="*", help="languages; qps is a made-up, longer English")
    parser.add_argument("--legs", nargs="+", choices=known, help="only these parts of the tour")
    parser.add_argument("--only", choices=("findings", "pictures"))
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    legs = [known[name] for name in options.legs or ()]
    if not options.tags:
        for size, touch in DEVICES.items():
            route = legs or (*SCREENS, worlds)
            save_pictures(options.folder, route, ENGLISH, size=size, touch=touch)
        return
    languages = [language_of(tag) for tag in options.tags]
    for size in SIZES:
        if options.only != "pictures":
            print_findings(legs or known.values(), languages, size)
        for language in languages if options.only != "findings" else ():
            folder = options.folder / language.tag
            paths = save_pictures(folder, legs or SCREENS, language, size=size, touch=True)
            save_sheets(folder, paths, size)


if __name__ == "__main__":
    main()
