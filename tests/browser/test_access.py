import pytest
from playwright.sync_api import expect

from tests.browser.game_page import DESKTOP, HARD, HARD_PROOF, PHONE
from tools.machine import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
PAGES = {
    "today": "Start a streak",
    "choose": "Tools",
    "choose/case": "Case 12",
    "choose/classic": "Best scores",
    "choose/daily": "Streak",
    "choose/free": "Big boxes",
    "choose/puzzle": "Pure logic",
    "stats/play": "History",
    "stats/classic": "No games yet",
    "rules": "What a ray does",
    "learn": "Step 1 of",
    "lessons": "0 of 8 finished",
    "lessons/hits/5": "One atom is still hidden",
    "sandbox": "No look-alike",
    "solver/8x8-5/top-C=H,top-B=right-3": "The best ray",
    "solver/5x5-3/top-B=H,top-C=bottom-C,top-A=bottom-A": "mends it",
    "steps/6x6-3/top-A=left-4,top-C=right-4/2": "Step 1 of",
    "open": "From a friend",
    "sheet/easy/1": "Answers",
    "settings": "This device",
    "puzzle/easy": "Clues",
    "free/14x10-11": "Share this board",
    "match": "New match",
    "duel/1/play/dj2ehgr7hb/ahreaayaaebqaacsvfng7q5la33c2c": "Links rest on trust",
    "nowhere": "no page",
}


def tour(tab):
    """Yield the name of each screen once it is showing."""
    tab.visit("").shows("Fire your first ray")
    yield "welcome"
    tab.open("case", "Case 1").shows("New here?")
    yield "first visit"
    tab.open(HARD, "Shared").click(HARD_PROOF.rpartition(" top-E")[0]).press("Tick off top-C")
    tab.press("Unsure").click("A1").press("Atom").press("Lens").press("Hint").shows("Lesson")
    yield "game"
    tab.press("Give up").shows("This ends the game")
    yield "question"
    tab.press("Keep playing").press("Menu").shows("Settings")
    yield "menu"
    tab.press("Close").page.keyboard.press("?")
    tab.shows("Tab to the board")
    yield "keys"
    tab.press("Close").solve().shows("Your chance was")
    yield "result"
    tab.follow("Review").shows("Best-ray player")
    yield "review"
    for route, text in PAGES.items():
        tab.open(route, "").shows(text)
        yield route


@pytest.mark.parametrize(("theme", "device"), [("light", PHONE), ("dark", DESKTOP)])
def test_no_screen_has_an_axe_violation(new_page, theme, device):
    axe = AXE.read_text("utf-8")  # Installed by the build, which `new_page` waits for.
    tab = new_page(device, script=axe, color_scheme=theme, reduced_motion="reduce")
    found = {}
    for screen in tour(tab):
        expect(tab.page.locator("html")).to_have_attribute("data-theme", theme)
        tab.page.evaluate("scrollTo(0, 0)")
        found[screen] = tab.page.evaluate(RUN_AXE)
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.parametrize(("width", "text"), [(320, "100%"), (360, "200%")])
def test_no_screen_scrolls_sideways(new_page, width, text):
    script = f"addEventListener('load', () => document.documentElement.style.fontSize = '{text}')"
    tab = new_page({"viewport": {"width": width, "height": 640}}, script=script)
    assert [screen for screen in tour(tab) if tab.page.evaluate(OVERFLOW) > 0] == []


def test_results_the_count_and_shares_are_spoken(new_page):
    tab = new_page().visit(HARD).click("top-A").press("Lens")
    expect(tab.place("left-6")).to_have_accessible_name("left-6, detour 1 to top-A")
    expect(tab.place("B7")).to_have_accessible_name("B7, 100%")
    expect(tab.page.locator("[aria-live]")).to_contain_text(f"{tab.counted():,} layouts fit")
    tab.click("top-C")
    expect(tab.page.get_by_role("status").filter(has_text="top-C: hit")).to_be_visible()


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_stops_every_animation(new_page, motion, moves):
    script = "addEventListener('animationstart', () => window.moved = true)"
    tab = new_page(script=script, reduced_motion=motion).visit(HARD).click("top-A").solve()
    tab.shows("Your chance was")
    assert tab.page.evaluate("Boolean(window.moved)") == moves


def test_forced_colours_keep_marks_and_pressed_buttons_visible(new_page):
    tab = new_page(forced_colors="active").visit(HARD).click("C3").press("Lens")
    expect(tab.button("Lens")).to_have_css("outline-style", "double")
    assert "gradient" in tab.place("C3").evaluate(
        "e => getComputedStyle(e, '::after').backgroundImage"
    )
