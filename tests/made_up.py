"""A made-up language: English in other letters, with three plural forms and its own conventions."""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from raybox.messages import ENGLISH, Conventions, Language
from tools.catalogue import TEMPLATE

CODE = "pl"
"""Babel gives this locale three plural forms: for 1, for 2 to 4, and for 5 and more."""
FORMS = "①②③"
_LETTERS = str.maketrans(ascii_letters, "".join(chr(0x430 + n % 26) for n in range(52)))


def disguised(text):
    return re.sub(r"{\w+}|(\w+)", lambda m: m[0].translate(_LETTERS) if m[1] else m[0], text)


@cache
def catalogue():
    made = Catalog(locale=CODE, fuzzy=False)
    for message in filter(lambda own: own.id, read_po(BytesIO(TEMPLATE.read_bytes()))):
        if message.pluralizable:
            text = [disguised(message.id[-1]) + form for form in FORMS]
        else:
            text = disguised(message.id)
        made.add(message.id, text, context=message.context)
    return made


def compiled():
    """The catalogue as a .mo file."""
    written = BytesIO()
    write_mo(written, catalogue())
    return written.getvalue()


def for_the_page():
    """What `web/draw/words.js` reads."""
    singles = (own for own in catalogue() if own.id and not own.pluralizable)
    return {"\x04".join(filter(None, (own.context, own.id))): own.string for own in singles}


CONVENTIONS = Conventions(
    thousands=".",
    decimal=",",
    lists={style: list(map(disguised, own)) for style, own in ENGLISH.conventions.lists.items()},
    months=list(map(disguised, ENGLISH.conventions.months)),
    short_months=list(map(disguised, ENGLISH.conventions.short_months)),
)
MADE_UP = Language(CODE, GNUTranslations(BytesIO(compiled())), CONVENTIONS)

_IN_ANY_LANGUAGE = re.compile(
    r"""Raybox | Ada | Zoë  # names
    | \b(?:top|bottom|left|right)-\w+=[\w-]+ | \w+=(?:atom|empty)  # an entry, as it is typed
    | \w+h\d+m\w+:\w+  # a game ID
    | "[^"]*"  # what the player typed
    """,
    re.VERBOSE,
)


def english_in(text):
    """Its words in Latin letters. Cells, markers and codes have only capitals."""
    return set(re.findall(r"[A-Za-z][a-z]+", _IN_ANY_LANGUAGE.sub(" ", text)))
