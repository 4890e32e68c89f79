"""A level's own rules, each in one sentence and one picture, and the note that shows them."""

from typing import NamedTuple

from raybox.app.protocol.blocks import Figure
from raybox.app.protocol.views import Dialog, Note
from raybox.app.screens.game.shooting import standing
from raybox.app.ui.blocks import actions, button, figures, note
from raybox.app.ui.boards import board_view, flag_rays, paths_through, with_twist
from raybox.game import Game
from raybox.levels.level import Level
from raybox.messages import Phrase, Words, plural, say
from raybox.rules import disagreeing

WINDOW_RULE = say("A framed cell is a window. What you see in it is true.", id="window")


class Rule(NamedTuple):
    """What is asked, and an example of it: one or two small boards, each with a few words."""

    sentence: Phrase
    examples: tuple[tuple[Level, Words], ...]


def _example(layout: str, clues: str, lie: str = "", sealed: str = "", windows: str = "") -> Level:
    return Level(
        "", "", "liar" if lie else "read", "4x4-1-2", layout, "", clues, lie, sealed, windows
    )


def rules_of(game: Game) -> list[Rule]:
    """That of its kind comes first. A game with no twist has none."""
    twist, atoms, rules = game.twist, game.board.size.atoms_words, list[Rule]()
    if twist.shots:
        sentence = plural(
            "Leave one layout with {count} shot. The atoms are not fixed, so expect the worst.",
            "Leave one layout with {count} shots. The atoms are not fixed, so expect the worst.",
            twist.shots,
            id="shots_rule",
        )
        examples = (
            (
                _example("B2", "left-2"),
                say("Say the atom is in B2 or C2. The box may choose. This shot is a hit…"),
            ),
            (_example("C2", "left-2"), say("…either way, so it fails.")),
            (_example("B2", "top-B"), say("This shot ends one way for B2…")),
            (_example("C2", "top-B"), say("…and another for C2, so it wins.")),
        )
        rules.append(Rule(sentence, examples))
    elif twist.lie:
        sentence = say("One of these rays is false. Find the atoms, and name the liar.")
        words = say(
            "One atom explains both detours, but not the H. So tap the H, and call it false."
        )
        rules.append(Rule(sentence, ((_example("C3", "top-B right-4", "left-1=H"), words),)))
    elif twist.kind == "build":
        sentence = say("Place {atoms} so that each ray ends as its marker asks.", atoms=atoms)
        words = say("Rays are drawn as you place atoms. Any layout that works wins.")
        rules.append(Rule(sentence, ((_example("C3", "top-B bottom-C"), words),)))
    elif twist.sealed:
        sentence = say("Barred ports are sealed. They cannot fire, but rays still leave by them.")
        words = say("Only the top is open. This ray still leaves on the left.")
        rules.append(Rule(sentence, ((_example("C3", "top-B", "", "left right bottom"), words),)))
    if twist.windows:
        words = say("This window shows an atom, and that one an empty cell.")
        rules.append(Rule(WINDOW_RULE, ((_example("C3", "top-B", windows="C3 A4"), words),)))
    if twist.kind and len(game.board.atoms) > 1:
        sentence = say("Fog: the box holds {atoms}. You must find out how many.", atoms=atoms)
        examples_in_fog = (
            (_example("C3", "top-B"), say("One atom explains this ray…")),
            (_example("C3 D4", "top-B"), say("…but a second may be out of its sight.")),
        )
        rules.append(Rule(sentence, examples_in_fog))
    return rules


def twist_note(game: Game, opening: Words) -> Note | None:
    """A level's rule, or else its `opening`, stays in view until the player has got going."""
    box, marked, twist = game.board.box, game.marked("atom"), game.twist
    if twist.shots:
        return standing(game) or _rule_note(game)
    if twist.kind == "build" or (twist.lie and not game.doubted):
        wrong = disagreeing(box, marked, game.rays)
        if len(marked) not in game.board.atoms or len(wrong) > bool(twist.lie):
            return _rule_note(game)
        if twist.lie:
            return note(say("One ray is left over. Tap its marker, and call it false."), "hint")
        return note(say("Every ray ends as asked. Check it."), "good")
    if marked != twist.windows.atoms or game.shots_fired or game.doubted:
        return None
    return note(opening, "hint") if opening else _rule_note(game)


def _rule_note(game: Game) -> Note | None:
    """The first rule, and the way to its picture."""
    rules = rules_of(game)
    return note(rules[0].sentence, "hint", button(say("Show me"), "rule")) if rules else None


def rule_dialog(game: Game) -> Dialog:
    """The picture of each rule."""
    shown = [_figure(*example) for rule in rules_of(game) for example in rule.examples]
    close = actions(button(say("Got it"), "dismiss", style="primary"), style="fill")
    return {"title": say("How this works"), "blocks": [figures(shown, is_small=True), close]}


def _figure(example: Level, caption: Words) -> Figure:
    (box, _), layout, _ = board = example.board
    twist = example.twist
    rays = twist.clues(board)
    paths = paths_through(box, layout, (ray for ray in rays if ray != twist.lie))
    lit = flag_rays([twist.lie] if twist.lie else [], "doubted")
    shown = board_view(box, rays, atoms=layout, paths=paths, ports=lit)
    return {"board": with_twist(shown, box, twist), "caption": caption}
