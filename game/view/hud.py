"""Score, lives and hints around the field, and the time left on each effect."""

from typing import NamedTuple

from pygame import Rect, Surface

from .. import text
from ..rules.content.power_ups import POWER_UPS
from ..rules.effects import duration
from ..rules.tuning import FIELD_WIDTH
from ..rules.world import World
from .banner import banner_sprites
from .cache import cached
from .icons import icon
from .layout import Layout
from .lettering import Lettering
from .paint import Sprite, blank, block, centred
from .sprites import power_up_colour
from .theme import CYAN, INK, MAGENTA, MUTED, PANEL, YELLOW, Colour, mix

MAX_HEARTS = 4  # more are shown as a number
TIMER_STEPS = 16
TIMER_WIDTH = 49  # field units, while there is room
BUTTON = 44  # points
BUTTON_STEP = 48
LIVES_HEIGHT, FIGURES_HEIGHT = 58, 230  # points, under the buttons
ROOMY_THUMB = 60  # points; a smaller room gets no label


class Captions(NamedTuple):
    heading: str  # what is being played
    status: str = ""  # a line under it
    banner: str = ""  # large, in the field
    hint: str = ""  # under the banner
    prompt: str = ""  # what to do now
    thumb: str = ""  # behind the paddle, on a touch screen


class Hud:
    def __init__(self, layout: Layout, lettering: Lettering) -> None:
        self.layout, self.camera, self.lettering = layout, layout.camera, lettering
        self.shown: tuple[object, ...] = ()
        self.groups: list[list[Sprite]] = []
        self.thumb_room = layout.thumb_room  # less what a build takes of it

    def button_rect(self, index: int = 0) -> Rect:
        """Square places for buttons: along the bar from its right end, or down the last panel."""
        layout, size, step = self.layout, self.layout.px(BUTTON), self.layout.px(BUTTON_STEP)
        if not layout.panels:
            bar = self._bar()
            right = min(layout.safe.right - layout.px(5), bar.right)
            return Rect(right - size - index * step, bar.top, size, size)
        panel = layout.panels[-1]
        row, column = divmod(index, 2 if len(layout.panels) == 1 else 1)
        return Rect(self._left_in(panel, size, column * step), panel.top + row * step, size, size)

    def figures_rect(self, buttons: int) -> Rect:
        """What the buttons and figures may come to take of the last panel."""
        layout = self.layout
        if not layout.panels:
            return Rect()
        figures = LIVES_HEIGHT if layout.panels[1:] else FIGURES_HEIGHT
        panel, bottom = layout.panels[-1], self.button_rect(buttons - 1).bottom + layout.px(figures)
        return Rect(panel.topleft, (panel.width, bottom - panel.top))

    def scenery(self, world: World, captions: Captions, buttons: int) -> list[list[Sprite]]:
        timers = [
            (name, -(-left * TIMER_STEPS // duration(world, name)))
            for name, left in world.life.effects.items()
        ]
        shown = (
            world.score,
            world.lives,
            world.life.combo,
            captions,
            timers,
            buttons,
            self.thumb_room,
        )
        if shown != self.shown:
            self.shown = shown
            words = captions.banner, captions.hint, captions.prompt
            self.groups = [
                (self._panels if self.layout.panels else self._top)(world, captions, buttons),
                self._thumb_label(captions.thumb),
                self._timers(timers),
                banner_sprites(world, self.layout, self.lettering, *words),
            ]
        return self.groups

    def _bar(self) -> Rect:
        layout = self.layout
        width = min(max(self.camera.field.width, layout.px(310)), layout.safe.width)
        bar = Rect(0, self.camera.field.top - layout.px(52), width, layout.px(BUTTON))
        bar.centerx = self.camera.field.centerx
        return bar

    def _line(self, words: str, points: int, colour: Colour = INK, width: int = 0) -> Surface:
        return self.lettering.line(words, self.layout.px(points), colour, width)

    def _top(self, world: World, captions: Captions, buttons: int) -> list[Sprite]:
        bar, px = self._bar(), self.layout.px
        left, right = bar.left + px(4), self.button_rect(buttons - 1).left - px(8)
        score, lives = self._line(f"{world.score:,}", 26), self._lives(world.lives)
        caption = self._line(captions.status or captions.heading, 12, MUTED, right - left)
        sprites = [
            (score, (left, bar.top - px(4))),
            (caption, (left, bar.top + px(29))),
            (lives, (right - lives.get_width(), bar.top + px(5))),
        ]
        if combo := _combo(world):
            combo_left = left + score.get_width() + px(10)
            sprites.append((self._line(combo, 18, YELLOW), (combo_left, bar.top + px(4))))
        return sprites

    def _panels(self, world: World, captions: Captions, buttons: int) -> list[Sprite]:
        px, (first, *_), last = self.layout.px, self.layout.panels, self.layout.panels[-1]
        width = first.width
        large = 44 if width > px(220) else 24 if width > px(110) else 20
        score = self._titled(text.SCORE, self._line(f"{world.score:,}", large, INK, width))
        lives = self._titled(text.LIVES, self._lives(world.lives))
        about = [
            self._line(line, points, colour, width)
            for words, points, colour in (
                (captions.heading, 16 if width > px(110) else 13, INK),
                (captions.status, 13, MUTED),
            )
            for line in self._wrapped(words, px(points), width)
        ]
        count = _combo(world)
        combo = self._titled(text.COMBO, self._line(count, large - 6, YELLOW)) if count else []
        top = self.button_rect(buttons - 1).bottom + px(12)
        if first is last:
            return self._column(last, top, score, lives, about, combo)
        return self._column(first, first.top, score, about, combo) + self._column(last, top, lives)

    def _wrapped(self, words: str, size: int, width: int) -> list[str]:
        fits = self.lettering.width(words, size) <= width
        parts = [words] if fits else words.split(text.SEPARATOR)
        return [line for part in parts for line in self.lettering.wrap(part, size, width)]

    def _titled(self, title: str, figure: Surface) -> list[Surface]:
        return [self._line(title, 13, CYAN), figure]

    def _column(self, panel: Rect, y: int, *paragraphs: list[Surface]) -> list[Sprite]:
        """As many lines as fit, each against the field."""
        sprites = []
        for paragraph in paragraphs:
            for image in paragraph:
                if y + image.get_height() <= panel.bottom:
                    sprites.append((image, (self._left_in(panel, image.get_width()), y)))
                y += image.get_height()
            y += self.layout.px(10)
        return sprites

    def _left_in(self, panel: Rect, width: int, from_field: int = 0) -> int:
        if panel.left > self.camera.field.left:
            return panel.left + from_field
        return panel.right - from_field - width

    def _lives(self, lives: int) -> Surface:
        heart = icon("life", self.layout.px(17), MAGENTA)
        images = [heart] * lives if lives <= MAX_HEARTS else [heart, self._line(str(lives), 15)]
        return _in_a_row(tuple(images), heart.get_height(), self.layout.px(3))

    def _thumb_label(self, words: str) -> list[Sprite]:
        room, px, colour = self.thumb_room, self.layout.px, mix(PANEL, MUTED, 0.75)
        if not (words and self.layout.display.is_touch_screen) or min(room.size) < px(ROOMY_THUMB):
            return []
        label, (x, y) = self._line(words, 13, colour, room.width), room.center
        if self.camera.is_side_on:
            arrows = {"up": (x, y - px(26)), "down": (x, y + px(26))}
        else:
            reach = label.get_width() // 2 + px(18)
            arrows = {"left": (x - reach, y), "right": (x + reach, y)}
        return [
            centred(label, x, y),
            *[centred(icon(name, px(14), colour), *place) for name, place in arrows.items()],
        ]

    def _timers(self, timers: list[tuple[str, int]]) -> list[Sprite]:
        """Under the paddle, where the eyes already are."""
        camera, sprites = self.camera, []
        slot = min(TIMER_WIDTH, (FIELD_WIDTH - 8) / max(len(timers), 1))
        size = min(18, 0.65 * slot)  # in a crowd the bars give way first, then the icons
        for index, (name, steps) in enumerate(timers):
            colour, x = power_up_colour(name), 5 + slot * index
            image = icon(POWER_UPS[name].icon, round(size * camera.scale), colour)
            sprites.append(centred(image, *camera.to_screen(x + size / 2, 583)))
            left = min(steps, TIMER_STEPS) / TIMER_STEPS
            for share, shade in ((1, mix(PANEL, colour, 0.2)), (left, colour)):
                bar = camera.box(x + size + 0.06 * slot, 579.5, (0.88 * slot - size) * share, 7)
                sprites.append((block(*bar.size, shade), bar.topleft))
        return sprites


def _combo(world: World) -> str:
    is_worth_showing = world.life.combo > 1 and world.tuning.combo_points
    return text.COMBO_SHORT.format(count=world.life.combo) if is_worth_showing else ""


@cached(4)
def _in_a_row(images: tuple[Surface, ...], height: int, gap: int) -> Surface:
    width = sum(image.get_width() + gap for image in images) - gap
    row, x = blank(width, height, MAGENTA).convert_alpha(), 0
    for image in images:
        row.blit(image, (x, (height - image.get_height()) // 2))
        x += image.get_width() + gap
    return row
