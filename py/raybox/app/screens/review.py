"""The review of a finished game: true paths, skill and luck, and the lens after any ray."""

from typing import NamedTuple

from raybox.app import blocks, grades
from raybox.app.blocks import actions, button, facts, link, note, screen_view, section, text
from raybox.app.drawing import RayRows, board_view, layout_figure, paths_through, ray_list, stage
from raybox.app.live_count import LiveCount
from raybox.app.plots import Series, plot
from raybox.app.protocol.blocks import Plot, Section
from raybox.app.protocol.boards import BoardView
from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import Note, ScreenView
from raybox.app.scores import UNITS, par_figure
from raybox.app.screen import Screen, Tasks, Update, World
from raybox.app.screens.game import open_board
from raybox.app.tasks import Report, Task, reporting_task, task
from raybox.boards import Board, Size
from raybox.coach import Par, ReviewedRay, finding_par, reviewing
from raybox.counter import all_rays
from raybox.errors import InputError, quoted
from raybox.game import Record, Scoring
from raybox.modes import MODES
from raybox.modes.practice import PRACTICE
from raybox.phrases import date_phrase, plural, ray_phrase
from raybox.rules import Costs, Ray
from raybox.work import Work

Reviewed = tuple[ReviewedRay, ...]


class Review(NamedTuple):
    """A finished game, and the place in it that is shown."""

    record: Record
    scoring: Scoring
    board: Board
    rays: tuple[Ray, ...]
    counter: LiveCount
    at: int
    """How many of the rays are shown."""
    has_stepped: bool = False
    shows_lens: bool = False
    shows_all_paths: bool = False
    showing: int = 0

    @property
    def grading(self) -> Task[Reviewed]:
        """The weighing of every ray."""
        return reporting_task(_grading, self.board.size, self.rays, self.scoring.costs)

    @property
    def par(self) -> Task[Par] | None:
        """The best-ray player's game, if rays could be fired."""
        return task(finding_par, self.board, self.scoring.costs) if self.scoring.can_fire else None

    @property
    def are_free(self) -> list[bool]:
        """For each ray, whether it was given and not chosen."""
        return [is_free for _, is_free in self.record.fired()]


def _grading(
    report: Report[Reviewed], size: Size, rays: tuple[Ray, ...], costs: Costs
) -> Work[Reviewed]:
    reviewed: list[ReviewedRay] = []

    def add(position: ReviewedRay) -> None:
        reviewed.append(position)
        report(tuple(reviewed))

    yield from reviewing(size, rays, costs, add)
    return tuple(reviewed)


def open_screen(rest: str, world: World) -> Screen[Review]:
    """`rest` is a game's id, or its record's name, and perhaps how many of its rays to show."""
    name, _, place = rest.partition("/")
    found = world.profile.finished(name) if name else None
    if found is None:
        raise InputError("that game is not on this device, or is not finished")
    record, scoring = found
    board = record.board
    rays = tuple(board.ray(port) for port, _ in record.fired())
    state = Review(record, scoring, board, rays, LiveCount.of(board.size, rays), len(rays))
    if place:
        if place not in map(str, range(len(rays) + 1)):
            raise InputError(f"that game has no ray {quoted(place)}")
        state = _at(state, int(place), world)
    return Screen(state, view, update, tasks)


def tasks(state: Review, world: World) -> Tasks:
    """The count on screen comes first."""
    return state.counter.among(world.findings, state.grading, state.par)


def update(state: Review, intent: Intent, world: World) -> Update[Review] | None:
    """Step through the game, or take it up again."""
    match intent["do"]:
        case "step":
            return Update(_at(state, state.at + intent["by"], world))
        case "go_to":
            return Update(_at(state, intent["index"] + 1, world))
        case "replay":
            at_end = _at(state, len(state.rays), world)
            return Update(at_end._replace(shows_lens=False, has_stepped=False))
        case "lens":
            return Update(state._replace(shows_lens=not state.shows_lens))
        case "all_paths":
            return Update(state._replace(shows_all_paths=not state.shows_all_paths))
        case "fire":
            box = state.board.box
            ray = state.board.ray(box.port_named(intent["port"]))
            return Update(state, note=note(f"{ray_phrase(box, ray)}."))
        case "practise":
            fired = state.record.fired()[: state.at] if state.scoring.can_fire else []
            moves = tuple(f"S{port}" if is_free else f"F{port}" for port, is_free in fired)
            return Update(state, go=open_board(PRACTICE, state.board, state.scoring, moves, world))
    return None


def _at(state: Review, at: int, world: World) -> Review:
    at = min(max(at, 0), len(state.rays))
    return state._replace(
        at=at,
        counter=state.counter.following(state.board.size, state.rays[:at], world.findings),
        shows_lens=state.shows_lens or not state.has_stepped,
        has_stepped=True,
        showing=state.showing + 1,
    )


def view(state: Review, world: World) -> ScreenView:
    """The open box, and the verdict below it."""
    record, last = state.record, len(state.rays)
    reviewed = world.findings.of(state.grading) or ()
    stepper = actions(
        button("Earlier", {"do": "step", "by": -1}, icon="left", disabled=not state.at),
        button("Replay", "replay", icon="play", disabled=not last),
        button("Later", {"do": "step", "by": 1}, icon="right", disabled=state.at == last),
        style="fill",
    )
    more = actions(
        button("Every path", "all_paths", pressed=state.shows_all_paths),
        button("Practise from here", "practise", style="primary"),
        style="fill",
    )
    lens = button("Lens", "lens", icon="lens", pressed=state.shows_lens)
    meter = state.counter.meter(world.findings, lens)
    filed_under = record.slot.mode if MODES[record.slot.mode].keeps_records else state.scoring.name
    return screen_view(
        f"review/{record.name}/{state.at}" if state.has_stepped else f"review/{record.name}",
        "Review",
        _verdict(state, reviewed, world.findings.of(state.par)),
        _candidates(state, world),
        _ray_by_ray(state, reviewed),
        actions(link("History", f"stats/{filed_under}", icon="chart")),
        subtitle=f"{state.board.size.phrase} · {date_phrase(record.day)}",
        stage=stage(_open_box(state, world), meter, _note(state, reviewed), stepper, more),
    )


def _open_box(state: Review, world: World) -> BoardView:
    box, layout, rays = state.board.box, state.board.layout, list(state.rays[: state.at])
    drawn = rays[-1:] if state.has_stepped else rays
    paths = paths_through(box, layout, drawn)
    if state.shows_all_paths:
        known = {port for ray in drawn for port in ray.ports}
        others = [ray for ray in all_rays(box, layout) if ray.port not in known]
        paths += paths_through(box, layout, others, "faint")
        rays = [*rays, *others]
    shares = state.counter.shares(world.findings) if state.shows_lens else None
    return board_view(box, rays, atoms=layout, shares=shares, paths=paths, showing=state.showing)


def _note(state: Review, reviewed: Reviewed) -> Note:
    at = state.at
    if not state.has_stepped:
        return note("These are the true paths. Step back to see what you could know at the time.")
    if not at:
        return note("The start, before any ray.")
    ray = ray_phrase(state.board.box, state.rays[at - 1])
    return note(f"Ray {at} of {len(state.rays)}, {ray}. {_grade(state, reviewed, at - 1)}.")


def _grade(state: Review, reviewed: Reviewed, index: int) -> str:
    if state.are_free[index]:
        return "Given free"
    if index >= len(reviewed):
        return "Weighing"
    return grades.grade(reviewed[index], state.scoring.costs)


def _verdict(state: Review, reviewed: Reviewed, par: Par | None) -> Section:
    record, scoring, positions = state.record, state.scoring, len(state.rays) + 1
    if len(reviewed) < positions:
        return section("Verdict", blocks.progress("Weighing every ray", len(reviewed) / positions))
    are_free = state.are_free
    if scoring.can_fire:
        paid = [0 if f else scoring.costs.of(*r) for r, f in zip(state.rays, are_free, strict=True)]
        proof = grades.moment_of_proof(reviewed, paid, scoring.unit, record)
    else:
        left = grades.layouts_phrase(reviewed[-1])
        proof = plural(
            len(state.rays), f"The {{}} clue leaves {left}.", f"The {{}} clues leave {left}."
        )
    figures: dict[str, object] = {UNITS[scoring.unit].heading: record.score}
    if par:
        figures["Par"] = par_figure(par)
    if chosen := [own for own, is_free in zip(reviewed, are_free, strict=False) if not is_free]:
        skill = sum(own.skill(scoring.costs) or 0 for own in chosen) / len(chosen)
        luck = sum(
            r.bits_gained - r.fired.bits for r in chosen if r.fired and r.bits_gained is not None
        )
        figures |= {"Skill": f"{skill:.0%}", "Luck, in bits": f"{luck:+.1f}"}
    is_exact = all(own.exact for own in reviewed) and (par is None or par.exact)
    return section(
        "Verdict",
        text(proof, "lead"),
        facts(figures),
        _plot(reviewed, par),
        blocks.progress("Working out par") if state.par and not par else None,
        None if is_exact else text("This box is large, so some figures are estimates.", "quiet"),
    )


def _plot(reviewed: Reviewed, par: Par | None) -> Plot:
    yours = [(n, own.layouts) for n, own in enumerate(reviewed) if own.layouts]
    series: list[Series] = [("You", "line", yours)]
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
    if not state.rays:
        return None
    box = state.board.box
    builder, rows = RayRows(box, state.rays), []
    for index, (ray, is_free) in enumerate(zip(state.rays, state.are_free, strict=True)):
        detail = f"{_grade(state, reviewed, index)}."
        if index < len(reviewed) and not is_free:
            detail += f" {grades.explanation(box, reviewed[index], state.scoring.costs)}"
        show = button(
            f"Go to ray {index + 1}", {"do": "go_to", "index": index}, style="icon", icon="eye"
        )
        rows.append(builder.row(ray, show, detail=detail))
    about = (
        "A bit halves the layouts that fit. Skill is how much a ray could be expected to tell, "
        "for its cost, against the best on offer. Luck is what it told beyond that."
    )
    return section("Ray by ray", text(about, "quiet"), ray_list(rows))
