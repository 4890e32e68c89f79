"""The review of a finished game: true paths, skill and luck, and any moment's lens."""

from collections.abc import Iterable
from typing import Any

from raybox.app import blocks, verdicts
from raybox.app.blocks import Json, actions, button, facts, link, note, section, text
from raybox.app.drawing import Series, board_view, paths_through, plot, ray_list
from raybox.app.jobs import Job
from raybox.app.screen import Screen, Session
from raybox.app.screens.game import GameScreen
from raybox.app.slots import practice_slot
from raybox.app.tally import Tally
from raybox.coach import Par, ReviewedRay, finding_par, reviewing
from raybox.counter import all_rays
from raybox.errors import InputError
from raybox.game import Record
from raybox.game.modes import PUZZLE
from raybox.phrases import date_phrase, plural, ray_phrase


def open_screen(session: Session, rest: str) -> Screen:
    """`rest` is a game's id."""
    record = session.library.finished(rest) if rest else None
    if record is None:
        raise InputError("that game is not on this device, or is not finished")
    return _Review(session, record)


class _Review(Screen):
    def __init__(self, session: Session, record: Record) -> None:
        super().__init__(session)
        self.route, self._record = f"review/{record.id}", record
        self._board = board = record.board
        self._mode = mode = PUZZLE if board.clues else record.mode
        self._rays = [board.ray(port) for port, _ in record.fired()]
        self._is_free = [is_free for _, is_free in record.fired()]
        self._at = len(self._rays)
        self._tally = Tally(board.size, self._rays)
        self._lens = self._all_paths = False
        self._has_stepped = False
        self._replays = 0
        self._moments: list[ReviewedRay] = []
        self._review = Job(reviewing(board.size, self._rays, mode.costs, self._moments.append))
        self._par: Job[Par] | None = Job(finding_par(board, mode.costs)) if mode.can_fire else None

    def jobs(self) -> Iterable[Job[Any] | None]:
        return self._tally.among(self._review, self._par)

    def on_step(self, intent: Json) -> None:
        self._go_to(self._at + int(intent["value"]))

    def on_moment(self, intent: Json) -> None:
        self._go_to(int(intent["value"]))

    def _go_to(self, moment: int) -> None:
        self._at = min(max(moment, 0), len(self._rays))
        self._lens = self._lens or not self._has_stepped
        self._has_stepped = True
        self._replays += 1
        self._tally.follow(self._rays[: self._at])

    def on_fire(self, intent: Json) -> None:
        box = self._board.box
        self.tell(f"{ray_phrase(box, self._board.ray(box.port_named(intent['port'])))}.")

    def on_lens(self, _: Json) -> None:
        self._lens = not self._lens

    def on_all_paths(self, _: Json) -> None:
        self._all_paths = not self._all_paths

    def on_replay(self, _: Json) -> None:
        self._go_to(len(self._rays))
        self._lens = self._has_stepped = False

    def on_practise(self, _: Json) -> None:
        rays = self._rays[: self._at] if self._mode.can_fire else []
        moves = tuple(f"F{ray.port}" for ray in rays)
        slot = practice_slot(self._mode, self._board)
        self.session.go(GameScreen(self.session, slot, moves=moves))

    def view(self) -> Json:
        record, last = self._record, len(self._rays)
        stepper = actions(
            button("Earlier", "step", value=-1, icon="left", disabled=not self._at),
            button("Replay", "replay", icon="play", disabled=not last),
            button("Later", "step", value=1, icon="right", disabled=self._at == last),
            style="fill",
        )
        more = actions(
            button("Every path", "all_paths", pressed=self._all_paths),
            button("Practise from here", "practise", style="primary"),
            style="fill",
        )
        meter = self._tally.meter(button("Lens", "lens", icon="lens", pressed=self._lens))
        return blocks.page(
            "Review",
            self._verdict(),
            self._candidates(),
            self._ray_by_ray(),
            actions(link("History", f"stats/{record.mode.name}", icon="chart")),
            subtitle=f"{self._board.size.phrase} · {date_phrase(record.day)}",
            stage=blocks.stage(self._open_box(), meter, self._message(), stepper, more),
        )

    def _open_box(self) -> Json:
        box, layout, rays = self._board.box, self._board.layout, self._rays[: self._at]
        drawn = rays[-1:] if self._has_stepped else rays
        paths = paths_through(box, layout, drawn)
        if self._all_paths:
            known = {port for ray in drawn for port in ray.ports}
            others = [ray for ray in all_rays(box, layout) if ray.port not in known]
            paths += paths_through(box, layout, others, "faint")
            rays = [*rays, *others]
        return board_view(
            box,
            rays,
            atoms=layout,
            shares=self._tally.shares() if self._lens else None,
            paths=paths,
            estimated=bool(self._tally.estimate),
            take=self._replays,
        )

    def _message(self) -> Json:
        at = self._at
        if self.message:
            return self.message
        if not self._has_stepped:
            return note(
                "These are the true paths. Step back to see what you could know at the time."
            )
        if not at:
            return note("The start, before any ray.")
        ray = ray_phrase(self._board.box, self._rays[at - 1])
        return note(f"Ray {at} of {len(self._rays)}, {ray}. {self._grade(at - 1)}.")

    def _grade(self, index: int) -> str:
        if self._is_free[index]:
            return "Given free"
        if index >= len(self._moments):
            return "Weighing"
        return verdicts.grade(self._moments[index], self._mode.costs)

    def _verdict(self) -> Json:
        record, mode, moments = self._record, self._mode, self._moments
        if not self._review.is_done:
            done = len(moments) / (len(self._rays) + 1)
            return section("Verdict", blocks.progress("Weighing every ray", done))
        par = self._par.result if self._par else None
        paid = [mode.costs.of(*r) * (not f) for r, f in zip(self._rays, self._is_free, strict=True)]
        proof = verdicts.moment_of_proof(moments, paid, mode.unit, record.status)
        if not mode.can_fire:
            proof = (
                f"The {plural(len(self._rays), 'clue')} leave {verdicts.count_words(moments[-1])}."
            )
        figures: dict[str, object] = {f"{mode.unit.title()}s": record.score}
        if par:
            figures["Par"] = "≈ " * (not par.exact) + str(par.score)
        chosen = [m for m, is_free in zip(moments, self._is_free, strict=False) if not is_free]
        if chosen:
            skills = [moment.skill(mode.costs) or 0 for moment in chosen]
            luck = sum(
                m.bits_gained - m.fired.bits
                for m in chosen
                if m.fired and m.bits_gained is not None
            )
            figures |= {
                "Skill": f"{sum(skills) / len(skills):.0%}",
                "Luck, in bits": f"{luck:+.1f}",
            }
        is_estimated = not all(moment.exact for moment in moments) or (par and not par.exact)
        return section(
            "Verdict",
            text(proof, "lead"),
            facts(figures),
            self._plot(par),
            blocks.progress("Working out par") if self._par and not par else None,
            text("This box is large, so some figures are estimates.", "quiet")
            if is_estimated
            else None,
        )

    def _plot(self, par: Par | None) -> Json:
        yours = [(n, m.layouts) for n, m in enumerate(self._moments) if m.layouts]
        series: list[Series] = [("You", "line", yours)]
        if par:
            series.append(
                ("Best-ray player", "dashed", [(n, c) for n, c in enumerate(par.counts) if c])
            )
        counts = ", ".join(f"{layouts:,}" for _, layouts in yours)
        return plot(
            f"Layouts left after each ray, on a log scale: {counts}.", "Rays", series, log=True
        )

    def _candidates(self) -> Json | None:
        few, box = self._tally.few, self._board.box
        if len(few) < 2:
            return None
        pictures = (
            (board_view(box, atoms=layout), " ".join(box.cell_names(layout))) for layout in few
        )
        title = f"The {len(few)} layouts that fit after ray {self._at}"
        return section(title, blocks.figures(pictures, "small"))

    def _ray_by_ray(self) -> Json | None:
        if not self._rays:
            return None
        box, extras = self._board.box, []
        for index, is_free in enumerate(self._is_free):
            is_rated = index < len(self._moments) and not is_free
            why = (
                verdicts.explanation(box, self._moments[index], self._mode.costs)
                if is_rated
                else ""
            )
            show = button(
                f"Go to ray {index + 1}", "moment", style="icon", icon="eye", value=index + 1
            )
            extras.append({"detail": f"{self._grade(index)}. {why}", "actions": [show]})
        about = (
            "A bit halves the layouts that fit. Skill is how much a ray could be expected to tell, "
            "for its cost, against the best on offer. Luck is what it told beyond that."
        )
        return section("Ray by ray", text(about, "quiet"), ray_list(box, self._rays, extras))
