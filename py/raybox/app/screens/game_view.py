"""How a game in progress looks. Nothing here reads the hidden layout before the end."""

from __future__ import annotations

from datetime import date, timedelta
from typing import TYPE_CHECKING

from raybox.app import blocks
from raybox.app.blocks import Json, actions, button, copy, link, note, section, text
from raybox.app.drawing import board_view, flag_rays, paths_through, ray_list
from raybox.app.slots import solved_cases
from raybox.boards import CASE_NUMBERS, Board, code_of, plain_code
from raybox.coach import disagreeing
from raybox.game import MODES, Game, Stamp, begin
from raybox.phrases import date_phrase, listed, plural

if TYPE_CHECKING:
    from raybox.app.screens.game import GameScreen

_TOOLS = {"atom": "Atom", "empty": "Empty", "unsure": "Unsure"}
_PROOFS = {
    "unique": "Proven: this board has exactly one answer.",
    "look-alikes": "This board has look-alikes. Any of them counts as solved.",
    "unknown": "This board is too large to prove unique. A look-alike counts as solved.",
}


class GameView:
    """Builds one view of a `GameScreen`."""

    def __init__(self, screen: GameScreen) -> None:
        self._screen = screen
        self._slot = slot = screen.slot
        self._library = screen.library
        # While the board is being dealt, an empty one of its size stands in.
        self._game = screen.game or begin(
            Game("", slot.name, slot.mode, Board(slot.size, frozenset()), "unique", Stamp(0, 0), 0)
        )
        self._box = self._game.board.box

    def page(self) -> Json:
        """The whole screen."""
        screen, game = self._screen, self._game
        if game.is_over:
            from raybox.app.screens.result import Result

            result = Result(screen, game)
            stage = blocks.stage(result.board(), self._meter(), None, result.card())
            details = result.details()
        else:
            stage = blocks.stage(self._board(), self._meter(), self._message(), *self._tools())
            details = None
        return blocks.page(
            self._slot.title,
            details,
            self._probes(),
            self._this_game(),
            self._this_board() if screen.game else None,
            subtitle=self._subtitle(),
            chooser=f"choose/{screen.tab}" if screen.tab in MODES and screen.tab != "play" else "",
            score=[game.score, game.mode.unit + "s" * (game.score != 1)],
            status=game.status,
            boardId=plain_code(game.board) if screen.game else None,
            speech=screen.speech,
            resume={"do": "tool", "value": screen.tool},
            wantsBackup=game.status == "solved" and self._is_backup_due(),
            stage=stage,
        )

    def _is_backup_due(self) -> bool:
        month_ago = self._screen.session.now.day - timedelta(30)
        return self._library.setting("backup") < str(month_ago)

    def _day(self) -> date | None:
        is_daily = self._screen.tab == "daily"
        return date.fromisoformat(self._slot.name[-10:]) if is_daily else None

    def _subtitle(self) -> str:
        size = self._game.board.size
        if self._screen.tab == "case":
            return f"Cases solved: {len(solved_cases(self._library))} of {len(CASE_NUMBERS)}"
        if (day := self._day()) and self._screen.game:
            return f"{date_phrase(day)} · {size.atoms_phrase}"
        return size.phrase

    def _meter(self) -> Json:
        game = self._game
        lens = button(
            "Lens",
            "lens",
            icon="lens",
            pressed=game.lens and not game.is_over,
            disabled=game.is_over,
        )
        if self._library.setting("count") == "hidden":
            show = button(
                "Show the count", "set", name="count", value="shown", style="icon", icon="eye"
            )
            return {"hidden": True, "tools": [show, lens]}
        hide = button(
            "Hide the count", "set", name="count", value="hidden", style="icon", icon="shut"
        )
        return self._screen.tally.meter(hide, lens)

    def _wrong_rays(self) -> dict[int, str]:
        game, guess = self._game, self._game.marked("atom")
        if self._screen.is_testing:
            return flag_rays(disagreeing(self._box, guess, game.rays), "disagrees")
        shown = [game.witness] if game.witness and guess == game.refuted else []
        return flag_rays(shown, "disagrees")

    def _board(self) -> Json:
        screen, game = self._screen, self._game
        hint = screen.hint.result if screen.hint else None
        wrong = self._wrong_rays()
        paths = [
            paths_through(self._box, game.marked("atom"), [ray], wrong.get(ray.port, ""))[0]
            for ray in game.rays
            if screen.is_testing
        ]
        ticked = flag_rays((ray for ray in game.rays if ray.port in game.ticked), "ticked")
        return board_view(
            self._box,
            game.rays,
            marks=game.marks,
            shares=screen.tally.shares() if game.lens else None,
            paths=paths,
            ports=ticked | wrong | (hint.ports if hint else {}),
            cells=hint.cells if hint else None,
            aims=game.mode.can_fire,
            estimated=bool(screen.tally.estimate),
        )

    def _message(self) -> Json:
        screen, game = self._screen, self._game
        atoms = game.board.size.atoms_phrase
        if screen.message:
            return screen.message
        if screen.hint and screen.hint.result:
            return note(screen.hint.result.text, "hint")
        if screen.hint:
            return {**note("Weighing the rays…", "hint"), "progress": screen.hint_progress}
        if screen.is_testing:
            return self._test_result()
        if not screen.game and game.board.size.layouts > 10**9:
            return {**note("Dealing, and looking for a proof…"), "progress": None}
        if marked := len(game.marked("atom")):
            ready = " Check when you are sure." if marked in game.board.atoms else ""
            return note(f"{marked} marked, {atoms} hidden.{ready}")
        if not game.mode.can_fire:
            return note(f"These rays fit just one layout of {atoms}. Tap cells to mark it.")
        if game.rays:
            return note(f"Tap a cell to mark an atom, or fire again. {atoms} hidden.")
        if not (self._library.setting("learned") or self._library.store.keys("records")):
            ways = link("Learn in 3 minutes", "learn"), link("Rules", "rules")
            return note(f"Find {atoms}: tap the edge to fire a ray. New here?", "plain", *ways)
        drag = " Drag the box if it does not all fit." * (
            max(self._box.width, self._box.height) > 12
        )
        return note(f"Find {atoms}. Tap a port on the edge to fire a ray.{drag}")

    def _test_result(self) -> Json:
        game = self._game
        wrong = disagreeing(self._box, game.marked("atom"), game.rays)
        if not game.rays:
            return note("Fire a ray, and its path through your marks will be drawn.", "hint")
        if not wrong:
            return note("Your marks explain every ray so far.", "good")
        names = [self._box.port_name(ray.port) for ray in wrong]
        some = listed(names if len(names) < 5 else [*names[:3], f"{len(names) - 3} more"])
        return note(f"Your marks do not explain {plural(len(wrong), 'ray')}: {some}.", "warning")

    def _tools(self) -> list[Json]:
        screen, game = self._screen, self._game
        switch = blocks.choice("Mark cells as", "tool", _TOOLS, screen.tool)
        for item in switch["items"]:
            item["icon"] = item["value"]
        history = actions(
            button("Undo", "undo", style="icon", icon="undo", disabled=not game.undo),
            button("Redo", "redo", style="icon", icon="redo", disabled=not game.redo),
        )
        main = actions(
            button("Hint", "hint", icon="hint"),
            button("Test my marks", "test", pressed=screen.is_testing),
            button("Check", "check", style="primary"),
            style="fill",
        )
        return [switch, history, main]

    def _probes(self) -> Json:
        game, wrong = self._game, self._wrong_rays()
        if not game.rays:
            return section("Probes", text("Each ray that you fire is listed here.", "quiet"))
        extras = []
        for ray in game.rays:
            name, is_ticked = self._box.port_name(ray.port), ray.port in game.ticked
            tick = button(f"Tick off {name}", "tick", style="tick", icon="tick", value=name)
            cost = "free" if ray.port in game.free else f"+{game.mode.costs.of(*ray)}"
            extras.append(
                {
                    "note": "disagrees" if ray.port in wrong else cost * game.mode.can_fire,
                    "ticked": is_ticked,
                    "actions": [] if game.is_over else [{**tick, "pressed": is_ticked}],
                }
            )
        return section(
            "Probes" if game.mode.can_fire else "Clues", ray_list(self._box, game.rays, extras)
        )

    def _this_game(self) -> Json:
        screen, slot, game = self._screen, self._slot, self._game
        again = None
        if slot.mode.name == "case" and slot.name != "practice":
            again = button("Start case again", "again")
        elif slot.is_fixed and game.is_over:
            again = button("Play again", "again")
        earlier = [g for g in self._library.games(slot.name) if g.id != game.id and not g.is_over]
        take_back = [
            button(f"Take back game with {plural(len(g.rays), 'ray')}", "take_back", value=g.id)
            for g in earlier[:3]
            if screen.game
        ]
        today, day = screen.session.now.day, self._day()
        is_stale = screen.game and day and day != today
        return section(
            "This game",
            text(_scoring(game), "quiet"),
            actions(
                None if slot.is_fixed or game.is_over else button("New game", "new"),
                again,
                None if game.is_over else button("Give up", "give_up"),
                *take_back,
                link("Today’s board", f"{slot.name[:-10]}{today}") if is_stale else None,
            ),
        )

    def _this_board(self) -> Json:
        game = self._game
        board = game.board
        # Whether a free case has look-alikes is part of its puzzle.
        is_secret = self._slot.name == "case/free" and not game.is_over
        # A game ID's length tells how many atoms there are.
        can_export = (game.is_over or len(board.atoms) == 1) and board.atoms[0] < board.box.area
        return section(
            "This board",
            None if is_secret else text(_PROOFS[game.proof], "quiet"),
            text(code_of(board), "code"),
            actions(
                copy("Copy code", code_of(board)),
                copy("Copy link", route=f"play/{code_of(board)}"),
                button("Export game ID", "export") if can_export else None,
            ),
        )


def _scoring(game: Game) -> str:
    mode = game.mode
    if not mode.can_fire:
        rules = "No rays can be fired. Each wrong check is a slip."
    elif mode.unit == "probe":
        rules = "Fewer probes is better. A wrong check is counted but costs nothing."
    else:
        wrong = f"A wrong check costs {mode.wrong_check_cost}." if mode.wrong_check_cost else ""
        rules = (
            "A hit or a reflection costs 1 point and a detour 2; lower is better. "
            f"{wrong or 'One check ends the game.'}"
        )
    checks = f" So far: {plural(game.wrong_checks, 'wrong check')}." if game.wrong_checks else ""
    if game.slot == "practice":
        return f"{rules}{checks} Practice leaves no record."
    return rules + checks + " You have seen this board before, so this is a replay." * game.replay
