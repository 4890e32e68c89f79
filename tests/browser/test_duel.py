"""A duel between two browser profiles."""

from playwright.sync_api import expect

from tests.browser.game_page import HARD, HARD_PROOF, PHONE

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def sent_by(tab, name):
    tab.press("share").page.get_by_label("Your name").fill(name)
    tab.press("submit:sender").shows("Copied")
    return tab.page.evaluate("navigator.clipboard.readText()").partition("#/")[2]


def test_a_duel_goes_there_and_back(new_page):
    ada, ben = (new_page(PHONE, permissions=CLIPBOARD) for _ in range(2))
    ada.visit(HARD).click(HARD_PROOF).solve()
    ben.visit(sent_by(ada, "Ada")).says("friend_proved", name="Ada").says("challenges_you")
    expect(ben.page.locator("main")).not_to_contain_text("top-")
    expect(ben.page.locator(":is(a, button):visible")).to_have_count(1)
    reply = sent_by(ben.press("take_turn").click("top-B").solve(), "<i>Ben</i>")
    ben.press("compare").says("beat_you", name="Ada").says("proof_beats_guess")
    ada.open(reply).says("you_beat").shows("<i>Ben</i>")
    ada.page.get_by_role("link", name="Replay").last.click()
    ada.says("ray_by_ray").shows("8×8, 5 atoms · <i>Ben</i>")
