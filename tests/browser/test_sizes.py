"""The page at each size of screen and of text, in the light theme, and by keyboard and Back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import HARD, HARD_ATOMS, HARD_PROOF, PHONE, READING_SECONDS

WIDE = {"viewport": {"width": 1440, "height": 900}}
COVERED = """(selector) => [...document.querySelectorAll(selector)].filter((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const isShown = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
    return part.checkVisibility({ visibilityProperty: true })
        && !(isShown(top + 2) && isShown(bottom - 2) && right <= innerWidth);
}).map((part) => part.textContent.trim() || part.className)"""
CUT = """[...document.querySelectorAll("h1 b, h1 small")]
    .filter((own) => own.scrollWidth > own.clientWidth).map((own) => own.textContent)"""
LUMINANCES = """(names) => names.map((name) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.fillStyle = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data]
        .map((own) => own / 255)
        .map((own) => (own <= 0.04045 ? own / 12.92 : ((own + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
})"""
LINES = "hit-line reflection-line detour-line"
CONTRASTS = [
    (4.5, "sharp dim ice glow", "case case-foot box cell-foot cell-top cell-open"),
    (4.5, f"{LINES} never gold-line", "box"),
    (4.5, "on-marker", "hit reflection detour gold"),
    (4.5, "sharp", "heat-colour cold"),
    (3, LINES, "case case-foot cell-foot cell-top"),
]
"""The least contrast, the colours that are drawn, and those that they are drawn on."""


def phone(width, height):
    return {**PHONE, "viewport": {"width": width, "height": height}}


def covered(tab, selector):
    """The parts that are off the screen or behind something, with the page at its top."""
    tab.page.evaluate("""() => {
        scrollTo(0, 0);
        return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    }""")
    return tab.page.evaluate(COVERED, selector)


def wait_to_read(tab):
    tab.page.wait_for_timeout(1000 * READING_SECONDS + 100)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_box_follows_the_theme_and_all_on_it_stands_out(new_page, theme):
    tab = new_page(color_scheme=theme).visit(HARD)
    surfaces = tab.page.evaluate(LUMINANCES, ["case", "box", "pit", "cell", "socket"])
    assert {own > 0.5 for own in surfaces} == {theme == "light"}
    faint = []
    for least, inks, grounds in CONTRASTS:
        for pair in ([ink, ground] for ink in inks.split() for ground in grounds.split()):
            dark, light = sorted(tab.page.evaluate(LUMINANCES, pair))
            if (light + 0.05) / (dark + 0.05) < least:
                faint.append(pair)
    assert faint == []


def test_a_desktops_pages_use_its_width(new_page):
    tab = new_page(WIDE).visit("today")
    for route in ("today", "campaign", "choose", "choose/ladder", "stats", "settings"):
        assert tab.open(route).page.locator(".panel").bounding_box()["width"] > 1200
    first, second = (tab.page.locator(".card").nth(n).bounding_box() for n in (0, 1))
    assert first["y"] == second["y"]
    level = tab.open("campaign").page.locator(".map li a").first
    expect(level).to_have_css("font-size", "15px")
    assert level.bounding_box()["width"] > 100


@pytest.mark.parametrize(
    ("width", "height", "text"),
    [(390, 380, "100%"), (320, 454, "100%"), (360, 640, "200%"), (320, 568, "200%")],
)
def test_the_board_and_its_tools_are_in_view_with_little_room(new_page, width, height, text):
    tab = new_page(phone(width, height)).visit(HARD)
    tab.page.evaluate("size => document.documentElement.style.fontSize = size", text)
    for route in (HARD, "campaign/grapevine", "workshop/new"):
        assert covered(tab.open(route), ".scroller, .tools .action") == [], route


@pytest.mark.parametrize(("width", "height", "more"), [(320, 568, 30), (390, 380, 12)])
def test_a_long_hint_is_whole_and_the_tabs_come_back(new_page, width, height, more):
    tab = new_page(phone(width, height)).visit(HARD).click("top-A top-C")
    tab.press("hint").shows("1 of ")
    tab.message.evaluate("(own, words) => own.append(words)", "ray " * more)
    assert covered(tab, ".scroller, .message, .tools .action") == []
    assert covered(tab.open("today"), "nav .action") == []


@pytest.mark.parametrize("locale", ["en", "de", "es", "fr"])
def test_at_320_px_titles_are_whole_and_the_workshops_buttons_share_a_row(new_page, locale):
    tab = new_page(phone(320, 568), locale=locale).visit("workshop/new")
    buttons = tab.page.locator(".tools > .actions").last.locator(".action").all()
    assert len({own.bounding_box()["y"] for own in buttons}) == 1
    for route in ("case", "daily/puzzle", "daily/medium", "campaign/grapevine"):
        assert tab.open(route).page.evaluate(CUT) == []


def test_enter_leads_on_from_a_result_but_not_while_it_is_held_or_repeated(new_page):
    tab = new_page().visit("free/easy")
    board, keys = tab.hidden(), tab.page.keyboard
    tab.click(" ".join(board.box.cell_names(board.layout))).button("check").click()
    tab.button("go_ahead").focus()
    keys.down("Enter")
    expect(tab.has_status("solved").page.locator(".result h2")).to_be_focused()
    wait_to_read(tab)
    keys.down("Enter")
    keys.up("Enter")
    wait_to_read(tab)
    tab.has_status("solved")
    keys.press("Enter")
    tab.has_status("playing")

    tab.open(HARD).click(f"{HARD_PROOF} {HARD_ATOMS}").button("check").focus()
    for _ in range(8):
        keys.press("Enter", delay=150)
    expect(tab.page.locator(".result h2")).to_be_focused()


def test_pause_and_resume_keep_the_focus(new_page):
    tab = new_page().visit("daily/puzzle")
    if tab.page.locator("dialog[open]").count():
        tab.page.keyboard.press("Escape")
    tab.button("pause").focus()
    for label in ("Resume", "Pause", "Resume"):
        tab.page.keyboard.press("Enter")
        expect(tab.page.get_by_role("button", name=label)).to_be_focused()


def test_back_returns_to_where_a_page_was_scrolled_and_a_link_does_not(new_page):
    tab = new_page(phone(360, 480)).visit(HARD).click("top-A").solve()
    for route, link in (("stats", "a[href*=review]"), ("campaign", "a[href*=lessons]")):
        last = tab.open(route).page.locator(f"main {link}").last
        last.hover()
        place = tab.page.evaluate("scrollY")
        assert place > 0
        last.click()
        expect(tab.page.get_by_role("grid")).to_be_visible()
        tab.page.go_back()
        expect(tab.page).to_have_url(re.compile(f"{route}$"))
        expect(tab.page.get_by_role("grid")).to_have_count(0)
        tab.page.wait_for_function("place => Math.abs(scrollY - place) < 1", arg=place)
        assert tab.open("today").open(route).page.evaluate("scrollY") < place
