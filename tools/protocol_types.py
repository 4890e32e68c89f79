"""Write web/protocol.js, the JSDoc types of `raybox.app.protocol`. With --check, only compare."""

import json
import pkgutil
import sys
from importlib import import_module
from types import NoneType, UnionType
from typing import (
    Literal,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from raybox.app import protocol
from raybox.messages import Phrase
from tools.machine import ROOT

TARGET = ROOT / "web" / "protocol.js"

_HEADER = "// Made from raybox.app.protocol, which explains each type, by `python build.py types`."
_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
}
_UNIONS = (Union, UnionType, Literal)


def _named_types() -> dict[object, str]:
    """The protocol's records, and the unions that it has names for."""
    names: dict[object, str] = {}
    for found in pkgutil.iter_modules(protocol.__path__, f"{protocol.__name__}."):
        for name, value in vars(import_module(found.name)).items():
            if is_typeddict(value) or get_origin(value) in _UNIONS:
                names[value] = name
    return names


def _spelled_out(kind: object, names: dict[object, str]) -> str:
    origin, arguments = get_origin(kind), get_args(kind)
    if Phrase in arguments:  # It is worded before it is sent.
        arguments = tuple(own for own in arguments if own is not Phrase)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    parts = [names.get(own) or _spelled_out(own, names) for own in arguments]
    if origin in _UNIONS:
        return " | ".join(parts)
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    if origin in (list, dict):
        return f"{'Array' if origin is list else 'Record'}<{', '.join(parts)}>"
    return _PLAIN[kind]


def _typedef(kind: object, names: dict[object, str]) -> str:
    if not is_typeddict(kind):
        return f"/** @typedef {{{_spelled_out(kind, names)}}} {names[kind]} */"
    lines = [f"/**\n * @typedef {{object}} {names[kind]}"]
    for field, own in get_type_hints(kind).items():
        name = f"[{field}]" if field in vars(kind)["__optional_keys__"] else field
        lines.append(f" * @property {{{names.get(own) or _spelled_out(own, names)}}} {name}")
    return "\n".join([*lines, " */"])


def source() -> str:
    """What web/protocol.js should hold."""
    names = _named_types()
    typedefs = [_typedef(kind, names) for kind in sorted(names, key=names.__getitem__)]
    return "\n\n".join([_HEADER, *typedefs, "export {};\n"])


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(source(), encoding="utf-8", newline="\n")
    elif TARGET.read_text(encoding="utf-8") != source():
        sys.exit("web/protocol.js is out of date: run `python build.py types`.")
