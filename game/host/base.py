"""What the game may ask of the machine it runs on.

Input arrives as ordinary pygame events: KEYDOWN, KEYUP, MOUSEMOTION, MOUSEBUTTONDOWN,
MOUSEBUTTONUP, MOUSEWHEEL, FINGERDOWN, FINGERMOTION, FINGERUP, CONTROLLERBUTTONDOWN,
CONTROLLERBUTTONUP and CONTROLLERAXISMOTION. WINDOWFOCUSLOST means that the system took the
screen, the focus or a touch. WINDOWSIZECHANGED means that `open_display` is due again.
The events below cover what SDL has no word for.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import pygame

from .storage import Storage
from .typesetter import Typesetter

TEXT_ENTERED = pygame.USEREVENT + 1  # .text: the answer to `ask_text`
FILE_OPENED = pygame.USEREVENT + 2  # .name, .data: a file that was picked or dropped
LINK_OPENED = pygame.USEREVENT + 3  # .parameters: the URL fragment changed
STORAGE_CHANGED = pygame.USEREVENT + 4  # another tab may have written, or a failed write is due
CARRIED_OVER = pygame.USEREVENT + 5  # the tab from `open_own_tab` has taken the saves
DIALOG_TAPPED = pygame.USEREVENT + 6  # .pos: a tap closed a dialog of the host's own
DIALOG_CONFIRMED = pygame.USEREVENT + 7  # a key did
WENT_BACK = pygame.USEREVENT + 8  # the browser's or the phone's Back button
SCREEN_TURNED = pygame.USEREVENT + 9  # the device did, whether or not its size changes
CATALOGUE_SETTLED = pygame.USEREVENT + 10  # .tag, .has_arrived: its download has ended
MEDIA_ARRIVED = pygame.USEREVENT + 11  # a file or a picture that was None is worth asking for again

COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI  # either makes a key a shortcut
SAMPLE_RATE = 22_050


class Display(NamedTuple):
    surface: pygame.Surface
    density: float  # surface pixels in one CSS pixel
    safe_area: pygame.Rect  # the part of the surface that no notch or system bar covers
    is_touch_screen: bool = False  # a finger is its main pointer


class Needs(NamedTuple):
    """What the screen on top asks of the machine, for as long as it is there."""

    backs: int = 0  # at most this many WENT_BACK lead to the screen from which Back leaves
    stays_awake: bool = False
    hides_cursor: bool = False
    mouse_area: tuple[int, ...] | None = None  # a rectangle to lock the mouse into


class ClipboardError(Exception):
    pass


class Deck(Protocol):
    """Two slots, each for a tune. Its layers loop in step, whether or not Python runs."""

    def erase(self, slot: int) -> None: ...

    def begin_layer(self, length: int) -> None:
        """As so many samples of silence."""

    def add(self, samples: bytes, starts: list[int], gain: int) -> None:
        """Add signed 16-bit `samples`, times `gain` 256ths, to that layer at each of `starts`."""

    def keep_layer(self, slot: int, pan: float) -> None: ...

    def load(self, slot: int, audio: bytes) -> None:
        """Make an audio file the slot's only layer. A damaged one is silence."""

    def is_loading(self, slot: int) -> bool:
        """A frame follows when that has ended."""

    def play(self, slot: int, gains: list[float], seconds: float) -> None:
        """Fade the other slot out, start this one unless it plays, and move its layers' gains.

        They go two thirds of the way in `seconds`.
        """

    def stop(self) -> None: ...

    def want_frame(self) -> None:
        """One more, even if the game is resting."""


class Assets(Protocol):
    def read_asset(self, path: str) -> bytes:
        """Read a file that ships in the game package, such as "audio/tunes/boss.txt"."""

    def read_font(self) -> bytes: ...

    def picture(self, data: bytes, size: tuple[int, int]) -> pygame.Surface | None:
        """A PNG or JPEG, cut to fill `size`. A damaged one is clear. None until MEDIA_ARRIVED."""

    def open_typesetter(self) -> Typesetter:
        """For what that font cannot draw. This may take a moment, so ask only when in need."""


class Host(Assets, Storage, Protocol):
    parameters: dict[str, str]  # the URL fragment
    page_address: str  # where a shared link points, without a fragment; "" if links cannot work
    prefers_reduced_motion: bool
    has_fullscreen: bool
    has_pointer_lock: bool
    has_dialogs: bool  # whether `ask_text`, `pick_file` and `show_notices` work
    has_page: bool  # whether `read_page_part` does
    is_in_frame: bool  # of another site, where `open_own_tab` leads to better storage
    carried_saves: list[str]  # from the tab that opened this one with `open_own_tab`
    languages: list[str]  # the BCP 47 tags that the browser or the system prefers, best first
    visit_language: str  # as `keep_visit_language` left it before a reload

    @property
    def deck(self) -> Deck | None:
        """None on a machine without sound."""

    @property
    def has_vibration(self) -> bool: ...

    def open_display(self, most_pixels: int) -> Display:
        """Make the surface fit the window. Only the page can stretch a smaller one over it."""

    def present(self, changed: list[pygame.Rect]) -> None: ...

    def meet(self, needs: Needs) -> None: ...

    def begin_frame(self, *, resting: bool) -> tuple[float, list[pygame.Event]]:
        """Return the frame's time in seconds and the events since the last frame.

        The desktop waits here for the frame to be due; for an event, if the game is `resting`.
        """

    def end_frame(self, *, resting: bool) -> None:
        """The page stops its animation frames here while the game is `resting`."""

    def stopwatch(self) -> float:
        """Seconds from any fixed moment, finely, to ration the work within a frame."""

    def free_memory(self) -> None:
        """Much has just been let go. Wasm's memory never shrinks, so the page reuses it at once."""

    def expose_state(self, snapshot: Callable[[], dict[str, object]]) -> None:
        """Offer `snapshot` to tests and tools as `window.carom.state()`."""

    def read_game_file(self, name: str) -> bytes | None:
        """From the game's folder. Empty if it cannot be had, and None until MEDIA_ARRIVED."""

    def read_page_part(self, name: str) -> bytes | None:
        """Inflated: "runtime", "game", "blank", "kit", or a language's tag.

        Empty if it cannot be had. While it is None, ask again: no event follows.
        """

    def catalogue(self, tag: str) -> bytes | None:
        """A language's compiled catalogue. If it is not at hand, CATALOGUE_SETTLED follows."""

    def declare_language(self, tag: str) -> None:
        """The game now speaks this one. The page does likewise, and keeps it for offline play."""

    def keep_visit_language(self, tag: str) -> None:
        """For this tab only."""

    def forget_link(self) -> None:
        """Take the parameters out of the address, so that a reload does not follow them again."""

    def open_own_tab(self, saves: list[str]) -> bool:
        """Open the game outside its frame. Returns whether the browser allowed that."""

    def add_sound(self, name: str, samples: bytes) -> None:
        """Keep signed 16-bit mono `samples`, at SAMPLE_RATE, for `play_sound`."""

    def play_sound(self, name: str, volume: float, pan: float) -> None:
        """`volume` runs from 0 to 1, `pan` from -1 (left) to 1."""

    def vibrate(self, milliseconds: int) -> None: ...

    def toggle_fullscreen(self) -> None: ...

    def announce(self, text: str) -> None:
        """Say `text` to a screen reader."""

    def share(self, text: str, labels: dict[str, str]) -> bool:
        """Pass `text` on: by a touch screen's sheet, else the clipboard, else as text to select.

        `labels` has the words for "title", "copied", "select" and "close". Returns True if the
        text went to the clipboard and the host has no way to say so. May raise ClipboardError.
        """

    def ask_text(self, initial: str, max_length: int, labels: dict[str, str]) -> None:
        """Show a text field; TEXT_ENTERED follows. `labels` has "title", "ok" and "cancel"."""

    def pick_file(self) -> None:
        """Show the file picker; FILE_OPENED follows."""

    def show_notices(self) -> None:
        """Show the licences of all that the page contains."""

    def save_file(self, name: str, content: bytes) -> str:
        """Give the player a file, and return where it went. May raise StorageError."""
