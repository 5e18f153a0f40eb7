"""Audits every page of a stop of the tour, in each of some languages."""

import re
from typing import NamedTuple

from game.screens.play.run_results import RunResultsScreen
from game.text.catalogue import ENGLISH, Catalogue
from game.text.languages import LANGUAGES
from game.ui.listing import Listing
from tests.locale.audit import LEFT_OUT, Finding, audit, english_in
from tests.locale.stretched import STRETCHED
from tests.pictures.stops import TYPED
from tests.pictures.views import views
from tests.player import stock_catalogue

SIZES = (320, 568), (844, 390)
NAMES = [name[:12] for name in TYPED]  # by which to know them, in a longer text too
PROPER_NAMES = "Carom", "Chakra Petch", "pygame-ce", "Python", "SDL", "FreeType", "zlib"
UNTRANSLATED = [
    re.escape(name) for name in (*TYPED, *LANGUAGES.values(), *PROPER_NAMES, STRETCHED.tag)
]


class Review(NamedTuple):
    findings: list[tuple[str, Finding]]  # each with its page
    left_out: int
    rows: int


def language_of(tag):
    at_hand = {it.tag: it for it in (ENGLISH, STRETCHED)}
    return at_hand.get(tag) or Catalogue.read(stock_catalogue(tag))


def inspect(stop, languages):
    """Yields each language's tag, the page and the finding.

    A small screen leaves some words and rows out in English too. Others must not lose more.
    """
    english = _review(stop, ENGLISH)
    for language in languages:
        review = english if language is ENGLISH else _review(stop, language)
        for page, finding in review.findings:
            if finding.fault != LEFT_OUT or review.left_out > english.left_out:
                yield language.tag, page, finding
        if review.rows < english.rows:
            yield language.tag, stop.name, Finding("rows left out", "", f"of {english.rows}")


def _review(stop, language):
    shell, found, rows = stop.player.app.shell, [], 0
    shell.lettering.clear()
    for page in views(stop, language):
        findings, shown = audit(shell, NAMES)
        if language is STRETCHED:
            findings += english_in([*shown, *shell.top.page.spoken], UNTRANSLATED)
        found += [(page, finding) for finding in dict.fromkeys(findings)]
        rows = _rows(shell.top)
        shell.lettering.clear()
    return Review(found, sum(finding.fault == LEFT_OUT for _, finding in found), rows)


def _rows(screen):
    """A listing has pages for the rest, and a Run's results fold theirs into one."""
    return 0 if isinstance(screen, Listing | RunResultsScreen) else len(screen.page.placed)
