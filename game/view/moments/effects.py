"""Shards, flashes, words and shake, for as long as each lasts."""

from collections import deque
from collections.abc import Callable
from math import cos, sin, tau
from typing import NamedTuple

from pygame import Surface

from ...chance import Chance
from ...rules.events import Event
from ..layout import Layout
from ..lettering import Lettering
from ..paint import Sprite, centred
from ..sprites import LIGHTNING_LENGTH, LIGHTNING_VARIANTS, ring_stages
from ..theme import YELLOW, Colour, Palette
from .fire_art import SHARD_STAGES, glare, shard_stages
from .flash import Flash, flash_sprites
from .pop_ups import PopUps
from .skin import Skin
from .tempo import Tempo

MAX_FLASHES = 16
SHARD_SECONDS = 0.6
SHARD_SIZE = 7.5  # field units
GRAVITY = 330  # field units: half the acceleration
SHAKE_SECONDS = 0.16
FLINCH_SECONDS = 0.1
RING_SECONDS, BLAST_SECONDS, LIGHTNING_SECONDS, BLINK_SECONDS = 0.22, 0.34, 0.14, 0.07
GLARE_SECONDS, GLARE_RADIUS, BLINK_RADIUS = 0.06, 130, 26
MAX_LIGHTNINGS = 2  # at once, for they are large; the bricks' shards still fly


class Budget(NamedTuple):
    """How much decoration a frame can afford."""

    shards: int
    blinks: int  # at once
    blasts: int
    shake_rest_seconds: float  # a shake repaints the whole field
    dots: int  # in all trails together


FULL = Budget(shards=200, blinks=MAX_FLASHES, blasts=5, shake_rest_seconds=1.5, dots=72)
LEAN = Budget(shards=64, blinks=4, blasts=3, shake_rest_seconds=4, dots=24)  # for a build


class Effects:
    def __init__(
        self,
        layout: Layout,
        lettering: Lettering,
        palette: Palette,
        skin: Skin,
        budget: Budget,
        tempo: Tempo,
    ) -> None:
        self.palette = palette
        self.camera, self.skin, self.budget = layout.camera, skin, budget
        self.tempo = tempo
        self.calm = False  # reduced motion
        self.chance = Chance(1)
        self.now = 0.0
        self.shards: deque[tuple[float, list[Surface], int, int, float, float]] = deque(
            maxlen=budget.shards
        )
        self.flashes: list[Flash] = []
        self.words = PopUps(layout, lettering)
        self.waiting: list[tuple[float, Callable[[], None]]] = []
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
        for item in [item for item in self.waiting if item[0] <= now]:
            self.waiting.remove(item)
            item[1]()
        shards, fall = self.shards, GRAVITY * self.camera.scale
        while shards and now - shards[0][0] >= SHARD_SECONDS:
            shards.popleft()
        rate = (SHARD_STAGES - 0.01) / SHARD_SECONDS
        sprites = [
            (stages[int(age * rate)], (int(x + vx * age), int(y + (vy + fall * age) * age)))
            for born, stages, x, y, vx, vy in shards
            for age in (now - born,)
        ]
        return sprites + flash_sprites(self.flashes, now) + self.words.sprites(now)

    def clear(self) -> None:
        for showing in (self.shards, self.flashes, self.words.flashes, self.waiting):
            showing.clear()

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        self.waiting.append((self.now + seconds, action))

    def scatter(
        self, event: Event, colour: Colour, count: int, speed: float, size: float = SHARD_SIZE
    ) -> None:
        share, scale = self.chance.share, self.camera.scale
        is_crowded = len(self.shards) + count > self.budget.shards  # the oldest will make way
        stages = shard_stages(colour, size * scale)
        x, y = centred(stages[0], *self.camera.to_screen(event.x, event.y))[1]
        turn, count = share() * tau, count // 3 if self.calm or is_crowded else count
        for index in range(count):
            angle, pace = turn + index * tau / count, speed * scale * (0.3 + 0.7 * share())
            vx, vy = pace * cos(angle), pace * sin(angle) - 50 * scale
            self.shards.append((self.now, stages, x, y, vx, vy))

    def show(self, event: Event, stages: list[Surface], seconds: float, rise: float = 0) -> None:
        x, y = self.camera.to_screen(event.x, event.y)
        self.flashes.append(Flash(self.now, seconds, stages, x, y, rise * self.camera.scale))
        del self.flashes[:-MAX_FLASHES]

    def blink(self, event: Event, colour: Colour) -> None:
        if not self.calm and self.take_turn("blink", BLINK_SECONDS, self.budget.blinks):
            light = glare(round(BLINK_RADIUS * self.camera.scale), colour, 255)
            self.show(event, [light], BLINK_SECONDS)

    def ring(self, event: Event, colour: Colour, radius: float) -> None:
        if not self.calm:
            self.show(event, ring_stages(round(radius * self.camera.scale), colour), RING_SECONDS)

    def blast(self, event: Event, radius: float) -> None:
        if not self.calm and self.take_turn("blast", BLAST_SECONDS, self.budget.blasts):
            self.show(event, self.skin.blast(radius), BLAST_SECONDS)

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

    def jolt(self, event: Event, colour: Colour) -> None:
        """A flash, a beat of stillness and a shake."""
        if not self.calm and self.take_turn("shake", self.budget.shake_rest_seconds):
            light = glare(round(GLARE_RADIUS * self.camera.scale), colour, 235)
            self.show(event, [light], GLARE_SECONDS)
            self.tempo.hold_a_beat()
            self.shaken_at = self.now
