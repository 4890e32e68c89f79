"""Every way to play. This is `choose` with no mode."""

from raybox.app.protocol.blocks import TileView
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import World
from raybox.app.ui.blocks import screen_view
from raybox.app.ui.matches import match_tile
from raybox.app.ui.thumbnails import drawn
from raybox.app.ui.tiles import place_tile, tiles
from raybox.game import Tally
from raybox.messages import plural, say
from raybox.modes import MODES, Mode
from raybox.modes.logic import Logic
from raybox.saves import Profile


def view(_: None, world: World) -> ScreenView:
    """Logic leads. A mode's tile goes to its picker."""
    entries = {
        name: _mode_tile(mode, world.profile)
        for name, mode in MODES.items()
        if mode.has_picker and mode.is_under_play
    }
    first = tiles([entries.pop(Logic.name)], "hero")
    others = tiles([*entries.values(), match_tile(world.profile)], "rows")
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
