"""The first screen, and that nothing a tap brings up is out of sight."""

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import PHONE

pytestmark = pytest.mark.own_profile

NOTES_A_WELCOME = """new MutationObserver(() => {
    window.sawWelcome ||= !!document.querySelector(".welcome");
}).observe(document, { childList: true, subtree: true })"""


def test_the_welcome_needs_no_engine_and_never_flashes_at_a_returning_player(new_page, host):
    host.engine_gate.clear()
    tab = new_page(PHONE, script=NOTES_A_WELCOME).visit("", "loading")
    expect(tab.page.locator("h1")).to_have_text("Raybox")
    expect(tab.page.locator("a, button")).to_have_count(3)
    assert tab.page.evaluate("sawWelcome")
    host.engine_gate.set()
    tab.wait().open("case/2").click("top-A")
    tab.page.goto(tab.url)
    tab.wait().says("rays_fired", count=1)
    assert not tab.page.evaluate("sawWelcome")


def test_what_a_tap_opens_or_reports_comes_into_view_clear_of_the_tabs(new_page):
    tab = (
        new_page(PHONE).visit("case/3").click("top-A top-B top-C").press("again").press("go_ahead")
    )
    expect(tab.message).to_contain_text("This replaced a game in play.")
    expect(tab.place("top-A")).to_be_in_viewport(ratio=1)

    tab.open("solver/5x5-2/top-A=H,top-B=H,left-2=R")
    tab.page.get_by_role("button", name="Edit left-2").click()
    expect(tab.button("result:reflection")).to_be_in_viewport(ratio=1)

    tab.open("choose/free").page.locator("form input").first.fill("0")
    tab.button("submit:size").evaluate(
        "own => { own.scrollIntoView({ block: 'end' }); own.click() }"
    )
    error = tab.page.locator("form .error")
    expect(error).not_to_be_empty()
    box, tabs = error.bounding_box(), tab.page.locator("nav").bounding_box()
    assert box["y"] + box["height"] <= tabs["y"]
    expect(tab.press("menu").button("keys")).to_be_hidden()
