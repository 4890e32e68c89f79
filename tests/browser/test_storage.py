import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.player import Player

BACKUP = (Path(__file__).parents[1] / "samples" / "backup-v1.json").read_text("utf-8")
CASE = "raybox:games:v4:case/3"
FILL = """() => {
    let n = 0;
    for (let size = 1 << 20; size >= 1; size >>= 1)
        try { for (;;) localStorage.setItem(`f${n++}`, "x".repeat(size)); } catch {}
}"""
REFUSE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("No", "SecurityError"); } })"""


def saved(tab):
    return {key: text for key, text in tab.storage().items() if key != "raybox:view"}


@pytest.mark.main_path
def test_a_reload_keeps_probes_marks_and_undo_history(new_page):
    tab = new_page().visit("case/3").click("top-B B2").press("tool:empty").click("C3").press("undo")
    expect(tab.place("C3")).not_to_have_attribute("data-mark", "empty")
    tab.reload().has_fired("top-B").has_mark("B2").press("redo").has_mark("C3", "empty")


@pytest.mark.main_path
def test_a_backup_moves_progress_to_another_device(new_page):
    backup = new_page().visit("case/1").solve().downloaded("backup")
    edited = json.dumps(json.loads(backup), indent=2).replace("\n", "\r\n").encode("utf-16")
    tab = new_page().visit("case/2").solve()
    tab.page.wait_for_function("() => Object.values(localStorage).join().includes('1/7140')")
    before = saved(tab.open("settings"))
    tab.pick("Restore a backup", backup[:-9]).shows("cut off")
    tab.pick("Restore a backup", b" " * 20_000_001).says("file_too_large")
    tab.pick("Restore a backup", b"[" * 1_000_000).says("too_deep")
    tab.pick("Restore a backup", edited).says("will_add", added="1 result")
    assert saved(tab) == before
    tab.press("restore").says("restored").reload().open("case/5").says("cases_solved", done=2)


def test_a_damaged_save_can_be_downloaded_and_a_newer_one_is_untouched(new_page):
    tab = new_page().visit("case/1").solve()
    planted = {CASE: '{"v":4,"da', "raybox:games:v4:case/4": '{"v":7}', "raybox:view": "{"}
    tab.page.evaluate("texts => Object.assign(localStorage, texts)", planted)
    tab.reload().says("damage_set_aside").shows("newer version").says("cases_solved", done=1)
    tab.open("case/4").click("top-A").has_fired("top-A").press("settings")
    assert tab.downloaded("download").decode() == planted[CASE]
    assert tab.storage()["raybox:games:v4:case/4"] == '{"v":7}'


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(new_page):
    tab = new_page().visit("rules")
    tab.page.evaluate("localStorage.removeItem('raybox:view')")
    tab.page.evaluate(FILL)
    tab.open("case/1").click("top-A").shows("Storage is full").solve()
    assert len(json.loads(tab.downloaded("backup"))["records"]) == 1
    tab.page.evaluate("localStorage.removeItem('f0')")
    tab.open("case/2").click("top-A")
    expect(tab.page.locator("[data-notice=storage]")).to_have_count(0)
    tab.reload().says("cases_solved", done=1)


def test_a_damaged_save_is_not_overwritten_when_its_copy_does_not_fit(new_page):
    tab = new_page().visit("rules")
    tab.page.evaluate("key => localStorage.setItem(key, '?'.repeat(50000))", CASE)
    tab.page.evaluate(FILL)
    tab.reload().open("case/3").click("top-A").shows("Storage is full")
    assert tab.page.evaluate("key => localStorage[key]", CASE) == "?" * 50_000


def test_a_restore_that_does_not_fit_changes_nothing(new_page):
    tab = new_page().visit("case/2").solve().open("settings")
    tab.pause()  # The last view is written late, and must not give up room afterwards.
    tab.page.evaluate("localStorage.removeItem('raybox:view'); localStorage.room = 'x'.repeat(700)")
    tab.page.evaluate(FILL)
    tab.page.evaluate("localStorage.removeItem('room')")
    ours = "Object.entries(localStorage).filter(([key]) => /^raybox:(?!view)/.test(key)).sort()"
    before = tab.page.evaluate(ours)
    tab.pick("Restore a backup", BACKUP.encode()).press("restore").shows("Nothing was changed")
    assert tab.page.evaluate(ours) == before
    tab.press("close").open("case/5").says("cases_solved", done=1)


def test_with_storage_refused_play_goes_on(new_page):
    tab = new_page(script=REFUSE).visit("case/1").shows("refuses storage").click("top-A").solve()
    assert len(json.loads(tab.downloaded("backup"))["records"]) == 1


def test_two_tabs_never_erase_each_others_progress(new_page):
    one = new_page().visit("case/1")
    other = new_page(beside=one).visit("case/2")
    one.solve()
    other.solve().says("cases_solved", done=2)
    one.open("case/3").click("top-B")
    other.open("case/3").has_fired("top-B").click("left-6")
    one.has_fired("left-6").reload().has_fired("top-B left-6").says("cases_solved", done=2)


def test_a_write_that_was_never_announced_is_merged_and_not_overwritten(new_page):
    tab = new_page().visit("case/3").click("top-B")
    elsewhere = Player("case/3", saved(tab)).tap("left-6").storage[CASE]
    tab.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [CASE, elsewhere])
    tab.click("top-F").has_fired("left-6").reload().has_fired("top-B left-6 top-F")


def test_starting_afresh_clears_the_saves_the_last_view_and_other_tabs(new_page):
    tab = new_page().visit("case/1").solve().open("settings")
    other = new_page(beside=tab).visit("today").says("cases_solved", done=1)
    tab.press("afresh").press("erase").says("fire_first_ray").pause()
    expect(other.page.locator('.hero a[href="#/learn"]')).to_be_visible()
    assert list(tab.storage()) == ["raybox:view"]
    assert json.loads(tab.storage()["raybox:view"])["kept"] == []
