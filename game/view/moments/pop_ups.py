"""Words in the field. They lie over all other effects, and never over each other."""

import pygame
from pygame import Rect, Surface

from ...rules.events import Event
from ..layout import Layout
from ..lettering import Lettering
from ..paint import Sprite, faded
from ..theme import INK, WHITE, YELLOW, Colour, mix
from .flash import Flash, fading, flash_sprites

MOST = 8
REACH, RISE = 60, 22  # field units
SECONDS, MERGE_SECONDS = 0.7, 0.3
RICH_POINTS = 50
LANDING = (1.2, 1.08)  # a shout's first sizes
SHOUT_RATE = 24  # stages a second


class PopUps:
    def __init__(self, layout: Layout, lettering: Lettering) -> None:
        self.layout, self.camera, self.lettering = layout, layout.camera, lettering
        self.now, self.calm = 0.0, False
        self.flashes: list[Flash] = []
        self.points: tuple[Flash, Event] | None = None  # the latest

    def sprites(self, now: float) -> list[Sprite]:
        self.now = now
        return flash_sprites(self.flashes, now)

    def say(self, event: Event, words: str, colour: Colour, size: int = 13) -> Flash:
        size = max(self.layout.px(12), round(size * self.camera.scale))
        room = self.camera.field.width - size  # the rest is for its outline
        return self.float_up(event, self.lettering.line(words, size, colour, room, outline=True))

    def float_up(self, event: Event, image: Surface) -> Flash:
        return self._add(event, fading(image), SECONDS, RISE * self.camera.scale)

    def shout(self, event: Event, words: str, colour: Colour, size: int, seconds: float) -> None:
        """Large words that land with a thump. Never white: the ball must show against them."""
        size, room = round(size * self.camera.scale), self.camera.field.width * 0.7
        size = self.lettering.fitting_size(words, size, room)
        image = self.lettering.line(words, size, mix(colour, WHITE, 0.3), outline=True)
        landing = [pygame.transform.scale_by(image, share) for share in LANDING if not self.calm]
        stages = [*landing, *[image] * round(seconds * SHOUT_RATE), faded(image, 0.45)]
        self._add(event, stages, seconds, 0)

    def show_points(self, event: Event) -> None:
        """Bricks that break together share one pop-up, or none could be read."""
        if self.points:
            flash, last = self.points
            near = abs(event.x - last.x) < REACH and abs(event.y - last.y) < REACH
            if near and self.now - flash.born < MERGE_SECONDS and flash in self.flashes:
                self.flashes.remove(flash)
                event = event._replace(value=event.value + last.value)
        colour, size = (YELLOW, 16) if event.value >= RICH_POINTS else (INK, 13)
        self.points = self.say(event, f"+{event.value}", colour, size), event

    def _add(self, event: Event, stages: list[Surface], seconds: float, rise: float) -> Flash:
        """It replaces what is in its way, unless that is meant to last longer."""
        flash = Flash(self.now, seconds, stages, *self.camera.to_screen(event.x, event.y), rise)
        path = _path(flash).clamp(self.camera.field)  # readable at a wall, all the way up
        flash = flash._replace(x=path.centerx, y=path.centery + rise / 2)
        others = [it for it in self.flashes if not path.colliderect(_path(it))]
        if all(it.seconds <= seconds for it in self.flashes if it not in others):
            self.flashes = [*sorted(others, key=lambda it: it.seconds)[1 - MOST :], flash]
        return flash


def _path(flash: Flash) -> Rect:
    return (
        flash.stages[0].get_rect(center=(flash.x, flash.y - flash.rise / 2)).inflate(0, flash.rise)
    )
