"""The examples in the manual and in docstrings, and the manual's links."""

import doctest
import pkgutil
import re
import shlex
import sys
from importlib import import_module
from types import ModuleType

import pytest

import raybox
from raybox.app import routes
from raybox.app.screens.kinds import SCREENS
from raybox.cli import main
from raybox.kinds import KINDS
from raybox.modes import MODES
from tests.conformance import conforms, made, route_of
from tests.player import Player
from tools.machine import ROOT

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language):
    fence = re.compile(rf"^```{language}\n(.*?)^```", re.DOTALL | re.MULTILINE)
    found = [(page.name, text) for page in PAGES for text in fence.findall(page.read_text("utf-8"))]
    assert found
    return [pytest.param(text, id=name) for name, text in found]


def test_docstring_examples():
    names = [
        "raybox",
        *(module.name for module in pkgutil.walk_packages(raybox.__path__, "raybox.")),
    ]
    found = [test for name in names for test in doctest.DocTestFinder().find(import_module(name))]
    # Each run checks every source file's date, which is slow on Windows, so skip the empty ones.
    results = [doctest.DocTestRunner().run(test) for test in found if test.examples]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 15


@pytest.mark.parametrize("text", examples("pycon"))
def test_python_examples(text):
    test = doctest.DocTestParser().get_doctest(text, {}, "example", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("text", examples("console"))
def test_command_examples(text, capsys):
    for session in text.split("$ raybox ")[1:]:
        command, _, expected = session.partition("\n")
        main(shlex.split(command))
        out, err = capsys.readouterr()
        assert doctest.OutputChecker().check_output(expected, out + err, doctest.ELLIPSIS), (
            out + err
        )


def contributed(monkeypatch, name):
    """The module that CONTRIBUTING.md tells its reader to write."""
    heading = f"Write `py/{name.replace('.', '/')}.py`:\n\n```python\n"
    _, after = (ROOT / "CONTRIBUTING.md").read_text("utf-8").split(heading)
    monkeypatch.setitem(sys.modules, name, module := ModuleType(name))
    exec(after.partition("```")[0], vars(module))
    return module


def test_the_example_of_a_mode_can_be_played(monkeypatch):
    monkeypatch.setitem(MODES, "quick", contributed(monkeypatch, "raybox.modes.quick").Quick())
    player = Player("quick").tap("top-A").solve()
    assert len(player.latest_games()) == 1
    assert '"choose/quick"' in player.open("choose").text
    assert "9x9" in player.open("quick/9x9").block("text")["text"]


def test_the_example_of_a_kind_conforms(monkeypatch):
    kind = contributed(monkeypatch, "raybox.kinds.echoes").ECHOES
    screen = contributed(monkeypatch, "raybox.app.screens.kinds.echoes").SCREEN
    monkeypatch.setitem(KINDS, kind.name, kind)
    monkeypatch.setitem(SCREENS, kind.name, screen)
    conforms(kind)
    assert "No ray" in Player(route_of(made(kind))).message


def test_the_example_of_a_screen_counts(monkeypatch):
    contributed(monkeypatch, "raybox.app.screens.counting")
    monkeypatch.setattr(routes, "PAGES", (*routes.PAGES, "counting"))
    assert Player("counting").press("step").press("step").block("text")["text"] == "2 taps"


def test_links_between_pages_lead_somewhere():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
