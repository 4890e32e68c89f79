"""A liar: exactly one of the clues is false, and the player must name it."""

from collections.abc import Sequence

from raybox.boards import Board
from raybox.errors import InputError
from raybox.levels.twist import Twist
from raybox.messages import say
from raybox.rules import Layout, Ray, disagreeing


class Liar(Twist):
    """The port of `lie` is one of the board's clues."""

    __slots__ = ()

    def clues(self, board: Board) -> tuple[Ray, ...]:
        lie = self.lie
        return tuple(lie if lie and lie.port == port else board.ray(port) for port in board.clues)

    def insist_on_check(
        self, board: Board, seen: Sequence[Ray], guess: Layout, doubted: Ray | None
    ) -> None:
        if doubted is None:
            raise InputError(
                say("name the liar first: tap its marker, and call it false", id="name_the_liar")
            )
        if not disagreeing(board.box, guess, [doubted]):
            raise InputError(
                say(
                    "you call {port} false, but your marks agree with it",
                    port=board.box.port_words(doubted.port),
                    id="doubt_explained",
                )
            )
