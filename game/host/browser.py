"""The host inside the web page. Its other half is the JavaScript in web/page/."""

import gc
import json
import math
import time
import zlib
from collections.abc import Callable
from typing import Any

import _page
import pygame

from . import base
from .base import SAMPLE_RATE, Display, Needs
from .storage import MAX_FILE_BYTES, StorageError
from .typesetter import Line

MAX_DENSITY = 2  # beyond this, filling pixels costs more than sharpness gains
_NAMED_KEYS = {
    "ArrowDown": pygame.K_DOWN,
    "ArrowLeft": pygame.K_LEFT,
    "ArrowRight": pygame.K_RIGHT,
    "ArrowUp": pygame.K_UP,
    "Backspace": pygame.K_BACKSPACE,
    "Delete": pygame.K_DELETE,
    "End": pygame.K_END,
    "Enter": pygame.K_RETURN,
    "Escape": pygame.K_ESCAPE,
    "Home": pygame.K_HOME,
    "PageDown": pygame.K_PAGEDOWN,
    "PageUp": pygame.K_PAGEUP,
    "Tab": pygame.K_TAB,
}


class PageDeck:
    def erase(self, slot: int) -> None:
        _call("eraseTune", slot)

    def begin_layer(self, length: int) -> None:
        _call("beginLayer", length, SAMPLE_RATE)

    def add(self, samples: bytes, starts: list[int], gain: int) -> None:
        _page.call("addToLayer", json.dumps([starts, gain]), samples)

    def keep_layer(self, slot: int, pan: float) -> None:
        _call("keepLayer", slot, pan)

    def load(self, slot: int, audio: bytes) -> None:
        _page.call("loadTune", json.dumps([slot]), audio)

    def is_loading(self, slot: int) -> bool:
        return bool(_call("isTuneLoading", slot))

    def play(self, slot: int, gains: list[float], seconds: float) -> None:
        _call("playTune", slot, gains, seconds)

    def stop(self) -> None:
        _call("stopTune")

    def want_frame(self) -> None:
        _call("wantFrame")


class PageTypesetter:
    def is_allowed(self) -> bool:
        return bool(_call("canReadCanvas"))

    def clusters(self, words: str) -> list[str]:
        return list(_call("splitClusters", words))

    def has_letters(self, words: str, language: str) -> bool:
        return bool(_call("hasLetters", words, language))

    def width(self, line: Line) -> int:
        return int(_call("measureLine", line)["width"])

    def draw(self, line: Line, colour: tuple[int, int, int]) -> tuple[pygame.Surface, int]:
        box = _call("measureLine", line)
        pixels = _page.call("drawLine", json.dumps([line, box, colour])) or b""
        size = box["width"], box["above"] + box["below"]
        return pygame.image.frombuffer(pixels, size, "RGBA"), box["above"]


class BrowserHost:
    deck = PageDeck()
    has_dialogs = has_page = True
    unix_time = staticmethod(time.time)
    stopwatch = staticmethod(time.perf_counter)

    def __init__(self) -> None:
        page = _call("describePage")
        self.title: str = page["title"]
        self.parameters: dict[str, str] = page["parameters"]
        self.page_address: str = page["address"]
        self.prefers_reduced_motion: bool = page["reducedMotion"]
        self.has_fullscreen: bool = page["fullscreen"]
        self.has_vibration: bool = page["vibration"]
        self.has_pointer_lock: bool = page["pointerLock"]
        self.is_in_frame: bool = page["inFrame"]
        self.storage_lasts: bool = page["storageLasts"]
        self.carried_saves: list[str] = page["carriedSaves"]
        self.languages: list[str] = page["languages"]
        self.visit_language: str = page["visitLanguage"]
        self._resting = False
        _call("watchFiles", MAX_FILE_BYTES + 1)
        pygame.display.init()
        pygame.font.init()

    def open_display(self, most_pixels: int) -> Display:
        viewport = _call("measureViewport")
        width, height = max(viewport["width"], 1), max(viewport["height"], 1)
        density = min(viewport["ratio"], MAX_DENSITY, math.sqrt(most_pixels / (width * height)))
        whole = round if density == viewport["ratio"] else int  # the screen's own, or in the limit
        size = max(whole(width * density), 1), max(whole(height * density), 1)
        _call("resizeCanvas", *size)
        surface = pygame.display.set_mode(size)
        pygame.event.clear()  # SDL's own window events: the page sends all that the game reads
        left, top, right, bottom = (round(inset * density) for inset in viewport["insets"])
        safe_area = pygame.Rect(left, top, size[0] - left - right, size[1] - top - bottom)
        return Display(surface, density, safe_area, viewport["touch"])

    def present(self, changed: list[pygame.Rect]) -> None:
        pygame.display.update(changed)

    def meet(self, needs: Needs) -> None:
        _call("meetNeeds", *needs)

    def begin_frame(self, *, resting: bool) -> tuple[float, list[pygame.Event]]:
        seconds, events = _call("beginFrame")
        return seconds, [_to_pygame(event) for event in events]

    def end_frame(self, *, resting: bool) -> None:
        if resting != self._resting:
            self._resting = resting
            _call("setResting", resting)

    def free_memory(self) -> None:
        gc.collect()  # by itself it counts objects, and a large picture is only one

    def expose_state(self, snapshot: Callable[[], dict[str, object]]) -> None:
        _page.on_state_wanted = lambda: _call("reportState", snapshot())

    def read_asset(self, path: str) -> bytes:
        content = _page.call("readFile", json.dumps([f"game/{path}"]))
        if content is None:
            raise FileNotFoundError(path)
        return content

    def read_font(self) -> bytes:
        return self.read_asset("font.ttf")

    def open_typesetter(self) -> PageTypesetter:
        return PageTypesetter()

    def picture(self, data: bytes, size: tuple[int, int]) -> pygame.Surface | None:
        pixels = _page.call("picture", json.dumps([zlib.crc32(data), *size]), data)
        return pygame.image.frombuffer(pixels, size, "RGBA") if pixels else None

    def read_game_file(self, name: str) -> bytes | None:
        return _page.call("readGameFile", json.dumps([name]))

    def read_page_part(self, name: str) -> bytes | None:
        return _page.call("readPagePart", json.dumps([name]))

    def catalogue(self, tag: str) -> bytes | None:
        return _page.call("catalogue", json.dumps([tag]))

    def declare_language(self, tag: str) -> None:
        _call("declareLanguage", tag)

    def keep_visit_language(self, tag: str) -> None:
        _call("keepVisitLanguage", tag)

    def forget_link(self) -> None:
        _call("forgetLink")

    def open_own_tab(self, saves: list[str]) -> bool:
        return bool(_call("openOwnTab", saves))

    def stored_keys(self) -> list[str]:
        return list(_use_storage("storedKeys"))

    def load(self, key: str) -> str | None:
        content: str | None = _use_storage("load", key)
        return content

    def store(self, key: str, text: str, spare: int = 0) -> None:
        _use_storage("store", key, text, spare)

    def add_sound(self, name: str, samples: bytes) -> None:
        _page.call("addSound", json.dumps([name, SAMPLE_RATE]), samples)

    def play_sound(self, name: str, volume: float, pan: float) -> None:
        _call("playSound", name, volume, pan)

    def vibrate(self, milliseconds: int) -> None:
        _call("vibrate", milliseconds)

    def toggle_fullscreen(self) -> None:
        _call("toggleFullscreen")

    def announce(self, text: str) -> None:
        _call("announce", text)

    def share(self, text: str, labels: dict[str, str]) -> bool:
        _call("share", text, labels)
        return False

    def ask_text(self, initial: str, max_length: int, labels: dict[str, str]) -> None:
        _call("askText", initial, max_length, labels)

    def pick_file(self) -> None:
        _call("pickFile")

    def show_notices(self) -> None:
        _call("showNotices")

    def save_file(self, name: str, content: bytes) -> str:
        _page.call("saveFile", json.dumps([name]), content)
        return name


def _call(service: str, *arguments: object) -> Any:
    reply = _page.call(service, json.dumps(arguments))
    return reply and json.loads(reply)


def _use_storage(service: str, *arguments: object) -> Any:
    outcome = _call(service, *arguments)
    if "error" in outcome:
        raise StorageError(outcome["error"], is_full=outcome["error"] == "QuotaExceededError")
    return outcome["value"]


def _to_pygame(fields: dict[str, Any]) -> pygame.Event:
    name = fields.pop("type")
    if "pos" in fields:
        fields["pos"] = tuple(fields["pos"])
    elif "key" in fields:
        key = fields["key"]
        fields = {
            "key": ord(key) if len(key) == 1 else _NAMED_KEYS.get(key, pygame.K_UNKNOWN),
            "scancode": fields["scancode"],
            "mod": pygame.KMOD_LSHIFT * fields["shift"] | pygame.KMOD_LCTRL * fields["command"],
        }
    elif name == "FILE_OPENED":
        fields["data"] = _page.call("takeOpenedFile", "[]")
    return pygame.Event(getattr(base, name, None) or getattr(pygame, name), fields)
