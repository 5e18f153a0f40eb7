"""The true hit shapes, and a mark for each hit and near miss, as the physics reported them."""

from collections import deque

import pygame
from pygame import Surface

from .. import physics, text
from ..rules.events import Event
from ..rules.world import World
from .cache import cached
from .icons import icon
from .layout import Layout
from .lettering import Lettering
from .paint import Sprite, blank, centred, stroke
from .sprites import paddle_image_size, ring_image, spine_in_image
from .theme import GREEN, RED, WHITE

MARK_SECONDS = 1.5
NEAR_MISS = 15.0  # units of clearance


class Overlay:
    def __init__(self) -> None:
        self.marks: deque[tuple[int, physics.Decision]] = deque(maxlen=32)
        self.closing: dict[int, physics.Decision] = {}  # by ball, while it draws nearer

    def react(self, event: Event, tick: int) -> None:
        if event.decision is None:
            return
        nearest = self.closing.pop(event.value, None)
        outcome = event.decision.outcome
        if outcome in ("front", "back"):
            self.marks.append((tick, event.decision))
        elif outcome == "out of reach" and event.decision.clearance < NEAR_MISS:
            self.closing[event.value] = event.decision
        elif outcome == "moving away" and nearest:
            self.marks.append((tick, nearest))

    def sprites(
        self, world: World, paddle_x: float, layout: Layout, lettering: Lettering
    ) -> list[Sprite]:
        tuning, grid, camera = world.tuning, world.arena.grid, layout.camera
        cell_size = grid.cell_width, grid.cell_height
        box = _box_outline(*camera.size(*cell_size))
        solid = [cell for cell, health in enumerate(world.board.health) if health]
        sprites = [(box, camera.box(*grid.box(cell)[:2], *cell_size).topleft) for cell in solid]
        outline = _hit_outline(world.paddle._replace(x=0), tuning.forgiveness, camera.scale)
        sprites.append(camera.sprite(outline, paddle_x, world.paddle.y))

        for tick, decision in self.marks:
            if world.tick - tick > tuning.ticks(MARK_SECONDS):
                continue
            hit = decision.outcome in ("front", "back")
            colour, (x, y) = GREEN if hit else RED, camera.to_screen(decision.x, decision.y)
            radius = round(tuning.ball_radius * camera.scale)
            mark = (
                ring_image(radius, radius // 4, colour) if hit else icon("cross", 2 * radius, RED)
            )
            words = text.DECISION.format(outcome=decision.outcome, clearance=decision.clearance)
            label = lettering.line(words, layout.px(12), colour)
            area = label.get_rect(midbottom=(x, y - 2 * radius)).clamp(camera.field)
            sprites += [centred(mark, x, y), (label, area.topleft)]
        return sprites


@cached(2)
def _box_outline(width: int, height: int) -> Surface:
    image = blank(width + 1, height + 1, WHITE)
    pygame.draw.rect(image, WHITE, image.get_rect(), 1)
    return image.convert_alpha()


@cached(4)
def _hit_outline(capsule: physics.Capsule, forgiveness: float, scale: float) -> Surface:
    image = blank(*paddle_image_size(capsule, scale), GREEN)
    spine, radius = spine_in_image(capsule, image, scale), (capsule.radius + forgiveness) * scale
    stroke(image, GREEN, spine, radius)
    stroke(image, (*GREEN, 0), spine, radius - max(scale, 1))
    stroke(image, RED, spine, max(scale / 2, 1))
    return image.convert_alpha()
