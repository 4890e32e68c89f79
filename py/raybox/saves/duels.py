"""The tables of results that came by link, and the owner's own place in them."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, NamedTuple

from raybox.boards import plain_code
from raybox.errors import InputError
from raybox.game import Record, Scoring, Slot
from raybox.modes import MODES
from raybox.modes.duel_links import NewerLinkError, read_link
from raybox.modes.runs import Play, Run, board_at, replayed, scoring_at
from raybox.saves.kinds import GAMES, GLIMPSES, RECORDS, Glimpse
from raybox.saves.profile import Profile
from raybox.saves.rivals import RIVALS, Rival

MOST_RESULTS = 200
"""In one table."""
MOST_TABLES = 200

Fate = Literal["new", "repeated", "cut", "newer", "elsewhere", "surplus"]


class Table(NamedTuple):
    """All that is known here of one board's duel."""

    slot: Slot
    own: Record | None
    """The owner's first result."""
    others: list[Run]
    """In the order that they arrived."""
    is_open: bool
    """Whether the owner knows the answer, so that nothing can spoil it."""


def table_at(profile: Profile, slot: Slot) -> Table:
    """The table of a slot that holds duels."""
    board, own = board_at(slot), _own_results(profile, slot)
    code, plays = plain_code(board), set(map(Play.of, own))
    runs = (run for run, _ in profile.storage.items(RIVALS, RIVALS.key_of(slot)))
    others = [run for run in runs if run.play not in plays and _is_legal(run)]
    glimpses = profile.storage.every(GLIMPSES, holding=code)
    saw_answer = any(seen.code == code and seen.saw_answer for seen in glimpses)
    is_open = bool(own) or saw_answer or profile.has_built(board)
    return Table(slot, own[0] if own else None, others, is_open)


def with_answer_known(profile: Profile, slot: Slot) -> Profile:
    """For the board's hider: its table opens, and a game of their own on it is a replay."""
    return Profile(profile.storage.with_item(GLIMPSES, Glimpse(plain_code(board_at(slot)), True)))


def _is_legal(run: Run) -> bool:
    """A backup's runs are not replayed as it is read, since that would deal every board."""
    with suppress(InputError):
        return bool(replayed(run))
    return False


def _own_results(profile: Profile, slot: Slot) -> list[Record]:
    """The first comes first. A lost Classic game has no record, but may still be saved."""
    board, storage = board_at(slot), profile.storage
    code = plain_code(board)
    own = [record for record in storage.every(RECORDS, holding=code) if record.code == code]
    own += (
        Record.of(game, game.touched)
        for game in storage.every(GAMES, holding=code)
        if game.board == board and game.status in ("lost", "revealed")
        if MODES[game.slot.mode].keeps_records and not MODES[game.slot.mode].records_failures
    )
    return sorted(own, key=lambda record: (record.ended, record.is_replay))


def tables(profile: Profile) -> list[list[Rival]]:
    """Every table's results. The table that grew last comes first."""
    found = (profile.storage.items(RIVALS, key) for key in profile.storage.keys(RIVALS.start))
    return sorted(filter(None, found), key=lambda rivals: -rivals[-1].arrived)


def run_named(profile: Profile, name: str) -> Run | None:
    """The run whose record has this name or id, once it can spoil nothing."""
    for run, _ in profile.storage.every(RIVALS):
        if run.id == name.partition("-")[0] and run in (own := table_at(profile, run.slot)).others:
            return run if own.is_open else None
    return None


def finished_by_anyone(profile: Profile, name: str) -> tuple[Record, Scoring] | None:
    """What `Profile.finished` finds, or else a friend's game."""
    if found := profile.finished(name):
        return found
    run = run_named(profile, name)
    return (replayed(run), scoring_at(run.slot)) if run else None


def gathered(
    profile: Profile, routes: Iterable[str], now: int, only: Slot | None = None
) -> tuple[Profile, Counter[Fate]]:
    """With the links' results in their tables, or `only` in one; and what became of the links."""
    fates: Counter[Fate] = Counter()
    arrivals: dict[Slot, list[Run]] = {}
    for route in routes:
        try:
            run = read_link(route)
            if only not in (None, run.slot):
                fates["elsewhere"] += 1
            elif run.slot not in arrivals and len(arrivals) == MOST_TABLES:
                fates["surplus"] += 1
            else:
                replayed(run)
                arrivals.setdefault(run.slot, []).append(run)
        except InputError as error:
            fates["newer" if isinstance(error, NewerLinkError) else "cut"] += 1
    limit = max(MOST_TABLES, len(profile.storage.keys(RIVALS.start)))  # A restore may bring more.
    for slot, runs in arrivals.items():
        profile, more = _with_runs(profile, slot, runs, now)
        fates += more
    storage = profile.storage
    if len(storage.keys(RIVALS.start)) > limit:
        for rivals in tables(profile)[limit:]:
            storage = storage.with_items(RIVALS, RIVALS.key(rivals[0]), [])
    return Profile(storage), fates


def _with_runs(
    profile: Profile, slot: Slot, runs: list[Run], now: int
) -> tuple[Profile, Counter[Fate]]:
    key = RIVALS.key_of(slot)
    kept, own = profile.storage.items(RIVALS, key), set(map(Play.of, _own_results(profile, slot)))
    plays, taken = {run.play for run, _ in kept}, []
    fates: Counter[Fate] = Counter()
    for run in runs:
        if run.play in own or run.play in plays:
            fates["repeated"] += 1
        elif len(plays) >= MOST_RESULTS:
            fates["surplus"] += 1
        else:
            fates["new"] += 1
            plays.add(run.play)
        if run.play in plays:
            taken.append(Rival(run, now))
    merged = RIVALS.merge(kept, taken)
    storage = profile.storage if merged == kept else profile.storage.with_items(RIVALS, key, merged)
    return Profile(storage), fates
