"""Pins in Last ray: the layouts that the player has found, and an aimed ray drawn through them.

All of this follows from the rules and the count, so it is no aid, and costs no medal.
"""

from raybox.app.protocol.blocks import Action, Button, Section
from raybox.app.protocol.boards import PathView
from raybox.app.protocol.views import Note
from raybox.app.runtime.screen import World
from raybox.app.screens.game.state import GameState
from raybox.app.ui.blocks import actions, button, note, section, text
from raybox.app.ui.endings import by_ending, ending_heading, paths_through_each
from raybox.app.ui.thumbnails import thumbnail
from raybox.game import Game, Mark
from raybox.messages import Phrase, listed, plural, say, sentences
from raybox.rules import Box, Layout, Ray, disagreeing
from raybox.text.rays import failing_sentences

_TITLE = say("Your pins", id="your_pins")


def fitting_pins(game: Game) -> list[Layout]:
    """The pins that this try's shots have not ruled out."""
    return [own for own in game.pins if not disagreeing(game.board.box, own, game.shots_fired)]


def aims_first(game: Game) -> bool:
    """Whether a first tap on a port only draws its ray through the pins."""
    return bool(game.open_ports and fitting_pins(game))


def refusal(game: Game) -> Phrase | None:
    """Why the atom marks can be neither pinned nor unpinned."""
    box, marked = game.board.box, game.marked("atom")
    if marked in game.pins:
        return None
    if len(marked) not in game.board.atoms:
        return say(
            "Mark {atoms} that explain every ray. Then pin that layout, and look for the next.",
            atoms=game.board.size.atoms_words,
            id="mark_before_pinning",
        )
    if wrong := disagreeing(box, marked, game.rays):
        return sentences(
            say("This layout does not fit.", id="pin_does_not_fit"),
            failing_sentences(box, marked, wrong[0]),
        )
    return None


def marks_for(game: Game, name: str) -> dict[int, Mark | None]:
    """The marks that put the pin of this name on the board."""
    marked = game.marked("atom")
    layout = next((own for own in game.pins if _name(game.board.box, own) == name), marked)
    marks: dict[int, Mark | None] = dict.fromkeys(sorted(marked - layout))
    return marks | dict.fromkeys(sorted(layout - marked), "atom")


def pin_button(game: Game) -> Button:
    """It pins the atom marks, or unpins them."""
    is_pinned = game.marked("atom") in game.pins
    return button(say("Unpin") if is_pinned else say("Pin"), "pin", icon="pin")


def _still_to_find(state: GameState, game: Game, world: World) -> int | None:
    count = state.counter.latest(world.findings)
    if not count or count.layouts is None or state.hides_count(world):
        return None
    return count.layouts - len(fitting_pins(game))


def tally(state: GameState, game: Game, world: World) -> Phrase:
    """How many layouts are pinned, and how many are not."""
    pinned, left = len(fitting_pins(game)), _still_to_find(state, game, world)
    if left == 0:
        return say("All are pinned", id="all_pinned")
    if left is None:
        return say("{pinned} pinned", pinned=pinned)
    return say("{pinned} pinned, {left} to find", pinned=pinned, left=left, id="pins_to_find")


def pin_note(state: GameState, game: Game, world: World) -> Note | None:
    """What an aimed ray does to the pins, or else what to do with a layout that fits."""
    if state.aimed is not None:
        return _aim_note(state, game, state.aimed, world)
    marked = game.marked("atom")
    if not (game.puzzle.shots and game.open_ports) or refusal(game):
        return None
    if game.puzzle.kind.is_try_lost(game.puzzle, game.rays):
        return None
    if marked not in game.pins:
        words = say("This layout fits every ray.", id="layout_fits")
        return note(words, "good", button(say("Pin it"), "pin"))
    if marked not in fitting_pins(game) or game.shots_fired:
        return None
    if _still_to_find(state, game, world) == 0:
        words = say("Every layout is pinned. Tap a port to aim: its ray is drawn through each.")
    else:
        words = say(
            "Pinned, below the tools. Move an atom to find another layout, or tap a port to aim."
        )
    return note(words, "hint")


def _aim_note(state: GameState, game: Game, port: int, world: World) -> Note:
    box, pins = game.board.box, fitting_pins(game)
    groups, name = by_ending(box, pins, port), box.port_words(port)
    if (most := max(map(len, groups.values()))) == 1 and len(pins) > 1:
        words = say("{port} ends differently for every pin.", port=name, id="parts_every_pin")
    elif len(groups) == 1:
        words = say("{port} ends the same way for every pin.", port=name, id="parts_no_pin")
    else:
        words = say(
            "{port} parts your pins into {groups} groups. The largest has {most}.",
            port=name,
            groups=len(groups),
            most=most,
            id="parts_pins",
        )
    left = _still_to_find(state, game, world)
    unpinned = say("Not pinned yet: {left}.", left=left or 0, id="not_pinned")
    fire = button(say("Fire"), {"do": "fire", "port": box.port_name(port)}, id="shoot")
    return note(
        sentences(words, unpinned if left else None), "hint", fire, button(say("Cancel"), "dismiss")
    )


def aimed_paths(state: GameState, game: Game) -> list[PathView]:
    """Each way that the aimed ray takes through a pin."""
    if state.aimed is None:
        return []
    return paths_through_each(game.board.box, fitting_pins(game), state.aimed)


def grouped(game: Game, port: int) -> Section:
    """While a port is aimed at, the pins take the place of the tools, grouped by its ray's end."""
    box = game.board.box
    groups = (
        section(
            ending_heading(box, ray),
            actions(*(_pin(game, own, ray) for own in layouts), style="pins"),
            style="group",
        )
        for ray, layouts in by_ending(box, fitting_pins(game), port).items()
    )
    return section(_TITLE, *groups, style="groups")


def card(state: GameState, game: Game) -> Section | None:
    """The pins as small boards. A tap on one puts it on the board."""
    if game.is_over or not game.pins or state.aimed is not None:
        return None
    pins = fitting_pins(game)
    gone = len(game.pins) - len(pins)
    ruled_out = plural(
        "Your shots have ruled out {count} pin. It returns if you try again.",
        "Your shots have ruled out {count} pins. They return if you try again.",
        gone,
        id="pins_ruled_out",
    )
    remark = text(ruled_out, "quiet") if gone else None
    return section(_TITLE, actions(*(_pin(game, own) for own in pins), style="pins"), remark)


def _pin(game: Game, layout: Layout, *aimed: Ray) -> Action:
    box = game.board.box
    return button(
        listed(box.cell_names(layout), "plain"),
        {"do": "choose", "name": _name(box, layout)},
        picture=thumbnail(box, layout, aimed, is_traced=True),
        pressed=layout == game.marked("atom"),
    )


def _name(box: Box, layout: Layout) -> str:
    return " ".join(box.cell_names(layout))
