"""Sketching in a game. Sketches are no moves, so they are kept in a setting, for a few games."""

import re

from raybox.app.protocol.blocks import Block
from raybox.app.protocol.intents import Intent
from raybox.app.runtime.screen import Update, World
from raybox.app.screens.game.state import GameState
from raybox.app.ui.blocks import actions, button, note, text
from raybox.app.ui.sketches import instruction
from raybox.boards import plain_code
from raybox.chance import fingerprint
from raybox.game import Game, Mark
from raybox.game.sketches import Sketch, drawn, extended, sketch_through
from raybox.messages import say
from raybox.rules import Ray
from raybox.saves import Profile

_SETTING = "sketches"
"""A word for each game: its key, and then `/PORT.CELL.CELL` for each sketch."""
_MOST_GAMES = 20


def _key(game: Game) -> str:
    """The turns of a match share an id, so the board counts too."""
    return f"{fingerprint(game.id + plain_code(game.board)) % 16**8:08x}"


def sketches_of(game: Game, profile: Profile) -> list[Sketch]:
    """Whatever is stored that makes no sense on this board is passed over."""
    if not (game.rays and (stored := profile.setting(_SETTING))):
        return []
    box, key, sketches = game.board.box, _key(game), []
    word = next((own for own in stored.split() if own.startswith(key)), "")
    for own in re.findall(r"/(\d{1,3}(?:\.\d{1,3})+)", word):
        port, *cells = map(int, own.split("."))
        if ray := ray_from(game, port):
            places = (divmod(cell, box.width) for cell in cells if cell < box.area)
            sketches.append(sketch_through(box, ray, places))
    return [sketch for sketch in sketches if sketch.points]


def ray_from(game: Game, port: int) -> Ray | None:
    """The known ray at `port`, run from that end."""
    ray = game.ray_at(port)
    return ray if ray is None or ray.port == port else Ray(port, ray.port)


def open_sketch(state: GameState, game: Game, world: World) -> Sketch | None:
    """That of the marker that was tapped. It may have no turn yet."""
    if state.traced is None or game.is_over or not (ray := ray_from(game, state.traced)):
        return None
    stored = (own for own in sketches_of(game, world.profile) if ray.port in own.ray.ports)
    return next(stored, Sketch(ray))


def with_sketch(game: Game, sketch: Sketch, world: World) -> Profile:
    """With `sketch` in the place of its ray's earlier one. One with no turn is thrown away."""
    width, key = game.board.box.width, _key(game)
    own = [s for s in sketches_of(game, world.profile) if sketch.ray.port not in s.ray.ports]
    word = "".join(
        f"/{ray.port}" + "".join(f".{row * width + column}" for row, column in points)
        for ray, points in (*own, sketch)
        if points
    )
    others = [old for old in world.profile.setting(_SETTING).split() if not old.startswith(key)]
    words = [*others, key + word] if word else others
    return world.with_setting(_SETTING, " ".join(words[-_MOST_GAMES:]))


def update(state: GameState, game: Game, intent: Intent, world: World) -> Update[GameState] | None:
    """A drag from a marker, and the taps that an open sketch takes."""
    box, sketch = game.board.box, open_sketch(state, game, world)
    match intent["do"]:
        case "sketch" if not game.is_over:
            if not (ray := ray_from(game, box.port_named(intent["port"]))):
                return Update(state)
            places = (divmod(box.cell_named(name), box.width) for name in intent["cells"])
            state = state._replace(traced=ray.port, is_testing=False, question=None)
            return Update(state, with_sketch(game, sketch_through(box, ray, places), world))
        case "mark" if sketch and "mark" not in intent:
            if longer := extended(box, sketch, divmod(box.cell_named(intent["cell"]), box.width)):
                return Update(state, with_sketch(game, longer, world))
            if sketch.points:
                words = say("A ray goes straight between turns. Tap a cell in line with its end.")
                return Update(state, note=note(words, "warning"))
        case "clear" if sketch:
            return Update(state._replace(traced=None), with_sketch(game, Sketch(sketch.ray), world))
    return None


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


def tools(game: Game, sketch: Sketch) -> list[Block]:
    """They stand in the place of the marks' switch."""
    close = button(say("Done"), "dismiss")
    if game.twist.lie and not sketch.points:
        is_doubted = game.ray_at(sketch.ray.port) == game.doubted
        label = say("Trust it again") if is_doubted else say("Call it false")
        port = game.board.box.port_name(sketch.ray.port)
        return [
            actions(button(label, {"do": "doubt", "port": port}, id="doubt"), close, style="fill")
        ]
    if not sketch.points:
        return [text(instruction(sketch.ray), "quiet"), actions(close)]
    keep = button(say("Keep as marks"), "follow", disabled=not can_keep(game, sketch))
    return [actions(button(say("Throw away"), "clear"), keep, close, style="fill")]
