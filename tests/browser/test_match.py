import re

from playwright.sync_api import expect

from raybox import Board, Size
from raybox.boards import plain_code
from tests.browser.game_page import PHONE

SIZE, ATOMS = Size.named("6x6-3"), "B2 E3 C5"
CODE = plain_code(Board(SIZE, frozenset(map(SIZE.box.cell_named, ATOMS.split()))))


def shows_no_atom(tab):
    """The atoms' cells are drawn just as an empty one is, and none is the keyboard's stop."""
    looks = {
        re.sub(rf'{cell}|data-(row|column)="\d+"', "", tab.place(cell).evaluate("c => c.outerHTML"))
        for cell in [*ATOMS.split(), "D4"]
    }
    assert len(looks) == 1, looks
    assert CODE not in tab.page.content() + tab.page.evaluate("JSON.stringify(localStorage)")


def test_a_whole_match_with_back_and_reload(new_page):
    tab = new_page(PHONE).visit("choose")
    tab.page.get_by_role("link", name="Two players").click()
    tab.page.get_by_label("Seeks first").fill("Ann")
    tab.press("6×6, 3 atoms").settle().press("Start").shows("Player 2 hides")
    tab.click(ATOMS).shows("no look-alike").press("Hide them").shows("Pass the device to Ann")
    tab.pause().press("Start seeking").shows("Ann seeks")
    shows_no_atom(tab)
    tab.page.go_back()
    expect(tab.page.locator("h1")).to_have_text("Play")
    tab.page.go_forward()
    tab.press("Start seeking").shows("Ann seeks").pause().click("top-B").has_fired("top-B")
    shows_no_atom(tab.reload().has_fired("top-B"))
    tab.click("B2 E3 F6").press("Check").shows("1 atom misplaced")
    tab.pause().press("Swap roles").shows("Ann hides").pause().click(ATOMS).press("Hide them")
    tab.pause().press("Start seeking").shows("Player 2 seeks").pause().click(ATOMS).press("Check")
    tab.pause().press("Final score").shows("Player 2 wins").shows("By 6 points.")
