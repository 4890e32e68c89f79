"""Loading, failing to load, and the worker's life."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import HARD
from tools import site
from tools.engine import engine
from tools.machine import ROOT

pytestmark = pytest.mark.own_profile

CACHED = """async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(request => request.url);
}"""
WATCH_THE_BOX = """() => {
    window.seen = new Set();
    const markers = () => document.querySelectorAll("[data-result]").length;
    const watcher = new MutationObserver(() => seen.add(`${location.hash} ${markers()}`));
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
}"""


def wait_for_snapshot(tab):
    for _ in range(100):
        urls = tab.page.evaluate(CACHED)
        if found := [url for url in urls if re.search(r"/snapshot-\w+(-ios)?$", url)]:
            return found[0]
        tab.page.wait_for_timeout(200)
    raise AssertionError("no snapshot was kept")


def test_taps_before_python_is_ready_wait_and_then_apply_in_order(new_page, host):
    host.engine_gate.clear()
    tab = new_page().visit("case/1", "loading")
    expect(tab.page.get_by_role("progressbar", name="Loading")).to_be_visible()
    for name in ("top-B", "C3", "top-A", "D4", "C3"):
        tab.place(name).click()
    expect(tab.page.locator("[data-pending]")).to_have_count(4)
    tab.open("rules").says("why_straight_back").wait("loading")
    # The held downloads may take every connection, and so hold up the page's `load` too.
    tab.page.go_back(wait_until="commit")
    host.engine_gate.set()
    tab.wait().has_mark("D4")
    expect(tab.page.locator("[data-mark]")).to_have_count(1)
    assert '"F1 A14 F0 A21 N14"' in "".join(tab.storage().values())


@pytest.mark.main_path
def test_the_tutorial_plays_while_the_engine_loads_and_carries_on_with_no_jump(new_page, host):
    host.engine_gate.clear()
    tab = new_page().visit(HARD, "loading").shows("0.0 of").press("learn")
    for port in ("top-C", "top-C", "top-B", "top-C", "top-C"):
        tab.click(f"A1 {port} left-5").has_fired(f"{port} left-5").press("step:1")
    tab.shows("This step needs the rest of the game.").press("step:-1").click("top-C left-3")
    tab.shows("Your board is on its way.").page.evaluate(WATCH_THE_BOX)
    host.engine_gate.set()
    tab.wait().shows("Your board is ready.").press("step:1").says("two_atoms_hidden")
    assert tab.page.evaluate("[...seen]") == ["#/learn/5 3", "#/learn/6 0"]
    tab.click("top-C").has_fired("left-2").press("way_back").has_status("playing").solve()


@pytest.mark.parametrize("fault", [None, "error page"])
def test_a_tap_that_the_recording_cannot_answer_waits_for_the_engine(new_page, host, fault):
    host.engine_gate.clear()
    host.faults["views.bin"] = fault
    tab = new_page().visit("learn" if fault else "learn/6", "loading")
    tab.place("top-C").click()
    tab.shows("Your taps will apply in order.")
    host.engine_gate.set()
    tab.wait().has_fired("top-C")


def test_the_saved_board_is_painted_before_python_has_loaded(new_page, host):
    tab = new_page(service_workers="block").visit(HARD).click("top-C C3")
    count = tab.counted()
    tab.page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    host.engine_gate.clear()
    tab.reload("loading").has_fired("top-C").has_mark("C3")
    assert tab.counted() == count


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        (".asm.wasm.bin", "cut", "Could not download pyodide.asm.wasm"),
        ("brotli.wasm.bin", "tampered", "Could not download brotli.wasm"),
        ("stdlib.bin", "error page", "something else came in its place"),
        (".whl.bin", "tampered", "something else came in its place"),
        ("pyodide.js.bin", "404", "answered 404"),
        ("worker.js", "404", "did not download"),
        ("main.js", "error page", "did not download"),
    ],
)
def test_a_bad_download_is_explained_never_cached_and_retried(new_page, host, file, fault, cause):
    host.faults[file] = fault
    tab = new_page().visit("case/1", "failed").shows(cause)
    if tab.page.evaluate("caches.keys()"):
        assert not any(url.endswith(file) for url in tab.page.evaluate(CACHED))
    host.faults.clear()
    tab.press("retry").wait().click("top-A").has_fired("top-A").wait_offline_ready()


@pytest.mark.parametrize(
    "death",
    ["self.close()", "setTimeout(() => { throw new Error('gone') })"],
    ids=["quiet", "loud"],
)
def test_a_worker_that_dies_is_replaced_with_nothing_lost(new_page, death):
    tab = new_page().visit(HARD).click("top-C C3").press("tool:unsure")
    expect(tab.button("tool:unsure")).to_have_attribute("aria-pressed", "true")
    with tab.page.expect_worker():
        tab.page.workers[0].evaluate(f"() => {{ {death} }}")
        tab.place("top-A").click()
    tab.has_fired("top-C top-A").has_mark("C3").wait().press("undo")
    expect(tab.page.locator("[data-mark]")).to_have_count(0)
    tab.click("D4").has_mark("D4", "unsure")


def test_a_tab_killed_in_the_background_comes_back_with_its_game(new_page):
    killed = new_page().visit("classic/8x8-4").click("top-C C3")
    tab = new_page(beside=killed)
    killed.page.close(run_before_unload=False)
    tab.visit().has_fired("top-C").has_mark("C3")


def test_a_return_visit_starts_from_the_snapshot_and_still_deals_fresh_boards(new_page):
    tab = new_page().visit("rules")
    wait_for_snapshot(tab)
    boards = set()
    for _ in range(2):
        tab.page.evaluate("localStorage.clear()")
        boards.add(tab.reload().open("free/hard").hidden())
        assert tab.page.workers[-1].evaluate("Boolean(pyodide._api.config._loadSnapshot)")
        tab.open("rules")
    assert len(boards) == 2


def test_a_damaged_snapshot_falls_back_to_a_full_start(new_page):
    tab = new_page().visit("case/1")
    spoil = """async url => {
        const [name] = await caches.keys();
        await (await caches.open(name)).put(url, new Response("junk".repeat(99)));
    }"""
    tab.page.evaluate(spoil, wait_for_snapshot(tab))
    tab.reload().click("top-A").has_fired("top-A")


def test_a_build_without_bytecode_says_so_and_plays_at_the_root(new_page, host, tmp_path, capsys):
    site.write(site.site(ROOT / "web", engine(use_bytecode=False)), tmp_path)
    assert "ships source" in capsys.readouterr().out
    tab = new_page()
    tab.url = host.url.removesuffix(host.base) + "/"
    host.folder, host.base = tmp_path, "/"
    tab.visit("case/1").click("top-A").solve().wait_offline_ready()


def test_opened_from_a_file_the_page_says_what_to_do(new_page):
    tab = new_page()
    tab.page.goto((ROOT / "dist" / "index.html").as_uri())
    tab.wait("failed").shows("python -m http.server")


def test_an_old_browser_is_told_which_ones_work(new_page):
    tab = new_page(script="delete window.DecompressionStream").visit("", "failed")
    tab.shows("Safari 16.4, Chrome 112 or Firefox 114")
