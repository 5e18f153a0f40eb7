import pytest

from game import text
from game.rules.content.bricks import BRICK_KINDS
from game.rules.content.power_ups import POWER_UPS
from tests.screens.test_screens import (
    SIZES,
    at_title,
    check_layout,
    check_no_words_are_cut,
    each_page,
)


def read_help(size):
    player, rows = at_title(size), []
    player.tap("Help")
    for section in text.HELP_SECTIONS.values():
        player.tap(section)
        for page in each_page(player):
            check_layout(player)
            check_no_words_are_cut(player)
            rows += [(it.button.label, it.button.detail) for it in page.placed if not it.button.id]
    return rows


@pytest.mark.parametrize("size", SIZES)
def test_every_brick_and_power_up_has_one_row_that_fits(size):
    rows = read_help(size)
    assert len(rows) == len(set(rows))
    for names, entries in ((BRICK_KINDS, text.BRICKS), (POWER_UPS, text.POWER_UPS)):
        for name in names:
            assert {entries[name], *map(text.FAMILIES.get, name.split())} & set(rows), name


def test_it_tells_what_a_player_cannot_see():
    rows = dict(read_help((390, 844)))
    assert "2.5 seconds" in rows["Catch"]
    assert "Not the ceiling" in rows["What charges a ball"]
    assert {"Lightning", "Free power-up", "Moving bricks", "Drifter"} <= set(rows)
