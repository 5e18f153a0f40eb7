"""A resizable window, the mixer, and files in the user's data folder."""

import errno
import os
import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib.resources import files
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import NamedTuple

import platformdirs
import pygame
from pygame._sdl2 import controller

from ..text.catalogue import with_game
from .base import COMMAND_KEYS, SAMPLE_RATE, STORAGE_CHANGED, ClipboardError, Display, Needs
from .desktop_deck import CHANNELS, DesktopDeck, set_volume, stereo_sound
from .folders import open_file, sweep_partial_files, write_whole
from .pacer import Pacer
from .storage import StorageError
from .typesetter import Typesetter

WINDOW_SIZE = (1000, 760)
FALLBACK_REFRESH_RATE = 60
RETRY_MILLISECONDS = 3000
EFFECT_CHANNELS = 24
WINDOW_STATES = (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED)

LANGUAGE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES")  # gettext puts these before LANG


def _system_languages() -> list[str]:
    """SDL puts LANG first, and knows the settings of Windows and macOS."""
    if named := next(filter(None, map(os.environ.get, LANGUAGE_VARIABLES)), ""):
        return re.findall(r"(?:^|:)([\w-]+)", named)
    return [
        "-".join(filter(None, (locale["language"], locale["country"])))
        for locale in pygame.system.get_pref_locales()
    ]


class OwnGame(NamedTuple):
    """In place of the stock one."""

    title: str
    storage: str  # the name of the folder for its saves
    files: Mapping[str, bytes]


class DesktopAssets:
    """These need no window."""

    def read_asset(self, path: str) -> bytes:
        return (Path(__file__).parent.parent / path).read_bytes()

    def read_font(self) -> bytes:
        return (files("fontpkg_chakra_petch") / "files" / "ChakraPetch-Bold.ttf").read_bytes()

    def picture(self, data: bytes, size: tuple[int, int]) -> pygame.Surface:
        image = pygame.Surface(size, pygame.SRCALPHA)
        with suppress(pygame.error):
            whole = pygame.image.load(BytesIO(data)).convert_alpha()
            part = whole.subsurface(image.get_rect().fit(whole.get_rect()))
            if min(part.size) > 1:  # see paint.scaled
                return pygame.transform.smoothscale(part, size)  # noqa: TID251
            return pygame.transform.scale(whole, size)
        return image

    def open_typesetter(self) -> Typesetter:
        from .desktop_typesetter import DesktopTypesetter  # English never waits for its libraries

        return DesktopTypesetter()


class DesktopHost(DesktopAssets):
    page_address = ""
    prefers_reduced_motion = False
    has_fullscreen = True
    has_pointer_lock = True
    has_dialogs = has_page = False
    unix_time = staticmethod(time.time)
    stopwatch = staticmethod(time.perf_counter)
    is_in_frame = False
    storage_lasts = True
    visit_language = ""

    def __init__(self, parameters: dict[str, str], game: OwnGame | None = None) -> None:
        self.parameters, self.game = parameters, game
        self.title, storage = (game.title, game.storage) if game else ("Carom", "carom")
        self.folder = platformdirs.user_data_path(storage, appauthor=False)
        sweep_partial_files(self.folder)
        self.carried_saves: list[str] = []
        self.pacer = Pacer()
        self.sounds: dict[str, pygame.Sound] = {}
        self.pads: dict[int, controller.Controller] = {}
        self.fullscreen = False
        self.deck: DesktopDeck | None = None
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # or Windows stretches the window
        pygame.display.init()
        pygame.font.init()
        controller.init()
        self.languages = _system_languages()
        with suppress(pygame.error):  # a machine without sound can still play
            pygame.mixer.init(SAMPLE_RATE, -16, 2, 256, allowedchanges=0)
            pygame.mixer.set_num_channels(CHANNELS + EFFECT_CHANNELS)
            self.deck = DesktopDeck()
        height = min(WINDOW_SIZE[1], pygame.display.get_desktop_sizes()[0][1] * 9 // 10)
        size = WINDOW_SIZE[0], height
        self.window = pygame.Window(self.title, size, resizable=True, allow_high_dpi=True)
        self.window.get_surface()  # to make one, SDL may replace the window
        pygame.event.clear(pygame.WINDOWFOCUSLOST)

    @property
    def has_vibration(self) -> bool:
        return bool(self.pads)

    @property
    def density(self) -> float:
        """Pixels in one of the window's own units, in which SDL gives the mouse's place."""
        return self.window.get_surface().get_width() / self.window.size[0]

    def open_display(self, most_pixels: int) -> Display:
        surface = self.window.get_surface()
        return Display(surface, self.density, surface.get_rect())

    def present(self, changed: list[pygame.Rect]) -> None:
        self.window.flip()

    def meet(self, needs: Needs) -> None:
        pygame.display.set_allow_screensaver(not needs.stays_awake)
        pygame.mouse.set_visible(not needs.hides_cursor)
        area = needs.mouse_area and pygame.Rect([n / self.density for n in needs.mouse_area])
        with suppress(pygame.error):  # not every video driver can
            self.window.mouse_rect = area or None

    def begin_frame(self, *, resting: bool) -> tuple[float, list[pygame.Event]]:
        resting = resting and not (self.deck and self.deck.wants_frame)
        waited = [pygame.event.wait(500)] if resting else []  # with a limit, so Ctrl+C works
        rate = max(pygame.display.get_desktop_refresh_rates()) or FALLBACK_REFRESH_RATE
        now = self.pacer.wait(rate)
        if self.deck:
            self.deck.advance(now)
        return now, [self._adapt(event) for event in waited + pygame.event.get()]

    def end_frame(self, *, resting: bool) -> None:
        pass

    def free_memory(self) -> None:
        pass

    def expose_state(self, snapshot: Callable[[], dict[str, object]]) -> None:
        pass

    def read_game_file(self, name: str) -> bytes:
        if self.game:
            return self.game.files.get(name, b"")
        with suppress(FileNotFoundError):
            return self.read_asset(f"campaign/{name}")
        return b""

    def read_page_part(self, name: str) -> bytes | None:
        raise NotImplementedError("has_page is False")

    def catalogue(self, tag: str) -> bytes | None:
        from ..locale.compiler import compile_catalogue  # English does not wait for Babel

        return with_game(compile_catalogue(tag), self.read_game_file(f"translations/{tag}.toml"))

    def declare_language(self, tag: str) -> None:
        pass

    def keep_visit_language(self, tag: str) -> None:
        pass

    def forget_link(self) -> None:
        pass

    def open_own_tab(self, saves: list[str]) -> bool:
        raise NotImplementedError("is_in_frame is False")

    def stored_keys(self) -> list[str]:
        with _as_storage_error():
            return [path.name for path in self.folder.glob("*")]

    def load(self, key: str) -> str | None:
        with _as_storage_error(), suppress(FileNotFoundError):
            return (self.folder / key).read_text("utf-8", errors="replace")
        return None

    def store(self, key: str, text: str, spare: int = 0) -> None:
        try:
            with _as_storage_error():
                if text:
                    write_whole(self.folder / key, text.encode())
                else:
                    (self.folder / key).unlink(missing_ok=True)
        except StorageError:
            pygame.time.set_timer(STORAGE_CHANGED, RETRY_MILLISECONDS, loops=1)
            raise

    def add_sound(self, name: str, samples: bytes) -> None:
        if pygame.mixer.get_init():
            self.sounds[name] = stereo_sound(samples)

    def play_sound(self, name: str, volume: float, pan: float) -> None:
        if name in self.sounds and (channel := self.sounds[name].play()):
            set_volume(channel, volume, pan)

    def vibrate(self, milliseconds: int) -> None:
        for pad in self.pads.values():
            with suppress(pygame.error):  # it has just gone
                pad.rumble(0.4, 0.6, milliseconds)

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def announce(self, text: str) -> None:
        pass  # SDL has no line to a screen reader

    def share(self, text: str, labels: dict[str, str]) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error as error:
            raise ClipboardError from error
        return True

    def ask_text(self, initial: str, max_length: int, labels: dict[str, str]) -> None:
        raise NotImplementedError("has_dialogs is False")

    def pick_file(self) -> None:
        raise NotImplementedError("has_dialogs is False")

    def show_notices(self) -> None:
        raise NotImplementedError("has_dialogs is False")

    def save_file(self, name: str, content: bytes) -> str:
        wanted = platformdirs.user_downloads_path() / name
        paths = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
        sweep_partial_files(wanted.parent)
        with _as_storage_error():
            path = next(path for path in paths if not path.exists())
            write_whole(path, content)
        return str(path)

    def _adapt(self, event: pygame.Event) -> pygame.Event:
        if self.deck and event.type in WINDOW_STATES:
            self.deck.hold(event.type == pygame.WINDOWMINIMIZED)
        if event.type == pygame.WINDOWMINIMIZED:
            return pygame.Event(pygame.WINDOWFOCUSLOST)
        if event.type == pygame.WINDOWFOCUSGAINED:
            return pygame.Event(STORAGE_CHANGED)  # another window may have been played meanwhile
        if hasattr(event, "pos"):
            event.pos = tuple(n * self.density for n in event.pos)
        elif event.type == pygame.WINDOWEXPOSED:
            self.window.flip()
        elif event.type == pygame.DROPFILE:
            with suppress(OSError):  # a folder, say
                open_file(Path(event.file))
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error, IndexError):  # it has dropped again
                pad = controller.Controller(event.device_index)
                self.pads[pad.as_joystick().get_instance_id()] = pad
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.pads.pop(event.instance_id, None)
            return pygame.Event(pygame.WINDOWFOCUSLOST)  # a flat battery must not cost a ball
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_v and event.mod & COMMAND_KEYS:
            with suppress(pygame.error, UnicodeDecodeError):  # nothing that can be pasted
                return pygame.Event(pygame.TEXTINPUT, text=pygame.scrap.get_text())
        return event


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        raise StorageError(error.strerror or str(error), is_full=is_full) from error
