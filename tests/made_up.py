"""A made-up language: English in Cyrillic letters, with Russian's three plurals and conventions.

It is made from the template, so unlike a real one it never lacks a message.
"""

import re
from pathlib import Path
from string import ascii_letters
from tempfile import TemporaryDirectory

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from raybox.messages import Language
from tools.catalogue import TEMPLATE
from tools.languages import packed, translation

CODE = "ru"
FORMS = "①②③"
"""They end the forms for 1, for 2 to 4, and for 5 and more."""
_LETTERS = str.maketrans(ascii_letters, "".join(chr(0x430 + n % 26) for n in range(52)))


def disguised(text):
    return re.sub(r"{\w+}|(\w+)", lambda m: m[0].translate(_LETTERS) if m[1] else m[0], text)


def write_made_up(folder):
    made = Catalog(locale=CODE, fuzzy=False)
    with TEMPLATE.open("rb") as template:
        for message in filter(lambda own: own.id, read_po(template)):
            if message.pluralizable:
                text = [disguised(message.id[-1]) + form for form in FORMS]
            else:
                text = disguised(message.id)
            made.add(message.id, text, context=message.context)
    with (path := Path(folder, f"{CODE}.po")).open("wb") as file:
        write_po(file, made)
    return path


with TemporaryDirectory() as _folder:
    CATALOGUE = packed(translation(write_made_up(_folder)))["catalogue"]
MADE_UP = Language.unpacked(CATALOGUE)

_IN_ANY_LANGUAGE = re.compile(
    r"""Raybox | Ada | Zoë | English  # names
    | top-A=H | \w+=(?:atom|empty)  # a name that the walk types; an entry
    | \w+h\d+m\w+:\w+  # a game ID
    | "[^"]*"  # what the player typed
    """,
    re.VERBOSE,
)


def english_in(text):
    """Its words in Latin letters. Cells, markers and codes have only capitals."""
    return set(re.findall(r"[A-Za-z][a-z]+", _IN_ANY_LANGUAGE.sub(" ", text)))
