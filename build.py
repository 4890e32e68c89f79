"""Build Raybox into dist/. Each command first gets whatever it needs."""

import argparse
import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this is the check that the version is right)
    sys.exit("Raybox needs Python 3.11 or newer: get it from https://www.python.org/downloads/")

from tools import checks, serve, site
from tools.machine import ROOT, SetupError

BENCHMARKS = (
    *("counter", "scale", "proofs", "estimates", "coach", "waits"),
    *("reasoning", "usual_par", "workshop"),
    *("startup", "line", "storage", "touch"),
)


def main() -> int:
    """Run one command, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", title="with no command, it only builds")
    serving = commands.add_parser("serve", help="build, then serve dist/ on this machine")
    serving.add_argument("--port", type=int, default=8000)
    dev = commands.add_parser("dev", help="serve the site, and rebuild it on every change")
    # On the port of `serve`, a browser would answer from that site's service worker.
    dev.add_argument("--port", type=int, default=8001)
    testing = commands.add_parser("test", help="run the tests; other arguments go to pytest")
    testing.add_argument("--all", action="store_true", help="add the thorough tests")
    commands.add_parser("lint", help="run the linters and the type checkers")
    commands.add_parser("types", help="write web/protocol.js from the protocol's Python types")
    commands.add_parser("messages", help="gather every message into the template, raybox.pot")
    commands.add_parser("levels", help="search for boards that would make a level", add_help=False)
    commands.add_parser("ladder", help="make the ladder's collection again", add_help=False)
    bench = commands.add_parser("bench", help="build, then run a benchmark", add_help=False)
    bench.add_argument("name", choices=BENCHMARKS)
    options, rest = parser.parse_known_args()
    if rest and options.command not in ("test", "bench", "levels", "ladder"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")

    if options.command == "dev":
        return checks.run_module("tools.dev", [str(options.port)], "dev")
    if options.command == "lint":
        return checks.lint()
    if options.command == "types":
        return checks.run_module("tools.protocol_types", [])
    if options.command == "messages":
        return checks.run_module("tools.catalogue", [], "test")
    if options.command in ("levels", "ladder"):
        return checks.run_module(f"tools.{options.command}", rest)
    if options.command == "test":
        return checks.test(rest, options.all)
    site.build(ROOT / "dist")
    if options.command == "serve":
        serve.serve(ROOT / "dist", options.port)
    elif options.command == "bench":
        return checks.run_module(f"benchmarks.{options.name}", rest, "test", "plot")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except SetupError as error:
        sys.exit(f"build.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
