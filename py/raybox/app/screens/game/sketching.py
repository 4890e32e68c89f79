"""Sketching in a game: which sketch is open, what a tap makes of it, and its buttons."""

from raybox.app.protocol.blocks import Block, Button
from raybox.app.protocol.intents import Intent
from raybox.app.screens.game.state import GameState
from raybox.app.screens.kinds import screen_of
from raybox.app.ui.blocks import actions, button, text
from raybox.app.ui.sketches import instruction
from raybox.game import Game, Mark
from raybox.game.sketches import Sketch, drawn, is_ring, sketch_through, tapped
from raybox.messages import say
from raybox.rules import Layout

UNDO = button(say("Undo"), "undo", style="icon", icon="undo")


def open_sketch(state: GameState, game: Game) -> Sketch | None:
    """The sketch of the ray whose marker was tapped, or a new empty one."""
    if state.traced is None or game.is_over or not (ray := game.ray_from(state.traced)):
        return None
    return game.sketch_of(ray)


def shown_sketches(state: GameState, game: Game) -> list[Sketch]:
    """The sketch of a ray that is called false says nothing, so it is drawn only while open."""
    return [
        own
        for own in game.sketches
        if game.ray_at(own.ray.port) != game.doubted or state.traced in own.ray.ports
    ]


def is_tap_on_ring(state: GameState, game: Game, intent: Intent) -> bool:
    """Whether the tap is on an atom that the open sketch needs, and so marks it."""
    box, sketch = game.board.box, open_sketch(state, game)
    if intent["do"] != "mark" or "mark" in intent or sketch is None:
        return False
    return is_ring(box, sketch, divmod(box.cell_named(intent["cell"]), box.width))


def closed_if_marked(state: GameState) -> GameState:
    """Once every ring of the open sketch is marked, a tap on a cell marks it again."""
    game = state.game
    if not (game and (sketch := open_sketch(state, game))):
        return state
    is_marked = drawn(game.board.box, sketch).atoms <= game.marked("atom")
    return state._replace(traced=None) if is_marked else state


def sketch_after(state: GameState, game: Game, intent: Intent) -> Sketch | None:
    """What a drag from a marker, or a tap on a cell, sketches. None if it sketches nothing."""
    box, sketch = game.board.box, open_sketch(state, game)
    match intent["do"]:
        case "sketch" if not game.is_over and (
            ray := game.ray_from(box.port_named(intent["port"]))
        ):
            places = (divmod(box.cell_named(name), box.width) for name in intent["cells"])
            return sketch_through(box, ray, places)
        case "mark" if sketch and "mark" not in intent:
            return tapped(box, sketch, divmod(box.cell_named(intent["cell"]), box.width))
    return None


def sketched_atoms(game: Game) -> Layout:
    """The atoms that finished sketches need, but for those that clash with a mark."""
    box, emptied = game.board.box, game.marked("empty")
    sketches = (own for own in game.sketches if game.ray_at(own.ray.port) != game.doubted)
    needs = (drawn(box, own).atoms for own in sketches if can_keep(game, own))
    return frozenset[int]().union(*(atoms for atoms in needs if not atoms & emptied))


def can_keep(game: Game, sketch: Sketch) -> bool:
    """Whether it is a whole way that a ray could take."""
    own = drawn(game.board.box, sketch)
    return own.is_complete and not own.impossible and not own.atoms & own.empties


def marks_of(game: Game, sketch: Sketch) -> dict[int, Mark | None]:
    """The marks that keeping a sketch changes."""
    own = drawn(game.board.box, sketch)
    marks: dict[int, Mark | None] = dict.fromkeys(sorted(own.empties), "empty")
    marks |= dict.fromkeys(sorted(own.atoms), "atom")
    return {cell: mark for cell, mark in marks.items() if game.marks.get(cell) != mark}


def tools(game: Game, sketch: Sketch, main_row: Block) -> list[Block]:
    """The two rows of buttons while a sketch is open. One more button needs both rows."""
    close = button(say("Done"), "dismiss")
    undo: Button = {**UNDO, "disabled": not game.undo}
    keep = button(say("Keep as marks"), "follow", disabled=not can_keep(game, sketch))
    edits = undo, button(say("Throw away"), "clear"), keep
    if own := screen_of(game.puzzle).marker_action(game, sketch.ray.port):
        below = actions(*edits, style="fill") if sketch.points else main_row
        return [actions(own, close, style="fill"), below]
    if sketch.points:
        return [actions(*edits, close, style="fill"), main_row]
    has_undo = game.undo and game.undo[-1].sketch
    beside = actions(UNDO if has_undo else None, close)
    return [text(instruction(sketch.ray), "quiet"), beside, main_row]
