"""Ways through a level, from the screen."""

from raybox.kinds import SHOTS
from raybox.work import finish
from tests.devices import mark_only


def game_of(player):
    """The game on screen, which may not be saved yet."""
    state = player.app._screen.state
    return (state.screen.state if hasattr(state, "screen") else state).game


def losing_port(player, which=0):
    game = game_of(player)
    losing = sorted(game.open_ports - set(SHOTS.winning_ports(game.puzzle, game.rays)))
    return game.board.box.port_name(losing[which])


def win(player):
    """With Raybox's own rays, and no help."""
    box = game_of(player).board.box
    game = game_of(player)
    for ray in finish(game.puzzle.kind.finding_proof(game.puzzle, game.rays)):
        while ray.port in game_of(player).open_ports:  # With pins, a shot takes two taps.
            player.tap(box.port_name(ray.port))
    game = game_of(player)
    if game.puzzle.lie:
        player.tap(box.port_name(game.puzzle.lie.port)).press("doubt")
    return checked(mark_only(player, box.cell_names(game.answer)))


def checked(player):
    """A build checks itself."""
    return player.press("check") if player.status == "playing" else player


def by_hints(player, seen=lambda player: None):
    """Turn each hint's pages, and do as its last page says, until one has nothing to offer."""
    for _ in range(40):
        seen(player.press("hint"))
        while not player.action("step:1")["disabled"]:
            seen(player.press("step:1"))
        if player.action("follow")["disabled"]:
            return player.press("dismiss").press("check")
        if player.press("follow").status != "playing":
            return player
    raise AssertionError("the hints lead nowhere")


def uncovered(player):
    """Ask for the result of a finished level, if it came up closed."""
    return player.press("reveal") if player.offers("reveal") else player
