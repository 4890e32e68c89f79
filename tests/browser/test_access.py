import pytest
from playwright.sync_api import expect

from tests.browser.game_page import DESKTOP, HARD, PHONE
from tests.browser.tour import tour
from tools.machine import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
BROKEN = """() => {
    const [texts, broken] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (texts.nextNode())
        for (const { 0: word, index } of texts.currentNode.data.matchAll(/[A-Z]?[a-z]{2,}/g)) {
            const range = new Range();
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + word.length);
            if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1) broken.push(word);
        }
    return broken;
}"""
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.mark.parametrize(("theme", "device"), [("light", PHONE), ("dark", DESKTOP)])
def test_no_screen_has_an_axe_violation(new_page, theme, device):
    axe = AXE.read_text("utf-8")  # Installed by the build, which `new_page` waits for.
    tab = new_page(device, script=axe, color_scheme=theme)
    found = {}
    for screen in tour(tab.visit("")):
        expect(tab.page.locator("html")).to_have_attribute("data-theme", theme)
        tab.page.evaluate("scrollTo(0, 0)")
        found[screen] = tab.page.evaluate(RUN_AXE)
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.parametrize(("width", "text"), [(320, "100%"), (360, "200%")])
def test_no_screen_scrolls_sideways_or_breaks_a_word(new_page, width, text):
    script = f"addEventListener('load', () => document.documentElement.style.fontSize = '{text}')"
    tab = new_page({"viewport": {"width": width, "height": 640}}, script=script)
    faults = {
        own: (tab.page.evaluate(OVERFLOW), tab.page.evaluate(BROKEN)) for own in tour(tab.visit(""))
    }
    faults = {screen: own for screen, own in faults.items() if own[0] > 0 or own[1]}
    assert not faults, str(faults)


def test_results_the_count_and_shares_are_spoken(new_page):
    tab = new_page().visit(HARD).click("top-A").press("lens")
    expect(tab.place("left-6")).to_have_accessible_name("left-6, detour 1 to top-A")
    expect(tab.place("B7")).to_have_accessible_name("B7, 100%")
    expect(tab.page.locator("[aria-live]")).to_contain_text(f"{tab.counted():,} layouts fit")
    tab.click("top-C")
    expect(tab.page.get_by_role("status").filter(has_text="top-C: hit")).to_be_visible()


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_stops_every_animation(new_page, motion, moves):
    script = "addEventListener('animationstart', () => window.moved = true)"
    tab = new_page(script=script, reduced_motion=motion).visit(HARD).click("top-A").solve()
    tab.says("your_chance")
    assert tab.page.evaluate("Boolean(window.moved)") == moves


def test_forced_colours_keep_marks_and_pressed_buttons_visible(new_page):
    tab = new_page(forced_colors="active").visit(HARD).click("C3").press("lens")
    expect(tab.button("lens")).to_have_css("outline-style", "double")
    assert "gradient" in tab.place("C3").evaluate(
        "e => getComputedStyle(e, '::after').backgroundImage"
    )
