"""Audits every page of a stop of the tour, in each of some languages."""

import re
from collections import Counter

from game.locale.compiler import compile_catalogue
from game.text.catalogue import ENGLISH, Catalogue
from game.text.languages import LANGUAGES
from tests.locale.audit import audit, english_in
from tests.locale.stretched import STRETCHED
from tests.pictures.stops import TYPED
from tests.pictures.views import views

SIZES = (320, 568), (844, 390)
NAMES = [name[:12] for name in TYPED]  # by which to know them, in a longer text too
# Proper names, and what is printed on a keyboard.
UNTRANSLATED = [*map(re.escape, [*TYPED, *LANGUAGES.values()]), "qps", "Carom", "Chakra Petch"]


def language_of(tag):
    at_hand = {it.tag: it for it in (ENGLISH, STRETCHED)}
    return at_hand.get(tag) or Catalogue.read(compile_catalogue(tag))


def inspect(stop, languages):
    """Yields each language's tag, the page and the finding.

    A small screen leaves some things out in English too. Others must not lose more.
    """
    spared = None
    for language in (ENGLISH, *[it for it in languages if it is not ENGLISH]):
        findings = list(_findings(stop, language))
        faults = Counter(finding.fault for _, finding in findings)
        spared = faults["left out"] if spared is None else spared
        for page, finding in findings if language in languages else ():
            if finding.fault != "left out" or faults["left out"] > spared:
                yield language.tag, page, finding


def _findings(stop, language):
    shell = stop.player.app.shell
    shell.lettering.clear()
    for page in views(stop, language):
        findings, shown = audit(shell, NAMES)
        if language is STRETCHED:
            findings += english_in([*shown, *shell.top.page.spoken], UNTRANSLATED)
        yield from ((page, finding) for finding in dict.fromkeys(findings))
        shell.lettering.clear()
