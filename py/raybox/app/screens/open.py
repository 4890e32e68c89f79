"""Open a board from a code, a link, a game ID or a save file."""

from raybox.app.blocks import Json, field, file_picker, form, page, section, text
from raybox.app.files import file_data
from raybox.app.routes import screen_at
from raybox.app.screen import Screen, Session
from raybox.app.screens.game import GameScreen
from raybox.app.slots import shared_slot
from raybox.game.sources import MOST_BYTES, opened, route_in
from raybox.input_text import decode


def open_screen(session: Session, _: str) -> Screen:
    """The one page."""
    return _Opener(session)


class _Opener(Screen):
    route = "open"

    def on_typed(self, intent: Json) -> None:
        self._open(intent["text"])

    def on_file(self, intent: Json) -> None:
        self._open(decode(file_data(intent, MOST_BYTES, "a save")))

    def _open(self, source: str) -> None:
        route = route_in(source) if len(source) <= MOST_BYTES else None
        if route and not route.lower().startswith("play/"):
            self.session.go(screen_at(self.session, route))
            return
        board, moves = opened(source)
        self.session.go(GameScreen(self.session, shared_slot(board), moves=moves or None))

    def view(self) -> Json:
        typing = field("text", "Code, link or game ID", kind="line")
        return page(
            "Open a board",
            section(
                "From a friend",
                text("Letter case, spaces and dashes in a code do not matter.", "quiet"),
                form("typed", "Open", typing),
            ),
            section(
                "From Simon Tatham’s Black Box",
                text("Paste a game ID, a random seed or a web link above, or pick a save file."),
                file_picker("Open a save file", "file", MOST_BYTES),
            ),
        )
