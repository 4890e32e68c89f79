"""A match in a few words, and the tiles that lead to it."""

from raybox.app.protocol.blocks import TileView
from raybox.app.ui.thumbnails import drawn
from raybox.app.ui.tiles import place_tile
from raybox.matches.keeping import open_matches
from raybox.matches.match import Match
from raybox.messages import Phrase, listed, say
from raybox.modes.mode import Example
from raybox.names import fenced
from raybox.saves import Profile

ROUTE = "match"
_EXAMPLE = Example(6, "B2 E2 B5 E5", "top-C bottom-D")


def names(match: Match) -> list[str]:
    """The players' names, ready to stand among other words."""
    return list(map(fenced, match.terms.names))


def standing(match: Match) -> Phrase:
    """Such as "Ann: 12, Ben: 9"."""
    pairs = zip(names(match), match.totals, strict=True)
    return listed((say("{name}: {points}", name=name, points=own) for name, own in pairs), "plain")


def round_phrase(match: Match) -> Phrase:
    """Such as "Round 1 of 3"."""
    return say("Round {round} of {rounds}", round=match.turn // 2 + 1, rounds=match.terms.rounds)


def match_tile(profile: Profile) -> TileView:
    """For the list of ways to play."""
    match = next(iter(open_matches(profile)), None)
    status = say("In play", id="in_play") if match and not match.is_over else ""
    about = say("Hide and seek, with a friend or Raybox.")
    return place_tile(say("Two players", id="two_players"), ROUTE, about, drawn(_EXAMPLE), status)


def continuing_match(profile: Profile) -> list[TileView]:
    """For the home screen: the match in progress, if there is one."""
    match = next(iter(open_matches(profile)), None)
    if match is None or match.is_over:
        return []
    return [
        place_tile(
            say("Continue the match", id="continue_match"),
            ROUTE,
            standing(match),
            drawn(_EXAMPLE),
            round_phrase(match),
        )
    ]
