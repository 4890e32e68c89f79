"""The latest games of every mode, a page at a time, each with the way to its review."""

from raybox.app.protocol.blocks import Section, TileView
from raybox.app.ui.blocks import actions, link, section, text
from raybox.app.ui.clock import time_taken
from raybox.app.ui.pager import list_page
from raybox.app.ui.thumbnails import as_it_ended, closed_box
from raybox.app.ui.tiles import place_tile, tiles
from raybox.errors import InputError
from raybox.game import Record
from raybox.messages import Words, dated, joined, listed, say
from raybox.modes import MODES
from raybox.rules import Box
from raybox.saves import Profile
from raybox.text.scores import ENDINGS, remarks_on, score_phrase, verdict_phrase

_GAMES = 8


def card(records: list[Record], page: int, profile: Profile) -> Section:
    """`records` has the latest first."""
    if not records:
        nothing = text(say("Finish a game, and its score and review will be here."))
        play = actions(link(say("Play"), "choose", style="primary"))
        return section(say("No games yet", id="no_games_yet"), nothing, play)
    shown, pages = list_page(records, page, _GAMES)
    games = tiles((_tile(own, profile) for own in shown), "rows")
    return section(say("Latest games", id="latest_games"), games, pages)


def _tile(record: Record, profile: Profile) -> TileView:
    about = listed([dated(record.day, "short day"), *remarks_on(record)], "plain")
    tile = place_tile(
        MODES[record.slot.mode].heading(record.slot),
        f"review/{record.name}",
        about,
        as_it_ended(record) or closed_box(Box(3, 3)),
        _result(record, profile) if record.is_solved else ENDINGS[record.status],
    )
    return {**tile, "state": "solved", "medal": record.medal} if record.medal else tile


def _result(record: Record, profile: Profile) -> Words:
    """Such as "9 points · par 10", or "2 tries"."""
    try:
        rules = record.puzzle.rules
    except InputError:  # Its code is damaged.
        return ENDINGS[record.status]
    par = say("par {par}", par=record.par, id="par") if record.par else None
    guess = verdict_phrase(record) if rules.has_par and record.verdict == "guessed" else None
    return joined(
        " · ", score_phrase(record.score, rules.unit), par, guess, time_taken(profile, record)
    )
