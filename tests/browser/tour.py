"""A walk over every screen. It reads no words, so it serves in any language."""

from playwright.sync_api import expect

from tests.app.test_wandering import INVITATION
from tests.browser.game_page import HARD, HARD_PROOF

PAGES = {
    "today": ".tiles",
    "choose": ".tiles",
    "choose/case": ".tiles",
    "choose/classic": "table",
    "choose/daily": ".calendar",
    "choose/free": "form",
    "choose/ladder": ".tiles",
    "stats": ".calendar",
    "rules": ".picture",
    "learn": "[data-flag]",
    "campaign": ".map",
    "campaign/periscope": ".sealed",
    "campaign/alibi": "[data-result]",
    "campaign/thrift": ".trail",
    "campaign/two-shots": "[data-result]",
    "lessons/choosing-rays/2": "[data-result]",
    "lessons/hits/5": "[data-result]",
    "sandbox": ".holds",
    "workshop/new": "[data-action=finish_it]",
    INVITATION: ".invitation",
    "solver/8x8-5/top-C=H,top-B=right-3": "[data-flag=suggested]",
    "solver/5x5-3/top-B=H,top-C=bottom-C,top-A=bottom-A": "[data-count='0']",
    "steps/6x6-3/top-A=left-4,top-C=right-4/2": "[data-result]",
    "friends": "form",
    "sheet/easy/1": ".picture.traced",
    "settings": "[type=file]",
    "play/YFTJN-80J1S-DD4": "[data-result]",
    "free/14x10-11": ".code",
    "match": "form",
    "duel/1/play/dj2ehgr7hb/ahreaayaaebqaacsvfng7q5la33c2c": "table",
    "nowhere": ".card",
}
"""Each route, and something that its screen has once its work is done."""


def tour(tab):
    """Yield the name of each screen once it is showing. The tab must be at the welcome."""

    def has(selector):
        expect(tab.page.locator(selector).first).to_be_attached()

    has(".welcome")
    yield "welcome"
    tab.open("case")
    has(".message [data-action=learn]")
    yield "first visit"
    tab.open(HARD).click(HARD_PROOF.rpartition(" top-E")[0])
    tab.press("tool:unsure").click("A1").press("tool:atom").press("lens").press("hint")
    has("[data-action=lesson]")
    yield "game"
    tab.press("give_up")
    has("dialog [data-action=reveal]")
    yield "question"
    tab.press("dismiss").press("menu")
    has("dialog [data-action=settings]")
    yield "menu"
    tab.press("close").place("A1").press("?")
    has("dialog table")
    yield "keys"
    tab.press("close").solve()
    has("[data-verdict]")
    yield "result"
    tab.press("review")
    has(".plot")
    yield "review"
    for route, selector in PAGES.items():
        tab.open(route)
        has(f"main {selector}")
        yield route
