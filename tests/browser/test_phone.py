import pytest
from playwright.sync_api import expect

from tests.browser.game_page import HARD, PHONE

PLAYED = "[data-result], [data-mark]"


def phone(width, height):
    return {**PHONE, "viewport": {"width": width, "height": height}}


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize(("width", "height"), [(360, 640), (320, 568), (640, 360), (568, 320)])
def test_board_count_and_check_fit_one_screen_and_never_move(new_page, host, width, height):
    host.engine_gate.clear()
    tab = new_page(phone(width, height)).visit("free/hard", "loading")
    parts = [tab.page.get_by_role("grid"), tab.page.locator(".meter"), tab.button("Check")]
    before = [part.bounding_box() for part in parts]
    host.engine_gate.set()
    tab.wait().click("top-C top-D left-5 C3").press("Lens").press("Hint").shows("1 of ")
    card = tab.press("Hint").shows("2 of ").page.locator(".controls").bounding_box()
    assert parts[0].bounding_box() == before[0]
    tab.press("Close the hint")
    assert [part.bounding_box() for part in parts] == before
    assert tab.page.locator(".scroller").evaluate("box => box.scrollWidth <= box.clientWidth")
    floor = tab.page.locator("nav").bounding_box()["y"] if height > width else height
    assert max(box["y"] + box["height"] for box in (*before, card)) <= floor


def test_a_double_tap_a_scroll_and_a_pinch_neither_fire_nor_mark(new_page):
    tab = new_page(PHONE).visit(HARD)
    device = tab.page.context.new_cdp_session(tab.page)

    def gesture(*frames):
        for kind, points in zip(["touchStart", *["touchMove"] * 99], frames, strict=False):
            touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    # The page's clock stands still, so that a busy machine cannot part the two taps.
    tab.page.clock.install(time=0)
    tab.page.clock.pause_at(60)
    for name in ("top-C", "D4"):
        tab.page.touchscreen.tap(*centre(tab.place(name)))
        expect(tab.place(name)).to_have_attribute("data-pending", "")
        tab.page.touchscreen.tap(*centre(tab.place(name)))
    tab.page.clock.resume()
    x, y = centre(tab.place("D4"))
    gesture(*([(x - 9 - step, y), (x + 9 + step, y)] for step in range(4)))
    gesture(*([(x, y - step)] for step in range(0, 60, 10)))
    tab.page.wait_for_function("scrollY > 0")
    tab.page.wait_for_timeout(1000)
    tab.place("G7").tap()
    tab.has_mark("G7")
    expect(tab.page.locator(PLAYED)).to_have_count(1)


def test_with_aiming_the_first_tap_costs_nothing(new_page):
    tab = new_page(PHONE).visit("settings").press("Aim, then fire").open(HARD, "Shared board")
    for port in ("top-B", "top-C"):
        tab.place(port).tap()
        tab.shows(f"Aiming at {port}")
    expect(tab.page.locator(PLAYED)).to_have_count(0)
    tab.place("top-C").tap()
    tab.has_fired("top-C").place("top-G").tap()
    tab.press("Fire").has_fired("top-G")
    expect(tab.page.locator(PLAYED)).to_have_count(2)
