"""Between the levels of a Run: two levels, each with its hazard and its reward."""

from functools import partial

from pygame import Surface

from ... import text
from ...rules import acts, offers
from ...rules.setup import Route
from ...text import choices, designs
from ...text import perks as words
from ...ui.card_art import Card
from ...ui.widgets import Page
from ...view.act_map import act_map
from ...view.badges import FRAMES, family_badge
from ...view.icons import icon
from ...view.level_picture import level_picture
from ...view.theme import CYAN, MAGENTA, PALETTES, RED, YELLOW
from ..shell import Shell
from .choice import ChoiceScreen
from .place import place_in_run
from .play import PlayScreen

REWARD_ICONS = {
    "life": ("life", MAGENTA),
    "pick": ("plus", CYAN),
    "points": ("double", YELLOW),
    "meter": ("lance", YELLOW),
}
MAP_WIDTH = 360  # points
FRAME = (-0.3, -1), (1, -1), (1, 0.3), (0.3, 1), (-1, 1), (-1, -0.3)  # two corners are cut


class NextLevelScreen(ChoiceScreen):
    name = "next-level"
    slots = 2

    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        self.levels = {it: offers.level_on(play.world, it) for it in offers.routes(play.world)}
        is_boss = any(level.has_boss for level in self.levels.values())
        super().__init__(shell, choices.CHOOSE_BOSS if is_boss else choices.CHOOSE_LEVEL, play)

    def body(self, page: Page, width: int) -> list[Surface]:
        number = self.world.number + 1
        lines = self.say(page, place_in_run(number), width, 13)
        if number > acts.RUN_LEVELS:
            return lines
        return [*lines, page.mirror.flipped(act_map(number, min(width, page.px(MAP_WIDTH))))]

    def cards(self) -> dict[str, Card]:
        return {f"route-{number}": self._card(it) for number, it in enumerate(self.levels, 1)}

    def _card(self, route: Route) -> Card:
        level, plan = self.levels[route], self.world.setup.plan
        if level.has_boss:
            title = text.in_level("generated", level.name)
            kind, sentence = text.BOSS(), designs.BOSSES[route.hazard]
        else:
            more = plan.extra_hazards if plan else 0
            title, sentence = designs.HAZARDS[route.hazard]
            kind = choices.MORE_HAZARDS(count=more) if more else choices.HAZARD()
        reward = choices.REWARD(reward=words.REWARDS[route.reward][1])
        picture = partial(level_picture, level, PALETTES[level.palette])
        sign = partial(_reward_sign, route.reward)
        _, colour = REWARD_ICONS.get(route.reward) or ("", FRAMES[route.reward].colour)
        return Card(
            RED if level.has_boss else colour, FRAME, picture, title, kind, sentence, reward, sign
        )


def _reward_sign(reward: str, size: tuple[int, int]) -> Surface:
    if reward in REWARD_ICONS:
        name, colour = REWARD_ICONS[reward]
        return icon(name, min(size) * 5 // 6, colour)
    return family_badge(reward, min(size))
