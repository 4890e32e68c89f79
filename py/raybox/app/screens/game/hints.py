"""Hints, in steps from a nudge to a certain cell. They are given no board, only candidates."""

from typing import NamedTuple

from raybox.app.drawing import flag_all, flag_rays
from raybox.app.protocol.boards import Flag
from raybox.app.tasks import Report, Task, reporting_task
from raybox.coach import Advice, Certainty, advising, finding_evidence, next_certainty
from raybox.coach_text import best_ray_sentences
from raybox.counter import Candidates
from raybox.game import Scoring
from raybox.phrases import listed, plural
from raybox.rules import Layout
from raybox.work import Work


class NextRay(NamedTuple):
    """The best ray, or how far the search for it has come."""

    done: float
    port: int | None = None
    """None if no ray can tell more."""
    is_exact: bool = True
    words: str = ""


class Hint(NamedTuple):
    """Words, and the ports and cells to light up."""

    text: str
    ports: dict[int, Flag]
    cells: dict[int, Flag]


def advice_task(candidates: Candidates, scoring: Scoring) -> Task[NextRay]:
    """The search for the best ray."""
    return reporting_task(_finding_next_ray, candidates, scoring)


def _finding_next_ray(
    report: Report[NextRay], candidates: Candidates, scoring: Scoring
) -> Work[NextRay]:
    if not scoring.can_fire:
        return NextRay(1)
    shown = 0.0

    def note_progress(done: int, total: int) -> None:
        nonlocal shown
        if done / total > shown + 0.05:
            report(NextRay(shown := done / total))

    advice: Advice = yield from advising(candidates, scoring.costs, None, note_progress)
    port = advice.best.port if advice.best else None
    return NextRay(1, port, advice.exact, best_ray_sentences(candidates.box, advice))


def hinting(
    candidates: Candidates, ray: NextRay, step: int, atoms: Layout, empties: Layout
) -> Work[Hint]:
    """The hint after `step` others, for a player with these marks."""
    step %= 2 if ray.port is None else 3
    if ray.port is not None and step == 0:
        return _side(candidates, ray.port, ray.is_exact)
    if ray.port is not None and step == 1:
        return Hint(ray.words, {ray.port: "suggested"}, {})
    if ray.is_exact:
        yield from candidates.summing()
    if not candidates.is_summed:
        return Hint("The count is not exact yet, so no cell is certain. Fire more rays.", {}, {})
    certainty = next_certainty(candidates, atoms, empties)
    if certainty is None:
        return Hint(_nothing_new(ray.port is not None, candidates.count), {}, {})
    if step == 0:
        return _row(candidates, certainty)
    return (yield from _cell(candidates, certainty))


def _side(candidates: Candidates, best: int, is_exact: bool) -> Hint:
    box = candidates.box
    side = box.port_name(best).partition("-")[0]
    ports = [p for p in candidates.unknown_ports if box.entry(p)[1] == box.entry(best)[1]]
    if is_exact:
        words = f"The best ray is on the {side} side. Ask again to see which."
    else:
        words = f"The best ray is, by an estimate, on the {side} side. Ask again to see which."
    return Hint(words, flag_all(ports, "suggested"), {})


def _row(candidates: Candidates, certainty: Certainty) -> Hint:
    width = candidates.box.width
    row = certainty.cell // width
    words = f"No ray is needed now. Look at row {row + 1}, and ask again for the cell."
    return Hint(words, {}, flag_all(range(row * width, (row + 1) * width), "suggested"))


def _cell(candidates: Candidates, certainty: Certainty) -> Work[Hint]:
    box = candidates.box
    rays, is_minimal = yield from finding_evidence(candidates, certainty)
    cell = box.cell_name(certainty.cell)
    claim = f"{cell} must hold an atom." if certainty.has_atom else f"{cell} must be empty."
    names = listed([box.port_name(ray.port) for ray in rays])
    if not rays:
        proof = "The number of atoms proves it."
    elif len(rays) <= 3:
        proof = plural(len(rays), f"{{}} ray proves it: {names}.", f"{{}} rays prove it: {names}.")
    elif is_minimal:
        proof = f"The {len(rays)} lit rays prove it."
    else:
        proof = f"The {len(rays)} lit rays prove it; fewer may do."
    return Hint(f"{claim} {proof}", flag_rays(rays, "evidence"), {certainty.cell: "suggested"})


def _nothing_new(rays_can_tell: bool, count: int) -> str:
    if rays_can_tell:
        return "No new cell is certain yet. Fire another ray."
    if count > 1:
        return (
            "Only look-alikes are left, and any of them is right. The lens shows where they differ."
        )
    return "Your marks are the one layout that fits. Check them!"
