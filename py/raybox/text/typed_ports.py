"""Rays as a player types them in their own language. The notation itself knows only English."""

import re

from raybox.boards.notation import MOST_BYTES
from raybox.messages import ENGLISH, Language, Phrase, Words, joined, say
from raybox.rules.box import port_in_words
from raybox.tidying import tidy

_SIDES = ("top", "bottom", "left", "right")
_RESULTS = {"H": say("Hit"), "R": say("Reflection")}
_ENGLISH_PORT = re.compile(rf"\b(?:{'|'.join(_SIDES)})-\w+", re.ASCII)
_JOINT = "[-_ ]{0,3}"
_PLACE = r"([a-z]|\d{1,4})"


def to_english(typed: str, language: Language) -> str:
    """With the language's ports, results and commas as English has them. The rest stays."""
    if language is ENGLISH or len(typed) > MOST_BYTES:
        return typed
    swaps = {_port_pattern(side, language): rf"{side}-\1" for side in _SIDES}
    swaps |= {re.escape(words.worded(language)): sign for sign, words in _RESULTS.items()}
    english = tidy(typed).replace(language.conventions.between_items.strip(), ",")
    unswapped = english
    for pattern, swap in swaps.items():
        english = re.sub(rf"(?i)(?<![a-z]){pattern}(?![a-z\d])", swap, english)
    return typed if english == unswapped else english


def _port_pattern(side: str, language: Language) -> str:
    name = joined("", port_in_words(f"{side}-\0")).worded(language)
    before, after = (re.escape(part.strip("- ")) for part in name.split("\0"))
    return _JOINT.join(filter(None, (before, _PLACE, after)))


def from_english(words: Words) -> Phrase:
    """With each port that is named in English named in the player's language instead."""
    return Phrase(_from_english, joined("", words))


def _from_english(language: Language, words: Phrase) -> str:
    def own(name: re.Match[str]) -> str:
        return joined("", port_in_words(name[0])).worded(language)

    return _ENGLISH_PORT.sub(own, words.worded(language))
