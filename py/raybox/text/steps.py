"""A step of reasoning in everyday words, for the page and the command."""

from collections.abc import Iterable

from raybox.coach import Rival, Step, StepKind, Way
from raybox.messages import Phrase, listed, plural, say, sentences, some_of
from raybox.rules import Box, Cell, Layout, Ray
from raybox.text.failures import failure_sentences
from raybox.text.rays import result_sentence

TECHNIQUES: dict[StepKind, Phrase] = {
    "doorway": say("Doorways", id="doorways"),
    "only way": say("Only way"),
    "simplest way": say("A try", id="a_try"),
    "no atom to spare": say("No atom to spare", id="no_atom_to_spare"),
    "ruled out": say("Ruled out"),
    "crossing": say("Crossing"),
    "what is left": say("What is left"),
    "search": say("Trial and error", id="trial_error"),
}
TRY_CLOSED = say(
    "These atoms explain every ray, and only one layout fits. So the try was right.",
    id="try_closed",
)


def step_text(box: Box, step: Step) -> Phrase:
    """The whole step, as a paragraph."""
    if step.rivals:
        parts = [result_sentence(box, step.rays[0])]
        parts += (rival_sentences(box, step, rival) for rival in step.rivals)
        parts += (last_way_sentences(box, way) for way in step.ways)
    else:
        parts = [sentences(result_sentence(box, w.ray), way_sentence(box, w)) for w in step.ways]
    parts += (rival_sentences(box, step, rival) for rival in step.longer if rival.failure)
    if step.failure:
        parts += (supposing_atom(box, min(step.empties)), failure_sentences(box, step.failure))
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
        return say("An atom beside its port, in {cell}, does that.", cell=atoms)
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
    left = say("This is the simplest way left for {port}.", port=box.port_words(way.ray.port))
    return sentences(left, way_sentence(box, way))


def supposing_atom(box: Box, cell: int) -> Phrase:
    """Supposes an atom in a cell."""
    return say("Say {cell} held an atom.", cell=box.cell_name(cell), id="say_atom")


def rival_sentences(box: Box, step: Step, rival: Rival) -> Phrase:
    """Another way, and how it fails. Its atoms alone may well be in the answer."""
    new, own = rival.way.atoms, box.port_words(rival.way.ray.port)
    if rival in step.longer:
        supposing = plural(
            "Another way takes an extra atom, in {cells}.",
            "Another way takes more atoms: {cells}.",
            len(new),
            cells=cell_list(box, new),
            id="longer_way",
        )
    elif new:
        supposing = plural(
            "Say an atom in {cells} explained {port}.",
            "Say atoms in {cells} explained {port}.",
            len(new),
            cells=cell_list(box, new),
            port=own,
            id="say_way",
        )
    else:
        supposing = say("Say {port} met no atom but those found so far.", port=own)
    return sentences(supposing, failure_sentences(box, rival.failure) if rival.failure else None)


def conclusion(box: Box, step: Step) -> Phrase:
    """Why the step holds and what it decides; or that it is only a try."""
    if not step.is_try:
        return sentences(_reason(box, step), _claim(box, step))
    cells = step.atoms or step.empties
    if step.atoms:
        trying = plural(
            "As a try, put an atom in {cells}.",
            "As a try, put atoms in {cells}.",
            len(cells),
            cells=cell_list(box, cells),
        )
    else:
        trying = say("As a try, take {cells} as empty.", cells=some_of(box.cell_names(cells), 3))
    return sentences(say("No short reason settles this.", id="no_short_proof"), trying)


def _reason(box: Box, step: Step) -> Phrase | None:
    ports = port_list(box, step.rays)
    if step.kind == "doorway":
        return _doorway_rule(step)
    if step.kind == "what is left":
        return say("Every other cell is empty or taken.")
    if unshown := sum(not rival.failure for rival in step.longer):
        return plural(
            "One more way breaks {others} too.",
            "{count} more ways need as many atoms or more, and each breaks {others} too.",
            unshown,
            others=listed((box.port_words(ray.port) for ray in step.rays[1:]), "or"),
        )
    if step.kind == "crossing" and step.rivals:
        return say("One atom is left, and it must serve both {ports}.", ports=ports)
    if step.kind == "crossing":
        return say("No other ways fit {ports} at once.", ports=ports)
    return say("No other way fits.") if step.ways else None


def _doorway_rule(step: Step) -> Phrase:
    kinds = {ray.kind for ray in step.rays}
    through = say("A ray that got through had no atom in the three cells just inside either port.")
    back = say("An R has no atom just inside its port, or it would be a hit.")
    return sentences(
        through if "detour" in kinds else None, back if "reflection" in kinds else None
    )


def _claim(box: Box, step: Step) -> Phrase:
    cells = step.atoms or step.empties
    count, names = len(cells), cell_list(box, cells)
    if step.atoms:
        return plural("So {cells} holds an atom.", "So {cells} hold atoms.", count, cells=names)
    if count > 3:
        return plural("That clears {count} cell.", "That clears {count} cells.", count)
    return plural(
        "So {cells} is empty.", "So {cells} are empty.", count, cells=names, id="so_empty"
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
