"""Put the results in some duel links into their tables."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from raybox.duels.links import NewerLinkError, read_link
from raybox.duels.runs import Play, Run, replayed
from raybox.duels.stored import ARRIVALS, Arrival
from raybox.duels.tables import (
    Contest,
    arrivals_in,
    finding_contest,
    listing_tables,
    without_results,
)
from raybox.errors import InputError
from raybox.game import Slot
from raybox.kinds.codes import puzzle_code
from raybox.modes.shared import Shared
from raybox.saves.profile import Profile
from raybox.work import Progress, Work, stage_of, unheard

MOST_RESULTS = 200
"""In one table."""
MOST_BOARDS = 1_000
"""In one paste, so that no chat can push out all the other tables."""
MOST_CHARACTERS = 1_500_000
"""For all tables together. Much more would leave a browser no room for the player's own games."""

Fate = Literal["new", "repeated", "cut", "newer", "surplus"]


class Gathered(NamedTuple):
    """What became of some links."""

    profile: Profile
    fates: Counter[Fate]
    contests: list[Contest]
    """Those that the links were for."""
    removed: list[Slot]
    """The oldest tables, which went to make room."""


def gathering(
    profile: Profile, routes: Sequence[str], now: int, progress: Progress
) -> Work[Gathered]:
    """Add the links' results to their tables."""
    fates: Counter[Fate] = Counter()
    contests: dict[Slot, Contest] = {}
    arrivals: dict[Contest, list[Run]] = {}
    for done, route in enumerate(routes):
        stage_of(progress, 0, 2)(done, len(routes))
        yield 1
        try:
            run = read_link(route)
            if run.slot not in contests and len(contests) < MOST_BOARDS:
                contests[run.slot] = yield from finding_contest(profile, run.slot)
            if (contest := contests.get(run.slot)) is None:
                fates["surplus"] += 1
            else:
                replayed(run, contest.puzzle)
                arrivals.setdefault(contest, []).append(run)
        except InputError as error:
            fates["newer" if isinstance(error, NewerLinkError) else "cut"] += 1
    room = max(MOST_CHARACTERS, _characters(profile))  # A restore may bring more.
    for done, (contest, runs) in enumerate(arrivals.items()):
        stage_of(progress, 1, 2)(done, len(arrivals))
        yield len(runs)
        profile, more = _with_runs(profile, contest, runs, now)
        fates += more
    removed: list[Slot] = []
    oldest_last = (
        (yield from listing_tables(profile, unheard)) if _characters(profile) > room else []
    )
    while oldest_last[1:] and _characters(profile) > room:
        slots = oldest_last.pop().slots
        profile = without_results(profile, slots)
        removed.append(slots[0])
        yield 1
    return Gathered(profile, fates, list(arrivals), removed)


def _characters(profile: Profile) -> int:
    start = ARRIVALS.start_in(1)  # The keys of every version begin so.
    texts = profile.storage.texts.items()
    return sum(len(key) + len(text) for key, text in texts if key.startswith(start))


def _with_runs(
    profile: Profile, contest: Contest, runs: list[Run], now: int
) -> tuple[Profile, Counter[Fate]]:
    slot, puzzle = contest
    own = set(map(Play.of, profile.endings_on(puzzle.board)))
    plays = {arrival.run.play for arrival in arrivals_in(profile, contest)}
    code, taken = "" if slot.mode == Shared.name else puzzle_code(puzzle), []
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
            taken.append(Arrival(run, now, code))
    key = ARRIVALS.key_of(slot)
    merged = ARRIVALS.merge(kept := profile.storage.items(ARRIVALS, key), taken)
    storage = (
        profile.storage if merged == kept else profile.storage.with_items(ARRIVALS, key, merged)
    )
    return Profile(storage), fates
