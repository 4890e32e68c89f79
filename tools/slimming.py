"""Take out of the engine what the page never runs. The wheel that pip installs keeps all of it."""

import ast
import re

from tools.bytecode import unzipped, zipped

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_COMMAND = ("raybox/cli/", "raybox/__main__")

_NEVER_CALLED = re.compile(
    r"(socket|ssl|selectors|subprocess|tempfile|concurrent/futures/_base"
    r"|asyncio/((base|selector|unix)_events|(base_)?subprocess|sslproto|streams|staggered"
    r"|transports|trsock|locks|queues|taskgroups|timeouts|runners|graph))\.py"
)
"""Pyodide imports these as it starts, for sockets, processes and packages. The game has none."""


def without_uncalled_code(name: str, source: bytes) -> bytes:
    """A module of the standard library. If it is never called, its functions only raise an error.
    Those that an import may run stay whole: a module's private ones, and special methods."""
    if not _NEVER_CALLED.fullmatch(name):
        return source
    tree = ast.parse(source)
    refusal = ast.parse("raise NotImplementedError('tools/slimming.py left this out')").body
    for node in ast.walk(tree):
        kept = "_" if node in tree.body else "__"
        if isinstance(node, _FUNCTIONS) and not node.name.startswith(kept):
            node.body = refusal
    return ast.unparse(tree).encode()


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
