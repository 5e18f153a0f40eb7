"""`python -m game.title_picture FILE WIDTH HEIGHT TITLE` draws a title for the page's link preview.

It fails if this machine has no font for a letter.
"""

import os
import sys

import pygame
from pygame import Surface

from .host.desktop import DesktopAssets
from .view.lettering import Lettering
from .view.theme import INK

SIZES = range(150, 20, -6)


def draw_title(title: str, box: tuple[int, int], lettering: Lettering) -> Surface:
    """On black, as large as fits with no word broken."""
    width, height = box
    for size in SIZES:
        lines = [lettering.line(line, size, INK) for line in lettering.wrap(title, size, width)]
        needed = max(line.width for line in lines), sum(line.height for line in lines)
        if lettering.widest_word(title, size) <= width and needed[1] <= height:
            break
    picture = Surface(needed)
    for row, line in enumerate(lines):
        picture.blit(line, line.get_rect(centerx=picture.width // 2, top=row * line.height))
    return picture


def main(file: str, width: str, height: str, title: str) -> str | None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.font.init()
    pygame.display.set_mode((1, 1))  # sprites take its pixel format
    lettering = Lettering(DesktopAssets())
    if not lettering.can_draw(title):
        return "no font on this machine has all of the title's letters"
    pygame.image.save(draw_title(title.upper(), (int(width), int(height)), lettering), file)
    return None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
