"""Runs the whole app on a host made of dictionaries, and plays it with real pygame events."""

import itertools
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pygame

from game.app import App
from game.autopilot.pilot import Autopilot
from game.folder.description import MODES
from game.folder.game_toml import read_description
from game.host.base import FILE_OPENED, STORAGE_CHANGED, TEXT_ENTERED, Display, Needs
from game.host.desktop import DesktopHost, OwnGame
from game.host.storage import StorageError
from game.locale.compiler import compile_catalogue
from game.text.catalogue import with_game
from game.ui.input_guard import QUIET_SECONDS
from tests.rules.worlds import stock_files

GAME = Path(__file__).parent.parent / "game"
US_POSITIONS = {
    getattr(pygame, name): getattr(pygame, position)
    for name in dir(pygame)
    if name.startswith("K_") and hasattr(pygame, position := f"KSCAN_{name[2:].upper()}")
}


def on_screen(state, x, y):
    """Where field units are in CSS pixels, by what `carom.state()` documents."""
    across, down = x / 400, y / 600
    turned = {"bottom": (across, down), "left": (1 - down, across), "right": (down, 1 - across)}
    (across, down), field = turned[state["paddle_edge"]], state["field"]
    return field["x"] + across * field["width"], field["y"] + down * field["height"]


@cache
def _catalogue(tag, translations):
    return with_game(compile_catalogue(tag), translations)


def stock_catalogue(tag):
    return _catalogue(tag, stock_files().get(f"translations/{tag}.toml", b""))


def files_of_pack(content):
    """A game in one world, with every mode."""
    toml = f'title = "Carom"\nmodes = {list(MODES)}\n[[worlds]]\nlevels = "levels.txt"\n'
    return {"game.toml": toml.encode(), "levels.txt": content.encode()}


def own_game(files):
    """The traits of a host for the game in a folder with these files, each as text or bytes."""
    files = {name: it.encode() if isinstance(it, str) else it for name, it in files.items()}
    title = read_description(files["game.toml"]).title
    return {"title": title, "game": OwnGame(title, "", files)}


class FakeHost:
    title = "Carom"
    page_address = "https://example.test/carom/"
    prefers_reduced_motion = False
    has_fullscreen = has_vibration = has_pointer_lock = has_dialogs = storage_lasts = True
    is_in_frame, carried_saves = False, ()
    languages, visit_language = ("en-US",), ""
    has_page = False  # unless it is given `read_page_part`
    deck = None  # tests/audio gives it one
    quota = float("inf")  # characters
    dates = itertools.count(1_800_000_000)  # one clock for all tabs
    read_asset = DesktopHost.read_asset
    read_game_file, game = DesktopHost.read_game_file, None
    picture = DesktopHost.picture
    read_font = DesktopHost.read_font
    open_typesetter = DesktopHost.open_typesetter

    def __init__(self, parameters, size, density, storage, is_touch_screen=False):
        self.is_touch_screen, self.needs = is_touch_screen, Needs()
        self.parameters, self.size, self.density, self.storage = parameters, size, density, storage
        self.now, self.events, self.full = 0.0, [], False
        self.sounds, self.files, self.seen = {}, {}, dict(storage)
        self.played, self.spoken, self.shared, self.calls = [], [], [], []
        # Seeds come from the date, and long jobs do as much in a frame as the machine can.
        self.stopwatch = itertools.count(0, 0.0002).__next__
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_surface() is None:
            pygame.display.set_mode((8, 8))

    def unix_time(self):
        return next(FakeHost.dates)

    def open_display(self, most_pixels):
        surface = pygame.Surface([round(side * self.density) for side in self.size])
        return Display(surface, self.density, surface.get_rect(), self.is_touch_screen)

    def present(self, changed):
        pass

    def meet(self, needs):
        self.needs = needs

    def begin_frame(self, *, resting):
        events, self.events = self.events, []
        if self.seen != self.storage:  # as a browser tells a tab of another's writes
            self.seen = dict(self.storage)
            events.append(pygame.Event(STORAGE_CHANGED))
        return self.now, events

    def end_frame(self, *, resting):
        pass

    def free_memory(self):
        pass

    def expose_state(self, snapshot):
        pass

    def catalogue(self, tag):
        return _catalogue(tag, self.read_game_file(f"translations/{tag}.toml"))

    def declare_language(self, tag):
        self.language = tag

    def keep_visit_language(self, tag):
        self.visit_language = tag

    def forget_link(self):
        self.calls.append("forget_link")

    def stored_keys(self):
        return list(self.storage)

    def load(self, key):
        return self.storage.get(key)

    def store(self, key, text, spare=0):
        others = sum(len(content) for name, content in self.storage.items() if name != key)
        if text and (self.full or others + len(text) + spare > self.quota):
            raise StorageError("QuotaExceededError", is_full=True)
        for storage in (self.storage, self.seen):
            storage[key] = text
            if not text:
                del storage[key]

    def add_sound(self, name, samples):
        self.sounds[name] = samples

    def play_sound(self, name, volume, pan):
        self.played.append((self.sounds[name] and name, volume, pan))

    def vibrate(self, milliseconds):
        self.calls.append("vibrate")

    def toggle_fullscreen(self):
        self.calls.append("fullscreen")

    def announce(self, text):
        self.spoken.append(text)

    def share(self, text, labels):
        self.shared.append(text)
        return False

    def ask_text(self, initial, max_length, labels):
        self.calls.append("ask_text")

    def pick_file(self):
        self.calls.append("pick_file")

    def show_notices(self):
        self.calls.append("show_notices")

    def save_file(self, name, content):
        self.files[name] = content.decode() if name.endswith((".txt", ".json")) else content
        return name


class Player:
    def __init__(
        self,
        link="",
        size=(390, 844),
        density=1.0,
        storage=None,
        touch=False,
        transitions=False,
        **host_traits,
    ):
        parameters = dict(pair.split("=", 1) for pair in link.split("&") if pair)
        self.host = FakeHost(parameters, size, density, {} if storage is None else storage, touch)
        vars(self.host).update(host_traits)
        self.app = App(self.host)
        self.app.shell.transition.seconds *= transitions
        self.frames()

    @property
    def state(self):
        return self.app.state()

    @property
    def labels(self):
        return [button["label"] for button in self.state["buttons"]]

    @property
    def ids(self):
        return [button["id"] for button in self.state["buttons"]]

    @property
    def world(self):
        return next(s.world for s in reversed(self.app.shell.stack) if hasattr(s, "world"))

    @property
    def screen(self):
        return self.app.canvas.screen

    def frames(self, count=1, seconds=1 / 60):
        for _ in range(count):
            self.host.now += seconds
            self.app.frame()

    def send(self, kind, **attributes):
        self.host.events.append(pygame.Event(kind, **attributes))
        self.frames()

    def finger(self, kind, x, y, number=0):
        self.send(kind, finger_id=number, x=x / self.host.size[0], y=y / self.host.size[1])

    def tap_at(self, x, y):
        self.finger(pygame.FINGERDOWN, x, y)
        self.finger(pygame.FINGERUP, x, y)

    def centre_of(self, label):
        box = self.state["buttons"][self.labels.index(label)]
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def read_the_screen(self):
        self.host.now += QUIET_SECONDS * (self.app.shell.guard.screen is not self.app.shell.top)

    def tap(self, *labels):
        for label in labels:
            assert label in self.labels, f"no {label!r} among {self.labels}"
            self.read_the_screen()
            self.tap_at(*self.centre_of(label))

    def tap_id(self, *ids):
        for name in ids:
            assert name in self.ids, f"no {name!r} among {self.ids}"
            self.read_the_screen()
            box = self.state["buttons"][self.ids.index(name)]
            self.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def press(self, *keys, mod=0):
        for key in keys:
            self.key(pygame.KEYDOWN, key, mod)
            self.key(pygame.KEYUP, key, mod)

    def key(self, kind, key, mod=0, position=None):
        self.send(kind, key=key, mod=mod, scancode=position or US_POSITIONS.get(key, 0))

    def answer(self, text):
        self.send(TEXT_ENTERED, text=text)

    def open_file(self, name, data):
        self.send(FILE_OPENED, name=name, data=data)
        self.until(lambda: self.state["screen"] != "reading")

    def resize(self, size):
        self.host.size = size
        self.send(pygame.WINDOWSIZECHANGED)

    def on_field(self, x, y=590):
        return on_screen(self.state, x, y)

    def until(self, condition, seconds=1 / 60, most=20_000):
        for _ in range(most):
            if condition():
                return
            self.frames(seconds=seconds)
        raise AssertionError(f"never happened; now {self.state}")

    @contextmanager
    def autopilot(self):
        screen = self.app.shell.top
        screen.command = Autopilot().command
        yield screen
        del screen.command

    def take_first_choices(self):
        """Of a Run's perks and routes, until a level is in play."""
        self.frames(self.app.shell.top.name == "play" and self.world.is_choosing)
        while self.app.shell.top.name in ("perks", "evolution", "next-level"):
            self.tap(self.labels[0])

    def play_well(self, until=lambda: False):
        """To the end of the level, at the latest."""
        self.take_first_choices()
        with self.autopilot() as screen:
            self.until(lambda: self.app.shell.top is not screen or until(), seconds=0.25)

    def play_badly(self):
        """Serve, and run from the ball, until the game is lost."""
        self.take_first_choices()
        while self.state["screen"] == "play":
            balls = self.world.life.balls
            self.tap_at(*self.on_field(400 if balls and balls[0].body.x < 200 else 0))
            self.frames(seconds=0.2)
