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
    with playwright.chromium.launch(**launch_options()) as running:
        yield running


@pytest.fixture
def host(dist):
    """Under a sub-path, with no compression and no special header: the hardest host."""
    running = Host(dist, "/games/raybox/")
    yield running
    running.close()


@pytest.fixture
def new_page(browser, host):
    """Opens a tab in a new profile, or `beside` another tab. No tab may throw an error."""
    contexts, tabs = [], []

    def new_page(device=DESKTOP, beside=None, script=None, **options):
        context = beside.page.context if beside else browser.new_context(**device, **options)
        contexts.append(context)
        tabs.append(GamePage(context.new_page(), host.url))
        if script:
            tabs[-1].page.add_init_script(script)
        return tabs[-1]

    yield new_page
    for context in contexts:
        context.close()
    assert [error for tab in tabs for error in tab.errors] == []
