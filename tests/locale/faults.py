"""What can be wrong with a translation, short of its sense."""

from string import Formatter

from babel.messages.plurals import get_plural

from game.locale.compiler import as_forms, plural_table
from game.text.catalogue import PLURAL_PERIOD


def by_english(catalog):
    return {(it.context, tuple(as_forms(it.id))): it for it in catalog if it.id}


def faults(translations, template):
    """Each as (kind, the English)."""
    if translations.plural_forms != str(get_plural(translations.locale)):
        yield "wrong plural rule", translations.plural_forms
    wanted, found = by_english(template), by_english(translations)
    yield from [("stale", key[1][0]) for key in found if key not in wanted]
    yield from [("stale", as_forms(it.id)[0]) for it in translations.obsolete.values()]
    table = plural_table(translations)
    for key, original in wanted.items():
        if fault := _fault(found.get(key), original, table):
            yield fault, key[1][0]


def _fault(message, original, table):
    if message is None or not any(forms := as_forms(message.string or "")):
        return "missing"
    if message.fuzzy:
        return "stale"
    if not all(forms) or len(forms) != (len(set(table)) if original.pluralizable else 1):
        return "missing plural form"
    fields = _fields(as_forms(original.id)[0])
    counter = {it for it in fields if f"The plural follows {{{it[0]}}}." in original.auto_comments}
    for index, form in enumerate(forms):
        # A form for one count alone may spell it out, as Arabic does for two.
        is_exact = table.count(str(index)) == 1 and table.index(str(index)) < PLURAL_PERIOD
        if _fields(form) not in (fields, fields - counter if is_exact else fields):
            return "wrong placeholder"
    return None


def _fields(words):
    try:
        return {tuple(field) for _, *field in Formatter().parse(words) if field[0] is not None}
    except ValueError:  # a brace without its partner
        return None
