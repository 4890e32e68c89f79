"""The medal that is at stake, and the one warning before something would cost the gold."""

from raybox.app.protocol.intents import Command, Intent
from raybox.app.runtime.screen import Update, World
from raybox.app.screens.game.state import GameState
from raybox.app.ui.blocks import actions, button, text
from raybox.game import Game
from raybox.game.records import Medal
from raybox.messages import Phrase, say
from raybox.text.scores import medal_rule

TOLD_SETTING = "medalstold"

_QUESTIONS: dict[Command, tuple[Phrase, Phrase]] = {
    "lens": (say("The lens means silver at best"), say("Use the lens")),
    "hint": (say("A hint means silver at best"), say("Take a hint")),
    "check": (say("Only a proof wins a medal"), say("Check anyway")),
}
_PROOF = say("The answer is proven when your rays leave only one layout that fits.")


def at_stake(game: Game) -> Medal:
    """The best that a proof could still win."""
    if game.wrong:
        return "silver" if game.twist.shots else "none"
    return "silver" if game.replay or game.saw_answer or game.aids - {"M"} else "gold"


def warning(state: GameState, game: Game, intent: Intent, world: World) -> Update[GameState] | None:
    """The question to ask first, if there is one. It comes until the player goes ahead."""
    deed = next((own for own in _QUESTIONS if own == intent["do"]), None)
    if not deed or state.is_warned or world.profile.setting(TOLD_SETTING):
        return None
    if game.is_over or at_stake(game) != "gold" or not _costs_gold(deed, state, game, world):
        return None
    title, go_ahead = _QUESTIONS[deed]
    answers = actions(
        button(go_ahead, deed, id="go_ahead"),
        button(say("Play on for gold"), "dismiss", style="primary"),
        style="fill",
    )
    proof = [text(_PROOF, "quiet")] if game.scoring.has_par else []
    return Update(
        state._replace(is_warned=True),
        dialog={"title": title, "blocks": [text(medal_rule(game.scoring.unit)), *proof, answers]},
    )


def _costs_gold(deed: Command, state: GameState, game: Game, world: World) -> bool:
    """With the count hidden, any check is warned of, or the warning would tell what is hidden."""
    if deed != "check":
        return game.scoring.allows("lens" if deed == "lens" else "hint")
    if not game.scoring.has_par or len(game.marked("atom")) not in game.board.atoms:
        return False
    count = state.counter.latest(world.findings)
    return state.hides_count(world) or not (count and count.is_proven)


def heeded(after: Update[GameState], intent: Intent, world: World) -> Update[GameState]:
    """`after`, for the tap that follows the question. Who declines is asked again."""
    after = after._replace(state=after.state._replace(is_warned=False))
    if intent["do"] not in _QUESTIONS:
        return after
    profile = (after.profile or world.profile).with_setting(TOLD_SETTING, "yes", world.now.seconds)
    return after._replace(profile=profile)
