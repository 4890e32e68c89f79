"""The page keeps a timed puzzle's clock going."""

from playwright.sync_api import expect


def test_the_daily_logic_clock_ticks_by_itself_and_survives_a_reload(new_page):
    tab = new_page().visit("daily/logic")
    tab.shows("time 0:03").reload()
    expect(tab.page.locator(".aim")).not_to_have_text("time 0:00", timeout=500)
    tab.solve().shows("Time: 0:")
