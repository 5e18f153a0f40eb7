"""Shards, flashes, score pop-ups and shake, for as long as each lasts."""

from collections import deque
from math import cos, sin, tau
from typing import NamedTuple

import pygame
from pygame import Surface

from ..chance import Chance
from ..rules.events import Event
from .cache import cached
from .layout import Layout
from .lettering import Lettering
from .paint import Sprite, block, centred, faded, oversampled, reduced
from .skin import Skin
from .sprites import LIGHTNING_LENGTH, LIGHTNING_VARIANTS, ring_stages
from .theme import (
    INK,
    PALETTES,
    WHITE,
    YELLOW,
    Colour,
    mix,
)

MAX_FLASHES = 16
SHARD_SECONDS = 0.6
SHARD_STAGES = 6
GRAVITY = 330  # field units: half the acceleration
SHAKE_SECONDS = 0.16
FLINCH_SECONDS = 0.1
RING_SECONDS, LIGHTNING_SECONDS, BLINK_SECONDS = 0.22, 0.14, 0.07
MAX_BLASTS, MAX_LIGHTNINGS = 4, 2  # at once, for they are large; the bricks' shards still fly
POP_UP_REACH = 60  # field units
POP_UP_MERGE_SECONDS = 0.3


class Budget(NamedTuple):
    """How much decoration a frame can afford."""

    shards: int
    blinks: int  # at once
    shake_rest_seconds: float  # a shake repaints the whole field
    full_trails: int  # with more balls than this, each trail has half its dots


FULL = Budget(shards=200, blinks=MAX_FLASHES, shake_rest_seconds=1.5, full_trails=12)
LEAN = Budget(shards=64, blinks=4, shake_rest_seconds=4, full_trails=3)  # a build fills the field


class Flash(NamedTuple):
    born: float
    seconds: float
    stages: list[Surface]
    x: float  # pixels
    y: float
    rise: float


class Effects:
    def __init__(
        self, layout: Layout, lettering: Lettering, palette: int, skin: Skin, budget: Budget
    ) -> None:
        self.layout, self.lettering, self.palette = layout, lettering, PALETTES[palette]
        self.camera, self.skin, self.budget = layout.camera, skin, budget
        self.calm = False  # reduced motion
        self.chance = Chance(1)
        self.now = 0.0
        self.shards: deque[tuple[float, list[Surface], int, int, float, float]] = deque(
            maxlen=budget.shards
        )
        self.flashes: deque[Flash] = deque(maxlen=MAX_FLASHES)
        self.points: tuple[Flash, Event] | None = None  # the latest score pop-up
        self.shaken_at = self.flinched_at = -1.0
        self.turns: dict[str, deque[float]] = {}  # when each rationed thing last showed

    @property
    def flinch(self) -> float:
        """1 just after the paddle is hit, falling to 0."""
        return 0 if self.calm else max(0, 1 - (self.now - self.flinched_at) / FLINCH_SECONDS)

    @property
    def shake(self) -> tuple[int, int]:
        left = 1 - (self.now - self.shaken_at) / SHAKE_SECONDS
        if self.calm or left <= 0:
            return 0, 0
        reach = 2.5 * self.camera.scale * left
        return round(reach * sin(self.now * 90)), round(reach * cos(self.now * 70))

    def saturate(self) -> None:
        """For the stress test: as many shards as there can ever be."""
        while (room := self.budget.shards - len(self.shards)) > 2:
            where = Event("break", self.chance.between(20, 380), self.chance.between(60, 400))
            self.scatter(where, YELLOW, min(room, 9), 150)

    def sprites(self, seconds: float) -> list[Sprite]:
        now = self.now = self.now + seconds
        shards, fall = self.shards, GRAVITY * self.camera.scale
        while shards and now - shards[0][0] >= SHARD_SECONDS:
            shards.popleft()
        rate = (SHARD_STAGES - 0.01) / SHARD_SECONDS
        sprites = [
            (stages[int(age * rate)], (int(x + vx * age), int(y + (vy + fall * age) * age)))
            for born, stages, x, y, vx, vy in shards
            for age in (now - born,)
        ]
        for flash in list(self.flashes):
            done = (now - flash.born) / flash.seconds
            if done >= 1:
                self.flashes.remove(flash)
            else:
                image = flash.stages[int(done * len(flash.stages))]
                sprites.append(centred(image, flash.x, flash.y - flash.rise * done * (2 - done)))
        return sprites

    def scatter(self, event: Event, colour: Colour, count: int, speed: float) -> None:
        share, scale = self.chance.share, self.camera.scale
        is_crowded = len(self.shards) + count > self.budget.shards  # the oldest will make way
        stages = _shard_stages(colour, scale)
        x, y = centred(stages[0], *self.camera.to_screen(event.x, event.y))[1]
        turn, count = share() * tau, count // 3 if self.calm or is_crowded else count
        for index in range(count):
            angle, pace = turn + index * tau / count, speed * scale * (0.3 + 0.7 * share())
            vx, vy = pace * cos(angle), pace * sin(angle) - 50 * scale
            self.shards.append((self.now, stages, x, y, vx, vy))

    def show(self, event: Event, stages: list[Surface], seconds: float, rise: float = 0) -> None:
        (x, y), rise = self.camera.to_screen(event.x, event.y), rise * self.camera.scale
        if rise:  # words must stay readable at a wall, all the way up
            place = stages[0].get_rect(center=(x, y))
            path = place.union(place.move(0, -rise)).clamp(self.camera.field)
            x, y = path.centerx, path.bottom - place.height // 2
        self.flashes.append(Flash(self.now, seconds, stages, x, y, rise))

    def pop_up(
        self, event: Event, words: str, colour: Colour, size: int = 12, seconds: float = 0.7
    ) -> None:
        size = max(self.layout.px(12), round(size * self.camera.scale))
        self.show(event, fading(self.lettering.line(words, size, colour)), seconds, rise=22)

    def show_points(self, event: Event) -> None:
        """Bricks that break together share one pop-up, or none could be read."""
        if self.points:
            flash, last = self.points
            near = abs(event.x - last.x) < POP_UP_REACH and abs(event.y - last.y) < POP_UP_REACH
            if near and self.now - flash.born < POP_UP_MERGE_SECONDS and flash in self.flashes:
                self.flashes.remove(flash)
                event = event._replace(value=event.value + last.value)
        self.pop_up(event, f"+{event.value}", YELLOW if event.value >= 30 else INK)
        self.points = self.flashes[-1], event

    def blink(self, event: Event) -> None:
        if not self.calm and self.take_turn("blink", BLINK_SECONDS, self.budget.blinks):
            width, height = self.camera.size(26, 18)
            self.show(
                event, [block(width, height, WHITE, alpha) for alpha in (190, 80)], BLINK_SECONDS
            )

    def ring(self, event: Event, colour: Colour, radius: float) -> None:
        if not self.calm:
            self.show(event, ring_stages(round(radius * self.camera.scale), colour), RING_SECONDS)

    def blast(self, event: Event, radius: float) -> None:
        if not self.calm and self.take_turn("blast", RING_SECONDS, MAX_BLASTS):
            self.show(event, self.skin.blast(radius), RING_SECONDS)

    def lightning(self, event: Event) -> None:
        if self.take_turn("lightning", LIGHTNING_SECONDS, MAX_LIGHTNINGS):
            image = self.skin.lightning(self.chance.below(LIGHTNING_VARIANTS), is_calm=self.calm)
            middle = event._replace(y=event.y - LIGHTNING_LENGTH / 2)  # the field cuts off the rest
            self.show(middle, [self.camera.kept_turned(image)], LIGHTNING_SECONDS)

    def has_turn(self, name: str, seconds: float, most: int = 1) -> bool:
        """Whether it has shown fewer than `most` times in the last so many seconds."""
        turns = self.turns.get(name, deque())
        return len(turns) < most or self.now - turns[0] >= seconds

    def take_turn(self, name: str, seconds: float, most: int = 1) -> bool:
        if has_turn := self.has_turn(name, seconds, most):
            self.turns.setdefault(name, deque(maxlen=most)).append(self.now)
        return has_turn

    def start_shake(self) -> None:
        if self.take_turn("shake", self.budget.shake_rest_seconds):
            self.shaken_at = self.now


@cached(32)
def _shard_stages(colour: Colour, scale: float) -> list[Surface]:
    """A splinter that turns as it shrinks."""
    stages = []
    for stage in range(SHARD_STAGES):
        size = 7.5 * scale * (1 - stage / (SHARD_STAGES + 1.5))
        image = oversampled(size, size, colour)
        half = image.get_width() / 2
        angles = [stage * 1.1 + corner for corner in (0, 1.9, 3.4, 4.4)]
        corners = [(half + half * cos(angle), half + half * sin(angle)) for angle in angles]
        pygame.draw.polygon(image, mix(colour, WHITE, 0.35 if stage == 0 else 0), corners)
        stages.append(reduced(image))
    return stages


@cached(48)
def fading(image: Surface) -> list[Surface]:
    return [image, image, image, faded(image, 0.45)]
