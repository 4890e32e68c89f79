"""The page under a translator that works as Chrome's does."""

from playwright.sync_api import expect

from tests.browser.game_page import HARD, HARD_ATOMS

TRANSLATOR = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const nodes = [];
        while (walker.nextNode()) nodes.push(walker.currentNode);
        for (const node of nodes) {
            if (node.parentElement.closest("font, svg, textarea, [translate=no]")) continue;
            const [outer, inner] = [0, 1].map(() => document.createElement("font"));
            outer.append(inner);
            inner.append(node.data.toUpperCase());
            node.before(outer);
            node.remove();
        }
    };
    translate();
    setInterval(translate, 20);
}"""
WORDS = "body => body.textContent.toUpperCase()"


def test_a_translated_page_says_all_that_a_plain_one_does(new_page):
    plain, translated = tabs = [new_page().visit(HARD).wait_offline_ready() for _ in range(2)]
    for tab in tabs:
        tab.press("lens").press("lens")  # This answers the warning about medals.
    translated.page.evaluate(TRANSLATOR)

    def press(tab, wanted):
        tab.button(wanted).click(delay=50)

    steps = (
        lambda tab: tab.click("top-A top-C top-G"),
        lambda tab: press(tab, "hint"),
        lambda tab: press(tab, "step:1"),
        lambda tab: tab.click(HARD_ATOMS),
        lambda tab: press(tab, "check"),
    )
    for step in steps:
        for tab in tabs:
            step(tab)
            tab.counted()
        translated.page.wait_for_function("document.querySelector('.controls font')")
        for _ in range(50):
            words = [tab.page.locator("main").evaluate(WORDS) for tab in tabs]
            if words[0] == words[1]:
                break
            plain.pause()
        assert words[0] == words[1]
        expect(
            translated.page.locator(":is([role=grid], .code, .score strong) font")
        ).to_have_count(0)
    translated.has_status("solved")


def test_words_that_did_not_change_stay_translated(new_page):
    tab = new_page().visit(HARD)
    tab.page.evaluate(TRANSLATOR.replace("setInterval(translate, 20);", ""))
    tab.click("top-C").says("atom_absorbed_ray").shows("CHECK")
    assert f"{tab.counted():,}" in tab.count.inner_text()
    expect(tab.place("top-C")).to_have_text("H")
