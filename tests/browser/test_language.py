"""The whole page, its own words included, in a made-up language."""

import json
import shutil

from playwright.sync_api import expect

from tests.browser.tour import tour
from tests.made_up import CODE, CONVENTIONS, catalogue, english_in, for_the_page

SPEAK = """
from gettext import NullTranslations
from raybox.messages import Conventions, Language

class Catalogue(NullTranslations):
    def gettext(self, text): return messages[text]
    def pgettext(self, context, text): return messages[f"{{context}}\\x04{{text}}"]
    def ngettext(self, one, many, count): return messages[one]

messages = {messages!r}
app.speak(Language({code!r}, Catalogue(), {conventions!r}))
"""
READ_ALL = """() => [
    document.title,
    document.getElementById("app").textContent,
    ...["aria-label", "title", "alt", "placeholder"].flatMap(
        (name) => [...document.querySelectorAll(`[${name}]`)].map((own) => own.getAttribute(name)),
    ),
].join(" ")"""


def test_no_screen_shows_or_speaks_an_english_word(new_page, host, tmp_path):
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    page, words = host.folder / "index.html", for_the_page()
    page.write_text(page.read_text("utf-8").replace(">{}<", f">{json.dumps(words)}<"), "utf-8")
    tab = new_page(service_workers="block").visit("rules")
    plurals = {own.id[0]: own.string[0] for own in catalogue() if own.pluralizable}
    speak = SPEAK.format(messages=words | plurals, code=CODE, conventions=CONVENTIONS)
    tab.page.workers[0].evaluate("code => pyodide.runPython(code)", speak)

    met = {screen: english_in(tab.page.evaluate(READ_ALL)) for screen in tour(tab.open(""))}
    assert {screen: own for screen, own in met.items() if own} == {}
    expect(tab.page.locator("html")).to_have_attribute("lang", CODE)
