"""A game in any mode: what each tap does. `game_view.py` says how it looks."""

from collections.abc import Iterable
from typing import Any

from raybox.app.blocks import Json, actions, button, copy, note, text
from raybox.app.hints import Hint, Hints
from raybox.app.jobs import Job
from raybox.app.screen import Screen, Session
from raybox.app.screens.game_view import GameView
from raybox.app.slots import Slot
from raybox.app.tally import Tally
from raybox.boards import Deal, plain_code
from raybox.coach import Par, finding_par
from raybox.errors import InputError
from raybox.game import Game, apply, begin, mark_move
from raybox.phrases import plural, ray_phrase
from raybox.saves import PRACTICE
from raybox.work import Work, ready

_WHAT_HAPPENED = {
    "hit": "An atom absorbed the ray.",
    "reflection": "The ray came back out where it went in.",
    "detour": "Both ends now carry the same number.",
}


class GameScreen(Screen):
    """The current game of one slot. Given `moves`, it starts a new game with them."""

    def __init__(
        self, session: Session, slot: Slot, route: str = "", moves: tuple[str, ...] | None = None
    ) -> None:
        super().__init__(session)
        self.slot, self.route, self.tab = slot, route or slot.name, slot.name.partition("/")[0]
        self.game: Game | None = None
        self.tally = Tally(slot.size)
        self.tool = "atom"
        self.is_testing = False
        self.speech = ""
        self.hint: Job[Hint] | None = None
        self.hint_progress = 0.0
        self.par: Job[Par] | None = None
        self._hints: Hints | None = None
        self._dealing: Job[None] | None = None

        saved = self.library.games(slot.name)
        if saved and moves is None:
            self._adopt(saved[0])
        else:
            self._dealing = Job(self._deal(slot.dealing(session.fresh), session.fresh, moves))
        # Tomorrow's visit should land on tomorrow's daily board.
        session.set("route", self.route.removesuffix(f"/{session.now.day}"))
        if self.tab == slot.mode.name != "play":
            session.set(self.tab, slot.name.split("/")[1])

    @property
    def is_ready(self) -> bool:
        return self.game is not None

    def jobs(self) -> Iterable[Job[Any] | None]:
        return self._dealing, *self.tally.among(self.hint, self.par)

    def view(self) -> Json:
        return GameView(self).page()

    def refresh(self) -> None:
        """Stay with this game, unless nothing was done in it and another tab has begun one."""
        if self.game and (games := self.library.games(self.slot.name)):
            same = next((game for game in games if game.id == self.game.id), self.game)
            self._adopt(same if same.is_begun else games[0])

    def _deal(self, dealing: Work[Deal], fresh: str, moves: tuple[str, ...] | None) -> Work[None]:
        slot, now = self.slot, self.session.now
        board, proof = yield from dealing
        is_replay = slot.name == PRACTICE or self.library.has_seen(board)
        game = Game(fresh[:10], slot.name, slot.mode, board, proof, now, now.seconds, is_replay)
        game = begin(game, moves or ())
        # An untouched fixed board is not saved, so a daily starts on the day that it is played.
        if not slot.is_fixed or moves is not None or self.library.games(slot.name):
            game = self.library.keep(game, now.seconds)
        self._adopt(game)

    def _adopt(self, game: Game) -> None:
        before, self.game = self.game, game
        if game.board.size != self.tally.size:
            self.tally = Tally(game.board.size)
        self.tally.follow(game.rays)
        if before is None or (before.rays, before.marks) != (game.rays, game.marks):
            self.hint = None
        if before is None or (before.id, before.is_over) != (game.id, game.is_over):
            self.is_testing, self.hint, self._hints = False, None, None
            has_par = game.is_over and game.mode.can_fire
            self.par = Job(finding_par(game.board, game.mode.costs)) if has_par else None

    def _current(self, intent: Json) -> Game:
        """The game that a tap was meant for."""
        assert self.game
        if intent.get("board") not in (None, plain_code(self.game.board)):
            raise InputError("the board changed before that tap arrived, so it was left out")
        return self.game

    def _play(self, game: Game, move: str) -> Game:
        after = apply(game, move)
        if after is not game:
            after = self.library.keep(after, self.session.now.seconds)
            if after.is_over:
                self.library.record(after)
            self._adopt(after)
        self.speech = ""
        return after

    def on_fire(self, intent: Json) -> None:
        game = self._current(intent)
        box = game.board.box
        port = box.port_named(intent["port"])
        if known := game.ray_at(port):
            self.tell(f"Already known, at no cost. {ray_phrase(box, known)}.")
        elif not game.is_over:
            ray = self._play(game, f"F{port}").rays[-1]
            self.tell(f"{ray_phrase(box, ray)}. {_WHAT_HAPPENED[ray.kind]}")

    def on_mark(self, intent: Json) -> None:
        game = self._current(intent)
        if not game.is_over:
            cell = game.board.box.cell_named(intent["cell"])
            mark = intent.get("value") or self.tool
            mark = "" if game.marks.get(cell) == mark else mark
            self._play(game, mark_move(cell, mark))
            self.speech = f"{game.board.box.cell_name(cell)}: {mark or 'no mark'}"

    def on_tool(self, intent: Json) -> None:
        self.tool = intent["value"]

    def on_tick(self, intent: Json) -> None:
        game = self._current(intent)
        self._play(game, f"T{game.board.box.port_named(intent['value'])}")

    def on_undo(self, intent: Json) -> None:
        self._play(self._current(intent), "Z")
        self.speech = "Mark undone"

    def on_redo(self, intent: Json) -> None:
        self._play(self._current(intent), "Y")
        self.speech = "Mark redone"

    def on_lens(self, intent: Json) -> None:
        if self._play(self._current(intent), "L").lens:
            self.tell("Each number is the percentage of fitting layouts with an atom in that cell.")

    def on_test(self, intent: Json) -> None:
        self._play(self._current(intent), "M")
        self.is_testing, self.hint = not self.is_testing, None

    def on_hint(self, intent: Json) -> None:
        game = self._play(self._current(intent), "H")
        if self._hints is None or self._hints.candidates is not self.tally.candidates:
            self._hints = Hints(self.tally.candidates, game.mode.costs, game.mode.can_fire)

        def note_progress(done: int, total: int) -> None:
            self.hint_progress = done / total

        self.is_testing, self.hint_progress = False, 0.0
        self.hint = Job(self._hints.next(game.marked("atom"), game.marked("empty"), note_progress))

    def on_check(self, intent: Json) -> None:
        game = self._play(self._current(intent), "C")
        if game.is_over:
            return
        cost = game.mode.wrong_check_cost
        words = f"Not right: {plural(cost, game.mode.unit)} added." if cost else "Not right yet."
        if game.witness:
            words += f" Your marks do not explain {ray_phrase(game.board.box, game.witness)}."
        else:
            words += " That was counted, but cost nothing."
        self.tell(words, "error")

    def on_give_up(self, intent: Json) -> None:
        game = self._current(intent)
        if intent.get("value") == "sure":
            self._play(game, "G")
            return
        sure = button("Show the answer", "give_up", value="sure", style="primary")
        choices = actions(button("Keep playing", "dismiss"), sure, style="fill")
        self.dialog = {"title": "Give up?", "blocks": [text("This ends the game."), choices]}

    def on_new(self, _: Json) -> None:
        self._replace_game(self.slot.dealing(self.session.fresh))

    def on_again(self, intent: Json) -> None:
        game = self._current(intent)
        self._replace_game(ready(Deal(game.board, game.proof)))

    def _replace_game(self, dealing: Work[Deal]) -> None:
        if self.game and self.game.is_begun and not self.game.is_over:
            back = button("Take it back", "take_back", value=self.game.id)
            self.message = note("A fresh start. Was that an accident?", "plain", back)
        self.game = self.hint = self.par = None
        self.tally.follow(())
        self._dealing = Job(self._deal(dealing, self.session.fresh, None))

    def on_export(self, intent: Json) -> None:
        from raybox.boards.tatham import game_id

        exported = game_id(self._current(intent).board)
        about = text("Black Box in Simon Tatham’s Portable Puzzle Collection opens this ID.")
        choices = actions(copy("Copy ID", exported))
        self.dialog = {"title": "Game ID", "blocks": [about, text(exported, "code"), choices]}

    def on_take_back(self, intent: Json) -> None:
        for game in self.library.games(self.slot.name):
            if game.id == intent["value"]:
                self._adopt(self.library.keep(game, self.session.now.seconds))
                self.tell("Your earlier game is back.")
