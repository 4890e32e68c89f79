"""The page keeps a timed puzzle's clock going."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.own_profile


def test_the_daily_logic_clock_ticks_by_itself_and_survives_a_reload(new_page):
    tab = new_page().visit("daily/logic")
    clock = tab.page.locator(".aim")
    expect(clock).to_have_text(re.compile(r"time 0:0[4-9]"))
    tab.reload().shows("time 0:")
    assert clock.text_content() >= "time 0:04"
    expect(tab.solve().page.locator(".result dl")).to_contain_text("0:")
