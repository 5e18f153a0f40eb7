"""Where a line of words may break."""

from tests.player import Player


def test_a_number_keeps_its_unit_but_no_longer_word():
    lines = Player().app.shell.lettering.wrap("2 of 3 for 0.7 s.", 12, 32)
    assert lines == ["2 of", "3 for", "0.7 s."]
