from tests.player import Player


def test_the_solver_says_which_notation_it_took():
    player = Player("solver/8x8-4")
    player.submit("rays", rays="1=24")
    assert "numbered ports, where 1 is left-1 and 24 is right-1" in player.message


def test_the_solver_takes_on_the_box_of_a_picture_and_keeps_its_atoms():
    player = Player("solver/8x8-2/top-H=H")
    player.submit("rays", rays="H - - - -\n  - - - -\n  - - - -")
    assert "Read 1 ray." in player.message
    assert "The box is now 4×3, 2 atoms." in player.message
    player.press("Undo")
    assert "top-H: hit" in player.text
