"""An engine that hangs or crashes loses the one intent that did it, and nothing else."""

import pytest

from tests.browser.test_storage import CASE, FILL, saved
from tests.player import Player

pytestmark = pytest.mark.own_profile

SABOTAGE = """
    const post = MessagePort.prototype.postMessage;
    window.swallowed = 0;
    MessagePort.prototype.postMessage = function (message, ...rest) {
        const isMarked = typeof message === "string" && message.includes(window.marker ?? "\\0");
        if (isMarked && window.fault === "hang") return void (this.isHung = ++window.swallowed);
        if (isMarked) message = message.replace(window.marker, '"do":"nonsense"');
        if (!this.isHung) post.call(this, message, ...rest);
    };
"""


def sabotage(tab, marker, fault):
    tab.page.evaluate("own => Object.assign(window, own)", {"marker": marker, "fault": fault})


def test_an_intent_that_hangs_two_workers_is_left_out_with_a_message(new_page):
    tab = new_page(script=SABOTAGE)
    tab.page.clock.install()
    tab.visit("case/1").click("top-A")
    sabotage(tab, '"port":"top-B"', "hang")
    tab.place("top-B").click()
    for workers in (1, 2):
        tab.page.wait_for_function(f"swallowed === {workers}")
        tab.wait().page.clock.fast_forward(21_000)
    tab.shows("It stopped the game’s engine").press("close").wait()
    tab.click("top-C").has_fired("top-A top-C")
    assert tab.place("top-B").get_attribute("data-result") is None
    assert tab.page.evaluate("swallowed") == 2


@pytest.mark.parametrize("fault", ["crash", "a refused restore"])
def test_a_key_is_written_again_after_its_merge_was_lost(new_page, fault):
    tab = new_page(script=SABOTAGE).visit("case/3").click("top-B")
    elsewhere = Player("case/3", saved(tab)).tap("left-6").storage[CASE]
    announce = """([key, text]) => {
        localStorage.setItem(key, text);
        dispatchEvent(new StorageEvent("storage", { key }));
    }"""
    if fault == "crash":
        sabotage(tab, '"do":"stored"', "crash")
        tab.page.evaluate(announce, [CASE, elsewhere])
        tab.shows("It stopped the game’s engine").press("close").wait()
    else:
        backup = Player("case/4").solve().backup().encode()
        tab.open("settings").pick("Restore a backup", backup).pause()
        tab.page.evaluate(
            "localStorage.removeItem('raybox:view'); localStorage.room = 'x'.repeat(40)"
        )
        tab.page.evaluate(FILL)
        tab.page.evaluate("localStorage.removeItem('room')")
        tab.page.evaluate(
            f"own => {{ document.querySelector('dialog .primary').click(); ({announce})(own) }}",
            [CASE, elsewhere],
        )
        tab.shows("Nothing was changed").press("close")
        tab.page.evaluate("localStorage.removeItem('f0')")
        tab.open("case/3")
    tab.click("top-F").reload().has_fired("top-B left-6 top-F")
