"""Every way to play, and the tools. This is `choose` with no mode."""

from raybox.app.protocol.blocks import TileView
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import World
from raybox.app.ui.blocks import screen_view, section
from raybox.app.ui.matches import match_tile
from raybox.app.ui.tiles import place_tile, tiles
from raybox.game import Tally
from raybox.messages import plural, say
from raybox.modes import MODES, Mode
from raybox.saves import Profile

_TOOLS = (
    (
        say("Sandbox"),
        "sandbox",
        say("Place atoms and watch the rays, or hide some for a friend."),
        "edit",
    ),
    (
        say("Solver"),
        "solver",
        say("Enter the results of any Black Box game, and see what fits."),
        "lens",
    ),
    (say("Open a board"), "open", say("Play from a code, a link or a save file."), "download"),
    (say("Duels"), "duel", say("Compare results with friends, by link."), "share"),
    (say("Puzzle sheet"), "sheet", say("Print six logic puzzles and their answers."), "copy"),
)


def view(_: None, world: World) -> ScreenView:
    """A mode's tile leads to its picker."""
    modes = (_mode_tile(mode, world.profile) for mode in MODES.values() if mode.has_picker)
    tools = tiles((place_tile(*tool) for tool in _TOOLS), "rows")
    return screen_view(
        "choose",
        say("Play"),
        tiles(modes, "rows"),
        section(say("Together"), tiles([match_tile(world.profile)], "rows"), style="open"),
        section(say("Tools"), tools, style="open"),
    )


def _mode_tile(mode: Mode, profile: Profile) -> TileView:
    if done := mode.progress(profile):
        status = (
            say("{done} of {total} solved", done=done.done, total=done.total) if done.done else ""
        )
    else:
        wins = Tally.of(profile.records(mode.name)).solved
        status = plural("{count} game solved", "{count} games solved", wins) if wins else ""
    return place_tile(mode.title, f"choose/{mode.name}", mode.about, mode.icon, status)
