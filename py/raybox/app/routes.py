"""From a route to its screen. All but the game's are imported when first visited."""

from importlib import import_module

from raybox.app import slots
from raybox.app.blocks import Json, actions, link, page, section, text
from raybox.app.screen import Screen, Session
from raybox.app.screens.game import GameScreen
from raybox.errors import InputError, quoted
from raybox.input_text import unescape
from raybox.phrases import sentence
from raybox.saves import PRACTICE

_PAGES = (
    *("choose", "learn", "open", "review", "rules"),
    *("sandbox", "settings", "sheet", "solver", "stats"),
)
_FIRST = {"classic": "5x5-3", "daily": "easy", "free": "hard", "puzzle": "easy"}


def screen_at(session: Session, route: str) -> Screen:
    """The screen for a route such as `daily/fog`, or one that says what is wrong with it."""
    try:
        return _screen_at(session, route)
    except InputError as error:
        return _Lost(session, route, str(error))


def _screen_at(session: Session, route: str) -> Screen:
    library = session.library
    path = unescape(route).strip("/ ") or library.setting("route", "case")
    kind, _, given = path.partition("/")
    kind, rest = kind.lower(), given.lower()
    if kind in _PAGES:
        screen: Screen = import_module(f"raybox.app.screens.{kind}").open_screen(session, rest)
        return screen
    if kind == "play":
        from raybox.game.sources import opened

        return GameScreen(session, slots.shared_slot(opened(given).board))
    if kind == PRACTICE and (games := library.games(PRACTICE)):
        return GameScreen(session, slots.practice_slot(games[0].mode, games[0].board))
    if kind == "daily":
        rest = rest or library.setting(kind, _FIRST[kind])
        return GameScreen(session, slots.daily_slot(session, rest), f"daily/{rest}")
    if kind == "case":
        return GameScreen(session, slots.case_slot(rest or _case_in_play(session)))
    openers = {"classic": slots.classic_slot, "free": slots.free_slot, "puzzle": slots.puzzle_slot}
    if kind not in openers:
        raise InputError(f"there is no page {quoted(path)}")
    return GameScreen(session, openers[kind](rest or library.setting(kind, _FIRST[kind])))


def _case_in_play(session: Session) -> str:
    last = session.library.setting("case")
    games = session.library.games(f"case/{last}")
    return last if games and not games[0].is_over else slots.next_case(session.library)


class _Lost(Screen):
    def __init__(self, session: Session, route: str, why: str) -> None:
        super().__init__(session)
        self.route, self._why = route, why

    def view(self) -> Json:
        ways_on = actions(link("Play a case", "case", style="primary"), link("Type a code", "open"))
        why = text(sentence(self._why), "error")
        return page("Cannot open that", section("What went wrong", why, ways_on))
