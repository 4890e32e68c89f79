"""The ladder's own page: the player's progress, and the puzzles that they can ask for."""

from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import World
from raybox.app.ui.blocks import actions, link, screen_view, section
from raybox.app.ui.ladder_progress import idea_cards, rank_card
from raybox.app.ui.ranks import kind_chips, ladder_tile, shift_chips, with_rank
from raybox.app.ui.tiles import tiles
from raybox.ladder.choosing import Wish
from raybox.messages import say
from raybox.modes.ladder import Ladder


def view(_: None, world: World) -> ScreenView:
    """The next puzzle is at the top."""
    progress = world.profile.ladder_progress()
    whole = screen_view(
        f"choose/{Ladder.name}",
        Ladder.title,
        tiles([{**ladder_tile(), "label": say("Next puzzle")}], "hero"),
        rank_card(progress),
        section(say("Ask for others"), shift_chips(Wish()), kind_chips()),
        *idea_cards(progress),
        actions(
            link(say("Statistics and history"), "stats", icon="chart"),
            link(say("Puzzle sheet"), "sheet"),
        ),
    )
    return with_rank(whole, world.profile)
