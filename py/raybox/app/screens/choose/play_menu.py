"""Every way to play. This is `choose` with no mode."""

from raybox.app.protocol.blocks import TileView
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import World
from raybox.app.ui.blocks import screen_view
from raybox.app.ui.ranks import ladder_tile, your_rank
from raybox.app.ui.thumbnails import drawn
from raybox.app.ui.tiles import place_tile, tiles
from raybox.game import Tally
from raybox.messages import plural, say
from raybox.modes import MODES, Mode
from raybox.modes.ladder import Ladder
from raybox.modes.mode import Example
from raybox.saves import Profile

_FRIENDS = place_tile(
    say("Friends"),
    "friends",
    say("Hide and seek, challenges, and links that you were sent"),
    drawn(Example(6, "B2 E2 B5 E5", "top-C bottom-D")),
)
_WORKSHOP = place_tile(
    say("Workshop"),
    "workshop",
    say("Make a puzzle, and send it"),
    drawn(Example(5, "C1 A3 E3 C5", "top-B right-4")),
)


def view(_: None, world: World) -> ScreenView:
    """The ladder leads, straight to a puzzle. Any other mode's tile goes to its picker."""
    modes = (own for own in MODES.values() if own.has_picker and own.is_under_play)
    entries = [_mode_tile(mode, world.profile) for mode in modes if not isinstance(mode, Ladder)]
    first = tiles([ladder_tile(your_rank(world.profile))], "hero")
    others = tiles([*entries, _FRIENDS, _WORKSHOP], "rows")
    return screen_view("choose", say("Play"), first, others)


def _mode_tile(mode: Mode, profile: Profile) -> TileView:
    if done := mode.progress(profile):
        status = (
            say("{done} of {total} solved", done=done.done, total=done.total) if done.done else ""
        )
    else:
        wins = Tally.of(profile.records(mode.name)).solved
        status = plural("{count} game solved", "{count} games solved", wins) if wins else ""
    return place_tile(mode.title, f"choose/{mode.name}", mode.about, drawn(mode.example), status)
