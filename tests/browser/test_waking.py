"""An open page tells the engine when the date may have changed."""

from datetime import UTC, datetime

import pytest

pytestmark = pytest.mark.own_profile

NOTE_WAKES = """
    window.wakes = [];
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message, ...rest) {
        if (String(message).includes('"do":"wake"')) wakes.push(JSON.parse(message).now);
        post.call(this, message, ...rest);
    };
"""


def test_the_engine_is_woken_after_each_local_midnight_and_on_coming_back(new_page):
    midnight = datetime(2027, 3, 27, 23, tzinfo=UTC).timestamp()
    next_midnight = midnight + 23 * 3600  # The clocks go forward on this day.
    tab = new_page(script=NOTE_WAKES, timezone_id="Europe/Berlin")
    clock = tab.page.clock
    clock.install(time=midnight - 600)
    tab.visit("rules")
    clock.pause_at(midnight - 400)
    tab.page.evaluate("wakes.length = 0")

    clock.run_for(405_000)  # Much further, and the page would take the engine for dead.
    (first,) = tab.page.evaluate("wakes.splice(0)")
    assert 0 <= first - midnight <= 5

    tab.open("learn")
    clock.set_system_time(next_midnight - 150)
    clock.run_for(155_000)
    (second,) = tab.page.evaluate("wakes.splice(0)")
    assert 0 <= second - next_midnight <= 5

    for event in ("new Event('focus')", "new PageTransitionEvent('pageshow', {persisted: true})"):
        assert tab.page.evaluate(f"dispatchEvent({event}), wakes.splice(0).length") == 1
