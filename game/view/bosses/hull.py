"""The bricks of one part of a boss, joined into a hull. It covers just the cells that are solid."""

from collections.abc import Sequence
from math import ceil

import pygame
from pygame import Rect, Surface

from ...rules.level import MAX_ROWS, Brick
from ...rules.state import Board
from ..bricks.brick_art import brick_colour, brick_image, is_concealed, paint_marks
from ..bricks.brick_layer import BrickLayer
from ..cache import cached
from ..camera import Camera
from ..paint import Sprite, blank, block, faded, rects_of, scaled
from ..strips import as_one
from ..theme import GROUND, WHITE, Colour, Palette, mix
from . import plating
from .anatomy import Anatomy

AROUND = ((-1, 0), (0, -1), (1, 0), (0, 1))
MARK_GAP = 1.6  # field units, which keep a brick's marks clear of the rim
GHOST_ALPHA = 38
SHADE: Colour = (26, 8, 54)


class Hull(BrickLayer):
    def __init__(
        self, anatomy: Anatomy, own: list[int], board: Board, camera: Camera, palette: Palette
    ) -> None:
        grid = anatomy.grid
        super().__init__(grid, camera, palette)
        self.anatomy, self.own, self.board = anatomy, own, board
        self.upright = ceil(grid.cell_width * camera.scale), ceil(grid.cell_height * camera.scale)
        self.plates: dict[int, tuple[object, Sprite]] = {}  # by cell: what it shows, and how
        self.ghosts: dict[int, tuple[int, Sprite]] = {}  # by cell, with their phase
        self.strips: dict[tuple[Sprite, ...], list[Sprite]] = {}

    def groups(
        self, cells: Sequence[Brick | None], health: list[int], *, is_dark: bool = False
    ) -> list[list[Sprite]]:
        """What is no plate, such as a bumper, is laid as in any level. So is all in the dark."""
        solid = {
            cell: brick
            for cell in self.own
            if health[cell] > 0 and not is_dark and (brick := cells[cell])
            if brick.kind.shape == "box" and not is_concealed(brick, health[cell])
        }
        others = list(cells)
        for cell in solid:
            others[cell] = None
        groups = [group[:] for group in super().groups(others, health, is_dark=is_dark)]
        anatomy, phase = self.anatomy, len(self.board.phase_ticks)
        for cell in self.own:
            row = cell // self.columns
            if cell in solid:
                sides = tuple([anatomy.beside(cell, *way) not in solid for way in AROUND])
                shown = solid[cell], health[cell], sides, phase
                if cell not in self.plates or self.plates[cell][0] != shown:
                    self.plates[cell] = shown, (self._plate(cell, *shown), self._corner(cell))
                groups[MAX_ROWS + row].append(self.plates[cell][1])
            elif not health[cell] and cell in anatomy.body and self.board.boss_health:
                if self.ghosts.get(cell, (0,))[0] != phase:
                    self.ghosts[cell] = phase, self._ghost(cell, phase)
                groups[row].append(self.ghosts[cell][1])
        return groups

    def figure(self, groups: list[list[Sprite]]) -> list[Sprite]:
        """A strip for each run of plates. They are opaque, and so ten times quicker to draw."""
        plates, known = {plate for _, plate in self.plates.values()}, self.strips
        runs: list[list[Sprite]] = []
        for group in groups:
            last = Rect()
            for sprite, rect in zip(group, rects_of(group), strict=True):
                if not last.colliderect(rect) or (sprite in plates) != (runs[-1][0] in plates):
                    runs.append([])
                runs[-1].append(sprite)
                last = rect.inflate(2, 2)
        self.strips = {
            tuple(run): known.get(tuple(run)) or as_one(run, is_opaque=run[0] in plates)
            for run in runs
        }
        return [sprite for strip in self.strips.values() for sprite in strip]

    def _corner(self, cell: int) -> tuple[int, int]:
        left, top, right, bottom = self.grid.box(cell)
        return self.camera.box(left, top, right - left, bottom - top).topleft

    def _plate(
        self, cell: int, brick: Brick, health: int, sides: plating.Sides, phase: int
    ) -> Surface:
        turned, size = self.camera.turned, self.upright
        image = turned(self._skin(cell, brick, phase))
        if brick.kind.is_wall:
            image.blit(brick_image(brick, health, self.palette, image.get_size()))
        if any(sides):
            image.blit(turned(plating.rim(size, sides, self.anatomy.character.light_in(phase))))
        if not (brick.kind.is_wall or brick.kind.is_core):
            gap = -2 * round(MARK_GAP * self.camera.scale)
            paint_marks(
                image.subsurface(image.get_rect().inflate(gap, gap)), brick, health, self.palette
            )
        return image

    def _skin(self, cell: int, brick: Brick, phase: int) -> Surface:
        anatomy, box = self.anatomy, self.grid.box(cell)
        colour, corners = brick_colour(brick, self.palette), blank(2, 2, GROUND).convert_alpha()
        if brick.kind.is_core or brick.kind.is_wall:
            corners.fill(mix(colour, GROUND, 0.62 if brick.kind.is_core else 0.85))
            return pygame.transform.scale(corners, self.upright)
        for across, x in enumerate((box.left, box.right)):
            for down, y in enumerate((box.top, box.bottom)):
                corners.set_at(
                    (across, down),
                    self._lit(colour, x, y, phase) if cell in anatomy.body else colour,
                )
        image = scaled(corners, self.upright)
        is_hot = cell * 7 % 5 < 2 * (phase - 1)
        image.blit(plating.seams(self.upright, anatomy.character.is_machine, is_hot))
        for art, place in self._mouth_on(cell, phase):  # it must not hide a hard brick's marks
            image.blit(art if brick.kind.hits == 1 else _thinned(art, 0.6), place)
        return image

    def _ghost(self, cell: int, phase: int) -> Sprite:
        """A haze outlasts the plate, so that what is left is still one creature."""
        box, to_screen = self.grid.box(cell), self.camera.to_screen
        (x, y), (far_x, far_y) = to_screen(*box[:2]), to_screen(*box[2:])
        size = abs(far_x - x), abs(far_y - y)  # exact, since an overlap would show as a seam
        image = block(*size, self.anatomy.character.light_in(phase), GHOST_ALPHA)
        for art, place in self._mouth_on(cell, phase):
            lips, image = blank(*self.upright, GROUND).convert_alpha(), image.copy()
            lips.blit(_thinned(art, 0.3), place)
            image.blit(self.camera.turned(lips))
        return image, (min(x, far_x), min(y, far_y))

    def _mouth_on(self, cell: int, phase: int) -> list[Sprite]:
        anatomy, scale, box = self.anatomy, self.camera.scale, self.grid.box(cell)
        left, top, right, bottom = anatomy.mouth
        if cell not in anatomy.lips:
            return []
        size = round((right - left) * scale), round((bottom - top) * scale)
        place = round((left - box.left) * scale), round((top - box.top) * scale)
        character = anatomy.character
        return [(plating.mouth(size, character.mouth, character.light_in(phase), phase), place)]

    def _lit(self, colour: Colour, x: float, y: float, phase: int) -> Colour:
        """As on one dome, which darkens with each phase."""
        left, top, right, bottom = self.anatomy.box
        across, down = (x - left) / (right - left) - 0.46, (y - top) / (bottom - top) - 0.3
        dark = min(1.7 * across**2 + 0.9 * down**2 - 0.14, 0.3) + 0.06 * (phase - 1)
        return mix(colour, SHADE, dark) if dark > 0 else mix(colour, WHITE, -1.6 * dark)


@cached(2)
def _thinned(image: Surface, share: float) -> Surface:
    return faded(image, share)
