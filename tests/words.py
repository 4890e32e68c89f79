"""Ask what a view says by the ids of its messages, so that a test outlives a rewording."""

import ast
from functools import cache
from pathlib import Path

import raybox
from raybox.messages import ENGLISH, Phrase


class Said(str):
    """Text from a view, which knows the phrase that it came from."""

    phrase = None


def worded(value, language=ENGLISH):
    """A view as the page gets it, with each phrase as `Said`."""
    if isinstance(value, dict):
        return {key: worded(own, language) for key, own in value.items()}
    if isinstance(value, list | tuple):
        return [worded(own, language) for own in value]
    if isinstance(value, Phrase):
        text = Said(value.worded(language))
        text.phrase = value
        return text
    return value


def phrases_in(value):
    """Every phrase in a player's view or a part of one, those inside others too, in order."""
    value = getattr(value, "view", getattr(value, "phrase", value))
    if isinstance(value, Phrase):
        yield value
        value = value.parts
    if isinstance(value, dict | list | tuple):
        for own in value.values() if isinstance(value, dict) else value:
            yield from phrases_in(own)


@cache
def english():
    """Each id's English forms. It is empty where the package has no source, as in Pyodide."""
    forms = {}
    for path in Path(raybox.__file__).parent.rglob("*.py"):
        source = path.read_text("utf-8")
        for call in ast.walk(ast.parse(source)) if "id=" in source else ():
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("say", "plural"):
                texts = [own.value for own in call.args[:2] if isinstance(own, ast.Constant)]
                for keyword in (own for own in call.keywords if own.arg == "id"):
                    forms.setdefault(keyword.value.value, []).extend(texts)
    return forms


def ids(value):
    """The ids of the messages in it, in order."""
    return [own.id for own in phrases_in(value) if own.id]


def said(value, message):
    """The fields of each message with this id. Whole numbers stay, and the rest are text."""
    assert not english() or message in english(), f"no message has the id {message}"
    found = (own.parts[-1] for own in phrases_in(value) if own.id == message)
    return [{name: v if type(v) is int else str(v) for name, v in own} for own in found]


def says(value, message, **fields):
    """Whether it holds the message, with these values among its fields."""
    return any(fields.items() <= own.items() for own in said(value, message))
