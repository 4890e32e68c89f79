"""Drive the built page, and time it from inside."""

from playwright.sync_api import Browser, BrowserContext, Page

READY = "html[data-engine=ready]"

TIMING = """
window.longTasks = [];
const observer = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
observer.observe({ type: "longtask" });
window.when = (selector) => new Promise((resolve) => {
    const look = () => {
        if (!document.querySelector(selector)) return;
        watcher.disconnect();
        resolve(performance.now());
    };
    const watcher = new MutationObserver(look);
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
    look();
});
window.whenLifted = () => new Promise((resolve) => addEventListener(
    "pointerup", (event) => resolve(event.timeStamp), { once: true, capture: true }
));
window.fire = async (name) => {
    const start = performance.now();
    document.querySelector(`[data-port="${name}"]`).click();
    const marker = await when(`[data-port="${name}"][data-result]`);
    return [marker - start, (await when("[data-count][aria-busy=false]")) - start];
};
"""

_FIRST_RAY = """window.firstRay = when("[data-port]").then(async (painted) => {
    const port = document.querySelector("[data-port]:not([data-result])");
    port.click();
    return [painted, await when(`[data-port="${port.dataset.port}"][data-result]`)];
});"""


def quiet_page(context: BrowserContext) -> Page:
    """A new tab starts processes of its own, which would compete with whatever is timed."""
    page = context.new_page()
    page.wait_for_timeout(1500)
    return page


def first_ray(page: Page, url: str) -> tuple[float, float]:
    """Milliseconds from navigation to the painted board, and to the answer of a ray fired then."""
    page.add_init_script(TIMING + _FIRST_RAY)
    page.goto(url, wait_until="commit")
    painted, answered = page.evaluate("firstRay")
    return painted, answered


def time_visit(context: BrowserContext, site: str) -> tuple[float, float]:
    """The times of `first_ray` on a game, with all that a return visit uses kept afterwards."""
    with quiet_page(context) as page:
        painted, answered = first_ray(page, f"{site}#/free/hard")
        page.wait_for_selector("html[data-offline=ready]")  # The snapshot is kept by then.
    return painted, answered


def settled_page(browser: Browser, site: str) -> Page:
    """A phone-sized page in a new profile, with all the work of its start behind it."""
    page = browser.new_page(viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True)
    page.add_init_script(TIMING)
    page.goto(f"{site}#/free/hard")
    page.wait_for_selector(f"{READY}[data-offline=ready]")
    page.wait_for_timeout(2000)
    return page


def unknown_ports(page: Page) -> list[str]:
    """The names of the ports that can still be fired from."""
    script = "ports => ports.map(port => port.dataset.port)"
    return list(page.eval_on_selector_all("[data-port]:not([data-result])", script))


def press(page: Page, label: str) -> None:
    """Press a button, with no waiting for animations."""
    page.get_by_role("button", name=label, exact=True).first.dispatch_event("click")


def switch_lens_on(page: Page) -> None:
    """Builds that have medals ask first, once."""
    press(page, "Lens")
    is_on = "[aria-pressed=true]:has-text('Lens')"
    page.wait_for_selector(f"[data-action=go_ahead], {is_on}")
    page.evaluate("document.querySelector('[data-action=go_ahead]')?.click()")
    page.wait_for_selector(is_on)
