"""The page, as its contract and a player see it."""

from playwright.sync_api import expect

from raybox import board_of

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
HARD = "play/DJ2EH-GR7HB"
HARD_ATOMS = "C3 D4 F6 H6 B7"
HARD_PROOF = "top-A top-C top-G top-D top-E bottom-A bottom-C right-5 top-F"

expect.set_options(timeout=30_000)


class GamePage:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.count = page.locator("[data-count]")
        self.game = page.locator("[data-status]")
        self.message = page.locator(".message")

    def visit(self, route="continue", engine="ready"):
        self.page.goto(f"{self.url}#/{route}")
        return self.wait(engine)

    def reload(self, engine="ready"):
        self.page.reload()
        return self.wait(engine)

    def wait(self, engine="ready"):
        expect(self.page.locator("html")).to_have_attribute("data-engine", engine)
        return self

    def wait_offline_ready(self):
        expect(self.page.locator("footer")).to_contain_text("Ready to play offline")
        return self

    def open(self, route, title):
        self.page.evaluate("route => { location.hash = `#/${route}` }", route)
        expect(self.page.locator("h1")).to_contain_text(title)
        return self

    def place(self, name):
        return self.page.locator(f'[data-port="{name}"], [data-cell="{name}"]')

    def click(self, names):
        for name in names.split():
            self.place(name).click()
        return self.settle()

    def settle(self):
        expect(self.page.locator("[data-pending]")).to_have_count(0)
        return self

    def pause(self):
        """Long enough that the next touch is not the second of a double tap."""
        self.page.wait_for_timeout(400)
        return self

    def marks(self):
        script = "cells => cells.map(({ dataset }) => [dataset.cell, dataset.mark])"
        return dict(self.page.eval_on_selector_all("[data-mark]", script))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        return self

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).first.click()
        return self

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(text)
        return self

    def has_status(self, status):
        expect(self.game).to_have_attribute("data-status", status)
        return self

    def has_fired(self, names):
        for name in names.split():
            expect(self.page.locator(f'[data-port="{name}"][data-result]')).to_have_count(1)
        return self

    def has_mark(self, name, mark="atom"):
        expect(self.place(name)).to_have_attribute("data-mark", mark)
        return self

    def counted(self):
        expect(self.count).to_have_attribute("aria-busy", "false")
        return int(self.count.get_attribute("data-count"))

    def hidden(self):
        return board_of(self.page.locator("main .code").text_content())

    def solve(self):
        board = self.hidden()
        self.click(" ".join(board.box.cell_names(board.layout)))
        return self.press("Check").has_status("solved")

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def downloaded(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path().read_bytes()

    def pick(self, label, data):
        file = {"name": "file", "mimeType": "application/octet-stream", "buffer": data}
        self.page.get_by_label(label).set_input_files(file)
        return self
