"""Teach the phrasebook what built-in games now say: `python -m tests.golden.phrasebook`.

Run it when a test says that their codes have grown too long. It only adds, and only in front:
deflate counts back from the end, so every earlier code still reads as it did.
"""

import json
import textwrap
import zlib
from itertools import product
from pathlib import Path

from game.formats import phrasebook
from game.formats.arithmetic import Writer
from game.formats.packed_record import deflate, outlined
from game.formats.recorded_game import Game
from game.formats.replay import header_of
from game.formats.shapes import to_json
from game.rules.content import modes
from game.rules.content.paddles import PADDLES
from game.rules.content.styles import DIFFICULTIES, FEELS, SHAPES, Style
from game.rules.content.tiers import TIERS
from tests.rules.worlds import campaign_levels

EDITIONS = Path(__file__).with_name("phrasebook-editions.json")  # the length and CRC of each
WINDOW = 32_000  # deflate sees no further back
STYLES = [Style(*choices) for choices in product(DIFFICULTIES, SHAPES, FEELS)]
DAYS = range(20_800, 20_900)
# The bytes that a field may take before it is worth a phrase, which every player downloads.
ALLOWED = {"levels": 80, "power_ups": 45, "perks": 45, "plan": 30, "tuning": 24}
ALLOWED_WHOLE = 50


def record_of(setup):
    header = header_of(Game(setup).replay())
    del header["digests"]
    return outlined(header, Writer())


def phrases():
    """With the bytes allowed. The first come last in the book, where they cost least."""
    levels = campaign_levels()
    whole = modes.cabinet(1), modes.run(1, Style()), modes.campaign(1, Style(), levels[0], 1)
    yield from ((to_json(record_of(setup)), ALLOWED_WHOLE) for setup in whole)
    for setup in (
        *[modes.custom(1, style, levels[0]) for style in STYLES],
        *[modes.run(1, Style(), tier, paddle) for tier, paddle in product(TIERS, PADDLES)],
        *map(modes.daily, DAYS),
        *[modes.campaign(1, Style(), level, 1) for level in levels],
    ):
        record = record_of(setup)["setup"]
        yield from ((to_json(record[name]), most) for name, most in ALLOWED.items())


def grown(book):
    for phrase, most in phrases():
        if phrase not in book and len(deflate(phrase, book)) > most:
            book = phrase + book
    return book


def main():
    book = grown(phrasebook.PHRASEBOOK)
    if len(book) > WINDOW:
        raise SystemExit("The phrasebook is full. A new one needs new versions of the codes.")
    pieces = [book[start : start + 72] for start in range(0, len(book), 72)]
    lines = textwrap.indent("\n".join(map(repr, pieces)), "    ")
    source = f'"""{phrasebook.__doc__}"""\n\n# fmt: off\nPHRASEBOOK = (\n{lines}\n)\n'
    Path(phrasebook.__file__).write_text(source)
    editions = json.loads(EDITIONS.read_text()) | {str(len(book)): zlib.crc32(book.encode())}
    EDITIONS.write_text(json.dumps(editions) + "\n")
    print(f"{len(book) - len(phrasebook.PHRASEBOOK):,} characters added; {len(book):,} in all.")


if __name__ == "__main__":
    main()
