"""What a row of content holds. The rows themselves are in content/."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from .events import EventKind

# When a row's function is called. It gets the world, the row's strength, then what is in brackets.
# At each moment the mode goes first, then perks, then power-ups, each in the setup's order.
Moment = Literal[
    "modify",  # (modifiers) perks or effects have changed
    "begin",  # the game has begun
    "level",  # a level has begun
    "pickup",  # this power-up's own drop is caught
    "cushion",  # (ball, surface) a ball has bounced off a "wall", the "ceiling" or the "floor"
    "bank",  # (ball) a cushion has charged a ball
    "first hit",  # (ball, cell) a ball has met its first brick since the paddle
    "touch",  # (ball, cell, contact) a ball has met a brick or a thing, and flown on
    "return",  # (ball, offset) the paddle has sent a ball up, from -1 (its left end) to 1
    "break",  # (cell) a brick has broken that had to be cleared
    "after breaks",  # (ball) this ball has broken one or more such bricks in this tick
    "ball lost",  # (ball)
    "blast",  # (cell) something has exploded there
    "strike",  # (cell) lightning has struck there
    "shot hit",  # (cell)
    "fire",  # drops have moved, and guns may fire
    "tick",  # all else in a rally's tick has happened
    "win",  # the level is cleared
]
Behaviour = Mapping[Moment, Callable[..., bool | None]]  # True shows a perk's sign
NO_BEHAVIOUR: Behaviour = {}

# A brick's function gets the world, its own cell, then what is in brackets.
BrickMoment = Literal[
    "start",  # it has appeared, with its level or later
    "blow",  # (heavy, ball or None) something has hit it; this takes the place of damage
    "bounce",  # (ball, contact) a ball has bounced off it
    "crack",
    "break",
    "timer",
]
Look = Literal[
    "plain", "framed", "plated", "charged", "crossed", "hidden", "masonry", "striped",
    "layered", "button", "barred", "glass", "eye", "riveted",
]  # fmt: skip
Shape = Literal["box", "circle", "portal", "rising bar", "falling bar"]  # only a box can break


class BrickKind:
    """Not a named tuple: levels are hashed often, and this one hashes by its identity."""

    def __init__(
        self,
        id: str,
        mark: str,
        hits: int,
        *,
        most_hits: int = 0,
        most_at_once: int = 99,
        shape: Shape = "box",
        look: Look = "plain",
        icon: str = "",
        colour: str = "c",
        material: str = "stone",
        breaks_to: Literal["any blow", "heavy blows", "banked balls", "nothing"] = "any blow",
        starts_solid: bool = True,
        is_core: bool = False,
        does: Mapping[BrickMoment, Callable[..., None]] | None = None,
    ) -> None:
        self.id = id
        self.mark = mark  # in level text: after the colour, or alone for a wall
        self.hits = hits
        self.most_hits = most_hits or hits  # that it can come to take
        self.most_at_once = most_at_once  # of those hits, by one blow
        self.shape = shape
        self.is_portal = shape == "portal"
        self.look = look  # view/brick_art.py paints it
        self.icon = icon  # drawn on top of that
        self.colour = colour  # the letter of the colour in which Help shows it
        self.material = material  # a wall's colour: one of NAMED_COLOURS in view/theme.py
        self.breaks_to = breaks_to
        self.is_wall = breaks_to != "any blow"  # it does not have to be cleared
        self.holds_bonus = breaks_to != "nothing" and not is_core
        self.starts_solid = starts_solid
        self.is_core = is_core  # it makes its level a boss
        self.does = does or {}

    def __repr__(self) -> str:
        return self.id


class PowerUp(NamedTuple):
    id: str
    letter: str  # in level text
    icon: str
    colour: str  # one of NAMED_COLOURS in view/theme.py
    odds: float  # relative to the others; at 0, only a bonus brick drops it
    seconds: float  # 0 for one that acts at once
    does: Behaviour
    amount: float = 0  # the strength that its functions get
    is_harmful: bool = False
    cancels: str = ""  # another power-up's effect
    tints_paddle: bool = False
    in_generated_levels: bool = True  # as the bonus of a brick, unless it is harmful
    brings: tuple[str, ...] = ()  # the power-ups that it can cause


class Perk(NamedTuple):
    id: str
    stock_icon: str = ""  # for one that has none under its id
    most: int = 1  # how many times it can be taken
    adds: Mapping[str, float] = {}  # to the tuning, each time it is taken
    does: Behaviour = NO_BEHAVIOUR
    amount: float = 1  # added to its strength, each time it is taken
    strongest: float = 1000  # the cap on its strength; a very long Run stacks it past `most`
    threshold: float = 0  # a second number for its functions, which does not stack
    start: float = 0  # its strength when the game begins
    family: str = ""  # that of the file which lists it
    needs: tuple[str, ...] = ()  # it is offered only to a build with one of these
    parents: tuple[str, ...] = ()  # an evolution's; it joins a build that has both
    shows_on: EventKind | None = None  # when its sign shows, if no function of its own says so

    @property
    def icon(self) -> str:
        return self.stock_icon or self.id


class Attack(NamedTuple):
    id: str
    stretches: tuple[tuple[float, float], ...]  # of the lane, from the paddle's middle, in order
    warning_seconds: float
    effect: str  # the power-up that a struck paddle gets
