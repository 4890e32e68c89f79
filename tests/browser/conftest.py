from collections import defaultdict

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.game_page import DESKTOP, GamePage
from tests.browser.host import Host
from tools.browser import ensure_chromium, launch_options


@pytest.fixture(scope="session")
def playwright(once_per_run):
    once_per_run("chromium", ensure_chromium)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    """No test runs long enough to repay the optimising of WebAssembly."""
    with playwright.chromium.launch(**launch_options("--js-flags=--liftoff-only")) as running:
        yield running


@pytest.fixture
def host(dist):
    """Under a sub-path, with no compression and no special header: the hardest host."""
    running = Host(dist, "/games/raybox/")
    yield running
    running.close()


@pytest.fixture(scope="session")
def lasting_host(dist):
    running = Host(dist, "/games/raybox/")
    yield running
    running.close()


@pytest.fixture(scope="session")
def spare_profiles():
    """By their options: profiles that hold the engine already, and so start in half the time."""
    return defaultdict(list)


@pytest.fixture
def new_page(request, browser, lasting_host, spare_profiles):
    """Opens a tab with nothing saved, or `beside` another tab. No tab may throw an error.

    A test gets profiles that are quite new if it asks for `host`, or is marked `own_profile`.
    Motion is costly to draw with no GPU, so it is reduced unless a test asks for it.
    """
    is_own = "host" in request.fixturenames or request.node.get_closest_marker("own_profile")
    url = request.getfixturevalue("host").url if is_own else lasting_host.url
    taken, tabs = [], []

    def new_page(device=DESKTOP, beside=None, script=None, **options):
        if beside:
            page = beside.page.context.new_page()
        else:
            options = {"reduced_motion": "reduce", **device, **options}
            spares = [] if is_own else spare_profiles[repr(options)]
            context = spares.pop() if spares else browser.new_context(**options)
            taken.append((context, spares))
            page = context.new_page()
            saves = {"origin": url.partition("/games")[0], "storageTypes": "local_storage"}
            context.new_cdp_session(page).send("Storage.clearDataForOrigin", saves)
        tabs.append(GamePage(page, url))
        if script:
            page.add_init_script(script)
        return tabs[-1]

    yield new_page
    for context, spares in taken:
        for own in [context] if is_own else context.pages:
            own.close()
        spares.append(context)
    assert [error for tab in tabs for error in tab.errors] == []
