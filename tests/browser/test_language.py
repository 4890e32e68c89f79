"""The whole page in other languages: choosing one, getting it, and fitting it on a phone."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import PHONE
from tests.browser.tour import tour
from tests.made_up import CODE, disguised, english_in, write_made_up
from tests.player import Player
from tools import site
from tools.engine import engine
from tools.languages import shipped
from tools.machine import ROOT

READ_ALL = """() => [
    document.title,
    document.getElementById("app").textContent,
    ...["aria-label", "title", "alt", "placeholder"].flatMap(
        (name) => [...document.querySelectorAll(`[${name}]`)].map((own) => own.getAttribute(name)),
    ),
].join(" ")"""
NOTE_ALL_TEXT = """window.seen = new Set();
new MutationObserver(() => seen.add(document.getElementById("app")?.textContent ?? ""))
    .observe(document, { subtree: true, childList: true, characterData: true })"""
NOTE_INTL = """window.woken = [];
window.Intl = new Proxy(Intl, { get: (all, name) => woken.push(name) && all[name] });
Number.prototype.toLocaleString = () => woken.push("toLocaleString")"""
UPDATE = "async () => { await (await navigator.serviceWorker.getRegistration()).update() }"
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"
HAS_OFFLINE_MODULE = (
    "() => performance.getEntriesByType('resource').some(({ name }) => name.endsWith('offline.js'))"
)
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("#app *")]
    .filter((own) => own instanceof HTMLElement && own.clientWidth > 1)
    .filter((own) => !own.closest(".scroller, .table, .picture, .map, textarea"))
    .filter((own) => own.scrollWidth > own.clientWidth + 1)
    .filter((own) => own.matches("html, .action, .words, .tile, .card, nav"))
    .map((own) => own.textContent.trim().slice(0, 40))"""


@pytest.fixture(scope="module")
def made_up_parts(dist, tmp_path_factory):
    """One more .po file is all that a language needs."""
    folder = tmp_path_factory.mktemp("catalogues")
    write_made_up(folder)
    return engine(catalogues=folder)


@pytest.fixture(scope="module")
def made_up_site(made_up_parts, tmp_path_factory):
    site.write(site.site(ROOT / "web", made_up_parts), out := tmp_path_factory.mktemp("site"))
    return out


@pytest.fixture
def made_up_host(host, made_up_site):
    host.folder = made_up_site
    return host


def speaks(tab, code):
    expect(tab.page.locator("html")).to_have_attribute("lang", code)
    return tab


def english_seen(tab):
    return english_in(" ".join(tab.page.evaluate("[...seen]")))


def preferring(*tags):
    return f"Object.defineProperty(navigator, 'languages', {{ value: {list(tags)} }})"


def test_no_screen_shows_or_speaks_an_english_word(new_page, made_up_host):
    tab = new_page(locale=CODE).visit("")
    met = {screen: english_in(tab.page.evaluate(READ_ALL)) for screen in tour(tab)}
    assert {screen: own for screen, own in met.items() if own} == {}
    speaks(tab, CODE)


def test_the_welcome_and_the_tutorial_are_in_the_language_before_the_engine(new_page, made_up_host):
    made_up_host.engine_gate.clear()
    tab = speaks(new_page(locale=CODE, script=NOTE_ALL_TEXT).visit("", "loading"), CODE)
    tab.page.locator(".welcome .primary").click()
    tab.page.locator("[data-port][data-flag]").first.click()
    expect(tab.page.locator("[data-result]").first).to_be_attached()
    tab.open("rules").page.locator(".picture").first.wait_for()
    tab.open("free/easy").page.locator(".loading").wait_for()
    made_up_host.engine_gate.set()
    tab.wait().click("top-A")
    assert english_seen(tab) == set()


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        (["de-AT", "en"], "de"),
        (["ja", "not a tag", "fr-CA", "de"], "fr"),
        (["en-US", "es"], "en"),
        (["zh-CN"], "zh-Hans"),
        (["zh-TW", "es-419"], "es"),
        (["zh-TW", "zh", "en-US", "en"], "en"),
        (["zh-HK", "zh-TW", "zh", "fr"], "fr"),
        (["zh-TW", "zh-CN", "zh"], "zh-Hans"),
        (["zh", "zh-TW"], "zh-Hans"),
        (["ja"], "en"),
    ],
)
def test_the_first_of_the_browsers_languages_that_ships_is_taken(new_page, host, tags, code):
    host.engine_gate.clear()
    tab = new_page(script=preferring(*tags)).visit("", "loading")
    speaks(tab, code).page.locator(".welcome").wait_for()
    asked = {path.rpartition("/")[2] for path in host.requests if "/languages/" in path}
    assert {name.partition(".")[0] for name in asked} - {"text"} == {code} - {"en"}


@pytest.mark.parametrize(("tag", "sign"), [("en-GB", "."), ("de", ",")])
def test_the_download_has_the_decimal_sign_without_waking_intl(new_page, host, tag, sign):
    host.engine_gate.clear()
    tab = new_page(script=f"{preferring(tag, 'ja')}; {NOTE_INTL}").visit("free/easy", "loading")
    expect(tab.page.locator(".loading small")).to_contain_text(re.compile(rf"\d[{sign}]\d\sMB"))
    assert tab.page.evaluate("woken") == []


@pytest.mark.main_path
def test_settings_change_the_language_in_mid_game_and_it_lasts_offline(new_page, made_up_host):
    tab = new_page(script=NOTE_ALL_TEXT).visit("case/3").click("top-B B2").wait_offline_ready()
    assert not [path for path in made_up_host.requests if "/languages/" in path]
    english = tab.open("rules").open("case/3").counted(), tab.page.evaluate(READ_ALL).split()
    speaks(tab.open("settings").press(f"set:language:{CODE}"), CODE)
    tab.open("case/3").has_fired("top-B").has_mark("B2").counted()
    assert english_in(tab.page.evaluate(READ_ALL)) == set()

    tab.page.wait_for_function("caches.match(document.querySelector('[src$=\"guard.js\"]').src"
                               f".replace('guard.js', 'languages/{CODE}.js'))")  # fmt: skip
    made_up_host.is_down = True
    speaks(tab.reload(), CODE).has_fired("top-B")
    assert english_seen(tab) == set()
    speaks(tab.open("settings").press("set:language:system"), "en").open("case/3")
    assert (tab.counted(), tab.page.evaluate(READ_ALL).split()) == english


def test_an_update_brings_the_language_with_it(new_page, made_up_host, made_up_parts, tmp_path):
    tab = new_page(locale=CODE, script=NOTE_ALL_TEXT).visit("case/3").wait_offline_ready()
    web = shutil.copytree(ROOT / "web", tmp_path / "web")
    render = web / "draw" / "render.js"
    render.write_text(render.read_text("utf-8").replace("<footer>", "<footer>B2B"), "utf-8")
    site.write(site.site(web, made_up_parts), tmp_path / "site")
    made_up_host.folder = tmp_path / "site"
    tab.page.evaluate(UPDATE)
    tab.button("update").wait_for()
    made_up_host.is_down = True
    tab.press("update").shows("B2B").wait().click("top-B")
    assert english_seen(speaks(tab, CODE)) == set()


@pytest.mark.parametrize("file", [f"{CODE}.js", f"{CODE}.bin"])
def test_a_language_that_does_not_download_leaves_the_game_playable(new_page, made_up_host, file):
    made_up_host.faults = {file: "404", f"{CODE}.bin": "error page"}
    tab = new_page(locale=CODE).visit("case/3").shows("That language did not download")
    speaks(tab, "en").click("top-B").has_fired("top-B")
    made_up_host.faults = {}
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    speaks(tab, CODE).has_fired("top-B")


def is_chosen(tab, code):
    expect(tab.button(f"set:language:{code}")).to_have_attribute("aria-pressed", "true")
    return tab


def test_a_language_that_does_not_download_does_not_stay_chosen(new_page, host):
    tab = speaks(new_page().visit("settings").press("set:language:de"), "de")
    host.faults = {"fr.bin": "404", "fr.js": "404"}
    tab.press("set:language:fr").page.locator(".toast:not(:empty)").wait_for()
    is_chosen(tab, "de")
    assert not tab.button("update").count()
    is_chosen(speaks(tab.reload(), "de"), "de")


def test_a_restored_choice_that_does_not_download_leaves_the_next_start_as_it_was(new_page, host):
    backup = Player("settings").send("set", name="language", value="fr").backup()
    tab = speaks(new_page(locale="de").visit("settings"), "de")
    host.faults = {"fr.bin": "404", "fr.js": "404"}
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup.encode()}
    tab.page.locator("input[type=file]").set_input_files(file)
    tab.press("restore").page.locator(".toast:not(:empty)").wait_for()
    is_chosen(speaks(tab.reload(), "de"), "fr").page.locator(".toast:not(:empty)").wait_for()
    host.faults = {}
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    speaks(tab, "fr")


@pytest.mark.parametrize("has_service_worker", [True, False])
def test_a_language_that_a_deployment_removed_brings_the_offer_of_the_update(
    new_page, host, made_up_site, has_service_worker
):
    tab = new_page(script=None if has_service_worker else NO_SERVICE_WORKER).visit("settings")
    if has_service_worker:
        tab.wait_offline_ready()
    host.folder = made_up_site
    is_chosen(tab.press("set:language:de").shows("needs the new version"), "system")
    speaks(tab.press("update").press(f"set:language:{CODE}"), CODE)


def test_an_engine_that_a_deployment_removed_brings_the_offer_too(new_page, host, made_up_site):
    host.engine_gate.clear()
    tab = new_page(script=NO_SERVICE_WORKER).visit("case/3", "loading")
    tab.page.wait_for_function(HAS_OFFLINE_MODULE)
    host.folder, host.faults = made_up_site, {".whl.bin": "404"}
    host.engine_gate.set()
    tab.wait("failed").button("update").wait_for()
    host.faults = {}
    tab.press("update").wait().click("top-B").has_fired("top-B")


def test_a_language_with_more_letters_and_two_codes_gets_its_font(new_page, host, tmp_path):
    """Safari names Norwegian nb-NO. The font has Ł and ệ in two files of their own."""
    (tmp_path / "no.po").write_text('msgid "Settings"\nmsgstr "Łódź Việt"\n', "utf-8")
    site.write(site.site(ROOT / "web", engine(catalogues=tmp_path)), tmp_path / "site")
    host.folder = tmp_path / "site"
    tab = speaks(new_page(locale="nb-NO").visit("settings"), "no").shows("Łódź Việt")
    tab.page.evaluate("document.fonts.ready")
    tools = tab.page.context.new_cdp_session(tab.page)
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    tools.send("CSS.enable")
    title = tools.send("DOM.querySelector", {"nodeId": root, "selector": "h1 b"})
    fonts = tools.send("CSS.getPlatformFontsForNode", title)["fonts"]
    assert {font["isCustomFont"] for font in fonts} == {True}


def test_a_new_worker_and_another_tab_keep_to_the_language(new_page, made_up_host):
    first = new_page().visit("case/3")
    speaks(new_page(beside=first).visit("settings").press(f"set:language:{CODE}"), CODE)
    speaks(first, CODE).page.workers[0].evaluate("setTimeout(close)")
    first.click("top-B").has_fired("top-B").counted()
    assert english_in(first.page.evaluate(READ_ALL)) == set()


def test_an_old_browser_is_told_so_in_its_language(new_page, made_up_host):
    tab = new_page(locale=CODE, script="delete window.WebAssembly").visit("", "failed")
    tab.shows(disguised("This browser is too old"))


@pytest.mark.parametrize("code", [path.stem.replace("_", "-") for path in shipped()])
def test_no_word_runs_out_of_its_place_at_320_px(new_page, code):
    narrow = {**PHONE, "viewport": {"width": 320, "height": 568}, "has_touch": False}
    tab = speaks(new_page(narrow, script=preferring(code)).visit(""), code)
    met = {screen: tab.page.evaluate(TOO_WIDE) for screen in tour(tab)}
    assert {screen: own for screen, own in met.items() if own} == {}
