"""A duel between two browser profiles."""

from playwright.sync_api import expect

from tests.browser.game_page import HARD, HARD_PROOF, PHONE

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def sign(tab, name):
    tab.page.get_by_label("Name, up to 20 characters").fill(name)
    return tab.press("submit:signature").says("name_saved")


def copied_route(tab, button):
    tab.press(button).shows("Copied")
    return tab.page.evaluate("navigator.clipboard.readText()").partition("#/")[2]


def test_a_duel_goes_there_and_back(new_page):
    ada, ben = (new_page(PHONE, permissions=CLIPBOARD) for _ in range(2))
    sign(ada.visit("duel"), "Ada").open(HARD).click(HARD_PROOF).solve()
    ben.visit(copied_route(ada, "share")).says("friend_proved", name="Ada").says("your_turn")
    expect(ben.page.locator("main")).not_to_contain_text("top-")
    sign(ben, "<i>Ben</i>").press("take_turn").click("top-B").solve().press("compare")
    ben.says("beat_you", name="Ada").says("proof_beats_guess")
    ada.open(copied_route(ben, "share")).says("you_beat").shows("<i>Ben</i>")
    ada.page.get_by_role("link", name="Replay").last.click()
    ada.says("ray_by_ray").shows("8×8, 5 atoms · <i>Ben</i>")
