"""Building: the player places atoms to give the clues their results. Any such layout wins."""

from collections.abc import Sequence

from raybox.boards import Board
from raybox.errors import InputError
from raybox.levels.twist import Twist
from raybox.messages import say
from raybox.rules import Layout, Ray, disagreeing


class Build(Twist):
    """The rays are drawn through the marks all the time, so no check can be wrong."""

    __slots__ = ()

    @property
    def hides_a_layout(self) -> bool:
        return False

    def insist_on_check(
        self, board: Board, seen: Sequence[Ray], guess: Layout, doubted: Ray | None
    ) -> None:
        if wrong := disagreeing(board.box, guess, seen):
            port = board.box.port_words(wrong[0].port)
            raise InputError(say("{port} does not end as asked yet", port=port, id="not_built"))
