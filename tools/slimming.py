"""Take out of the wheel what the page never runs. The wheel that pip installs keeps all of it."""

import ast

from tools.bytecode import unzipped, zipped

_COMMAND = ("raybox/cli/", "raybox/__main__")


def without_signature_types(wheel: bytes) -> bytes:
    """Python compiles each function's annotations into a function of their own, which nothing
    calls. Those of classes stay, since named tuples and typed dictionaries are made from them."""
    files = unzipped(wheel)
    return zipped(
        {name: _bare(data) if name.endswith(".py") else data for name, data in files.items()}
    )


def _bare(source: bytes) -> bytes:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return ast.unparse(tree).encode()


def for_the_page(wheel: bytes) -> bytes:
    """The wheel without the command, and with no hashes in its record, which would not compress."""
    files = {name: data for name, data in unzipped(wheel).items() if not name.startswith(_COMMAND)}
    return zipped({name: b"" if name.endswith("/RECORD") else files[name] for name in files})
