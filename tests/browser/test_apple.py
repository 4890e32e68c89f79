"""iPhones and iPads, as far as Chromium can stand in for them."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import DESKTOP, PHONE
from tests.browser.test_starting import CACHED, wait_for_snapshot

pytestmark = pytest.mark.own_profile

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.4"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) {SAFARI} Mobile/15E148 Safari/604"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI} Safari/605.1.15"
TOUCH_SCREEN = "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })"
INSTALLED = """
    navigator.standalone = true;
    navigator.canShare = () => true;
    window.refusals = [];
    navigator.share = async ({ files: [file] }) => {
        if (refusals.length) throw new DOMException("", refusals.shift());
        document.body.dataset.shared = await file.text();
    };
"""
WASM_GC_IN_USE = """() => {
    const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: offset } = pyodide._module;
    return {
        trampoline: HEAP32[(__PyRuntime + HEAP32[offset / 4]) / 4] !== 0,
        marker: typeof pyodide._module.error !== "symbol",
    };
}"""
IS_FROM_SNAPSHOT = "Boolean(pyodide._api.config._loadSnapshot)"
ON, OFF = ({"trampoline": used, "marker": used} for used in (True, False))


def start_of(tab):
    (worker,) = tab.page.workers
    return worker.evaluate(WASM_GC_IN_USE), worker.evaluate(IS_FROM_SNAPSHOT)


def test_an_iphone_uses_no_wasm_gc_on_a_first_visit_or_from_its_snapshot(new_page):
    tab = new_page(PHONE, user_agent=IPHONE).visit("case/1").click("top-A")
    assert start_of(tab) == (OFF, False)
    snapshot = wait_for_snapshot(tab)
    assert snapshot in tab.wait_offline_ready().page.evaluate(CACHED)
    assert start_of(tab.reload().solve()) == (OFF, True)


def test_an_ipad_is_told_from_a_mac_by_its_touch_screen_and_shares_no_snapshot(new_page):
    mac = new_page(user_agent=MAC).visit("case/1")
    assert start_of(mac) == (ON, False)
    wait_for_snapshot(mac)
    ipad = new_page(beside=mac, script=TOUCH_SCREEN).visit("case/1").click("top-A")
    assert start_of(ipad) == (OFF, False)


@pytest.mark.parametrize("user_agent", [IPHONE, MAC], ids=["iPhone", "Mac"])
def test_progress_moves_from_safari_to_the_installed_app_by_a_backup(new_page, user_agent):
    safari = new_page(PHONE, user_agent=user_agent).visit("case/1").click("top-A").solve()
    backup = safari.open("settings").shows("starts empty").downloaded("backup")
    expect(safari.page.get_by_role("dialog")).to_have_count(0)

    app = new_page(PHONE, script=INSTALLED, user_agent=user_agent).visit()
    app.shows("Played before?").press("settings/restore").shows("pick that file")
    app.pick("Restore a backup", backup).press("restore").says("restored")
    app.open("case/1").reload().has_status("solved")
    expect(app.page.get_by_role("dialog")).to_have_count(0)
    expect(app.page.locator("body")).not_to_contain_text("starts empty")


def test_an_installed_app_shares_its_backup_and_says_when_that_fails(new_page):
    app = new_page(PHONE, script=INSTALLED, user_agent=IPHONE).visit("case/1").press("close")
    app.page.evaluate("refusals.push('AbortError', 'NotAllowedError')")
    app.press("menu").press("backup").shows("The file was not saved")
    app.open("settings").says("no_backup_yet")
    app.press("backup").press("share_file").says("last_backup")
    shared = app.page.locator("[data-shared]").get_attribute("data-shared")
    assert json.loads(shared)["format"] == "raybox-backup"

    for route in ("open", "solver"):
        fields = app.open(route).page.locator("form :is(input, textarea)")
        assert {field.get_attribute("autocorrect") for field in fields.all()} == {"off"}


SHARES = """
    navigator.share = async ({ text }) => void (document.body.dataset.shared = text);
    navigator.clipboard.writeText = async (text) => void (document.body.dataset.copied = text);
"""


def test_a_mac_copies_a_result_where_an_iphone_shares_it(new_page):
    for device, agent, sent in ((DESKTOP, MAC, "copied"), (PHONE, IPHONE, "shared")):
        tab = new_page(device, script=SHARES, user_agent=agent).visit("case").solve().pause()
        expect(tab.share().page.locator("body")).to_have_attribute(
            f"data-{sent}", re.compile("#/duel/1/case/1/")
        )


def test_a_link_that_opens_in_safari_on_an_iphone_can_be_copied_for_the_app(new_page):
    tab = new_page(PHONE, script=SHARES, user_agent=IPHONE).visit("case/2", "loading")
    body = tab.press("copy").page.locator("body")
    expect(body).to_have_attribute("data-copied", f"{tab.url}#/case/2")
    expect(tab.reload().page.locator("[data-notice=app]")).to_have_count(0)


AUDIO = """
    window.contexts = [];
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.push(this); }
        get state() { return this.stuckAs ?? super.state; }
        get currentTime() { return this.stuckAs ? 1 : super.currentTime; }
    };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        if (this.context.state !== "running") throw new Error("a note was queued");
        notes += !this.context.stuckAs;
        start.call(this, at);
    };
"""


@pytest.mark.parametrize("state", ["interrupted", "suspended", "running"])
def test_an_audio_context_that_stands_still_is_replaced_and_queues_no_note(new_page, state):
    tab = new_page(script=AUDIO).visit("case/1")
    tab.page.wait_for_function("contexts.length")
    tab.page.evaluate("state => { contexts[0].stuckAs = state }", state)
    tab.click("top-A").page.wait_for_timeout(1100)
    tab.click("top-B").pause().click("top-C").page.wait_for_function("notes > 0")
    assert tab.page.evaluate("contexts.length") == 2
