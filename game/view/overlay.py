"""The true hit shapes, and a mark for each hit and near miss, as the physics reported them."""

from collections import deque

import pygame
from pygame import Surface

from .. import physics, text
from ..rules.events import Event
from ..rules.world import World
from .cache import cached
from .camera import Camera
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
        self.contacts: deque[tuple[int, Event]] = deque(maxlen=12)  # with bodies
        self.closing: dict[int, physics.Decision] = {}  # by ball, while it draws nearer

    def react(self, event: Event, tick: int) -> None:
        if event.decision is None:
            self.contacts.append((tick, event))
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
        tuning, camera = world.tuning, layout.camera
        shapes = [world.arena.grid, *[body.shape for body in world.arena.bodies if body]]
        sprites = [sprite for shape in shapes for sprite in _outlines(shape, camera)]
        outline = _hit_outline(world.paddle._replace(x=0), tuning.forgiveness, camera.scale)
        sprites.append(camera.sprite(outline, paddle_x, world.paddle.y))

        marks = [(tick, it.x, it.y, True, contact_label(it.name)) for tick, it in self.contacts]
        for tick, (outcome, clearance, x, y, _) in self.marks:
            words = text.DECISION(outcome=text.CONTACTS[outcome], clearance=clearance)
            marks.append((tick, x, y, outcome in ("front", "back"), words))
        radius = round(tuning.ball_radius * camera.scale)
        for tick, x, y, hit, words in marks:
            if world.tick - tick > tuning.ticks(MARK_SECONDS):
                continue
            colour, (x, y) = GREEN if hit else RED, camera.to_screen(x, y)
            mark = (
                ring_image(radius, radius // 4, colour) if hit else icon("cross", 2 * radius, RED)
            )
            label = lettering.line(words, layout.px(12), colour)
            area = label.get_rect(midbottom=(x, y - 2 * radius)).clamp(camera.field)
            sprites += [centred(mark, x, y), (label, area.topleft)]
        return sprites


def contact_label(name: str) -> str:
    """The log's "pinched by moving steel" as facts that each stand alone."""
    facts = []
    for fact in text.CONTACTS:
        if name.startswith(fact):
            facts.append(text.CONTACTS[fact])
            name = name.removeprefix(fact).lstrip()
    return text.SEPARATOR.join([*facts, text.BRICKS[name][0]] if name else facts)


def _outlines(shape: physics.Shape, camera: Camera) -> list[Sprite]:
    if isinstance(shape, physics.Grid):
        size = shape.cell_width, shape.cell_height
        box = _box_outline(*camera.size(*size))
        solid = [cell for cell in range(len(shape.cells)) if shape.cells[cell]]
        return [(box, camera.box(*shape.box(cell)[:2], *size).topleft) for cell in solid]
    x1, y1, x2, y2 = shape[:4] if isinstance(shape, physics.Bar) else shape[:2] * 2
    image = _round_outline(round(x2 - x1), round(y2 - y1), shape.radius, camera.scale)
    return [camera.sprite(image, (x1 + x2) / 2, (y1 + y2) / 2)]


@cached(8)
def _round_outline(across: float, down: float, radius: float, scale: float) -> Surface:
    """Of a bar with this span, or of a circle, which has none."""
    margin = 2 * radius + 2
    image = blank((abs(across) + margin) * scale, (abs(down) + margin) * scale, GREEN)
    x, y = image.get_width() / 2, image.get_height() / 2
    line = [(x + side * across * scale, y + side * down * scale) for side in (-0.5, 0.5)]
    stroke(image, GREEN, line, radius * scale)
    stroke(image, (*GREEN, 0), line, radius * scale - max(scale, 1))
    return image.convert_alpha()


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
