"""How a review looks: its lesson first, then the verdict, each ray, and the figures behind them."""

from raybox.app.analysis.weighing import Reviewed
from raybox.app.protocol.blocks import Actions, Link, Plot, Section
from raybox.app.protocol.boards import BoardView, Flag
from raybox.app.protocol.intents import AtItem
from raybox.app.protocol.views import Note, ScreenView, Stage
from raybox.app.runtime.screen import World
from raybox.app.screens.review.state import Review
from raybox.app.screens.review.takeaway import Takeaway, fitting_step, settled_flags, takeaway
from raybox.app.ui import blocks
from raybox.app.ui.blocks import actions, button, facts, link, note, screen_view, section, text
from raybox.app.ui.boards import (
    RayRows,
    board_view,
    flag_all,
    flag_rays,
    layout_figure,
    paths_through,
    ray_list,
    stage,
)
from raybox.app.ui.pager import Pager
from raybox.app.ui.plots import Series, plot
from raybox.app.ui.slides import lesson_route
from raybox.coach import Par
from raybox.counter import all_rays
from raybox.modes import MODES
from raybox.text import grades
from raybox.text.numbers import date_phrase, plural
from raybox.text.scores import UNITS, par_figure


def view(state: Review, world: World) -> ScreenView:
    """The whole screen."""
    record, lesson = state.record, takeaway(state, world)
    reviewed = state.weighing.reviewed(world.findings)
    is_lesson = state.scene == "lesson"
    if lesson and is_lesson:
        shown = _lesson_stage(state, lesson, world)
    else:
        lens = button("Lens", "lens", icon="lens", pressed=state.shows_lens)
        meter = state.counter.meter(world.findings, lens)
        board = _open_box(state, reviewed, world)
        shown = stage(board, meter, _note(state, reviewed), _stepper(state))
    more = actions(
        button("Every path", "all_paths", pressed=state.shows_all_paths),
        button("Practise from here", "practise"),
        None if lesson and is_lesson else _how_to_solve(state),
        None if is_lesson or state.player else button("Back to the lesson", "cancel"),
        style="fill",
    )
    filed_under = record.slot.mode if MODES[record.slot.mode].keeps_records else state.scoring.name
    return screen_view(
        f"review/{record.name}/{state.at}" if state.scene == "ray" else f"review/{record.name}",
        "Review",
        more,
        _verdict(state, reviewed, world.findings.of(state.par)),
        _candidates(state, world),
        _ray_by_ray(state, reviewed),
        _details(state, reviewed),
        actions(link("History", f"stats/{filed_under}", icon="chart")),
        subtitle=f"{state.board.size.phrase} · {state.player or date_phrase(record.day)}",
        stage=shown,
    )


def _how_to_solve(state: Review) -> Link:
    return link("How to solve it", f"steps/game/{state.record.name}")


def _stepper(state: Review) -> Actions:
    pager = Pager(state.at, len(state.rays) + 1)
    replay = button("Replay", "replay", icon="play", disabled=not state.rays)
    return actions(pager.back("Earlier"), replay, pager.onward("Later", icon="right"), style="fill")


def _lesson_stage(state: Review, lesson: Takeaway, world: World) -> Stage:
    board = board_view(
        state.board.box,
        state.rays[: lesson.shown],
        marks=dict.fromkeys(lesson.guess, "atom"),
        atoms=None if lesson.guess else state.board.layout,
        paths=lesson.paths,
        ports=lesson.ports,
        cells=lesson.cells,
        showing=state.showing,
    )
    step = fitting_step(state, lesson, world)
    learn = link("Lesson", lesson_route(step) if step else "lessons", icon="hint")
    meter = blocks.title_meter(lesson.title, "One thing to take from this game", learn)
    again = button("Try that moment again", "again", style="primary")
    onward = actions(again, _how_to_solve(state), style="fill")
    return stage(board, meter, note(lesson.text, "hint"), onward, _stepper(state))


def _open_box(state: Review, reviewed: Reviewed, world: World) -> BoardView:
    box, layout, rays = state.board.box, state.board.layout, list(state.rays[: state.at])
    drawn = rays[-1:] if state.scene == "ray" else rays
    paths = paths_through(box, layout, drawn)
    ports: dict[int, Flag] = {}
    cells: dict[int, Flag] = {}
    if state.scene == "ray" and 0 < state.at < len(reviewed):
        cells = settled_flags(*reviewed[state.at - 1 : state.at + 1])
        better = _better(state, reviewed, state.at - 1)
        ports = flag_rays(drawn, "evidence") | flag_all(
            [better.port] if better else [], "suggested"
        )
    if state.shows_all_paths:
        known = {port for ray in drawn for port in ray.ports}
        others = [ray for ray in all_rays(box, layout) if ray.port not in known]
        paths += paths_through(box, layout, others, "faint")
        rays = [*rays, *others]
    shares = state.counter.shares(world.findings) if state.shows_lens else None
    return board_view(
        box,
        rays,
        atoms=layout,
        shares=shares,
        paths=paths,
        ports=ports,
        cells=cells,
        showing=state.showing,
    )


def _better(state: Review, reviewed: Reviewed, index: int) -> grades.Better | None:
    if index not in state.own:
        return None
    before, after = reviewed[index : index + 2]
    return grades.better_ray(state.board.box, before, after, state.scoring.costs)


def _note(state: Review, reviewed: Reviewed) -> Note:
    at = state.at
    if state.scene == "lesson":
        return blocks.busy_note("Weighing your rays…", done=len(reviewed) / (len(state.rays) + 1))
    if state.scene == "paths":
        return note("These are the true paths. Step back to see what each ray settled.")
    if not at:
        return note("The start, before any ray.")
    port = state.board.box.port_name(state.rays[at - 1].port)
    return note(f"Ray {at} of {len(state.rays)}, from {port}. {_about(state, reviewed, at - 1)}")


def _about(state: Review, reviewed: Reviewed, index: int) -> str:
    """What a ray settled, and how well it was chosen."""
    if index + 1 >= len(reviewed):
        return "Weighing…"
    box, (before, after) = state.board.box, reviewed[index : index + 2]
    choice = grades.choice_sentence(box, before, after, state.scoring.costs, state.choosers[index])
    return f"{grades.settled_sentence(box, before, after)} {choice}"


def _verdict(state: Review, reviewed: Reviewed, par: Par | None) -> Section:
    record, scoring, positions = state.record, state.scoring, len(state.rays) + 1
    if len(reviewed) < positions:
        return section("Verdict", blocks.progress("Weighing every ray", len(reviewed) / positions))
    if scoring.has_par:
        paid = [
            0 if chooser == "free" else scoring.costs.of(*ray)
            for ray, chooser in zip(state.rays, state.choosers, strict=True)
        ]
        proof = grades.moment_of_proof(reviewed, paid, scoring.unit, record)
    else:
        left = grades.layouts_phrase(reviewed[-1])
        proof = plural(
            len(state.rays), f"The {{}} clue leaves {left}.", f"The {{}} clues leave {left}."
        )
    figures: dict[str, object] = {UNITS[scoring.unit].heading: record.score}
    if par:
        figures["Par"] = par_figure(par)
    judged = [reviewed[n] for n in state.own if reviewed[n].fired or reviewed[n].is_proven]
    if skills := [position.skill(scoring.costs) for position in judged]:
        figures["Own rays’ skill" if "hint" in state.choosers else "Skill"] = (
            f"{sum(skill or 0 for skill in skills) / len(skills):.0%}"
        )
    is_exact = all(own.exact and own.layouts for own in reviewed) and (par is None or par.exact)
    return section(
        "Verdict",
        None if state.player else text(proof, "lead"),
        facts(figures),
        _plot(reviewed, par, state.player or "You"),
        blocks.progress("Working out par") if state.par and not par else None,
        None if is_exact else text("This box is large, so some figures are estimates.", "quiet"),
    )


def _plot(reviewed: Reviewed, par: Par | None, who: str) -> Plot:
    yours = [(n, own.layouts) for n, own in enumerate(reviewed) if own.layouts]
    series: list[Series] = [(who, "line", yours)]
    if par:
        series.append(
            ("Best-ray player", "dashed", [(n, c) for n, c in enumerate(par.counts) if c])
        )
    counts = ", ".join(f"{layouts:,}" for _, layouts in yours)
    return plot(f"Layouts left after each ray, on a log scale: {counts}.", "Rays", series, log=True)


def _candidates(state: Review, world: World) -> Section | None:
    count = state.counter.latest(world.findings)
    if not count or len(count.few) < 2:
        return None
    pictures = (layout_figure(state.board.box, layout) for layout in count.few)
    title = f"The {len(count.few)} layouts that fit after ray {state.at}"
    return section(title, blocks.figures(pictures, is_small=True))


def _ray_by_ray(state: Review, reviewed: Reviewed) -> Section | None:
    builder, rows = RayRows(state.board.box, state.rays), []
    for index, ray in enumerate(state.rays):
        go: AtItem = {"do": "go_to", "index": index}
        show = button(f"Go to ray {index + 1}", go, style="icon", icon="eye")
        row = builder.row(ray, show, detail=f"Ray {index + 1}. {_about(state, reviewed, index)}")
        row["intent"] = go
        rows.append(row)
    about = "Choose a ray to see what it settled: striped cells are empty, and lit ones hold atoms."
    return section("Ray by ray", text(about, "quiet"), ray_list(rows)) if rows else None


def _details(state: Review, reviewed: Reviewed) -> Section | None:
    if not state.own or len(reviewed) <= len(state.rays):
        return None
    rows, luck = [], 0.0
    for index in state.own:
        position, better = reviewed[index], _better(state, reviewed, index)
        fired, best, gained = position.fired, position.best, position.bits_gained
        if fired and gained is not None:
            luck += gained - fired.bits
        other = (
            f"{state.board.box.port_name(best.port)}: {best.bits:.1f}" if better and best else "–"
        )
        expected = f"{fired.bits:.1f}" if fired else "–"
        rows.append([str(index + 1), expected, "–" if gained is None else f"{gained:.1f}", other])
    about = (
        "A bit halves the layouts that fit. Skill is how much your rays could be expected to tell, "
        "for their cost, against the best on offer. Luck is what they told beyond that. Rays that "
        "were free, or that a hint chose, count for neither."
    )
    return section(
        "Details",
        text(about, "quiet"),
        blocks.table("Bits for each ray", ["Ray", "Expected", "Gave", "Better ray"], rows),
        text(f"Luck: {luck:+.1f} bits."),
        style="folded",
    )
