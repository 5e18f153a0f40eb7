"""What moves far away."""

from math import sin

import pygame
from pygame import Rect, Surface

from ..layout import Layout
from ..paint import Sprite, blank, faded, scaled
from ..theme import GROUND, Palette
from .easel import Easel, easel_for
from .pane import around, frame_width, framed, glass_of
from .place import Mover, place_of

STEPS_A_SECOND = 20  # all move at once, so that two frames in three have nothing to repaint
FADE_SECONDS, FADE_STEPS = 1.0, 4  # out of the haze as a trip starts, and into it at the end


class Distance:
    def __init__(self, layout: Layout, palette: Palette) -> None:
        self.easel = easel_for(layout.display.surface, layout)  # only to measure with
        self.movers, self.glass = place_of(palette).MOVERS, glass_of(palette)
        camera = layout.camera
        outside = around(framed(camera, frame_width(camera)), layout.screen)
        self.panes = [camera.field.clip(layout.screen), *outside]  # all but the frame
        self.pictures: dict[tuple[object, int, int, bool], Surface] = {}
        self.step = -1
        self.sprites: list[Sprite] = []

    def scenery(self, now: float) -> list[Sprite]:
        """The very same list for as long as nothing has moved. `now` is in seconds."""
        step = int(now * STEPS_A_SECOND)
        if step != self.step:
            self.step, seconds = step, step / STEPS_A_SECOND
            sprites = [sprite for mover in self.movers for sprite in self._sprites(mover, seconds)]
            if sprites != self.sprites:
                self.sprites = sprites
        return self.sprites

    def _sprites(self, mover: Mover, now: float) -> list[Sprite]:
        _, (width, height), (x, y), (to_x, to_y), seconds, head_start, poses, cycle, sway = mover
        share, easel = (now / seconds + head_start) % 1, self.easel
        x += (to_x - x) * share - width / 2
        y += (to_y - y) * share - height / 2 + sway * sin(now + seconds)
        unit = easel.unit
        area = Rect(easel.x + x * unit, easel.y + y * unit, width * unit + 1, height * unit + 1)
        pose = int(now / cycle % 1 * poses)
        strength = min(int(min(share, 1 - share) * seconds / FADE_SECONDS * FADE_STEPS), FADE_STEPS)
        sprites = []
        for index in area.collidelistall(self.panes) if strength else ():
            image = self._picture(mover, area.size, pose, strength, is_behind_glass=index == 0)
            seen = area.clip(self.panes[index])
            if seen != area:
                image = image.subsurface(seen.move(-area.left, -area.top))
            sprites.append((image, seen.topleft))
        return sprites

    def _picture(
        self, mover: Mover, size: tuple[int, int], pose: int, strength: int, is_behind_glass: bool
    ) -> Surface:
        key = mover.draw, pose, strength, is_behind_glass
        if key in self.pictures:
            return self.pictures[key]
        if strength < FADE_STEPS or is_behind_glass:
            image = faded(
                self._picture(mover, size, pose, FADE_STEPS, False), strength / FADE_STEPS
            )
            if is_behind_glass:
                image.fill(self.glass, None, pygame.BLEND_RGB_MULT)
        else:
            double = blank(2 * size[0], 2 * size[1], GROUND)
            mover.draw(Easel(double, *size, 2 * self.easel.unit, False), pose / mover.poses)
            image = scaled(double, size).convert_alpha()
        self.pictures[key] = image
        return image
