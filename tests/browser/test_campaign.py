import pytest
from playwright.sync_api import expect

from tests.browser.game_page import PHONE


@pytest.mark.main_path
def test_the_map_leads_to_a_level_and_gains_its_rays(new_page):
    tab = new_page(PHONE).visit("campaign")
    expect(tab.page.locator(".map li a[href]")).to_have_count(3)
    expect(tab.page.locator(".map li .trail")).to_have_count(0)
    tab.page.locator(".map [aria-current]").click()
    expect(tab.page.locator("[data-seal]")).to_have_attribute("data-seal", "gold")
    tab.has_status("playing").pause().click("B2").press("check").has_status("solved")
    expect(tab.page.locator("[data-medal]")).to_have_attribute("data-medal", "gold")
    tab.open("campaign").reload()
    expect(tab.page.locator(".map .solved .trail")).to_have_count(1)
    expect(tab.page.locator(".map li a[href]")).to_have_count(4)
    expect(tab.page.locator(".map a[data-medal]")).to_have_attribute("data-medal", "gold")


@pytest.mark.main_path
def test_a_failed_shot_a_second_try_and_a_liar_fit_a_phone(new_page):
    tab = new_page(PHONE).visit("campaign/three-doors")
    tab.click("left-5").says("not_told_apart")
    expect(tab.page.locator("[data-seal]")).to_have_attribute("data-seal", "silver")
    expect(tab.button("try_again")).to_be_in_viewport(ratio=1)
    tab.pause().pause().press("try_again").says("shots_left", count=1)
    tab.click("top-A").says("one_is_left").click("D4 D5").press("check").has_status("solved")
    expect(tab.page.locator("[data-medal]")).to_have_attribute("data-medal", "silver")
    expect(tab.button("onward")).to_be_in_viewport(ratio=1)
    tab.open("campaign/alibi").click("A3 D3 right-5").press("doubt")
    expect(tab.place("right-5")).to_have_attribute("data-flag", "doubted")
    tab.press("check").has_status("solved")


@pytest.mark.main_path
def test_the_map_opens_at_the_players_place_and_back_returns_to_it(new_page):
    tab = new_page(PHONE).visit("campaign/blueprint")
    tab.has_status("playing").pause().click("B2").has_status("solved")
    tab.open("today").open("campaign")
    expect(tab.page.locator(".map [aria-current]")).to_be_in_viewport(ratio=1)
    expect(tab.reload().page.locator(".map [aria-current]")).to_be_in_viewport(ratio=1)
    far = tab.page.locator('.map a[href="#/campaign/gate"]')
    far.click()
    tab.has_status("playing").page.go_back()
    expect(far).to_be_in_viewport(ratio=1)
    tab.pause().pause().page.locator(".map .ahead button").first.click()
    expect(tab.page.locator("dialog")).to_contain_text("Horseshoe")


def test_pins_are_grouped_in_view_while_a_port_is_aimed_at(new_page):
    tab = new_page(PHONE).visit("campaign/greed").has_status("playing")
    tab.click("A1 D4 E1").press("pin").pause().click("E1 E2").press("pin")
    tab.says("pins_to_find", pinned=2, left=6).click("right-3")
    expect(tab.page.locator(".tools .group")).to_have_count(2)
    expect(tab.page.locator(".tools .group").last).to_be_in_viewport(ratio=1)
    tab.press("shoot").has_fired("right-3")
