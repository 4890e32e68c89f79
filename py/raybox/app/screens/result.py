"""How a finished game looks: the open box, the verdict, and what to do next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from raybox.app.blocks import Json, actions, button, facts, link, section, share, text
from raybox.app.drawing import board_view, paths_through
from raybox.app.slots import next_case
from raybox.boards import TIERS, code_of
from raybox.game import AIDS, Game, Record, best, streak
from raybox.game.modes import DAILY
from raybox.phrases import date_phrase, listed, plural
from raybox.saves import PRACTICE

if TYPE_CHECKING:
    from raybox.app.screens.game import GameScreen

_SQUARES = {"hit": "🟥", "reflection": "🟨", "detour": "🟩"}


class Result:
    """The parts of a view that appear once `game` is over."""

    def __init__(self, screen: GameScreen, game: Game) -> None:
        self._screen, self._library, self._game = screen, screen.library, game
        self._record = Record.of(game)
        self._par = screen.par.result if screen.par else None

    def board(self) -> Json:
        """The open box, with each fired ray's true path."""
        game = self._game
        box, layout, guess = game.board.box, game.board.layout, game.marked("atom")
        verdict = "look-alike" if game.status == "solved" else "wrong"
        return board_view(
            box,
            game.rays,
            marks=dict.fromkeys(guess, "atom"),
            atoms=layout,
            paths=paths_through(box, layout, game.rays),
            cells=dict.fromkeys(guess - layout, verdict) | dict.fromkeys(layout - guess, "missed"),
        )

    def card(self) -> Json:
        """The verdict, in the place of the tools."""
        game = self._game
        guess = game.marked("atom")
        title = {"solved": "Solved!", "lost": "Not this time", "revealed": "The answer"}[
            game.status
        ]
        if game.status == "solved":
            words = self._summary()
            if guess != game.board.layout:
                words += " Yours is a look-alike: other atoms, but the same result at every port."
        elif game.status == "lost":
            missed = plural(len(guess - game.board.layout), "atom")
            words = f"{missed} misplaced, so this result is not saved."
        else:
            names = listed(game.board.box.cell_names(game.board.layout))
            words = f"You gave up. The box held {names}."
        review = link("Review", f"review/{game.id}", icon="chart")
        buttons = actions(review, self._share(), self._next(), style="fill")
        return section(title, text(words), buttons, style=f"result {game.status}")

    def _summary(self) -> str:
        game, par = self._game, self._par
        score = plural(game.score, game.mode.unit)
        if par:
            gap = game.score - par.score
            against = f"{abs(gap)} {'over' if gap > 0 else 'under'}" if gap else "level with"
            score += f", {against} {'par' if par.exact else 'estimated par'}"
        if game.slot == PRACTICE:
            return f"{score}. Practice leaves no record."
        remarks = ["A replay."] if game.replay else []
        if aids := [name for letter, name in AIDS.items() if letter in game.aids]:
            remarks.append(f"Aids used: {listed(aids)}.")
        return f"{score}. {' '.join(remarks) or 'A clean first try.'}"

    def details(self) -> Json:
        """The figures."""
        game, par = self._game, self._par
        figures: dict[str, object] = {f"{game.mode.unit.title()}s": game.score}
        if game.mode.can_fire:
            figures["Par"] = ("≈ " * (not par.exact) + str(par.score)) if par else "…"
            figures["Wrong checks"] = game.wrong_checks
        if game.slot.startswith("daily/"):
            days = streak(self._library.records(DAILY), self._screen.session.now)
            figures["Day streak"] = days.current
        elif game.slot != PRACTICE:
            records = self._library.records(self._record.mode)
            top = best([record for record in records if record.slot == game.slot])
            figures["Your best"] = top.score if top else "–"
        filed_under = game.mode if game.slot == PRACTICE else self._record.mode
        stats = link("Statistics", f"stats/{filed_under.name}", icon="chart")
        return section("Result", facts(figures), actions(stats))

    def _share(self) -> Json:
        """Kinds of ray in order spoil nothing: they name no port and no cell."""
        game, record = self._game, self._record
        is_daily = game.slot.startswith("daily/")
        where = date_phrase(record.day) if is_daily else game.board.size.phrase
        verdict = self._summary() if game.status == "solved" else "Not solved."
        squares = "".join(_SQUARES[ray.kind] for ray in game.rays) * game.mode.can_fire
        lines = (f"Raybox {self._screen.slot.title}, {where}", squares, verdict)
        route = game.slot if is_daily else f"play/{code_of(game.board)}"
        return share("Share", "\n".join(filter(None, lines)), route)

    def _next(self) -> Json:
        screen, game = self._screen, self._game
        if not screen.slot.is_fixed:
            return button("New game", "new", style="primary")
        if screen.tab == "case":
            following = next_case(self._library, int(self._record.variant))
            label = "Free case" if following == "free" else "Next case"
            if f"case/{following}" != game.slot:
                return link(label, f"case/{following}", style="primary")
        if screen.tab == "daily":
            day = self._record.day
            played = {r.slot for r in self._library.records(DAILY, str(day)[:7])}
            for tier in TIERS:
                if (slot := f"daily/{tier}/{day}") not in played:
                    return link(f"Play {tier.title()}", slot, style="primary")
            return link("Calendar", "choose/daily", style="primary")
        return link("Play on", "free", style="primary")
