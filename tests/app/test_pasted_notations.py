from tests.player import Player
from tests.words import says


def test_the_solver_says_which_notation_it_took():
    player = Player("solver/8x8-4")
    player.submit("rays", rays="1=24")
    assert says(player.message, "numbered_ports", corner=24)


def test_the_solver_takes_on_the_box_of_a_picture_and_keeps_its_atoms():
    player = Player("solver/8x8-2/top-H=H")
    player.submit("rays", rays="H - - - -\n  - - - -\n  - - - -")
    assert says(player.message, "read_rays", count=1)
    assert says(player.message, "box_resized", size="4×3, 2 atoms")
    player.press("undo")
    assert says(player, "port_hit", port="top-H")
