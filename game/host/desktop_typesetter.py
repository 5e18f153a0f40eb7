"""Draws a line run by run, with the HarfBuzz and FreeType inside pygame."""

import pygame
from pygame import Surface

from .desktop_fonts import open_font
from .desktop_runs import Run, clusters, runs
from .typesetter import Line

EMOJI_ASCENT, EMOJI_HEIGHT = 0.9, 1.1  # ems


class DesktopTypesetter:
    clusters = staticmethod(clusters)

    def is_allowed(self) -> bool:
        return True

    def has_letters(self, words: str, language: str) -> bool:
        return all(run.face for run in runs(words, language, False))

    def width(self, line: Line) -> int:
        return sum(_size(run, line.size)[0] for run in _runs(line))

    def draw(self, line: Line, colour: tuple[int, int, int]) -> tuple[Surface, int]:
        parts = [_draw(run, line.size, colour) for run in _runs(line) if _size(run, line.size)[0]]
        above = max((baseline for _, baseline in parts), default=0)
        below = max((part.height - baseline for part, baseline in parts), default=0)
        image = Surface((self.width(line), above + below), pygame.SRCALPHA)
        image.fill((*colour, 0))
        left = 0
        for part, baseline in parts:
            image.blit(part, (left, above - baseline))
            left += part.width
        return image, above


def _runs(line: Line) -> list[Run]:
    return runs(line.words, line.language, line.is_right_to_left)


def _font(run: Run, size: int) -> pygame.Font:
    font = open_font(run.face, size)
    font.set_script(run.script)
    font.set_direction(pygame.DIRECTION_RTL if run.level % 2 else pygame.DIRECTION_LTR)
    return font


def _size(run: Run, size: int) -> tuple[int, int]:
    width, height = _font(run, size).size(run.words)
    if run.face and run.face.is_bitmap:
        return round(width * size * EMOJI_HEIGHT / height), round(size * EMOJI_HEIGHT)
    return width, height


def _draw(run: Run, size: int, colour: tuple[int, int, int]) -> tuple[Surface, int]:
    font = _font(run, size)
    image = font.render(run.words, True, colour)
    if run.face and run.face.is_bitmap:
        image = pygame.transform.smoothscale(image, _size(run, size))  # noqa: TID251
        return image, round(size * EMOJI_ASCENT)
    has_grown = image.height > font.get_height()
    return image, font.get_ascent() + (_growth_upwards(font, run.words) if has_grown else 0)


def _growth_upwards(font: pygame.Font, words: str) -> int:
    """SDL_ttf adds rows for tall marks without saying where. A line through the words shows it."""
    if not font.size(" ")[0]:
        return 0  # there is no margin in which to see it
    font.strikethrough = True
    plain, grown = (font.render(f"  {it}  ", True, "white") for it in ("", words))
    font.strikethrough = False
    before, after = (it.subsurface(0, 0, 1, it.height).get_bounding_rect() for it in (plain, grown))
    return after.top - before.top
