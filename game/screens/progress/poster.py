"""The card that shows how a game went: made to be shown to others."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from pygame import Rect, Surface

from ... import text
from ...rules.level import Level
from ...text import results as words
from ...ui import framing
from ...ui.pen import column, height_of
from ...ui.plates import rounded
from ...ui.widgets import Page
from ...view.confetti import confetti
from ...view.fitting import LEGIBLE, fit
from ...view.icons import icon
from ...view.level_picture import level_picture
from ...view.motions import Painter, landing
from ...view.paint import blank, centred
from ...view.theme import (
    CYAN,
    GREEN,
    GROUND,
    INK,
    MAGENTA,
    MUTED,
    PANEL,
    YELLOW,
    Colour,
    Palette,
    mix,
)
from .flourish import OPENING, Cue, lands
from .result_art import counting, stamp, star_image

# Seconds
COUNT, COUNT_BEATS = 0.8, 9
FIRST_STAR, BETWEEN_STARS, STAMP = 0.3, 0.25, 1.08
GROWTH, CONFETTI = 0.14, 1.5

# Points
RIM, PADDING, PIECE = 5, 10, 12
LEAST_WINDOW, STAMPED_WINDOW = 64, 120
LEAST_PICTURE, EMBLEM = 48, 130
BRAND, BRAND_MARGIN = 28, 14  # the height of the game's title, and what its glow takes
SMALLER_PRINT = 11, 10
GAME_HEIGHT, STAR_GOAL = 52, 28  # the most for the name of what was played, and for a goal
SMALL_HEIGHT, FULL_HEIGHT = 300, 520  # between these, the large parts grow with the card
WIDE = 1.25  # on a card of this shape, the picture stands beside the words
BRICK = "P -10 -7 -1 -7 -1 -1 -10 -1; P 1 -7 10 -7 10 -1 1 -1; P -5 1 5 1 5 7 -5 7"  # an icon
STAMP_SHARE = 0.65  # of the picture's width, at most
DIMMED = 0.3  # the light behind a game that was lost

Row = tuple[int, Callable[[Rect], object]]  # its height, and what fills it


class Figure(NamedTuple):
    icon: str
    value: str
    name: str
    spoken: str = ""  # if not its name and its value


class Poster(NamedTuple):
    title: str
    colour: Colour
    level: Level | None
    game: str
    score: int
    caption: str = ""  # over the score
    remarks: Sequence[str] = ()
    news: str = ""  # louder than a remark
    is_record: bool = False
    is_won: bool = False
    is_triumph: bool = False
    stars: Sequence[tuple[str, bool]] = ()  # each with what it is for
    strips: Sequence[Callable[[Page, int, float], Surface]] = ()  # paint to a width and a scale
    figures: Sequence[Figure] = ()
    emblem: Callable[[int], Surface] | None = None  # for want of a level; paints to a side

    @property
    def spoken(self) -> list[str]:
        stars = text.STARS(count=sum([is_earned for _, is_earned in self.stars]))
        parts = [self.title, self.game, self.caption, text.POINTS(score=self.score)]
        parts += [self.news, text.NEW_RECORD() * self.is_record, *self.remarks]
        parts.append(stars * bool(self.stars))
        parts += [it.spoken or text.LABELLED(name=it.name, value=it.value) for it in self.figures]
        return [part for part in parts if part]


def time_figure(seconds: float) -> Figure:
    return Figure("clock", text.clock(seconds), words.TIME())


class PosterLayout:
    """Lays a poster out on a page.

    Where room is short, the picture goes, then the small print shrinks, and then the figures go.
    """

    def __init__(
        self, page: Page, poster: Poster, rect: Rect, palette: Palette, brand: str
    ) -> None:
        self.page, self.px, self.lettering, self.poster = page, page.px, page.lettering, poster
        self.palette = palette
        page.backing = framing.board(rect, poster.colour, page.layout.point)
        self.cues: list[Cue] = []
        inside = rect.inflate(-2 * page.px(RIM), -2 * page.px(RIM))
        window, side = inside.copy(), inside.inflate(-page.px(PADDING), -page.px(PADDING))
        is_wide = rect.width > WIDE * max(rect.height, page.px(SMALL_HEIGHT))
        if is_wide:
            window.width = inside.width * 9 // 20
            side.width, side.left = side.width - window.width, side.left + window.width
        height = rect.height / page.layout.point * (1.3 if is_wide else 1)
        self.scale = min(max((height - SMALL_HEIGHT) / (FULL_HEIGHT - SMALL_HEIGHT), 0), 1)
        rows = self._fitting_rows(side)
        spare = side.height - _total(rows)
        if not is_wide:
            window.height = spare + rows[0][0] * 2 // 3
        has_window = min(window.size) >= page.px(LEAST_WINDOW)
        air = 0 if has_window and not is_wide else spare // (len(rows) + 1)
        if has_window:
            self._add_window(window, 0 if is_wide else rows[0][0] * 2 // 3, brand)
        top = side.bottom - (side.height - spare) - air * len(rows)
        if poster.is_record and has_window:
            self._add_record(window)
        elif poster.is_record:  # the title makes room
            taken = self._add_record(inside.clip(inside.move(inside.width // 3, 0)))
            title = self._title(taken.left - side.left)
            rows[0] = rows[0][0], lambda rect: page.decor.append((title, rect.topleft))
        for height, place in rows:
            place(Rect(side.left, top, side.width, height))
            top += height + air

    def _sized(self, least: float, most: float) -> int:
        return self.px(least + (most - least) * self.scale)

    def _fitting_rows(self, room: Rect) -> list[Row]:
        rows_with = cache(partial(self._rows, room.width))
        sizes = 12 + 2 * self.scale, *SMALLER_PRINT
        for count in range(len(rows_with(sizes[0])), 1, -1):
            for small in sizes:
                if _total(rows := rows_with(small)[:count]) <= room.height:
                    return rows
        return rows_with(sizes[0])[:1]

    def _rows(self, width: int, small: float) -> list[Row]:
        page, poster = self.page, self.poster

        def still(images: list[Surface]) -> list[Row]:
            row = height_of(images), lambda rect: page.stack(images, *rect.midtop)
            return [row] if images else []

        remarks = [
            it for remark in poster.remarks for it in page.lines(remark, small, MUTED, width)
        ]
        rows = still([self._title(width), blank(1, self._sized(2, 8), PANEL)])
        rows += still(page.block(poster.game, small + 1, INK, (width, self.px(GAME_HEIGHT))))
        rows += still(page.lines(poster.caption, small + 2, CYAN, width))
        rows.append((self._sized(32, 70), self._add_score))
        rows += still([*page.lines(poster.news, small + 2, CYAN, width), *remarks])
        rows += [self._stars(width)] if poster.stars else []
        for strip in poster.strips:
            rows += still([blank(1, self._sized(1, 5), PANEL), strip(page, width, self.scale)])
        return rows + still([self._figures(width)] if poster.figures else [])

    def _title(self, width: int) -> Surface:
        title, height = self.poster.title, self._sized(30, 46)
        size = self.lettering.fitting_size(title, height * 7 // 10, width - 3 * height // 2)
        line = self.lettering.line(title, size, GROUND)
        length = min(max(line.get_width() + 2 * height, width * 2 // 3), width)
        return framing.ribbon(line, (length, height), self.poster.colour)

    def _add_window(self, window: Rect, hidden: int, brand: str) -> None:
        """The title hides its lowest pixels."""
        poster, px, palette = self.poster, self.px, self.palette
        light = palette.glow if poster.is_won else mix(palette.glow, GROUND, DIMMED)
        image = rounded(framing.showcase(window.size, light, palette.sky), px(framing.CORNER - RIM))
        room = int(window.width * (1 - STAMP_SHARE * poster.is_record)) - px(BRAND_MARGIN)
        lines, size = fit(self.lettering, brand.upper(), px(14), px(LEGIBLE), (room, px(BRAND)))
        name = [self.lettering.glowing(line, size, INK, MAGENTA) for line in lines]
        stage = Rect(0, 0, window.width, window.height - hidden).inflate(-px(16), -px(12))
        stage = stage.clip(stage.move(0, height_of(name[1:])))
        if poster.level and not poster.level.has_boss:  # bricks would reach into the corner
            stage = stage.inflate(-px(20), -px(22)).move(0, px(7))
        self.page.mirror.onto(image, column(name, px(8), px(5) + height_of(name) / 2, 0))
        self.page.backing.append((image, window.topleft))
        stage.move_ip(window.topleft)
        if min(stage.size) >= px(LEAST_PICTURE) and (paint := self._picture(stage)):
            self.cues.append(Cue(OPENING, GROWTH, landing(paint, stage.center, 0.5)))
        if not poster.is_triumph:
            return
        if poster.level and poster.level.has_boss and window.height >= px(STAMPED_WINDOW):
            beaten = self._stamp(words.BEATEN(), GREEN, window)
            place = beaten.get_rect(bottomleft=stage.bottomleft)
            self.cues += lands(lambda: beaten, place, FIRST_STAR - GROWTH, "", GREEN)
        clear_of_title = Rect(window.topleft, (window.width, window.height - hidden))
        self.cues.append(Cue(0, CONFETTI, confetti(clear_of_title, px(PIECE))))

    def _picture(self, stage: Rect) -> Painter | None:
        poster = self.poster
        if poster.level:
            return partial(
                level_picture, poster.level, self.palette, stage.size, is_beaten=poster.is_triumph
            )
        return poster.emblem and partial(poster.emblem, min(*stage.size, self.px(EMBLEM)))

    def _add_record(self, room: Rect) -> Rect:
        image = self._stamp(text.NEW_RECORD(), MAGENTA, room)
        place = image.get_rect(topright=room.move(-self.px(2), self.px(2)).topright)
        self.cues += lands(lambda: image, place, STAMP, "record", MAGENTA)
        return place

    def _stamp(self, words: str, colour: Colour, window: Rect) -> Surface:
        size = self._sized(12, 18)
        size = self.lettering.fitting_size(words, size, window.width * STAMP_SHARE, 2 * size)
        return stamp(words, size, colour, self.lettering)

    def _add_score(self, rect: Rect) -> None:
        score = self.poster.score
        size = self.lettering.fitting_size(
            text.number(score), rect.height * 19 // 20, rect.width - self.px(PADDING)
        )
        motion = counting(score, self.lettering, size, rect.center)
        self.cues.append(Cue(0, COUNT, motion, "count" * bool(score), COUNT_BEATS, is_number=True))
        self.page.decor.append((blank(*rect.size, PANEL), rect.topleft))  # keeps notices off it

    def _stars(self, width: int) -> Row:
        """Each over its goal."""
        stars, px, size = self.poster.stars, self.px, self._sized(42, 78)
        step = min(width // len(stars), px(116))
        goals = [
            self.page.block(goal, 12, INK if is_earned else MUTED, (step - px(5), px(STAR_GOAL)))
            for goal, is_earned in stars
        ]
        height = size + px(4) + max(map(height_of, goals))
        return height, partial(self._add_stars, goals, size, step)

    def _add_stars(self, goals: list[list[Surface]], size: int, step: int, rect: Rect) -> None:
        page, stars, landed = self.page, self.poster.stars, 0
        for index, (_, is_earned) in enumerate(stars):
            x = rect.centerx + (index - len(stars) // 2) * step
            place = Rect(x - size // 2, rect.top + self.px(2), size, size)
            page.decor.append(centred(star_image(size, is_earned=False), *place.center))
            page.stack(goals[index], x, place.bottom)
            if is_earned:
                start, landed = FIRST_STAR + landed * BETWEEN_STARS, landed + 1
                paint = partial(star_image, size, is_earned=True)
                self.cues += lands(paint, place, start, f"star {landed}", YELLOW)

    def _figures(self, width: int) -> Surface:
        page, figures, px = self.page, self.poster.figures, self.px
        rect = Rect(0, 0, width, self._sized(38, 54))
        step, size = rect.width // len(figures), self._sized(13, 18)
        image = blank(*rect.size, PANEL).convert_alpha()
        top, line = self._sized(2, 7), mix(PANEL, MUTED, 0.22)
        image.fill(line, (px(4), top, rect.width - px(8), px(1)))
        parts = []
        for index, figure in enumerate(figures):
            x, y = step * (index + 0.5), top + (rect.height - top) / 2
            sign = icon(figure.icon, size - px(1), CYAN)
            beside = sign.get_width() + px(4)
            fitted = self.lettering.fitting_size(figure.value, size, step - beside - px(10))
            value = self.lettering.line(figure.value, max(fitted, px(12)), INK)
            parts += [
                centred(sign, x - (value.get_width() + px(4)) / 2, y - size * 0.36),
                centred(value, x + beside / 2, y - size * 0.36),
                centred(page.line(figure.name, 12, MUTED, step - px(4)), x, y + size * 0.66),
            ]
        return page.mirror.onto(image, parts)


def _total(rows: list[Row]) -> int:
    return sum([height for height, _ in rows])
