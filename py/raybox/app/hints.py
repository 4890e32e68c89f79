"""Hints, in steps from a nudge to a certain cell. They are given no board, only candidates."""

from typing import NamedTuple

from raybox.app.drawing import flag_rays
from raybox.coach import Advice, Certainty, advising, finding_evidence, next_certainty
from raybox.coach.advice import best_ray_words
from raybox.counter import Candidates
from raybox.phrases import listed, plural
from raybox.rules import Costs, Layout
from raybox.work import Progress, Work


class Hint(NamedTuple):
    """Words, and the ports and cells to light up."""

    text: str
    ports: dict[int, str]
    cells: dict[int, str]


class Hints:
    """The hints for one set of rays. Each request gives the next step."""

    def __init__(self, candidates: Candidates, costs: Costs, can_fire: bool) -> None:
        self.candidates = candidates
        self._costs = costs
        self._outlook: Advice | None = None if can_fire else Advice(None, None, [], True)
        self._step = 0

    def next(self, atoms: Layout, empties: Layout, progress: Progress) -> Work[Hint]:
        """The next hint for a player with these marks."""
        self._step += 1
        return self._finding(self._step - 1, atoms, empties, progress)

    def _finding(self, step: int, atoms: Layout, empties: Layout, progress: Progress) -> Work[Hint]:
        candidates = self.candidates
        if self._outlook is None:
            self._outlook = yield from advising(candidates, self._costs, None, progress)
        outlook = self._outlook
        step %= 3 if outlook.best else 2
        if outlook.best and step == 0:
            return self._side(outlook.best.port, outlook.exact)
        if outlook.best and step == 1:
            return Hint(
                best_ray_words(candidates.box, outlook), {outlook.best.port: "suggested"}, {}
            )
        if outlook.exact:
            yield from candidates.summing()
        if not candidates.is_summed:
            return Hint(
                "The count is not exact yet, so no cell is certain. Fire more rays.", {}, {}
            )
        certainty = next_certainty(candidates, atoms, empties)
        if certainty is None:
            return Hint(_nothing_new(bool(outlook.best), candidates.count), {}, {})
        if step == 0:
            return self._row(certainty)
        return (yield from self._cell(certainty))

    def _side(self, best: int, is_exact: bool) -> Hint:
        box = self.candidates.box
        side = box.port_name(best).partition("-")[0]
        ports = [p for p in self.candidates.unknown_ports if box.port_name(p).startswith(side)]
        seems = "is" if is_exact else "is, by an estimate,"
        words = f"The best ray {seems} on the {side} side. Ask again to see which."
        return Hint(words, dict.fromkeys(ports, "suggested"), {})

    def _row(self, certainty: Certainty) -> Hint:
        width = self.candidates.box.width
        row = certainty.cell // width
        words = f"No ray is needed now. Look at row {row + 1}, and ask again for the cell."
        return Hint(words, {}, dict.fromkeys(range(row * width, (row + 1) * width), "suggested"))

    def _cell(self, certainty: Certainty) -> Work[Hint]:
        box = self.candidates.box
        rays, is_minimal = yield from finding_evidence(self.candidates, certainty)
        claim = "must hold an atom" if certainty.has_atom else "must be empty"
        names = listed([box.port_name(ray.port) for ray in rays])
        if not rays:
            proof = "The number of atoms proves it."
        elif len(rays) > 3:
            proof = f"The {len(rays)} lit rays prove it{'' if is_minimal else '; fewer may do'}."
        else:
            proof = f"{plural(len(rays), 'ray')} prove{'s' * (len(rays) == 1)} it: {names}."
        words = f"{box.cell_name(certainty.cell)} {claim}. {proof}"
        return Hint(words, flag_rays(rays, "evidence"), {certainty.cell: "suggested"})


def _nothing_new(rays_can_tell: bool, count: int) -> str:
    if rays_can_tell:
        return "No new cell is certain yet. Fire another ray."
    if count > 1:
        return (
            "Only look-alikes are left, and any of them is right. The lens shows where they differ."
        )
    return "Your marks are the one layout that fits. Check them!"
