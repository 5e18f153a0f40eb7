"""The stack of screens. The one on top gets the input, and is drawn."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from .. import text
from ..errors import Problem
from ..host.base import Host, Needs
from ..text.message import Words
from ..view.cache import forget_sprites
from ..view.canvas import Scene
from ..view.layout import Layout
from ..view.lettering import Lettering
from ..view.theme import Palette
from .button import Answer
from .input_guard import SYSTEM_BACK, InputGuard, Press
from .notice import Notice
from .pointer import Pointer
from .screen import Screen
from .transition import Transition
from .widgets import Button


class Window:
    def __init__(self, host: Host, layout: Layout) -> None:
        self.host = host
        self.layout = layout
        self.lettering = Lettering(host)
        self.stack: list[Screen[Any]] = []
        self.notice = Notice()
        self.guard, self.transition = InputGuard(), Transition()
        self.now = 0.0  # this frame's time, in seconds
        self._on_text: Callable[[str], None] | None = None
        self._introduced: Screen[Any] | None = None

    @property
    def top(self) -> Screen[Any]:
        return self.stack[-1]

    @property
    def reduced_motion(self) -> bool:
        return self.host.prefers_reduced_motion

    @property
    def is_moving(self) -> bool:
        """If not, no frame is due until something happens."""
        return bool(self.top.animated or self.notice.message or self.transition.left)

    def push(self, screen: Screen[Any]) -> None:
        if self.stack:
            self.top.refresh()  # which lets its pictures go
        self.stack.append(screen)
        screen.shown()

    def close(self, screen: Screen[Any]) -> None:
        """Remove it and all above it. The caller then pushes another."""
        del self.stack[self.stack.index(screen) :]

    def pop(self, through: Screen[Any] | None = None) -> None:
        """Close the top screen, or all down to and including `through`."""
        self.close(through or self.top)
        if self.stack:
            self.top.shown()
        else:
            self.go_home()

    def reword(self) -> None:
        """The language has changed."""
        self.lettering.forget()
        forget_sprites("language", "level", "screen")
        for screen in self.stack:
            screen.reword()
        self._introduced = None  # a screen reader hears it anew
        self.guard.note(self.guard.last, self.now)  # another button may now be under the finger

    def go_home(self) -> None:
        """Push the screen that lies under all others."""
        raise NotImplementedError

    def palette_of_world(self, number: int) -> Palette:
        raise NotImplementedError

    def click(self) -> None:
        """A button has been pressed."""

    def shortcut(self, key: str) -> None:
        """A key that the screen on top has no use for."""

    @property
    def has_warning(self) -> bool:
        """While this holds, every page makes room for `warning_buttons`."""
        return False

    def warning_buttons(self) -> Sequence[Button]:
        """The warning, and its best remedy."""
        return ()

    def press(self, press: Press) -> None:
        if not self.guard.admits(press, self.top, self.now, self.layout.point):
            return
        if not isinstance(press, Pointer) or press.phase == "down":
            self.transition.hurry()
            self.top.hurry()
        if isinstance(press, Pointer):
            self.top.point(press)
        elif press == SYSTEM_BACK:
            self.top.system_back()
        else:
            self.top.key(press)

    def update(self, seconds: float) -> None:
        self.transition.advance(seconds)
        self._introduce_top()
        self.top.update(seconds)
        self.notice.update(seconds)
        self._introduce_top()

    def scene(self) -> Scene:
        scene = self.top.scene()
        if self.transition.left:
            scene = scene._replace(opened=self.transition.opened)
        if not self.notice.message:
            return scene
        notice = self.notice.sprites(self.top)
        return scene._replace(overlay=scene.overlay + notice)

    def needs(self) -> Needs:
        """A screen may take one Back to pause and another to close."""
        return self.top.needs()._replace(backs=0 if self.top.is_home else len(self.stack) + 1)

    def notify(self, message: str) -> None:
        self.notice.show(message)
        self.host.announce(message)

    def report(self, problem: Problem) -> None:
        self.notify(text.explain(problem))

    def _introduce_top(self) -> None:
        """Once, before it paints its pictures."""
        if self._introduced is self.top:
            return
        is_first, self._introduced = self._introduced is None, self.top
        if not is_first:
            forget_sprites("screen")
            self.host.free_memory()
            if not self.reduced_motion:
                self.transition.begin()
        self.host.announce(text.sentences(self.notice.message, self.top.spoken()))

    def ask(self, title: Words, message: Words, *answers: Answer) -> None:
        """Without `answers`, it only tells."""
        from .dialog import Question  # start-up does not wait for it

        self.push(Question(self, title, message, answers))

    def asking_first(self, question: Words, answer: Answer) -> Answer:
        """The same answer, which acts only once the player has confirmed."""
        return answer._replace(action=partial(self.ask, answer.label, question, answer))

    def ask_text(self, title: str, initial: str, most: int, then: Callable[[str], None]) -> None:
        if self.host.has_dialogs:
            self._on_text = then
            labels = {"title": title, "ok": text.OK(), "cancel": text.CANCEL()}
            self.host.ask_text(initial, most, labels)
        else:
            from .desktop_dialogs import TextPrompt  # the page's build leaves that file out

            self.push(TextPrompt(self, title, initial, most, then))

    def answer_text(self, typed: str) -> None:
        then, self._on_text = self._on_text, None
        if then:
            then(typed)

    def pick_file(self) -> None:
        if self.host.has_dialogs:
            self.host.pick_file()
        else:
            from .desktop_dialogs import FileChooser

            self.push(FileChooser(self))
