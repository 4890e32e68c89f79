"""A step of reasoning in everyday words, for the page and the command."""

from collections.abc import Iterable

from raybox.coach import Rival, Step, StepKind, Way
from raybox.messages import Phrase, listed, plural, say, sentences
from raybox.rules import Box, Cell, Layout, Ray, trace
from raybox.text.rays import failing_sentences, result_sentence

TECHNIQUES: dict[StepKind, Phrase] = {
    "doorway": say("Doorways", id="doorways"),
    "only way": say("Only way"),
    "simplest way": say("Simplest way"),
    "ruled out": say("Ruled out"),
    "crossing": say("Crossing"),
    "what is left": say("What is left"),
    "search": say("Trial and error", id="trial_error"),
}


def step_text(box: Box, step: Step) -> Phrase:
    """The whole step, as a paragraph."""
    if step.rivals:
        parts = [result_sentence(box, step.rays[0])]
        parts += (rival_sentences(box, step, rival) for rival in step.rivals)
        parts += (last_way_sentences(box, way) for way in step.ways)
    else:
        parts = [sentences(result_sentence(box, w.ray), way_sentence(box, w)) for w in step.ways]
    return sentences(*parts, conclusion(box, step))


def way_sentence(box: Box, way: Way) -> Phrase:
    """How a way goes, and the new atoms that it needs."""
    if way.shape == "straight across":
        return say("It can do that without turning, past no atom.")
    turns = listed(_name(box, place) for place in way.turns)
    atoms, count = cell_list(box, way.atoms), len(way.atoms)
    if way.ray.kind == "hit":
        return _hit_sentence(box, way, turns)
    if not way.atoms:
        return say("The atoms found so far can send it that way.")
    if way.shape == "doorstep reflection":
        return say("An atom beside its doorway, in {cell}, does that.", cell=atoms)
    if way.shape != "gate":
        return plural(
            "It can turn at {turns}, which needs an atom in {cells}.",
            "It can turn at {turns}, which needs atoms in {cells}.",
            count,
            turns=turns,
            cells=atoms,
        )
    gate = _name(box, way.path.places[len(way.path.places) // 2])
    if way.turns:
        return plural(
            "It can turn at {turns} and be sent back from {gate} by two atoms, "
            "which needs an atom in {cells}.",
            "It can turn at {turns} and be sent back from {gate} by two atoms, "
            "which needs atoms in {cells}.",
            count,
            turns=turns,
            gate=gate,
            cells=atoms,
        )
    return plural(
        "It can be sent back from {gate} by two atoms, which needs an atom in {cells}.",
        "It can be sent back from {gate} by two atoms, which needs atoms in {cells}.",
        count,
        gate=gate,
        cells=atoms,
    )


def _hit_sentence(box: Box, way: Way, turns: Phrase) -> Phrase:
    target = _name(box, way.path.places[-1])
    if not way.turns:
        return say("It can go straight and stop at an atom in {cell}.", cell=target)
    if way.atoms <= box.layout(way.path.places[-1:]):
        return say(
            "It can turn at {turns} and stop at an atom in {cell}.", turns=turns, cell=target
        )
    return plural(
        "It can turn at {turns} and stop at {cell}, which needs an atom in {cells}.",
        "It can turn at {turns} and stop at {cell}, which needs atoms in {cells}.",
        len(way.atoms),
        turns=turns,
        cell=target,
        cells=cell_list(box, way.atoms),
    )


def last_way_sentences(box: Box, way: Way) -> Phrase:
    """The way that is left when its rivals are ruled out."""
    left = say("That leaves one simple way for {port}.", port=box.port_words(way.ray.port))
    return sentences(left, way_sentence(box, way))


def broken_ray(box: Box, step: Step, rival: Rival) -> Ray:
    """The ray to show failing: one that the rival's atoms send to the wrong place."""
    atoms = step.known_atoms | rival.way.atoms
    return next((r for r in rival.breaks if trace(box, atoms, r.port) != r.result), rival.breaks[0])


def rival_sentences(box: Box, step: Step, rival: Rival) -> Phrase:
    """A rival way, and how it fails."""
    ray, new = broken_ray(box, step, rival), rival.way.atoms
    atoms, own = step.known_atoms | new, box.port_words(rival.way.ray.port)
    # A rival is a whole way, its empty cells too. Its atoms alone may well be in the answer.
    if new:
        supposing = plural(
            "Say an atom in {cells} explained {port}.",
            "Say atoms in {cells} explained {port}.",
            len(new),
            cells=cell_list(box, new),
            port=own,
            id="say_way",
        )
    else:
        supposing = say("Say {port} needed no new atom.", port=own)
    is_unchanged = trace(box, atoms, ray.port) == ray.result
    if len(rival.breaks) > 1 and (rival.atoms_left or is_unchanged):
        both = port_list(box, rival.breaks)
        return sentences(
            supposing, say("Then no placing of the others would fit both {ports}.", ports=both)
        )
    if is_unchanged:
        port = box.port_words(ray.port)
        return sentences(
            supposing,
            say("Then {port} would leave too little room for the other atoms.", port=port),
        )
    unmended = say("More atoms could not mend it without changing this way.")
    return sentences(
        supposing, failing_sentences(box, atoms, ray), unmended if rival.atoms_left else None
    )


def conclusion(box: Box, step: Step) -> Phrase:
    """Why the step holds, what it decides, and its odds if it is not sure."""
    is_counted = step.kind == "crossing" and step.rivals
    if step.sure or is_counted or step.kind in ("doorway", "what is left", "search"):
        return sentences(_reason(box, step), _claim(box, step))
    # The argument gives only odds, but a step is offered only if every candidate bears it out.
    if step.share < 0.5:  # Poor odds, or none, add nothing to a claim that is confirmed.
        return sentences(say("Other ways need more atoms."), _confirmation(box, step))
    odds = say(
        "Other ways need more atoms, so this is right {odds}.",
        odds=how_often(step.holds, step.among),
    )
    return sentences(odds, _confirmation(box, step))


def _reason(box: Box, step: Step) -> Phrase | None:
    ports = port_list(box, step.rays)
    if step.kind == "doorway":
        return _doorway_rule(step)
    if step.kind == "what is left":
        return say("Every other cell is empty or taken.")
    if step.kind == "search" and step.atoms:
        return say("Trial and error shows that nothing else fits {ports}.", ports=ports)
    if step.kind == "search":
        return say("Trial and error with {ports} narrows it down.", ports=ports)
    if step.kind == "crossing" and step.rivals:
        return say("One atom is left, and it must serve both {ports}.", ports=ports)
    if step.kind == "crossing":
        return say("No other ways fit {ports} at once.", ports=ports)
    return say("No other way fits.") if step.ways else None


def _doorway_rule(step: Step) -> Phrase:
    kinds = {ray.kind for ray in step.rays}
    if kinds == {"reflection"}:
        return say("A ray that came back had no atom right behind its port.")
    if kinds == {"detour"}:
        return say(
            "A ray that got through had no atom right behind either port, or next to that cell."
        )
    return say("No atom is right behind an R or a number, nor next to the cell behind a number.")


def _claim(box: Box, step: Step) -> Phrase:
    cells = step.atoms or step.empties
    count, names = len(cells), cell_list(box, cells)
    if step.atoms:
        return plural("So {cells} holds an atom.", "So {cells} hold atoms.", count, cells=names)
    if count > 3:
        return plural("So {count} cell is empty.", "So {count} cells are empty.", count)
    return plural(
        "So {cells} is empty.", "So {cells} are empty.", count, cells=names, id="so_empty"
    )


def _confirmation(box: Box, step: Step) -> Phrase:
    cells = step.atoms or step.empties
    count, names = len(cells), cell_list(box, cells)
    if step.atoms:
        return plural(
            "The other rays confirm that {cells} holds an atom.",
            "The other rays confirm that {cells} hold atoms.",
            count,
            cells=names,
        )
    if count > 3:
        return plural(
            "The other rays confirm that {count} cell is empty.",
            "The other rays confirm that {count} cells are empty.",
            count,
        )
    return plural(
        "The other rays confirm that {cells} is empty.",
        "The other rays confirm that {cells} are empty.",
        count,
        cells=names,
    )


def how_often(part: int, whole: int) -> Phrase:
    """A share that is neither none nor all, and is never rounded to either.

    >>> how_often(2600, 2932), how_often(97, 100), how_often(999, 1000), how_often(1, 50)
    (<about 9 times in 10>, <about 97 times in 100>, <over 99 times in 100>, <about 1 time in 50>)
    """
    if 100 * part > 99 * whole:
        return say("over 99 times in 100")
    if 100 * part < 15 * whole:
        times, tries = 1, round(whole / part)
    else:
        tries = 100 if 100 * part >= 95 * whole else 10
        times = round(tries * part / whole)
    return plural(
        "about {count} time in {tries}",
        "about {count} times in {tries}",
        times,
        tries=tries,
        id="times_in",
    )


def cell_list(box: Box, cells: Layout) -> Phrase:
    """Such as "A1, C3 and D4"."""
    return listed(box.cell_names(cells))


def port_list(box: Box, rays: Iterable[Ray]) -> Phrase:
    """Such as "top-A and left-4"."""
    return listed(box.port_words(ray.port) for ray in rays)


def _name(box: Box, place: Cell) -> str:
    return box.cell_names(box.layout([place]))[0]
