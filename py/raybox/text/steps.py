"""A step of reasoning in everyday words, for the page and the command."""

from raybox.coach import Rival, Step, StepKind, Way
from raybox.rules import HIT, Box, Cell, Layout, Ray, trace
from raybox.text.numbers import is_straight_across, listed, plural

TECHNIQUES: dict[StepKind, str] = {
    "doorway": "Doorways",
    "only way": "Only way",
    "simplest way": "Simplest way",
    "ruled out": "Ruled out",
    "crossing": "Crossing",
    "what is left": "What is left",
    "search": "Trial and error",
}


def step_text(box: Box, step: Step) -> str:
    """The whole step, as a paragraph."""
    if step.rivals:
        parts = [result_sentence(box, step.rays[0])]
        parts += (rival_sentences(box, step, rival) for rival in step.rivals)
        parts += (last_way_sentences(box, way) for way in step.ways)
    else:
        parts = [f"{result_sentence(box, way.ray)} {way_sentence(box, way)}" for way in step.ways]
    return " ".join([*parts, conclusion(box, step)])


def result_sentence(box: Box, ray: Ray) -> str:
    """What a ray did."""
    port = box.port_name(ray.port)
    if ray.kind == "hit":
        return f"The ray from {port} was a hit."
    if ray.kind == "reflection":
        return f"The ray from {port} came back."
    if is_straight_across(box, ray):
        return f"The ray from {port} went straight across to {box.port_name(ray.result)}."
    return f"The ray from {port} came out at {box.port_name(ray.result)}."


def way_sentence(box: Box, way: Way) -> str:
    """How a way goes, and the new atoms that it needs."""
    turns = listed([_name(box, place) for place in way.turns])
    needs = f", which needs {_atoms_in(box, way.atoms)}" if way.atoms else ""
    if way.shape == "straight across":
        return "It can do that without turning, past no atom."
    if way.ray.kind == "hit":
        target = box.layout(way.path.places[-1:])
        if not turns:
            return f"It can go straight and stop at {_atoms_in(box, target)}."
        if way.atoms <= target:
            return f"It can turn at {turns} and stop at {_atoms_in(box, target)}."
        return f"It can turn at {turns} and stop at {_names(box, target)}{needs}."
    if not way.atoms:
        return "The atoms found so far can send it that way."
    if way.shape == "doorstep reflection":
        return f"An atom beside its doorway, in {_names(box, way.atoms)}, does that."
    if way.shape == "gate":
        gate = _name(box, way.path.places[len(way.path.places) // 2])
        if turns:
            return f"It can turn at {turns} and be sent back from {gate} by two atoms{needs}."
        return f"It can be sent back from {gate} by two atoms{needs}."
    return f"It can turn at {turns}{needs}."


def last_way_sentences(box: Box, way: Way) -> str:
    """The way that is left when its rivals are ruled out."""
    return f"That leaves one simple way for {box.port_name(way.ray.port)}. {way_sentence(box, way)}"


def broken_ray(box: Box, step: Step, rival: Rival) -> Ray:
    """The ray to show failing: one that the rival's atoms send to the wrong place."""
    atoms = step.known_atoms | rival.way.atoms
    return next((r for r in rival.breaks if trace(box, atoms, r.port) != r.result), rival.breaks[0])


def rival_sentences(box: Box, step: Step, rival: Rival) -> str:
    """A rival way, and how it fails."""
    ray, atoms = broken_ray(box, step, rival), rival.way.atoms
    port, result = box.port_name(ray.port), trace(box, step.known_atoms | atoms, ray.port)
    # A rival is a whole way, its empty cells too. Its atoms alone may well be in the answer.
    own = box.port_name(rival.way.ray.port)
    supposing = (
        f"If {_atoms_in(box, atoms)} explained {own}" if atoms else f"If {own} needed no new atom"
    )
    if len(rival.breaks) > 1 and (rival.atoms_left or result == ray.result):
        both = listed([box.port_name(broken.port) for broken in rival.breaks])
        return f"{supposing}, no placing of the others would fit both {both}."
    if result == ray.result:
        return f"{supposing}, {port} would leave too little room for the other atoms."
    instead = would(box, step.known_atoms | atoms, ray.port)
    fails = f"{supposing}, {port} would {instead}, but it {did(box, ray)}."
    return (
        f"{fails} More atoms could not mend it without changing this way."
        if rival.atoms_left
        else fails
    )


def would(box: Box, atoms: Layout, port: int) -> str:
    """What a ray would do among `atoms`, to follow "would"."""
    result = trace(box, atoms, port)
    if result == HIT:
        return "be a hit"
    if is_straight_across(box, Ray(port, result)):
        return "go straight across"
    return "come back" if result == port else f"come out at {box.port_name(result)}"


def did(box: Box, ray: Ray) -> str:
    """What a ray did, to follow "it"."""
    if is_straight_across(box, ray):
        return "went straight across"
    if ray.kind == "detour":
        return f"came out at {box.port_name(ray.result)}"
    return "was a hit" if ray.kind == "hit" else "came back"


def conclusion(box: Box, step: Step) -> str:
    """Why the step holds, what it decides, and its odds if it is not sure."""
    claim = f"So {_fact(box, step)}."
    if step.kind == "doorway":
        return f"{_doorway_rule(step)} {claim}"
    if step.kind == "what is left":
        return f"Every other cell is empty or taken. {claim}"
    ports = listed([box.port_name(ray.port) for ray in step.rays])
    if step.kind == "search" and step.atoms:
        return f"Trial and error shows that nothing else fits {ports}. {claim}"
    if step.kind == "search":
        return f"Trial and error with {ports} narrows it down. {claim}"
    if step.kind == "crossing" and step.rivals:
        return f"One atom is left, and it must serve both {ports}. {claim}"
    if step.kind == "crossing" and step.sure:
        return f"No other ways fit {ports} at once. {claim}"
    if step.sure:
        return f"No other way fits. {claim}" if step.ways else claim
    # The argument gives only odds, but a step is offered only if every candidate bears it out.
    confirmed = f"The other rays confirm that {_fact(box, step)}."
    if step.share < 0.5:  # Poor odds, or none, add nothing to a claim that is confirmed.
        return f"Other ways need more atoms. {confirmed}"
    odds = how_often(step.holds, step.among)
    return f"Other ways need more atoms, so this is right {odds}. {confirmed}"


def _doorway_rule(step: Step) -> str:
    kinds = {ray.kind for ray in step.rays}
    if kinds == {"reflection"}:
        return "A ray that came back had no atom right behind its port."
    if kinds == {"detour"}:
        return "A ray that got through had no atom right behind either port, or next to that cell."
    return "No atom is right behind an R or a number, nor next to the cell behind a number."


def _fact(box: Box, step: Step) -> str:
    if step.atoms:
        cells = _names(box, step.atoms)
        return plural(len(step.atoms), f"{cells} holds an atom", f"{cells} hold atoms")
    if len(step.empties) > 3:
        return f"{len(step.empties)} cells are empty"
    cells = _names(box, step.empties)
    return plural(len(step.empties), f"{cells} is empty", f"{cells} are empty")


def how_often(part: int, whole: int) -> str:
    """A share that is neither none nor all, and is never rounded to either.

    >>> how_often(2600, 2932), how_often(97, 100), how_often(999, 1000), how_often(1, 50)
    ('about 9 times in 10', 'about 97 times in 100', 'over 99 times in 100', 'about 1 time in 50')
    """
    if 100 * part > 99 * whole:
        return "over 99 times in 100"
    if 100 * part >= 95 * whole:
        return f"about {round(100 * part / whole)} times in 100"
    if 100 * part < 15 * whole:
        return f"about 1 time in {round(whole / part):,}"
    return f"about {round(10 * part / whole)} times in 10"


def _atoms_in(box: Box, cells: Layout) -> str:
    names = _names(box, cells)
    return plural(len(cells), f"an atom in {names}", f"atoms in {names}")


def _names(box: Box, cells: Layout) -> str:
    return listed(box.cell_names(cells))


def _name(box: Box, place: Cell) -> str:
    return _names(box, box.layout([place]))
