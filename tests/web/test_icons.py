"""The link preview shows a title in any script."""

from web.icons import pictures


def preview(title):
    return (pictures(title) / "preview.png").read_bytes()


def test_titles_beyond_the_games_font_each_have_their_own_preview():
    assert preview("ガラス") != preview("ブロク")  # as boxes, they would be alike


def test_a_title_that_no_font_has_is_left_out_with_a_warning(capsys):
    assert preview("A\U00050001") == preview("B\U00050001")
    assert "goes without the title" in capsys.readouterr().err
