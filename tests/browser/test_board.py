from playwright.sync_api import expect

from tests.browser.game_page import HARD, PHONE

OVERFLOW = "box => [box.scrollWidth > box.clientWidth, box.scrollHeight > box.clientHeight]"


def test_a_port_is_blank_until_fired_and_keeps_its_coordinate(new_page):
    tab = new_page(PHONE).visit(HARD)
    expect(tab.place("top-C")).to_have_text("")
    expect(tab.click("top-C").place("top-C")).to_have_text("H")
    expect(tab.page.locator('[data-side="top"] small')).to_have_text(list("ABCDEFGH"))
    tab.page.locator(".reading button").click()
    expect(tab.page.get_by_role("dialog")).to_contain_text("A layout is one way to hide 5 atoms")


def test_a_big_box_is_whole_until_zoomed_and_then_shows_where_it_goes_on(new_page):
    tab = new_page(PHONE).visit("free/20x12-15")
    box, scroller = tab.page.locator(".box"), tab.page.locator(".scroller")
    for width, height in ((640, 360), (320, 568)):
        tab.page.set_viewport_size({"width": width, "height": height})
        for port in ("top-A", "right-12", "bottom-T"):
            expect(tab.place(port)).to_be_in_viewport(ratio=0.99)
    tab.press("zoom")
    expect(box).to_have_attribute("data-more", "bottom right")
    assert tab.place("A1").bounding_box()["width"] >= 24
    scroller.evaluate("box => box.scrollTo(9999, 9999)")
    expect(box).to_have_attribute("data-more", "top left")
    tab.press("zoom")
    assert scroller.evaluate(OVERFLOW) == [False, False]
    tab.press("zoom").press("give_up").press("reveal").has_status("revealed")
    assert scroller.evaluate(OVERFLOW) == [False, False]


def test_a_zoomed_box_scrolls_to_what_a_hint_points_at(new_page):
    tab = new_page(PHONE).visit("free/20x12-15").press("zoom")
    suggested, scroller = tab.page.locator("[data-flag=suggested]"), tab.page.locator(".scroller")
    expect(tab.page.locator(".code")).to_be_attached(timeout=120_000)  # The board is dealt.
    scroller.evaluate("box => box.scrollTo(9999, 9999)")
    tab.press("hint")
    expect(tab.page.locator(".hinting")).to_be_visible()
    expect(tab.page.locator(".hinting progress")).to_have_count(0, timeout=120_000)
    while not suggested.count():
        tab.press("step:1")
        expect(tab.page.locator(".hinting progress")).to_have_count(0, timeout=120_000)
    expect(suggested).to_be_in_viewport(ratio=0.9)
