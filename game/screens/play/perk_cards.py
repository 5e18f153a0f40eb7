"""What a perk's card says, and the list of those in the build."""

from functools import partial

from pygame import Rect, Surface

from ... import text
from ...rules import deck
from ...rules.rows import Perk
from ...rules.world import World
from ...text import choices
from ...text import perks as words
from ...ui.card_art import Card, CardPainter
from ...ui.listing import Listing
from ...ui.mirror import Mirror
from ...ui.widgets import Button
from ...view.badges import (
    badge,
    badge_places,
    build_picture,
    frame_of,
    largest_size,
    stacked_badge,
    stacks,
)
from ...view.paint import blank, centred
from ...view.theme import MUTED
from ..progress.flourish import Cue, lands
from ..shell import Shell

LARGE_CARD = 270, 390  # points, at most
BUILD_BADGE = 32  # points, at most
LABEL, LABELLED_HEIGHT = 16, 60  # points; a lower button has only the badges
JOINS = 0.35  # seconds: the screen has opened, and its cards are dealt


def fitted_badge(perk: Perk, size: tuple[int, int]) -> Surface:
    return badge(perk, min(size))


def name_of(perk_id: str) -> str:
    return words.PERKS[perk_id][0]


def parentage(evolution: Perk) -> str:
    first, second = map(name_of, evolution.parents)
    return choices.EVOLVED_FROM(first=first, second=second)


def plain_card(perk: Perk, remark: str) -> Card:
    """As it is outside any Run."""
    kind = text.SEPARATOR.join(filter(None, (words.FAMILIES[perk.family], remark)))
    colour, shape, _ = frame_of(perk)
    card = Card(
        colour, shape, partial(fitted_badge, perk), name_of(perk.id), kind, words.card(perk)
    )
    return card._replace(is_rare=bool(perk.parents))


def perk_card(world: World, name: str) -> Card:
    perk, held = world.setup.perks[name], world.perks.count(name)
    count = choices.HELD(held=held, most=perk.most) if held else choices.NOT_HELD()
    count = choices.EVOLUTION() if perk.parents else count
    about = choices.EACH(effect=words.card(perk)) if held > 1 else words.card(perk)
    card = plain_card(perk, count)._replace(sentence=about, pips=(held, perk.most))
    if perk.parents:
        parent = partial(fitted_badge, world.setup.perks[perk.parents[0]])
        return card._replace(band=parentage(perk), band_picture=parent)
    if not (evolution := _open_evolution(world, name)):
        return card
    partner = next(it for it in evolution.parents if it != name)
    is_now = deck.evolution_with(world, name) is not None
    band = choices.EVOLVES_NOW if is_now else choices.EVOLVES_WITH
    return card._replace(
        band=band(partner=name_of(partner), evolution=name_of(evolution.id)),
        band_picture=partial(fitted_badge, evolution),
        band_is_lit=is_now,
    )


def _open_evolution(world: World, name: str) -> Perk | None:
    """One that this Run can still reach: it may lack a locked partner."""
    perks = world.setup.perks
    for perk in perks.values():
        if name in perk.parents and perk.id not in world.perks:
            return perk if all(parent in perks for parent in perk.parents) else None
    return None


def build_button(shell: Shell, world: World) -> Button:
    """Its badges, which lead to their cards."""

    def picture(size: tuple[int, int]) -> Surface:
        px = shell.layout.px
        label = shell.lettering.line(choices.READ_BUILD(), px(12), MUTED, size[0] - px(16))
        badges = _room_for_badges(shell, Rect((0, 0), size))
        image = blank(*size, MUTED).convert_alpha()
        if size[1] > px(LABELLED_HEIGHT):
            image.blit(label, label.get_rect(midtop=badges.midbottom))
        build = build_picture(world.perks, px(BUILD_BADGE), shell.lettering, badges.size)
        image.blit(*centred(build, *badges.center))
        return image

    def show() -> None:
        shell.push(BuildScreen(shell, world))

    return Button("build", choices.BUILD(), show, "art", words.perk_list(world.perks), "", picture)


def joining_build(shell: Shell, world: World, name: str, button: Rect, mirror: Mirror) -> list[Cue]:
    """A perk's badge lands in its place on the build's button, whose picture is never mirrored."""
    room, perk = _room_for_badges(shell, mirror.rect(button)), world.setup.perks[name]
    size = largest_size(len(stacks(world.perks)), room.size, shell.layout.px(BUILD_BADGE))
    places = badge_places(world.perks, room.width, size)
    row = Rect().unionall(list(places.values()))
    place = places[name].move(round(room.centerx - row.w / 2), round(room.centery - row.h / 2))
    paint = partial(stacked_badge, perk, world.perks.count(name), size, shell.lettering)
    return lands(paint, mirror.rect(place), JOINS, "star 1", frame_of(perk).colour)


def _room_for_badges(shell: Shell, button: Rect) -> Rect:
    px = shell.layout.px
    room = button.inflate(-px(16), -px(6))
    room.height -= px(LABEL) * (button.height > px(LABELLED_HEIGHT))
    return room


class BuildScreen(Listing[Shell]):
    name = "build"
    item_size = (290, 116)
    tallest = 136

    def __init__(self, shell: Shell, world: World) -> None:
        super().__init__(shell)
        self.world, self.perks = world, list(stacks(world.perks))

    def title(self) -> str:
        return choices.BUILD()

    def count(self) -> int:
        return len(self.perks)

    def item(self, index: int) -> Button:
        card, page = perk_card(self.world, self.perks[index]), self.page

        def picture(size: tuple[int, int]) -> Surface:
            painter = CardPainter(page, size)
            return painter.paint(card, painter.style([card]))

        return Button("", card.title, None, "bare", card.spoken, picture=picture)
