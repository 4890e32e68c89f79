"""The rule behind the seal, and the warnings that come before something would cost the gold."""

from raybox.app.protocol.intents import Command, Intent
from raybox.app.protocol.views import Dialog
from raybox.app.runtime.screen import Update, World
from raybox.app.screens.game import ranked
from raybox.app.screens.game.state import GameState
from raybox.app.screens.kinds import screen_of
from raybox.app.ui.blocks import actions, button, text
from raybox.game import Game
from raybox.game.copies import knows_more
from raybox.game.play import restarted
from raybox.messages import Phrase, say
from raybox.text.scores import PROOF_RULE

TOLD_SETTING = "medalstold"

_QUESTIONS: dict[Command, tuple[Phrase, Phrase]] = {
    "lens": (say("The lens means silver at best"), say("Use the lens")),
    "hint": (say("A hint means silver at best"), say("Take a hint")),
    "check": (say("Only a proof wins a medal"), say("Check anyway")),
    "again": (say("Starting again means silver at best"), say("Start again")),
}
_ASKED_ONCE = ("lens", "hint", "check")
"""These say what they do. Start again looks like a fresh start, so it always asks."""
PROOFS = {
    "unique": say("This board has exactly one answer.", id="one_answer"),
    "look-alikes": say(
        "Other layouts give the same result at every port. Any of them wins.",
        id="board_look_alikes",
    ),
    "unknown": say(
        "This board is too large to prove unique. Any layout that gives every ray wins."
    ),
}
_LENS = say("The lens shows each cell’s chance of holding an atom.")
_SEEN_RAYS = say(
    "The atoms stay where they are, and you have seen some rays. Gold is only for a first try.",
    id="restart_is_a_replay",
)


def behind_the_seal(state: GameState, game: Game, world: World) -> Dialog:
    """How the game is scored, which is said here and nowhere else on its screen."""
    stands, told = world.profile.standing_in(game), screen_of(game.puzzle).scoring(game.puzzle)
    if not state.mode.keeps_records:
        told.append(say("Practice leaves no record.", id="practice_note"))
    elif stands.is_replay:
        told.append(
            say("You have seen this board before, so it cannot win gold.", id="seen_before")
        )
    if game.puzzle.kind.hides_a_layout and not state.mode.hides_proof(state.slot):
        told.append(PROOFS[game.proof])
    titles = {"gold": say("Gold is still possible"), "silver": say("Silver at best")}
    title = titles.get(stands.possible, say("No medal this time"))
    return {"title": title, "blocks": list(map(text, told))}


def warning(state: GameState, game: Game, intent: Intent, world: World) -> Update[GameState] | None:
    """The question to ask first, if there is one."""
    deed = next((own for own in _QUESTIONS if own == intent["do"]), None)
    if not deed or state.is_warned or (deed in _ASKED_ONCE and world.profile.setting(TOLD_SETTING)):
        return None
    if game.is_over or not _costs_gold(deed, state, game, world):
        return None
    if world.profile.standing_in(game).possible != "gold":
        return None
    title, go_ahead = _QUESTIONS[deed]
    answers = actions(
        button(go_ahead, deed, id="go_ahead"),
        button(say("Play on for gold"), "dismiss", style="primary"),
        style="fill",
    )
    if deed == "again":
        told = [text(_SEEN_RAYS)]
    else:
        proof = [text(PROOF_RULE, "quiet")] if game.rules.has_par else []
        is_free = deed != "check" and ranked.is_ranked(state, world)
        told = [text(screen_of(game.puzzle).medal_rule(game.puzzle)), *proof]
        told = [text(_LENS), *told] if deed == "lens" else told
        told += [text(ranked.HINT_IS_FREE)] if is_free else []
    return Update(
        state._replace(is_warned=True), dialog={"title": title, "blocks": [*told, answers]}
    )


def _costs_gold(deed: Command, state: GameState, game: Game, world: World) -> bool:
    """With the count hidden, any check is warned of, or the warning would tell what is hidden."""
    if deed == "again":
        return knows_more(game, restarted(game))
    if deed != "check":
        return game.rules.allows("lens" if deed == "lens" else "hint")
    if not game.rules.has_par or len(game.marked("atom")) not in game.board.atoms:
        return False
    count = state.counter.latest(world.findings)
    return state.hides_count(world) or not (count and count.is_proven)


def heeded(after: Update[GameState], intent: Intent, world: World) -> Update[GameState]:
    """Record that the player accepted a warning. If they declined, it is shown again next time."""
    after = after._replace(state=after.state._replace(is_warned=False))
    if intent["do"] not in _ASKED_ONCE:
        return after
    profile = (after.profile or world.profile).with_setting(TOLD_SETTING, "yes", world.now.seconds)
    return after._replace(profile=profile)
