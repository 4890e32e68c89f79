import re
from datetime import datetime, timedelta, timezone
from math import comb

import pytest
from playwright.sync_api import expect

import raybox
from tests.browser.game_page import HARD, HARD_ATOMS, HARD_PROOF, PHONE
from tests.engine.test_sources import ID, save_file

CLIPBOARD = ["clipboard-read", "clipboard-write"]


@pytest.mark.main_path
def test_a_whole_game_by_touch(new_page):
    tab = new_page(PHONE, reduced_motion="no-preference").visit(HARD)
    counts = [tab.counted()]
    for port in HARD_PROOF.split():
        tab.place(port).tap()
        counts.append(tab.has_fired(port).counted())
    assert (counts[0], counts[-1], sorted(counts)[::-1]) == (7_624_512, 1, counts)
    expect(tab.count).to_contain_text("The answer can now be proven")
    markers = [tab.place(port).inner_text() for port in ("top-A", "left-6", "top-C", "top-G")]
    assert markers == ["1", "1", "H", "R"]
    for cell in HARD_ATOMS.split():
        tab.place(cell).tap()
    tab.button("check").tap()
    tab.has_status("solved").says("clean")
    expect(tab.page.locator("[data-verdict]")).to_have_attribute("data-verdict", "proven")
    expect(tab.page.locator("[data-medal]")).to_have_attribute("data-medal", "gold")
    expect(tab.page.locator("[data-par]")).to_have_attribute("data-par", "15")
    expect(tab.page.locator(".paths .trail")).to_have_count(9)


@pytest.mark.main_path
def test_a_whole_game_by_keyboard(new_page):
    tab = new_page().visit("case/1")
    keyboard = tab.page.keyboard

    def tab_to(target):
        for _ in range(30):
            if target.evaluate("element => element === document.activeElement"):
                return
            keyboard.press("Tab")
        raise AssertionError("never reached")

    def keys(names):
        for name in names.split():
            keyboard.press({"R": "ArrowRight", "L": "ArrowLeft", "D": "ArrowDown"}.get(name, name))

    keys("?")
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
    tab_to(tab.place("top-A"))
    keys("R Enter D D D D D Enter")
    tab.has_fired("top-B").has_mark("B5")
    keys("ArrowUp ArrowUp ArrowUp R R R Space R a End")
    expect(tab.place("right-2")).to_be_focused()
    expect(tab.page.locator('[role=grid] [tabindex="0"]')).to_have_count(1)
    keys("?")
    expect(tab.page.get_by_role("dialog", name="Keys")).to_contain_text("Move over cells and ports")
    keys("Escape")
    tab_to(tab.button("check"))
    keys("Enter")
    tab_to(tab.button("go_ahead"))
    keys("Enter")
    tab.has_status("solved")
    expect(tab.page.get_by_role("heading", name="Solved", exact=True)).to_be_focused()


def test_a_marker_lights_both_ends_at_no_cost(new_page):
    tab = new_page().visit(HARD).click("top-A top-D left-6").says("already_known")
    lit = tab.page.locator("[data-port].lit")
    assert [port.get_attribute("data-port") for port in lit.all()] == ["top-A", "left-6"]
    tab.pause().click("top-D")
    assert [port.get_attribute("data-port") for port in lit.all()] == ["top-D", "right-2"]
    expect(tab.page.locator(".score")).to_have_text("4 points")


def test_a_wrong_check_costs_five_and_giving_up_shows_the_answer(new_page):
    tab = (
        new_page()
        .visit(HARD)
        .click("A1 A2 A3 A4 A5")
        .press("check")
        .says("points_added", cost="5 points")
    )
    tab.has_status("playing").has_fired("top-A")
    tab.press("give_up").press("reveal").has_status("revealed")
    expect(tab.page.locator(".holds")).to_have_count(5)


@pytest.mark.main_path
def test_cases(new_page):
    tab = new_page().visit().says("cases_solved", done=0).click("top-A A1").press("check")
    tab.says("not_a_check").press("again").press("go_ahead")
    expect(tab.page.locator("[data-result], [data-mark]")).to_have_count(0)
    tab.solve().says("cases_solved", done=1).press("onward").says("case", number=2)
    tab.open("case/free").solve().open("choose/case").says("rays", count=0)


@pytest.mark.main_path
def test_classic(new_page):
    tab = new_page().visit("classic").shows("5×5, 3 atoms")
    board = tab.hidden()
    tab.click(" ".join(board.box.cell_names(set(range(25)) - board.layout)[:3])).press("check")
    tab.has_status("lost").says("lost_unsaved").press("new").has_status("playing").solve()
    tab.page.locator("h1 a").click()
    expect(tab.page.get_by_role("row", name="5×5")).to_have_text(re.compile(r"3 atoms\s*–\s*0"))


@pytest.mark.own_profile
@pytest.mark.main_path
def test_daily_follows_the_local_date_past_midnight_and_is_shared(new_page):
    tab = new_page(timezone_id="Pacific/Auckland", permissions=CLIPBOARD)
    late = datetime(2027, 1, 5, 23, 58, tzinfo=timezone(timedelta(hours=13)))
    tab.page.clock.set_fixed_time(late)
    assert tab.visit("daily/fog").hidden() == raybox.daily("fog", late.date())
    assert tab.counted() == 8_301_552
    tab.click("top-A").page.clock.set_fixed_time(late + timedelta(minutes=10))
    tab.reload().has_fired("top-A").solve().share().shows("Copied")
    shared = tab.page.evaluate("navigator.clipboard.readText()")
    assert f"{tab.url}#/duel/1/daily/fog/2027-01-05/" in shared
    tab.press("todays_board").shows("6 Jan 2027").solve().open("choose/daily")
    expect(tab.page.locator(".facts dd")).to_have_text(["2", "2"])


@pytest.mark.main_path
def test_free_play_a_copied_link_and_logic(new_page):
    tab = new_page(permissions=CLIPBOARD).visit("free/medium")
    tab.page.get_by_text("Share this board").click()
    tab.press("copy_link").shows("Copied")
    board, link = tab.hidden(), tab.page.evaluate("navigator.clipboard.readText()")
    tab.solve().page.goto(link)
    assert tab.says("shared_board").hidden() == board
    tab.press("scoring").says("seen_before").press("dismiss")
    tab.open("play/YFTJN-80J1S-DD4").shows("rays explained").solve()


@pytest.mark.main_path
def test_the_coach_and_the_review(new_page):
    tab = new_page().visit(HARD).click("top-A top-C top-G top-D").press("hint").shows("1 of ")
    expect(tab.button("hint")).to_be_focused()
    while not tab.button("step:1").is_disabled():
        tab.press("hint")
    tab.press("follow").has_mark("B7").press("undo")
    tab.press("lens").press("test").shows("Your marks do not explain")
    expect(tab.place("B7")).to_have_accessible_name("B7, 100%")
    tab.solve().says("aids_used", names="lens and hints").press("review")
    tab.says("guessed_with_left", left="221 layouts").says("raybox_took")
    tab.press("step:-1").press("step:-1")
    expect(tab.count).to_have_attribute("data-count", "17600")
    tab.page.get_by_text("Ray by ray").click()
    tab.click_on_purpose(tab.page.locator(".rays .ray").last)
    expect(tab.message).to_contain_text("Ray 4 of 4")
    expect(tab.place("top-A")).to_be_in_viewport()
    tab.press("practise").has_fired("top-G")
    expect(tab.page.locator("h1")).to_contain_text("Practice")
    tab.page.go_back()
    expect(tab.page.locator("h1")).to_contain_text("Review")


@pytest.mark.main_path
def test_the_solver_by_tapping_and_pasting(new_page):
    tab = new_page().visit("solver").click("top-C").press("result:hit").has_fired("top-C")
    typed = tab.page.get_by_role("textbox", name="Rays")
    typed.fill("left 4 r\n<img src=x onerror=alert(1)>")
    tab.press("submit:rays").shows('line 2, "<img src=x')
    expect(typed).to_have_value(re.compile("left 4 r"))
    typed.fill("left 4 r; TOP-B -> right-3")
    assert tab.press("submit:rays").has_fired("right-3").counted() == 1984
    assert tab.page.url.endswith("#/solver/8x8-5/top-C=H,left-4=R,top-B=right-3")
    tab.pick("Load a file of rays", "Café\r\ntop-C;R".encode("cp1252")).says("mends_it")


def test_other_programs_games_open_on_the_cut_library(new_page):
    tab = new_page().visit("open")
    tab.page.get_by_role("textbox").first.fill(
        f"https://example.org/blackbox.html#{ID.replace(':', '%3A')}"
    )
    assert tab.press("submit:board").says("shared_board").hidden() == raybox.case(1)
    tab.open("open").page.get_by_text("From Simon Tatham").click()
    tab.pick("Open a save file", save_file("F1", "T1,1").encode())
    tab.has_fired("top-B").has_mark("A1").page.get_by_text("Share this board").click()
    tab.press("export").shows(ID)


def test_a_big_box_scrolls_keeps_its_ports_in_sight_and_counts_unrounded(new_page):
    tab = new_page(PHONE).visit("free/20x12-15")
    assert tab.counted() == comb(240, 15)
    tab.click("K7")
    for port in ("left-7", "right-7", "top-K", "bottom-K"):
        expect(tab.place(port)).to_be_in_viewport(ratio=1)
    tab.click("top-K left-7 top-H").has_mark("K7")
    expect(tab.count).to_contain_text("≈")


def test_the_count_stays_in_sight_when_the_page_is_scrolled(new_page):
    tab = new_page(PHONE).visit(HARD).click(HARD_PROOF)
    tab.page.locator("footer").scroll_into_view_if_needed()
    expect(tab.page.locator("h1")).not_to_be_in_viewport()
    expect(tab.count).to_be_in_viewport(ratio=1)


def test_a_board_that_is_being_left_takes_no_tap_and_its_count_is_out_of_date(new_page):
    tab = new_page().visit("case/1")
    assert tab.counted() == 7_140
    before_the_answer = tab.place("top-A").evaluate(
        """(port, route) => new Promise((resolve) => {
            const { x, y, width } = port.getBoundingClientRect();
            addEventListener("hashchange", () => resolve({
                canTap: port.contains(document.elementFromPoint(x + width / 2, y + width / 2)),
                busy: document.querySelector("[data-count]").ariaBusy,
            }));
            location.hash = `#/${route}`;
        })""",
        HARD,
    )
    assert before_the_answer == {"canTap": False, "busy": "true"}
    tab.click("top-A").has_fired("top-A left-6")


def test_a_sheet_prints_on_two_pages(new_page):
    tab = new_page().visit("sheet/medium").says("answers")
    assert len(re.findall(rb"/Type\s*/Page\b", tab.page.pdf(format="A4"))) == 2
