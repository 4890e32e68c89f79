"""The latest challenge, which is remembered until it is answered."""

from contextlib import suppress

from raybox.app.protocol.blocks import TileView
from raybox.app.ui.sharing import board_title, shown_name
from raybox.app.ui.thumbnails import closed_box
from raybox.app.ui.tiles import place_tile
from raybox.duels.runs import Run, replayed, scoring_at
from raybox.duels.tables import Table, stored_table
from raybox.errors import InputError
from raybox.messages import Phrase, say
from raybox.modes import slot_named
from raybox.saves import Profile
from raybox.text.scores import score_phrase

CHALLENGE_SETTING = "challenge"
"""It holds the slot."""


def is_newcomer(profile: Profile) -> bool:
    """Whether the player has finished neither the tutorial nor a game."""
    return not (profile.setting("learned") or profile.has_records)


def waiting_challenge(profile: Profile) -> Table | None:
    """Its table, unless the player has finished that board or deleted the table."""
    if route := profile.setting(CHALLENGE_SETTING):
        with suppress(InputError):
            table = stored_table(profile, slot_named(route))
            return table if table.others and not table.is_open else None
    return None


def challenger(run: Run) -> Phrase:
    """Who challenges the player."""
    return say("{name} challenges you", name=shown_name(run), id="challenges_you")


def to_beat(table: Table) -> Phrase:
    """The latest challenger and their score, for the game that answers them."""
    run = table.others[-1]
    if not (record := replayed(run, table.board)).is_solved:
        return challenger(run)
    score = score_phrase(record.score, scoring_at(run.slot).unit)
    return say("{name} took {score}", name=shown_name(run), score=score, id="friend_took")


def challenge_tile(profile: Profile) -> TileView | None:
    """The way to the board, if a challenge waits."""
    if (table := waiting_challenge(profile)) is None:
        return None
    label, picture = challenger(table.others[-1]), closed_box(table.board.box)
    return place_tile(label, str(table.slot), board_title(table.slot), picture)
