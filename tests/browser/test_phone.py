import pytest
from playwright.sync_api import expect

from raybox.boards import Size, any_board, code_of
from tests.browser.game_page import HARD, PHONE

PLAYED = "[data-result], [data-mark]"
PLACES = """() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    return [box("[role=grid]").top, box("[data-action=check]").bottom, box("nav").top];
}"""


def phone(width, height):
    return {**PHONE, "viewport": {"width": width, "height": height}}


@pytest.mark.parametrize(("width", "height"), [(360, 640), (320, 568), (640, 360), (568, 320)])
def test_board_count_and_check_fit_one_screen_and_never_move(new_page, host, width, height):
    host.engine_gate.clear()
    same_board = "crypto.getRandomValues = array => array.fill(1)"
    tab = new_page(phone(width, height), script=same_board).visit("free/hard", "loading")
    parts = [tab.page.get_by_role("grid"), tab.page.locator(".meter"), tab.button("check")]
    before = [part.bounding_box() for part in parts]
    host.engine_gate.set()
    tab.wait().click("top-C top-D left-5 C3").press("lens").press("hint").shows("1 of ")
    card = tab.press("hint").shows("2 of ").page.locator(".controls").bounding_box()
    assert parts[0].bounding_box() == before[0]
    tab.press("dismiss")
    assert [part.bounding_box() for part in parts] == before
    assert tab.page.locator(".scroller").evaluate("box => box.scrollWidth <= box.clientWidth")
    floor = tab.page.locator("nav").bounding_box()["y"] if height > width else height
    assert max(box["y"] + box["height"] for box in (*before, card)) <= floor


def test_at_every_phone_width_check_is_clear_of_the_tabs_and_the_board_stands_still(new_page):
    tab = new_page({"viewport": {"width": 430, "height": 640}}).visit(HARD)

    def places():
        found = []
        for width in range(305, 431):  # A scroll bar takes 15 px.
            tab.page.set_viewport_size({"width": width, "height": 640})
            found.append(tab.page.evaluate(PLACES))
        return found

    before = places()
    assert all(check <= tabs for _, check, tabs in before)
    tab.click("top-A C3").press("lens").says("fit_your_marks").press("lens").says("last_ruled_out")
    assert places() == before
    grid = tab.page.get_by_role("grid")
    playing = grid.bounding_box()
    tab.press("give_up").press("reveal").has_status("revealed")
    assert grid.bounding_box() == playing


@pytest.mark.parametrize(
    ("width", "height", "text"), [(360, 640, "200%"), (640, 280, "100%"), (640, 280, "200%")]
)
def test_the_board_and_a_hints_buttons_are_in_view_with_little_room(new_page, width, height, text):
    tab = new_page(phone(width, height)).visit(HARD)
    tab.page.evaluate("size => document.documentElement.style.fontSize = size", text)
    tab.click("top-A top-C").press("hint").shows("1 of ").page.evaluate("scrollTo(0, 0)")
    for part in (tab.page.get_by_role("grid"), tab.button("hint"), tab.button("step:1")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_today_a_games_ways_out_and_a_dates_boards_need_no_scrolling(new_page):
    tab = new_page(PHONE).visit("free/easy").click("top-A")
    for action in ("new", "give_up", "check"):
        expect(tab.button(action)).to_be_in_viewport(ratio=1)
    tab.open("today").says("continue")
    assert tab.page.evaluate("document.documentElement.scrollHeight") <= 640
    tab.open("choose/daily/2026-11-01").page.locator(".calendar a").last.click()
    expect(tab.page.locator('a[href="#/daily/easy/2026-11-30"]')).to_be_in_viewport(ratio=1)


def test_a_finger_aims_first_at_a_port_under_24_px_and_is_offered_zoom(new_page):
    tab = new_page(PHONE).visit(f"play/{code_of(any_board(Size.of(12, 12, 2), 'tiny'))}")
    assert 20 < tab.place("top-B").bounding_box()["width"] < 24
    tab.place("top-B").tap()
    tab.shows("Aiming at top-B").press("shoot").has_fired("top-B").place("top-E").tap()
    tab.message.locator("[data-action=zoom]").click()
    tab.pause().pause().place("top-E").tap()
    tab.has_fired("top-E")


def test_with_aiming_the_first_tap_costs_nothing(new_page):
    tab = new_page(PHONE).visit("settings").press("set:aim:on").open(HARD)
    for port in ("top-B", "top-C"):
        tab.place(port).tap()
        tab.shows(f"Aiming at {port}")
    expect(tab.page.locator(PLAYED)).to_have_count(0)
    tab.pause().place("top-C").tap()
    tab.has_fired("top-C").place("top-G").tap()
    tab.press("shoot").has_fired("top-G")
    expect(tab.page.locator(PLAYED)).to_have_count(2)
