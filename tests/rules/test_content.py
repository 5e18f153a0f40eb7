"""The rows agree with each other, with the players' words and with the docs."""

import re
from pathlib import Path
from string import Formatter
from typing import get_args

from game import text
from game.autopilot.pilot import Autopilot
from game.levels.words import brick_of, word_of
from game.rules.assist import GIFTS
from game.rules.content import modes
from game.rules.content.bricks import BRICK_KINDS
from game.rules.content.daily_rules import DAILY_RULES
from game.rules.content.modes import MODES, ONE_TAP_MODES
from game.rules.content.paddles import PADDLES
from game.rules.content.perks import FAMILIES, PERKS, RUN_PERKS
from game.rules.content.power_ups import POWER_UPS
from game.rules.content.run_levels import FAMILY_REWARDS, REWARDS
from game.rules.content.styles import Style
from game.rules.level import Brick
from game.rules.rows import Moment
from game.rules.step import step
from game.rules.tuning import Tuning
from game.rules.world import World
from game.saves.settings import SETTINGS
from game.screens.menus.help import BONUS_BRICKS
from game.text import perks as perk_words
from game.view.bricks.brick_art import brick_picture
from game.view.icons import icon
from game.view.theme import NAMED_COLOURS, PALETTES, WHITE
from tests.levels.vocabulary import EVERY_BRICK
from tests.player import Player
from tests.rules.worlds import kinds, level_of

DOCS = Path(__file__).parents[2] / "docs"


def test_every_row_has_words():
    assert list(perk_words.PERKS) == list(PERKS)
    assert list(perk_words.FAMILIES) == list(FAMILIES)
    assert list(perk_words.PADDLES) == list(PADDLES)
    assert list(perk_words.DAILY_RULES) == list(DAILY_RULES)
    assert list(perk_words.REWARDS) == [*REWARDS, *FAMILY_REWARDS]
    assert list(text.POWER_UPS) == list(POWER_UPS)
    assert set(text.BRICKS) == {*BRICK_KINDS, *BONUS_BRICKS}
    assert set(text.MODES) == set(MODES)
    assert list(text.SETTING_NAMES) == list(SETTINGS)
    assert set(text.OPTIONS) == {option for row in SETTINGS.values() for option in row.options}


def test_every_icon_and_colour_can_be_drawn():
    Player()
    for row in (*POWER_UPS.values(), *MODES.values(), *DAILY_RULES.values()):
        assert icon(row.icon, 20, WHITE).get_bounding_rect().width > 5, row.id
    assert {row.colour for row in POWER_UPS.values()} <= set(NAMED_COLOURS)
    for kind in BRICK_KINDS.values():
        assert (
            brick_picture(Brick(kind, kind.colour), PALETTES[1], (28, 20)).get_bounding_rect().width
            > 5
        )


def test_every_card_states_numbers_that_its_row_has():
    for row in RUN_PERKS.values():
        names = {name for _, name, _, _ in Formatter().parse(perk_words.PERKS[row.id][1]) if name}
        assert set() < names <= {"amount", "threshold", *row.adds}, row.id
        assert len(perk_words.card(row)) <= 70, row.id


def test_no_two_bricks_are_written_alike():
    assert [brick_of(word_of(brick)) for brick in EVERY_BRICK] == EVERY_BRICK


def test_rows_name_only_what_exists():
    for row in (*PERKS.values(), *POWER_UPS.values(), *MODES.values()):
        assert set(row.does) <= set(get_args(Moment))
    assert {name for row in PERKS.values() for name in row.adds} <= set(Tuning._fields)
    assert {row.cancels for row in POWER_UPS.values()} | set(GIFTS) <= {"", *POWER_UPS}


def test_docs_levels_md_has_every_mark_and_letter():
    cells = re.findall(
        r"\| `(\S+)` \| ([a-z ]+) ", (DOCS / "levels.md").read_text().replace("\\|", "|")
    )
    for kind in BRICK_KINDS.values():
        assert not kind.mark or (kind.mark, text.BRICKS[kind.id][0].lower()) in cells
    for row in POWER_UPS.values():
        assert (row.letter, text.POWER_UPS[row.id][0].lower()) in cells


def test_docs_playing_md_has_every_mode_and_setting_and_counts_the_perks():
    manual = (DOCS / "playing.md").read_text()
    assert [it.id for it in ONE_TAP_MODES if f"| {text.MODES[it.id]} |" not in manual] == []
    assert [it for it in text.SETTING_NAMES.values() if it.lower() not in manual.lower()] == []
    assert f"{len(RUN_PERKS)} perks" in manual


def test_a_power_up_that_a_setup_does_not_list_is_off():
    setup = modes.custom(1, Style(), level_of(*["rm rg rl rp rr"] * 3))._replace(power_ups={})
    world, pilot = World(setup), Autopilot()
    events = kinds([event for _ in range(6000) for event in step(world, pilot.command(world))])
    assert (events.count("break") > 5, "pickup" in events, "gift" in events) == (True, False, False)
