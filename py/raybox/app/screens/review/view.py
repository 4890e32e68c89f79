"""How a review looks: its lesson first, then the verdict, each ray, and the figures behind them."""

from raybox.app.analysis.ray_analysis import Reviewed
from raybox.app.protocol.blocks import Actions, Link, Plot, Section
from raybox.app.protocol.boards import BoardView, Flag
from raybox.app.protocol.intents import AtItem
from raybox.app.protocol.views import Note, ScreenView, Stage
from raybox.app.runtime.screen import World
from raybox.app.screens.review.better import Shown, why_better
from raybox.app.screens.review.state import Review
from raybox.app.screens.review.takeaway import Takeaway, fitting_step, settled_flags, takeaway
from raybox.app.ui import blocks
from raybox.app.ui.blocks import (
    actions,
    button,
    fact,
    facts,
    link,
    note,
    screen_view,
    section,
    text,
)
from raybox.app.ui.boards import (
    RayRows,
    board_view,
    flag_rays,
    layout_figure,
    paths_through,
    ray_list,
    stage,
)
from raybox.app.ui.plots import Series, plot
from raybox.app.ui.slides import lesson_route
from raybox.coach import Par
from raybox.messages import (
    Phrase,
    Words,
    dated,
    joined,
    listed,
    number,
    plural,
    say,
    sentences,
)
from raybox.text import grades
from raybox.text.scores import UNITS, own_score_figure, shown_score


def view(state: Review, world: World) -> ScreenView:
    """The whole screen."""
    record, lesson = state.record, takeaway(state, world)
    reviewed = state.ray_analysis.reviewed(world.findings)
    is_lesson = state.scene == "lesson"
    if lesson and is_lesson:
        shown = _lesson_stage(state, lesson, world)
    else:
        lens = button(say("Lens"), "lens", icon="lens", pressed=state.shows_lens)
        meter = state.counter.meter(world.findings, lens)
        board = _open_box(state, reviewed, world)
        ways = actions(
            button(say("Play on from here"), "practise"), _how_to_solve(state), style="fill"
        )
        shown = stage(board, meter, _note(state, reviewed), ways, _stepper(state))
    return screen_view(
        f"review/{record.name}/{state.at}" if state.scene == "ray" else f"review/{record.name}",
        say("Review", id="review"),
        _verdict(state, reviewed, world.findings.of(state.par)),
        _candidates(state, world),
        _ray_by_ray(state, reviewed),
        subtitle=joined(
            " · ", state.board.size.words, state.player or dated(record.day, "short day")
        ),
        stage=shown,
    )


def _how_to_solve(state: Review) -> Link:
    return link(say("How to solve it"), f"steps/game/{state.record.name}")


def _stepper(state: Review) -> Actions:
    pager = state.pager
    return actions(
        pager.back(say("Earlier") if state.scene == "ray" else say("Each ray", id="each_ray")),
        pager.onward(say("Later"), icon="right"),
        style="fill",
    )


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
    learn = step and link(
        say("Lesson", id="lesson_link"), lesson_route(step), id="lesson", icon="hint"
    )
    remark = say("One thing to take from this game")
    meter = blocks.title_meter(lesson.title, remark, *([learn] if learn else []))
    again = button(say("Try that moment again"), "again", style="primary")
    back = link(say("Back to the puzzle"), str(state.record.slot), id="back", style="primary")
    onward = actions(again if lesson.has_moment else back, _how_to_solve(state), style="fill")
    return stage(board, meter, note(lesson.text, "hint"), onward, _stepper(state))


def _open_box(state: Review, reviewed: Reviewed, world: World) -> BoardView:
    box, layout, rays = state.board.box, state.board.layout, list(state.rays[: state.at])
    drawn = rays[-1:] if state.scene == "ray" else rays
    paths = paths_through(box, layout, drawn)
    ports: dict[int, Flag] = {}
    cells: dict[int, Flag] = {}
    if state.scene == "ray" and 0 < state.at < len(reviewed):
        cells = settled_flags(*reviewed[state.at - 1 : state.at + 1])
        if why := _why_better(state, reviewed):
            ports, cells, paths = dict(why.ports), why.cells, [*paths, *why.paths]
        ports |= flag_rays(drawn, "evidence")
    if state.tried:
        paths = paths_through(box, layout, drawn, "faint") + paths_through(
            box, layout, [state.tried]
        )
        ports = flag_rays([state.tried], "evidence")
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


def _better(state: Review, reviewed: Reviewed, index: int) -> int | None:
    if index not in state.own:
        return None
    before, after = reviewed[index : index + 2]
    return grades.better_port(before, after, state.rules.costs)


def _why_better(state: Review, reviewed: Reviewed) -> Shown | None:
    """For the ray on screen. Its picture takes the place of the cells that the ray settled."""
    index = state.at - 1
    port = _better(state, reviewed, index) if 0 < state.at < len(reviewed) else None
    return None if port is None else why_better(state, index, reviewed[index], port)


def _note(state: Review, reviewed: Reviewed) -> Note:
    at = state.at
    if state.scene == "lesson":
        words = say(
            "These are the true paths of your rays. Each is being weighed…", id="being_weighed"
        )
        return blocks.busy_note(words, done=len(reviewed) / (len(state.rays) + 1))
    if state.scene == "paths":
        return note(
            say(
                "These are the true paths. Step back to see what each ray settled, or tap any port."
            )
        )
    if not at:
        return note(say("The start, before any ray."))
    port = state.board.box.port_words(state.rays[at - 1].port)
    place = say("Ray {ray} of {rays}, from {port}.", ray=at, rays=len(state.rays), port=port)
    why = _why_better(state, reviewed)
    return note(sentences(place, why.text if why else _about(state, reviewed, at - 1)))


def _about(state: Review, reviewed: Reviewed, index: int) -> Phrase:
    """What a ray settled, and how well it was chosen."""
    if index + 1 >= len(reviewed):
        return say("Weighing…")
    box, (before, after) = state.board.box, reviewed[index : index + 2]
    choice = grades.choice_sentence(box, before, after, state.rules.costs, state.choosers[index])
    return sentences(grades.settled_sentence(box, before, after), choice)


def _verdict(state: Review, reviewed: Reviewed, par: Par | None) -> Section:
    record, rules, positions = state.record, state.rules, len(state.rays) + 1
    figures = [fact("score", UNITS[rules.unit], shown_score(record.score, rules.unit))]
    if usual := record.shown_par:
        figures.append({**fact("par", say("Par"), usual), "par": usual})
    if len(reviewed) < positions:
        return section(
            say("How it went"),
            facts(*figures),
            blocks.progress(say("Weighing every ray"), len(reviewed) / positions),
        )
    if rules.has_par:
        paid = [
            0 if chooser == "free" else rules.costs.of(*ray)
            for ray, chooser in zip(state.rays, state.choosers, strict=True)
        ]
        proof = grades.moment_of_proof(reviewed, paid, rules.unit, record)
    else:
        left = grades.layouts_phrase(reviewed[-1])
        proof = plural(
            "The {count} ray leaves {left}.",
            "The {count} rays leave {left}.",
            len(state.rays),
            left=left,
            id="clue_leaves",
        )
    took = par and say("Raybox took {score}.", score=own_score_figure(par), id="raybox_took")
    is_exact = all(own.exact and own.layouts for own in reviewed) and (par is None or par.exact)
    return section(
        say("How it went"),
        None if state.player else text(proof, "lead"),
        facts(*figures),
        text(took) if took else None,
        _plot(reviewed, par, state.player or say("You")),
        blocks.progress(say("Raybox is playing this board")) if state.par and not par else None,
        None
        if is_exact
        else text(say("This box is large, so some figures are estimates."), "quiet"),
    )


def _plot(reviewed: Reviewed, par: Par | None, who: Words) -> Plot:
    yours = [(n, own.layouts) for n, own in enumerate(reviewed) if own.layouts]
    series: list[Series] = [(who, "line", yours)]
    if par:
        series.append(
            (
                "Raybox",
                "dashed",
                [(n, c) for n, c in enumerate(par.counts) if c],
            )
        )
    counts = listed((number(layouts) for _, layouts in yours), "plain")
    return plot(
        say("Layouts left after each ray, on a log scale: {counts}.", counts=counts),
        say("Rays"),
        series,
        log=True,
    )


def _candidates(state: Review, world: World) -> Section | None:
    count = state.counter.latest(world.findings)
    if not count or len(count.few) < 2:
        return None
    pictures = (layout_figure(state.board.box, layout) for layout in count.few)
    title = plural(
        "The layout that fits after ray {at}",
        "The {count} layouts that fit after ray {at}",
        len(count.few),
        at=state.at,
    )
    return section(title, blocks.figures(pictures, is_small=True))


def _ray_by_ray(state: Review, reviewed: Reviewed) -> Section | None:
    builder, rows = RayRows(state.board.box, state.rays), []
    for index, ray in enumerate(state.rays):
        go: AtItem = {"do": "go_to", "index": index}
        row = builder.row(
            ray,
            detail=sentences(
                say("Ray {number}.", number=index + 1), _about(state, reviewed, index)
            ),
        )
        row["intent"] = go
        rows.append(row)
    about = say(
        "Choose a ray to see what it settled: hatched cells are empty, and lit ones hold atoms."
    )
    return (
        section(
            say("Ray by ray", id="ray_by_ray"), text(about, "quiet"), ray_list(rows), style="folded"
        )
        if rows
        else None
    )
