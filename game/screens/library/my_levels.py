"""The player's own levels, and the way to packs and codes."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from ... import text
from ...formats.level_code import parse_stored_level
from ...levels.level_text import format_pack
from ...playthrough import setups
from ...rules.level import Level
from ...saves.own_packs import OwnPack
from ...saves.packs import KeptPack
from ...text import making
from ...text import menus as words
from ...ui.button import Answer
from ...ui.plates import rounded
from ...ui.widgets import Button, Page
from ...view.icons import icon
from ...view.paint import blank, block, centred, gradient
from ...view.theme import CYAN, GROUND, PALETTES, WHITE, YELLOW, mix
from .. import opening
from ..cards import CardListing, deleting, level_card, name_of, newer_card
from ..forms import PENCIL
from ..packs.opening import begin_pack
from ..play import flow
from ..shell import Shell

LEVELS_IN_A_FILE = 3000  # so many of the largest are still within a pack's limits
BRICKS = "P -10 -8 -1 -8 -1 -3 -10 -3; P 1 -8 10 -8 10 -3 1 -3; P -5 -1 5 -1 5 4 -5 4; D 7 8 2"


class MyLevelsScreen(CardListing):
    name = "levels"
    in_world = 2

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.first_cards: list[Button] = []  # before those of the levels
        self.texts: list[str] = []

    def build(self, page: Page) -> None:
        saves = self.shell.saves
        new_level, new_pack = partial(self.shell.open, "editor"), partial(begin_pack, self.shell)
        places = saves.packs.places()
        self.first_cards = [
            Button("new-level", text.NEW_LEVEL(), new_level, "card", icon="plus", tint=CYAN),
            Button("new-pack", making.NEW_PACK(), new_pack, "card", icon="bricks", tint=CYAN),
            *[self._own_pack_card(page, pack) for pack in saves.own_packs.all()],
            *[self._pack_card(page, pack, places.get(pack.id, 1)) for pack in saves.packs.kept()],
        ]
        self.texts = saves.levels.texts()
        super().build(page)

    def title(self) -> str:
        return text.MY_LEVELS()

    def count(self) -> int:
        return len(self.first_cards) + len(self.texts)

    def item(self, index: int) -> Button:
        if index < len(self.first_cards):
            return self.first_cards[index]
        number = index + 1 - len(self.first_cards)
        content = self.texts[number - 1]
        level = parse_stored_level(content)
        if level is None:
            return newer_card(number)._replace(action=partial(self._offer_newer, content))
        card = level_card(number, level, stars=-1)
        return card._replace(label=name_of(level), action=partial(self._offer, level))

    def invitation(self) -> tuple[str, str] | None:
        return None if self.count() > 2 else (BRICKS, words.NO_LEVELS())

    def tools(self) -> Sequence[Button]:
        paste, pick = opening.ways_in(self.shell)
        export = Button("export", text.EXPORT(), self._export)
        return [
            pick.button(),
            paste.button(),
            export.unless(making.NEEDS_A_LEVEL() * (not self.texts)),
        ]

    def _own_pack_card(self, page: Page, pack: OwnPack) -> Button:
        title, size = pack.folder.description.title, making.LEVEL_COUNT(count=pack.folder.size)
        card = Button(pack.id, title, partial(self.shell.open, "own-pack", pack), "card", size)
        return card._replace(picture=partial(_pack_cover, page, title, PENCIL, 0))

    def _pack_card(self, page: Page, pack: KeptPack, place: int) -> Button:
        place = min(place, pack.size)
        detail = text.PACK_PLACE(place=place, size=pack.size)
        cover = partial(_pack_cover, page, pack.name, BRICKS, place / pack.size)
        return Button(pack.id, pack.name, partial(self._open, pack), "card", detail, "", cover)

    def _open(self, kept: KeptPack) -> None:
        if pack := self.shell.saves.packs.open(kept.id):
            self.shell.open("pack", pack)

    def _offer(self, level: Level) -> None:
        shell, name = self.shell, partial(name_of, level)
        setup = setups.for_level(shell.saves, level)
        play = Answer("play", text.PLAY, partial(flow.begin, shell, setup))
        edit = Answer("edit", text.EDIT, partial(shell.open, "editor", level))
        share = Answer("share", text.SHARE, partial(shell.sharing.share_level, level))
        copy = Answer("copy", making.COPY, partial(shell.saves.levels.replace, None, level))
        answers = (play, edit, copy, share) if level.breakable else (edit,)
        delete = deleting(shell, name, partial(self._delete, level))
        shell.ask(text.MY_LEVELS, name, *answers, delete)

    def _offer_newer(self, content: str) -> None:
        shell = self.shell
        delete = deleting(shell, text.NEWER_LEVEL, partial(shell.saves.levels.remove, content))
        keep = Answer("keep-level", text.KEEP_LEVEL, None)
        shell.ask(text.MY_LEVELS, text.NEWER_LEVEL_ABOUT, keep, delete)

    def _delete(self, level: Level) -> None:
        saves = self.shell.saves
        saves.levels.replace(level, None)
        saves.games.discard_all(lambda game: game.is_on_own_level(level))

    def _export(self) -> None:
        texts = self.shell.saves.levels.texts()
        oldest_first = [(content, parse_stored_level(content)) for content in reversed(texts)]
        levels = [level for _, level in oldest_first if level]
        starts = range(0, len(levels), LEVELS_IN_A_FILE)
        files = [format_pack(levels[start : start + LEVELS_IN_A_FILE]) for start in starts]
        if newer := [content for content, level in oldest_first if not level]:
            files.append("\n".join(newer))  # apart, so that the other files open here
        self.shell.sharing.save_files("my-levels", ".txt", files)


def _pack_cover(page: Page, name: str, sign: str, share: float, size: tuple[int, int]) -> Surface:
    """A pile of levels, in a colour that follows from its name, and how far it has been played."""
    colour = PALETTES[sum(map(ord, name)) % len(PALETTES)].accent
    image, step = blank(*size, colour).convert_alpha(), size[1] // 14
    for depth in (2, 1, 0):
        sheet = Rect(
            depth * step, (2 - depth) * step, size[0] - 2 * depth * step, size[1] - 2 * step
        )
        inks = mix(colour, GROUND, 0.2 + 0.25 * depth), mix(colour, GROUND, 0.8)
        image.blit(rounded(gradient(sheet.size, inks), step), sheet)
    image.blit(*centred(icon(sign, size[1] * 2 // 5 + 1, WHITE), *sheet.center))
    bar = Rect(step, size[1] - step * 3 // 2, size[0] - 2 * step, step // 2)
    image.fill(GROUND, bar)
    return page.mirror.onto(
        image, [(block(int(bar.width * share), bar.height, YELLOW), bar.topleft)]
    )
