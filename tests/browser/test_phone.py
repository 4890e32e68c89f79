import pytest
from playwright.sync_api import expect

from raybox.boards import Size, any_board, code_of
from tests.browser.game_page import HARD, PHONE

PLAYED = "[data-result], [data-mark]"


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


def test_a_finger_aims_first_at_a_tiny_port(new_page):
    tab = new_page(PHONE).visit(f"play/{code_of(any_board(Size.of(20, 20, 2), 'tiny'))}")
    tab.place("top-B").tap()
    tab.shows("Aiming at top-B").press("shoot").has_fired("top-B")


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
