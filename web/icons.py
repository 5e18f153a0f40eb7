"""The app's icons and its link preview, drawn by code."""

import os
import sys
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from .cache import cached, fingerprint
from .errors import BuildError
from .stage import FONT, GAME, PROJECT, run_game_module

GROUND, CYAN, MAGENTA, YELLOW, TEXT = "#07081a", "#35e6ff", "#ff4fd8", "#ffe14d", "#eef3ff"
ICON_SIZES = {"favicon.png": 32, "icon-192.png": 192, "icon-512.png": 512}
PREVIEW_SIZE = (1200, 630)
TITLE_BOX = (570, 480)
LETTERING = [PROJECT / "game/title_picture.py", PROJECT / "game/view/lettering.py", FONT]
UNIT = 16  # pixels in one step of the emblem's grid, which is 64 steps square


def pictures(title: str) -> Path:
    """A folder with the icons and preview.png."""
    lettered = _lettered(title)

    def draw(entry: Path) -> None:
        emblem = _emblem()
        for name, size in ICON_SIZES.items():
            # Launchers crop the large ones to a circle. A tab needs every pixel.
            margin = 7 * UNIT if size < 64 else 0
            art = emblem.subsurface(emblem.get_rect().inflate(-2 * margin, -2 * margin))
            pygame.image.save(pygame.transform.smoothscale(art, (size, size)), entry / name)
        pygame.image.save(_preview(emblem, lettered), entry / "preview.png")

    return cached("pictures", fingerprint(Path(__file__), lettered or ""), draw)


def _lettered(title: str) -> Path | None:
    """A picture of it. The game draws that, as it can in any script."""

    def draw(entry: Path) -> None:
        run_game_module(f"{GAME}.title_picture", entry / "title.png", *map(str, TITLE_BOX), title)

    try:
        return cached("title", fingerprint(Path(__file__), *LETTERING, title), draw) / "title.png"
    except BuildError as error:
        print(f"The link preview goes without the title: {error}", file=sys.stderr)
        return None


def _box(x: float, y: float, width: float, height: float) -> pygame.Rect:
    return pygame.Rect(x * UNIT, y * UNIT, width * UNIT, height * UNIT)


def _emblem() -> pygame.Surface:
    art = pygame.Surface(_box(0, 0, 64, 64).size, depth=24)
    for x, y, colour in (
        (12, 15, MAGENTA),
        (25.75, 15, MAGENTA),
        (39.5, 15, MAGENTA),
        (12, 23, CYAN),
        (25.75, 23, CYAN),
    ):
        _brick(art, _box(x, y, 12.5, 6.75), pygame.Color(colour))
    for ball_x, ball_y, radius, strength in (
        (33, 43, 1.4, 0.35),
        (36.3, 39.7, 2.1, 0.6),
        (41.5, 34.5, 3.6, 1),
    ):
        shade = pygame.Color("black").lerp(YELLOW, strength)
        pygame.draw.circle(art, shade, (ball_x * UNIT, ball_y * UNIT), radius * UNIT)
    pygame.draw.rect(art, TEXT, _box(19, 46, 23, 4), border_radius=2 * UNIT)
    _add_glow(art, 2 * UNIT)
    return art


def _brick(art: pygame.Surface, box: pygame.Rect, colour: pygame.Color) -> None:
    bevel = UNIT * 3 // 4
    lit = pygame.Rect(box.topleft, (box.width - bevel, box.height - bevel))
    pygame.draw.rect(art, colour.lerp("black", 0.45), box, border_radius=UNIT)
    pygame.draw.rect(art, colour.lerp("white", 0.6), lit, border_radius=UNIT)
    pygame.draw.rect(art, colour, box.inflate(-2 * bevel, -2 * bevel), border_radius=UNIT // 2)


def _add_glow(art: pygame.Surface, radius: int) -> None:
    """Turn art on black into neon on the ground colour."""
    small = pygame.transform.smoothscale_by(art, 1 / 4)
    glow = pygame.transform.smoothscale(
        pygame.transform.gaussian_blur(small, radius // 2), art.size
    )
    glow.fill((150, 150, 150), special_flags=pygame.BLEND_RGB_MULT)
    glow.fill(GROUND, special_flags=pygame.BLEND_RGB_ADD)
    art.blit(glow, (0, 0), special_flags=pygame.BLEND_RGB_MAX)


def _preview(emblem: pygame.Surface, title: Path | None) -> pygame.Surface:
    width, height = PREVIEW_SIZE
    preview = pygame.Surface(PREVIEW_SIZE, depth=24)
    if title:
        words = pygame.image.load(title)
        preview.blit(words, words.get_rect(midleft=(height - 50, height // 2)))
    _add_glow(preview, UNIT)
    art = pygame.transform.smoothscale(emblem, (height, height))
    preview.blit(art, (0 if title else (width - height) // 2, 0), None, pygame.BLEND_RGB_MAX)
    return preview
