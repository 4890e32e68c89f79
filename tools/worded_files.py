"""The site's files that hold words: what the first paint needs in each language, and the rest.

The views that are made ahead ship only in English. Another language has their texts alone.
"""

import json
import zlib
from collections.abc import Iterator
from html import escape

from tools.engine import Ahead, Engine

_LATER_VIEWS = ("rules",)
"""These are large and seldom come first, so they follow the first paint with the recording."""


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _first(ahead: Ahead) -> dict[str, object]:
    return {route: view for route, view in ahead["views"].items() if route not in _LATER_VIEWS}


def _later(ahead: Ahead) -> dict[str, object]:
    views = {route: ahead["views"][route] for route in _LATER_VIEWS}
    return {"views": views, "recording": ahead["recording"]}


def _deflated(value: object) -> bytes:
    """These files are large, so they are compressed here, whatever the host does."""
    return zlib.compress(_compact(value).encode(), 9)


def _texts(english: object, other: object, key: object = "") -> Iterator[tuple[str, object]]:
    """Where two wordings of one record differ. A text is known by its key too, since the same word
    may be an identifier elsewhere."""
    if isinstance(english, dict) and isinstance(other, dict):
        for name in english:
            yield from _texts(english[name], other[name], name)
    elif isinstance(english, list) and isinstance(other, list):
        for place, pair in enumerate(zip(english, other, strict=True)):
            yield from _texts(*pair, place)
    elif english != other:
        yield f"{key}:{english}", other


def first_views_module(english: Ahead) -> str:
    """What stands in the place of `web/first-views.js`."""
    views = {route: _compact(view) for route, view in _first(english).items()}
    return f"export default {_compact(views)}; export const modes = {_compact(english['modes'])};"


def worded_files(parts: Engine) -> dict[str, bytes]:
    """By their paths in the shell. `web/types.js` has the shapes of a language's two files."""
    english = parts.ahead["en"]
    files = {"views.bin": _deflated(_later(english))}
    for language in parts.languages:
        code, own = language["code"], parts.ahead[language["code"]]
        words = language["words"] | dict(_texts(_first(english), _first(own)))
        first = f"window.rayboxLanguage={_compact({'code': code, 'words': words})}"
        later = language["words"] | dict(_texts(_later(english), _later(own)))
        files[f"languages/{code}.js"] = first.encode()
        files[f"languages/{code}.bin"] = _deflated(
            {"words": later, "catalogue": language["catalogue"]}
        )
    return files


def no_script(parts: Engine) -> str:
    """As HTML, in every language."""
    lines = parts.ahead.items()
    return "".join(f'<p lang="{code}">{escape(own["noScript"])}</p>' for code, own in lines)
