"""Text in any script, as the browser draws it."""

from pathlib import Path

import pytest

from tests.view import scripts

PROGRAM = """
    from game.host import create_host
    from game.view.lettering import Lettering
    from scripts import CHECKS, holds, pixels
    host = create_host()
    host.open_display(10_000)
    lettering = Lettering(host)
    if lettering.is_forbidden:
        print(lettering.can_draw("Łódź"), lettering.can_draw("Жук"), lettering.was_refused)
        print(pixels(lettering, "Жук 1") == pixels(lettering, "??? 1"), lettering.was_refused)
    else:
        print([name for name in CHECKS if not holds(name, lettering)])
"""
SPOILING = """{
    const real = CanvasRenderingContext2D.prototype.getImageData;
    CanvasRenderingContext2D.prototype.getImageData = function (...area) {
        const image = real.apply(this, area);
        image.data.set(image.data.map((value, index) => SPOILT));
        return image;
    };
}"""
NOISE = SPOILING.replace("SPOILT", "Math.random() * 256")  # Firefox's resistFingerprinting
WHITE = SPOILING.replace("SPOILT", "255")  # its earlier versions, and Tor Browser
SLIGHT_NOISE = SPOILING.replace("SPOILT", "value ^ (index % 7 === 0)")  # Brave and Safari
NO_SEGMENTER = "delete Intl.Segmenter"  # Firefox before 125
REFUSED = ["True False False", "True True"]


@pytest.mark.parametrize(
    ("script", "printed"),
    [
        ("", ["[]"]),
        (f"{SLIGHT_NOISE}; {NO_SEGMENTER}", ["[]"]),
        (NOISE, REFUSED),
        (WHITE, REFUSED),
    ],
    ids=["as it is", "slight noise and no segmenter", "noise", "white"],
)
def test_the_page_draws_any_script_or_knows_that_it_may_not(open_program, script, printed):
    files = {"scripts.py": Path(scripts.__file__).read_text("utf-8")}
    game = open_program(PROGRAM, files, script=script, wait=False)
    game.page.wait_for_selector("[data-ended], [data-state=failed]", state="attached", timeout=0)
    assert (game.failure(), game.printed) == ("", printed)
