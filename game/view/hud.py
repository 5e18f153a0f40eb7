"""Score, lives and hints around the field, and the time left on each effect."""

from typing import NamedTuple

from pygame import Rect, Surface

from .. import text
from ..rules.content.power_ups import POWER_UPS
from ..rules.effects import duration
from ..rules.world import World
from .icons import icon
from .layout import Layout
from .lettering import Lettering
from .paint import Sprite, block, centred, veil
from .sprites import power_up_colour
from .theme import CYAN, INK, MAGENTA, MUTED, PANEL, YELLOW, Colour, mix

MAX_HEARTS = 4  # more are shown as a number
TIMER_STEPS = 16
BANNER_Y = 410  # field units: below the lowest brick
BANNER_LIMIT = 528  # and above the waiting ball


class Captions(NamedTuple):
    heading: str  # what is being played
    status: str = ""  # a line under it
    banner: str = ""  # large, in the field
    hint: str = ""  # under the banner
    prompt: str = ""  # what to do now


class Hud:
    def __init__(self, layout: Layout, lettering: Lettering) -> None:
        self.layout, self.camera, self.lettering = layout, layout.camera, lettering
        self.shown: tuple[object, ...] = ()
        self.groups: list[list[Sprite]] = []

    def button_rect(self, index: int = 0) -> Rect:
        """Square places for buttons, from the top right corner."""
        layout, size = self.layout, self.layout.px(44)
        if layout.wide:
            left = self.camera.field.right + layout.px(24)
            return Rect(left, self.camera.field.top + index * layout.px(50), size, size)
        right = min(
            layout.safe.right - layout.px(5), max(self.camera.field.right, self._bar().right)
        )
        return Rect(right - size - index * layout.px(48), self._bar().top, size, size)

    def scenery(self, world: World, captions: Captions, buttons: int) -> list[list[Sprite]]:
        timers = [
            (name, -(-left * TIMER_STEPS // duration(world, name)))
            for name, left in world.life.effects.items()
        ]
        shown = world.score, world.lives, world.life.combo, captions, timers, buttons
        if shown != self.shown:
            self.shown = shown
            figures = (self._panels if self.layout.wide else self._top)(world, captions, buttons)
            self.groups = [figures, self._timers(timers), self._banner(captions)]
        return self.groups

    def _bar(self) -> Rect:
        layout = self.layout
        width = min(max(self.camera.field.width, layout.px(310)), layout.safe.width)
        bar = Rect(0, self.camera.field.top - layout.px(52), width, layout.px(44))
        bar.centerx = self.camera.field.centerx
        return bar

    def _line(self, words: str, points: int, colour: Colour = INK, width: int = 0) -> Surface:
        return self.lettering.line(words, self.layout.px(points), colour, width)

    def _top(self, world: World, captions: Captions, buttons: int) -> list[Sprite]:
        layout, bar, px = self.layout, self._bar(), self.layout.px
        right = self.button_rect(buttons - 1).left - px(8)
        left = bar.left + px(4)
        score = self._line(f"{world.score:,}", 26)
        caption = self._line(captions.status or captions.heading, 12, MUTED, right - left)
        lives = self._lives(world.lives, right, bar.top + px(5), align_right=True)
        sprites = [(score, (left, bar.top - px(4))), (caption, (left, bar.top + px(29))), *lives]
        combo = self._line(text.COMBO_SHORT.format(count=world.life.combo), 18, YELLOW)
        combo_left = left + score.get_width() + px(10)
        if world.life.combo > 1 and world.tuning.combo_points:
            sprites.append((combo, (combo_left, bar.top + px(4))))

        room = layout.safe.bottom - self.camera.field.bottom
        if room > px(60):
            x, y = self.camera.field.centerx, self.camera.field.bottom + room // 2
            colour = mix(PANEL, MUTED, 0.75)
            words = self._line(text.THUMB_AREA, 13, colour)
            reach = words.get_width() // 2 + px(18)
            sprites.append(centred(words, x, y))
            sprites.append(centred(icon("left", px(14), colour), x - reach, y))
            sprites.append(centred(icon("right", px(14), colour), x + reach, y))
        return sprites

    def _panels(self, world: World, captions: Captions, buttons: int) -> list[Sprite]:
        layout, px = self.layout, self.layout.px
        right, y = self.camera.field.left - px(24), self.camera.field.top
        width = right - layout.safe.left - px(8)
        large = 44 if width > px(220) else 24
        lines = [(text.SCORE, 13, CYAN), (f"{world.score:,}", large, INK), ("", 8, INK)]
        for words, points, colour in ((captions.heading, 16, INK), (captions.status, 13, MUTED)):
            lines += [
                (line, points, colour) for line in self.lettering.wrap(words, px(points), width)
            ]
        if world.life.combo > 1 and world.tuning.combo_points:
            lines += [("", 12, INK), (text.COMBO, 13, CYAN)]
            lines.append((text.COMBO_SHORT.format(count=world.life.combo), large - 6, YELLOW))
        sprites = []
        for words, points, colour in lines:
            image = self._line(words, points, colour, width)
            sprites.append((image, (right - image.get_width(), y)))
            y += px(points * 1.25)

        left, top = self.camera.field.right + px(24), self.button_rect(buttons).top + px(10)
        sprites.append((self._line(text.LIVES, 13, CYAN), (left, top)))
        sprites += self._lives(world.lives, left, top + px(22), align_right=False)
        for index, name in enumerate(list(dict.fromkeys(world.perks))):
            y = top + px(56 + 18 * index)
            if y + px(18) < self.camera.field.bottom:
                words = text.stacked(text.PERKS[name][0], world.perks.count(name))
                sprites.append((self._line(words, 13, MUTED, width), (left, y)))
        return sprites

    def _lives(self, lives: int, x: int, y: int, *, align_right: bool) -> list[Sprite]:
        heart, gap = icon("life", self.layout.px(17), MAGENTA), self.layout.px(3)
        images = [heart] * lives if lives <= MAX_HEARTS else [heart, self._line(str(lives), 15)]
        if align_right:
            x -= sum(image.get_width() + gap for image in images)
        sprites = []
        for image in images:
            sprites.append((image, (x, y + (heart.get_height() - image.get_height()) // 2)))
            x += image.get_width() + gap
        return sprites

    def _timers(self, timers: list[tuple[str, int]]) -> list[Sprite]:
        """Under the paddle, where the eyes already are."""
        scale, sprites = self.camera.scale, []
        for index, (name, steps) in enumerate(timers):
            colour = power_up_colour(name)
            x, y = self.camera.to_screen(14 + 49 * index, 583)
            sprites.append(centred(icon(POWER_UPS[name].icon, round(18 * scale), colour), x, y))
            width, height = round(25 * scale), round(7 * scale)
            corner = x + round(12 * scale), y - height // 2
            sprites.append((block(width, height, mix(PANEL, colour, 0.2)), corner))
            sprites.append(
                (block(width * min(steps, TIMER_STEPS) // TIMER_STEPS, height, colour), corner)
            )
        return sprites

    def _banner(self, captions: Captions) -> list[Sprite]:
        layout, lines = self.layout, []
        width = self.camera.field.width - layout.px(12)
        if captions.banner:
            size = max(round(26 * self.camera.scale), layout.px(12))
            lines.append(self.lettering.line(captions.banner, size, INK, width))
        size = max(round(14.5 * self.camera.scale), layout.px(12))
        for words, colour in ((captions.hint, INK), (captions.prompt, YELLOW)):
            wrapped = self.lettering.wrap(words, size, width)
            lines += [self.lettering.line(line, size, colour, width) for line in wrapped]
        if not lines:
            return []
        left, top = self.camera.to_screen(0, BANNER_Y)
        height = sum(line.get_height() for line in lines) + layout.px(14)
        top = min(top, self.camera.to_screen(0, BANNER_LIMIT)[1] - height)
        sprites = veil(Rect(left, top, self.camera.field.width, height), 165)
        top += layout.px(5)
        for line in lines:
            sprites.append((line, (self.camera.field.centerx - line.get_width() // 2, top)))
            top += line.get_height()
        return sprites
