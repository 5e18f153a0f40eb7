"""What every screen does: lay out a page, and let any kind of input press its buttons."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from pygame import Rect

from .. import text
from ..errors import Problem
from ..host.base import Host, Needs
from ..text.catalogue import in_use
from ..text.message import Words
from ..view.backdrop import Backdrop
from ..view.camera import Camera
from ..view.canvas import Scene
from ..view.layout import Layout
from ..view.lettering import Lettering
from ..view.paint import Sprite, rects_of
from ..view.theme import INK, Palette
from .button import Answer
from .pen import column, width_of
from .pointer import MOUSE, Pointer
from .warning import take_room_for_warning
from .widgets import BUTTON, Button, Page

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
TAB_STEPS = {"next": 1, "previous": -1}
CORNER_BUTTON = 88  # points
WORDS_WEIGHT = 1.0  # how much it matters if a notice hides them


class ScreenOwner(Protocol):
    """What screens ask of the window that they are in."""

    host: Host
    layout: Layout
    lettering: Lettering

    @property
    def has_warning(self) -> bool: ...
    def warning_buttons(self) -> Sequence[Button]: ...
    def palette_of_world(self, number: int) -> Palette: ...
    def click(self) -> None: ...
    def notify(self, message: str) -> None: ...
    def shortcut(self, key: str) -> None: ...
    def pop(self) -> None: ...
    def close(self, screen: "Screen[Any]") -> None: ...
    def report(self, problem: Problem) -> None: ...
    def ask(self, title: Words, message: Words, *answers: Answer) -> None: ...
    def ask_text(
        self, title: str, initial: str, most: int, then: Callable[[str], None]
    ) -> None: ...


Owner = TypeVar("Owner", bound=ScreenOwner)


class Screen(Generic[Owner]):
    name = "menu"  # as `carom.state()` reports it
    animated = False  # a screen that is not gets no frames until something happens
    is_steered = False  # keys move a paddle here, and not a mark among buttons
    is_home = False  # the system's Back leaves the game from here
    in_world = 1  # whose scenery it stands in
    shows_warning = True
    mirrors = True  # for a language that runs from the right

    def __init__(self, shell: Owner) -> None:
        self.shell = shell
        self.palette = shell.palette_of_world(self.in_world)
        self.focus: int | None = None  # the button that is marked
        self._page: Page | None = None
        self._page_warns = False
        self._held: dict[int, tuple[str, Rect]] = {}  # pointer: the button that it went down on
        self._last_pressed = Rect()
        self._drawn: tuple[Page, int | None, list[Sprite]] | None = None

    def build(self, page: Page) -> None:
        """Fill the page. Called again after `refresh` and whenever the layout changes."""

    def build_with_warning(self, page: Page) -> None:
        places = take_room_for_warning(page)
        self.build(page)
        for button, rect in zip(self.shell.warning_buttons(), places, strict=True):
            page.place(button, rect)

    def update(self, seconds: float) -> None:
        pass

    def interrupt(self) -> None:
        """The system has taken the screen, the focus or a touch; this may be the last frame."""
        self._held = {}

    def hurry(self) -> None:
        """Something has been pressed: bring any flourish to its end."""

    def type_text(self, typed: str) -> None:
        pass

    def take_key(self, position: int, symbol: int) -> bool:
        """A chance to take a key before it is given a meaning."""
        return False

    def turn(self) -> None:
        """The device or the field has turned."""

    def back(self) -> None:
        self.shell.pop()

    def system_back(self) -> None:
        self.key("back")

    def shortcut(self, key: str) -> None:
        """A key that presses no button."""
        self.shell.shortcut(key)

    def needs(self) -> Needs:
        return Needs()

    def shown(self) -> None:
        """It has come to the top of the stack."""
        self._held = {}
        self.refresh()

    def refresh(self) -> None:
        self._page = self._drawn = None

    def reword(self) -> None:
        """The language has changed: let go of all words, and of pictures that have any."""
        self.refresh()

    @property
    def page(self) -> Page:
        shell, page = self.shell, self._page
        warns = self.shows_warning and shell.has_warning
        if page is None or page.layout is not shell.layout or warns != self._page_warns:
            is_mirrored = self.mirrors and in_use().is_right_to_left
            self._page = page = Page(shell.layout, shell.lettering, is_mirrored=is_mirrored)
            self._page_warns = warns
            (self.build_with_warning if warns else self.build)(page)
            page.finish()
            if self.focus not in self._answering():
                self.focus = None
        return page

    def scene(self) -> Scene:
        return Scene(Backdrop(self.palette, False), [], [], self.widgets())

    def still_scene(self) -> Scene:
        """What shows through a dialog."""
        return self.scene()

    @property
    def is_busy(self) -> bool:
        """Its frames have little time to spare."""
        return False

    @property
    def camera(self) -> Camera:
        return self.shell.layout.camera

    def widgets(self) -> list[Sprite]:
        page = self.page
        if self._drawn is None or self._drawn[:2] != (page, self.focus):
            self._drawn = page, self.focus, page.sprites(self.focus)
        return self._drawn[2]

    def catch_up(self) -> bool:
        """Paint one of the pictures that the page left for later. Returns whether there was one."""
        if was_waiting := self.page.catch_up():
            self._drawn = None
        return was_waiting

    def areas_in_use(self) -> list[tuple[Rect, float]]:
        """What a notice should not hide, each with how much that would matter."""
        corner = (button := self.corner_button()) and button.id  # it is part of the heading
        words = [(rect, WORDS_WEIGHT) for rect in rects_of(self.page.decor)]
        return [
            *words,
            *[(it.rect, WORDS_WEIGHT if it.button.id == corner else 4) for it in self.page.placed],
            (self._last_pressed, 100),
        ]

    def spoken(self) -> str:
        buttons = [it.button.spoken for it in self.page.placed if it.button.id]
        return text.read_aloud(self.page.spoken + buttons)

    def corner_button(self) -> Button | None:
        """It stands opposite Back."""
        return None

    def add_heading(self, page: Page, title: str) -> None:
        strip = page.take_top(BUTTON)
        back = Button("back", text.BACK(), self.back, "icon", icon="left")
        page.place(back, strip.clip(strip.topleft, (strip.height, strip.height)))
        left, right = strip.left + strip.height, strip.right - strip.height
        if corner := self.corner_button():
            right = strip.right - page.px(CORNER_BUTTON)
            page.place(corner, strip.clip(strip.move_to(left=right)))
        words = page.label(title, 22, INK, (right - left - page.px(12), strip.height))
        x = min(strip.centerx, right - page.px(6) - width_of(words) // 2)
        page.decor += column(words, x, strip.centery)
        page.spoken.append(title)

    def point(self, pointer: Pointer) -> bool:
        """Returns whether the pointer belongs to a button."""
        placed, held = self.page.placed, self._held.get(pointer.number)
        under = next(
            (n for n in self._answering() if placed[n].rect.collidepoint(pointer[1:3])), None
        )
        # Not known by its index, since the page may be laid out again under a finger.
        touched = None if under is None else (placed[under].button.id, placed[under].rect)
        if pointer.phase == "down" and touched:
            self._held[pointer.number] = held = touched
        if held is not None or pointer.number == MOUSE:
            self.focus = under if held in (None, touched) else None
        if pointer.phase == "up" and held is not None:
            del self._held[pointer.number]
            self.focus = under if pointer.number == MOUSE else None
            if under is not None and touched == held:
                self._press(under)
        return held is not None

    def key(self, key: str) -> None:
        enabled = self._enabled()
        if key == "back":
            self.back()
        elif enabled and key in ("confirm", "space"):
            self._press(self._default() if self.focus is None else self.focus)
        elif enabled and (key in DIRECTIONS or key in TAB_STEPS):
            if self.focus is None:
                self.focus = self._default()
            elif key in TAB_STEPS:
                order = self._answering()
                self.focus = order[(order.index(self.focus) + TAB_STEPS[key]) % len(order)]
            else:
                self.focus = self._neighbour(self.focus, *DIRECTIONS[key])
            self.shell.host.announce(self.page.placed[self.focus].button.spoken)
        else:
            self.shortcut(key)

    def _press(self, index: int) -> None:
        button, self._last_pressed, _ = self.page.placed[index]
        if button.action:
            self.shell.click()
            button.action()
        else:
            self.shell.notify(button.why)

    def _enabled(self) -> list[int]:
        return [n for n, placed in enumerate(self.page.placed) if placed.button.action]

    def _answering(self) -> list[int]:
        """With those that say why they are greyed. Tab stops at these, and arrows do not."""
        return [n for n, it in enumerate(self.page.placed) if it.button.action or it.button.why]

    def _default(self) -> int:
        def rank(index: int) -> tuple[bool, bool, bool]:
            button = self.page.placed[index].button
            return not button.primary, not button.chosen, button.look == "icon"

        return min(self._enabled(), key=rank)

    def _neighbour(self, index: int, dx: int, dy: int) -> int:
        start, options = self.page.placed[index].rect, []
        for other in self._enabled():
            rect = self.page.placed[other].rect
            x, y = rect.centerx - start.centerx, rect.centery - start.centery
            gap_x = max(rect.left - start.right + 1, start.left - rect.right + 1, 0)
            gap_y = max(rect.top - start.bottom + 1, start.top - rect.bottom + 1, 0)
            ahead, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
            if x * dx + y * dy > 0 and ahead:
                options.append((ahead + 4 * aside, other))
        return min(options)[1] if options else index
