"""The latest challenge, as Today and the game that answers it show it."""

from raybox.app.protocol.blocks import TileView
from raybox.app.ui.sharing import board_title, shown_name
from raybox.app.ui.thumbnails import unplayed
from raybox.app.ui.tiles import place_tile
from raybox.duels.runs import Run, replayed
from raybox.duels.tables import is_legal
from raybox.messages import Phrase, say
from raybox.modes import MODES
from raybox.puzzles import Puzzle
from raybox.saves import Profile
from raybox.text.scores import score_phrase


def is_newcomer(profile: Profile) -> bool:
    """Whether the player has finished neither the tutorial nor a game."""
    return not (profile.setting("learned") or profile.has_records)


def challenger(run: Run) -> Phrase:
    """Who challenges the player."""
    return say("{name} challenges you", name=shown_name(run), id="challenges_you")


def to_beat(run: Run, puzzle: Puzzle) -> Phrase:
    """The challenger and their score, for the game that answers them."""
    if not (is_legal(run, puzzle) and (record := replayed(run, puzzle)).is_solved):
        return challenger(run)
    score = score_phrase(record.score, puzzle.rules.unit)
    return say("{name} took {score}", name=shown_name(run), score=score, id="friend_took")


def challenge_tile(run: Run, profile: Profile) -> TileView:
    """The way to a challenge's board."""
    picture = unplayed(MODES[run.slot.mode].size(run.slot))
    return place_tile(challenger(run), str(run.slot), board_title(run.slot, profile), picture)
