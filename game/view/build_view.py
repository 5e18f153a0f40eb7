"""The build beside the field. A perk's badge lights while it acts."""

from pygame import Rect

from ..rules.motion import LOWEST
from ..rules.tuning import FIELD_WIDTH
from ..rules.world import World
from ..text import hud
from ..text import perks as words
from .badges import GAP, fitting, largest_size, pitch, stacked_badge, stacks
from .instruments import places
from .instruments.console import Console
from .layout import Layout
from .lettering import Lettering
from .look import own_look
from .paint import Sprite
from .theme import INK

LARGEST, SMALLEST = 32, 15  # points
DEEPEST = 60  # points behind the paddle; the rest is the thumb's
CLEAR_OF_FRAME = 4  # points
NAMED_WIDTH, LEAST_NAMED = 120, 21  # points, of a badge with its name, and of that badge


class BuildView:
    def __init__(
        self, world: World, layout: Layout, lettering: Lettering, taken: list[Rect]
    ) -> None:
        """It keeps clear of what is `taken`."""
        self.world, self.layout, self.lettering = world, layout, lettering
        self.counts, self.taken = stacks(world.perks), taken
        self.console = Console(world, layout, lettering, own_look(world))
        self.area = self._on_plate() if places.is_wide(layout) else self._bare()
        self.sprites: list[Sprite] = []
        self._lit: list[str] | None = None

    @property
    def thumb_room(self) -> Rect:
        """What is left of it."""
        room = self.layout.thumb_room
        return _without(room, [self.area], 0, is_across=self.layout.camera.is_side_on)

    def scenery(self, lit: list[str]) -> list[Sprite]:
        if lit != self._lit:
            self._lit, perks = lit, self.world.setup.perks
            size, lettering = self.size, self.lettering
            self.sprites = self.console.decor + [
                (stacked_badge(perks[name], count, size, lettering, is_lit=name in lit), at.topleft)
                for (name, count), at in zip(self.counts.items(), self.rects, strict=True)
            ]
        return self.sprites

    def _bare(self) -> Rect:
        layout = self.layout
        for room in self._rooms(self.taken):
            self.size = largest_size(len(self.counts), room.size, layout.px(LARGEST))
            if self.size >= layout.px(SMALLEST):
                break
        is_behind_side_on = layout.camera.is_side_on and room.height > room.width
        self.rects = self._grid(room, is_by_columns=is_behind_side_on)
        return self.rects[0].unionall(self.rects)

    def _on_plate(self) -> Rect:
        """With names, in one column or two, if they fit."""
        from .instruments import dials, wide  # a phone never waits for them

        px, count, console = self.layout.px, len(self.counts), self.console
        plate = _without(places.panel(self.layout, -1), self.taken, px(wide.GAP))
        room = dials.room_on(console, plate)
        for columns in range(1, room.width // px(NAMED_WIDTH) + 1):
            rows, width = -(-count // columns), room.width // columns
            self.size = size = min(
                int(room.height / rows / (1 + GAP)), px(LARGEST - 7 * (columns - 1))
            )
            if size >= px(LEAST_NAMED):
                self.rects = [
                    Rect(
                        room.left + n // rows * width, room.top + n % rows * pitch(size), size, size
                    )
                    for n in range(count)
                ]
                names = self._names(width - size - px(8), 15 if columns == 1 else 12)
                break
        else:
            self.size = largest_size(count, room.size, px(LARGEST))
            self.rects, names = self._grid(room, is_by_columns=False), []
        plate.height -= room.bottom - max(rect.bottom for rect in self.rects)
        dials.add_plate(console, plate, hud.BUILD())
        console.decor += names
        return plate

    def _rooms(self, taken: list[Rect]) -> list[Rect]:
        """The best first. The last are in the field, for a screen that it fills."""
        layout, camera, field = self.layout, self.layout.camera, self.layout.camera.field
        safe, gap, depth = layout.safe, layout.px(CLEAR_OF_FRAME), layout.px(DEEPEST)
        left = field.left - gap - depth if camera.edge == "left" else field.right + gap
        beside = Rect(left, field.top, depth, field.height)
        if layout.panels:
            rooms = [beside] * (len(layout.panels) == 1) + layout.panels[-1:]
        else:
            under = _without(Rect(field.left, field.bottom + gap, field.width, safe.h), taken, gap)
            rooms = [Rect(under.topleft, (under.width, depth)), beside]
        rooms.append(camera.box(4, 3, FIELD_WIDTH - 8, self.world.tuning.grid_top - 4))
        rooms.append(camera.box(4, LOWEST + 2, FIELD_WIDTH - 8, 44))
        return [_without(room.clip(safe), taken, gap) for room in rooms]

    def _grid(self, room: Rect, *, is_by_columns: bool) -> list[Rect]:
        """From the field outwards."""
        size, step = self.size, pitch(self.size)
        length = room.height if is_by_columns else room.width
        cells = [divmod(n, max(fitting(size, length), 1)) for n in range(len(self.counts))]
        is_leftwards = room.right <= self.layout.camera.field.left
        left, way = (room.right - size, -1) if is_leftwards else (room.left, 1)
        return [
            Rect(left + way * column * step, room.top + row * step, size, size)
            for column, row in (cells if is_by_columns else [cell[::-1] for cell in cells])
        ]

    def _names(self, width: int, points: int) -> list[Sprite]:
        console, gap = self.console, self.layout.px(6)
        return [
            console.words(
                words.PERKS[name][0], points, INK, width, midleft=rect.move(gap, 0).midright
            )
            for name, rect in zip(self.counts, self.rects, strict=True)
        ]


def _without(room: Rect, taken: list[Rect], gap: int, *, is_across: bool = False) -> Rect:
    """The larger part that each thing in it leaves: above or below, or else left or right."""
    for rect in [rect.inflate(2 * gap, 2 * gap) for rect in taken if room.colliderect(rect)]:
        sides = (
            [{"right": rect.left}, {"left": rect.right}]
            if is_across
            else [{"bottom": rect.top}, {"top": rect.bottom}]
        )
        room = max([room.clip(room.move_to(**side)) for side in sides], key=lambda it: it.w * it.h)
    return room
