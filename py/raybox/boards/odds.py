"""The chance of naming a board's answer."""

from __future__ import annotations

from typing import NamedTuple


class Odds(NamedTuple):
    """Of the layouts that fit some rays, how many are the answer or a look-alike.

    >>> str(Odds(2, 7)), Odds.named("~1/900")
    ('2/7', Odds(right=1, fitting=900, exact=False))
    """

    right: int
    fitting: int
    exact: bool = True
    """False if the figures are estimates. Whether they are equal is certain even then.
    A guess whose chance could not be estimated has 0 for `right`."""

    @staticmethod
    def named(text: str) -> Odds:
        """The odds that `str` wrote."""
        right, fitting = text.removeprefix("~").split("/")
        return Odds(int(right), int(fitting), not text.startswith("~"))

    def __str__(self) -> str:
        return f"{'' if self.exact else '~'}{self.right}/{self.fitting}"
