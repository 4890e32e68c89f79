import re

import pytest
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


@pytest.mark.main_path
def test_a_whole_match_with_back_and_reload(new_page):
    tab = new_page(PHONE).visit("friends")
    tab.page.get_by_role("link", name="Two players").click()
    tab.page.get_by_label("Seeks first").fill("Ann")
    tab.press("choose:6x6-3").settle().press("submit:match").says("hides", hider="Player 2")
    tab.click(ATOMS).says("no_look_alike").press("hide").says("pass_device")
    tab.pause().press("seek").says("seeks", seeker="Ann")
    shows_no_atom(tab)
    tab.page.go_back()
    expect(tab.page.locator("h1")).to_have_text("Friends")
    tab.page.go_forward()
    tab.press("seek").says("seeks", seeker="Ann").pause().click("top-B").has_fired("top-B")
    shows_no_atom(tab.reload().has_fired("top-B"))
    tab.click("B2 E3 F6").press("check").shows("1 atom misplaced")
    tab.pause().press("go_on").says("hides", hider="Ann").pause().click(ATOMS).press("hide")
    tab.pause().press("seek").says("seeks", seeker="Player 2").pause().click(ATOMS).press("check")
    tab.pause().press("go_on").says("wins", winner="Player 2").says("wins_by", count=6)
