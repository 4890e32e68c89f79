"""A stand-in for the shell, to play the app without a browser."""

import json
from base64 import b64encode
from itertools import count

from raybox import board_of
from raybox.app import App
from raybox.messages import ENGLISH, Language
from tests.words import says, worded

CHRISTMAS_NOON = 1_798_200_000
DAY = 86_400


def parts(value):
    """Every dictionary in a view."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from parts(inner)


class Player:
    """`events` and `writes` are those since the last intent; `effects` are all others so far."""

    is_visible = False
    """Set it to let the app work ahead, as it does on a page that can be seen."""
    catalogue = ""
    """The language, as the page would send it."""
    goes_ahead = True
    """Whether the one warning about medals is answered at once."""

    def __init__(self, route="continue", storage=None, now=CHRISTMAS_NOON, zone=0, name="a"):
        self.storage = {} if storage is None else storage
        self.now, self.zone, self.name = now, zone, name
        self.effects, self.writes, self.events, self._ids = [], [], [], count()
        self.reload(route)

    def new_app(self):
        return App()

    def reload(self, route=None):
        self.app = self.new_app()
        self.language = Language.unpacked(self.catalogue) if self.catalogue else ENGLISH
        route = self.view["route"] if route is None else route
        return self.send("start", route=route, store=self.storage, catalogue=self.catalogue)

    def send(self, do, wait=True, board_id=None, **fields):
        request = {
            "intent": {"do": do, **fields},
            "now": self.now,
            "zone": self.zone,
            "random": f"{self.name}{next(self._ids):09}",
            "boardId": board_id,
            "visible": self.is_visible,
        }
        self.writes, self.events = [], []
        self._take(self.app.handle(json.dumps(request)))
        if self.goes_ahead and self._unworded["dialog"] and self.offers("go_ahead"):
            self._take(self.app.handle(json.dumps(request)))
        while wait and self.app.is_busy:
            self.work()
        return self

    def work(self):
        if reply := self.app.work():
            self._take(reply)

    def _take(self, text):
        reply = json.loads(text)
        self._view, self._unworded = None, self.app.view
        self.events += reply["events"]
        for effect in reply["effects"]:
            if effect["effect"] == "write":
                self._write(effect["changes"])
            else:
                self.effects.append(effect)

    def _write(self, changes):
        self.writes += changes
        for key, value in changes:
            if value is None:
                del self.storage[key]
            else:
                self.storage[key] = value

    def open(self, route):
        return self.send("open", route=route)

    def tap(self, names, **more):
        for name in names.split():
            if "-" in name:
                self.send("fire", port=name, **more)
            else:
                self.send("mark", cell=name, **more)
        return self

    def action(self, wanted):
        """The one action whose id is `wanted`, or else begins with it, as `review/ID` does."""
        actions = [part for part in parts(self.view) if "id" in part and "type" in part]
        found = [own for own in actions if own["id"] == wanted]
        found = found or [
            own for own in actions if own["id"].startswith((f"{wanted}/", f"{wanted}:"))
        ]
        assert len({own["id"] for own in found}) == 1, [own["id"] for own in found or actions]
        return found[0]

    def offers(self, wanted):
        """Whether any action has this id. Ids come from intents and routes, not from words."""
        return any(part.get("id") == wanted and "type" in part for part in parts(self.view))

    def press(self, wanted):
        action = self.action(wanted)
        assert not action.get("disabled")
        if action["type"] == "link":
            return self.open(action["route"])
        return self.send(**action["intent"])

    @property
    def view(self):
        self._view = self._view or worded(self._unworded, self.language)
        return self._view

    def submit(self, form, **fields):
        return self.send("submit", form=form, fields=fields)

    def pick(self, form, data, wait=True):
        return self.send("file", wait, form=form, size=len(data), data=b64encode(data).decode())

    def solve(self):
        board = self.hidden
        return self.tap(" ".join(board.box.cell_names(board.layout))).press("check")

    def shared(self):
        """What Share sends. The question of a name is answered with none."""
        if self.action("share")["type"] == "button":
            self.press("share").submit("sender", name="")
        return self.action("share")

    def send_puzzle(self, title="", name=""):
        """Send the workshop's puzzle. Returns what is shared."""
        return (
            self.press("send_puzzle").submit("puzzle", title=title, name=name).effects[-1]["action"]
        )

    @property
    def saved_work(self):
        """The tiles of the workshop's list."""
        cards = (part for part in parts(self.view) if says(part.get("title"), "earlier_work"))
        return [item for card in cards for item in card["blocks"][0]["items"]]

    def backup(self):
        file = self.send("backup").effects[-1]
        self.send(**file["onSaved"])
        return file["text"]

    def restore(self, text):
        return self.open("settings").pick("backup", text.encode()).press("restore")

    @property
    def status(self):
        return self.view["game"]["status"]

    @property
    def board_id(self):
        return self.view["game"]["boardId"]

    @property
    def hidden(self):
        return board_of(self.board_id)

    @property
    def board(self):
        return self.view["stage"]["board"]

    @property
    def meter(self):
        return self.view["stage"]["meter"]

    @property
    def message(self):
        return self.view["stage"]["note"]["text"]

    @property
    def text(self):
        return json.dumps(self.view, ensure_ascii=False)

    @property
    def suggested(self):
        """The route of what Today offers beside the puzzle of the day."""
        routes = (part["route"] for part in parts(self.view) if "about" in part)
        return next(own for own in routes if not own.startswith("daily/puzzle"))

    def block(self, kind):
        return next(part for part in parts(self.view) if part.get("type") == kind)

    def rows(self, message):
        """The table whose label is this message, with each action as its label."""
        tables = (part for part in parts(self.view) if part.get("type") == "table")
        (table,) = (own for own in tables if says(own["label"], message))
        return [[c["label"] if type(c) is dict else c for c in row] for row in table["rows"]]

    def facts(self):
        """Those of a game's result, or else all of the screen's."""
        result = self.view.get("stage", {}).get("result")
        blocks = (part for part in parts(self.view) if part.get("type") == "facts")
        items = result["figures"] if result else [own for part in blocks for own in part["items"]]
        return {fact["id"]: fact["value"] for fact in reversed(items)}

    def tiles_to(self, start):
        """The tiles whose routes begin so."""
        return [
            own
            for own in parts(self.view)
            if "picture" in own and (own.get("route") or "").startswith(start)
        ]

    def latest_games(self):
        """How each game on the first page of Statistics ended."""
        return [own["status"] for own in self.open("stats").tiles_to("review/")]

    def scoring(self):
        """What a tap on the seal shows."""
        dialog = self.send("scoring").view["dialog"]
        self.send("dismiss")
        return dialog
