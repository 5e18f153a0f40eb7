"""How to play, and every brick and power-up, in four sections."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from ... import text
from ...rules.content.bricks import BRICK_KINDS
from ...rules.content.power_ups import POWER_UPS
from ...rules.level import Brick
from ...text.message import Entries
from ...ui.listing import FixedListing
from ...ui.widgets import Button, Picture, info_row
from ...view.bricks.brick_art import brick_picture
from ...view.bricks.thing_art import drifter_image
from ...view.paint import blank, centred
from ...view.sprites import drop_picture
from ...view.theme import CYAN, GREEN, MAGENTA, ORANGE, PALETTES, PANEL, VIOLET, YELLOW
from ..key_names import name_of_key
from ..prompts import device_in_use, for_device
from ..shell import Shell

BONUS_BRICKS = {
    "bonus": Brick(BRICK_KINDS["plain"], "b", "multiball"),
    "armoured bonus": Brick(BRICK_KINDS["armoured"], "r", "life"),
}
TINTS = (CYAN, GREEN, YELLOW, ORANGE, MAGENTA, VIOLET)  # of the icons under Playing, in turn
FAMILY_PLACES = {2: ((-0.3, -0.55), (0.3, 0.55)), 3: ((-0.5, 0.6), (0, -0.6), (0.5, 0.6))}
ICONS = {"playing": "play", "bricks": "bricks", "things": "target", "drops": "life"}


class HelpScreen(FixedListing[Shell]):
    name = "help"
    item_size = (270, 58)
    tallest = 66

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.HELP)
        self._playing_rows = self._playing()  # made once: no row shifts with the device
        self.sections: dict[str, Callable[[], list[Button]]] = {
            "playing": lambda: self._playing_rows,
            "bricks": partial(_brick_rows, walls=False),
            "things": _thing_rows,
            "drops": _drop_rows,
        }
        self.section = "playing"

    def reword(self) -> None:
        self._playing_rows = self._playing()
        super().reword()

    def corner_button(self) -> Button:
        """Credits stands up here, which leaves the bottom row to the sections."""
        return Button("credits", text.CREDITS(), partial(self.shell.open, "credits"))

    def items(self) -> Sequence[Button]:
        return self.sections[self.section]()

    def tools(self) -> Sequence[Button]:
        return [
            Button(
                name,
                label,
                partial(self._show, name),
                icon=ICONS[name],
                chosen=name == self.section,
            )
            for name, label in text.HELP_SECTIONS.items()
        ]

    def _show(self, section: str) -> None:
        self.section = section
        self._go_to(0)

    def _playing(self) -> list[Button]:
        shell = self.shell
        rows = [
            info_row(label(), for_device(shell, words), icon)
            for modes, section in text.HOW_TO_PLAY.items()
            if any(map(shell.offers, modes))
            for icon, label, words in section
        ]
        if device_in_use(shell) in ("mouse", "keys"):
            hints = [
                text.KEY_HINTS.message(action)(key=name_of_key(key))
                for action in text.KEY_HINTS
                if (key := shell.devices.bindings.key_for(action))
            ]
            rows.insert(1, info_row(text.KEYS(), text.sentences(*hints), "keys"))
        return [row._replace(tint=TINTS[index % len(TINTS)]) for index, row in enumerate(rows)]


def _brick_rows(*, walls: bool) -> list[Button]:
    bricks = {name: Brick(kind, kind.colour) for name, kind in BRICK_KINDS.items()} | BONUS_BRICKS
    pictures: dict[str, Picture] = {
        name: partial(brick_picture, brick, PALETTES[1])
        for name, brick in bricks.items()
        if brick.kind.is_wall == walls
    }
    return _rows(pictures, text.BRICKS)


def _thing_rows() -> list[Button]:
    return [
        *_brick_rows(walls=True),
        info_row(*text.THINGS["moving"], "wide"),
        info_row(*text.THINGS["drifter"], picture=lambda size: drifter_image(size[1] / 22)),
    ]


def _drop_rows() -> list[Button]:
    names = sorted(POWER_UPS, key=lambda name: POWER_UPS[name].is_harmful)
    return _rows({name: partial(drop_picture, name) for name in names}, text.POWER_UPS)


def _rows(pictures: dict[str, Picture], entries: Entries) -> list[Button]:
    """A family shares one row."""
    rows: dict[tuple[str, str], list[Picture]] = {}
    for name, picture in pictures.items():
        shared = [text.FAMILIES[word] for word in text.FAMILIES if word in name.split()]
        rows.setdefault(shared[0] if shared else entries[name], []).append(picture)
    return [info_row(*entry, picture=partial(_together, row)) for entry, row in rows.items()]


def _together(pictures: list[Picture], size: tuple[int, int]) -> Surface:
    """The first, the middle and the last of a family, smaller and in two rows."""
    if len(pictures) == 1:
        return pictures[0](size)
    shown = dict.fromkeys([pictures[0], pictures[len(pictures) // 2], pictures[-1]])
    width, height = size[0] * 5 // 8, size[1] * 5 // 8
    image = blank(2.4 * width, 3.2 * height, PANEL).convert_alpha()
    x, y = image.get_rect().center
    for index, picture in enumerate(shown):
        across, down = FAMILY_PLACES[len(shown)][index]
        image.blit(*centred(picture((width, height)), x + across * width, y + down * height))
    return image
