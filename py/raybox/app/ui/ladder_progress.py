"""The picture of progress on the ladder: rank over time, and the strong and the weak ideas."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from raybox.app.protocol.blocks import Plot, Section, TileView
from raybox.app.ui.blocks import fact, facts, section, text
from raybox.app.ui.plots import Series, plot
from raybox.app.ui.ranks import rank_figure
from raybox.app.ui.thumbnails import drawn
from raybox.app.ui.tiles import place_tile, tiles
from raybox.ladder.choosing import Wish
from raybox.ladder.player import CLEAN_SHARE, Progress
from raybox.messages import listed, say
from raybox.modes.ladder import route_for
from raybox.modes.mode import Example
from raybox.text.ideas import IDEA_WORDS

_MOST_POINTS = 60
_LATEST_OF_AN_IDEA = 10
IDEA_EXAMPLES = {
    "ricochet": Example(5, "D4 A5", "top-B"),
    "echo": Example(5, "B4 D4", "top-C"),
    "busy-atom": Example(5, "C3", "top-B bottom-D left-3"),
    "counting": Example(5, "D2", "bottom-D left-2"),
    "shadow": Example(5, "B3 E5", "top-A top-C"),
    "false-corner": Example(5, "A1 E3 C5", "top-D"),
    "false-lane": Example(6, "F1 D2 A4 D6", "top-B"),
    "long-way": Example(6, "F2 A4 C5 F5", "top-B"),
    "bank-shot": Example(5, "B4 E2", "top-C"),
    "honest-crook": Example(6, "A1 F1 D6", "right-2 right-5"),
    "greed": Example(5, "A1 D3 C4", "top-B top-C left-4"),
}


class Strength(NamedTuple):
    """How the latest puzzles with one idea went."""

    idea: str
    clean: int
    played: int

    @property
    def share(self) -> float:
        """The part of them that were solved cleanly."""
        return self.clean / self.played if self.played else 0


def strengths(progress: Progress) -> list[Strength]:
    """One for each idea, the weakest first."""
    outcomes: dict[str, list[bool]] = {idea: [] for idea in IDEA_WORDS}
    for result in progress.results:
        outcomes.get(result.entry.idea, []).append(result.outcome == "clean")
    latest = {idea: own[-_LATEST_OF_AN_IDEA:] for idea, own in outcomes.items()}
    found = (Strength(idea, sum(own), len(own)) for idea, own in latest.items())
    return sorted(found, key=lambda own: (own.share, -own.played))


def rank_card(progress: Progress) -> Section:
    """The rank after each puzzle, and the rule that moves it."""
    results, rank = progress.results, progress.player.rank
    rule = say("Winning gold raises your rank. Giving up lowers it, but a hint never lowers it.")
    figures = facts(
        fact("rank", say("Rank"), rank_figure(rank)),
        fact("best", say("Best"), rank_figure(max([rank, *(own.rank for own in results)]))),
        fact("clean", say("Gold"), sum(own.outcome == "clean" for own in results)),
    )
    return section(
        say("Your rank in Puzzles", id="your_climb"),
        figures,
        _climb(progress) if results else None,
        text(rule, "quiet"),
    )


def _climb(progress: Progress) -> Plot:
    """A long history is thinned out, counting back from the latest puzzle."""
    results = progress.results
    ranks = [results[0].rank_before, *(own.rank for own in results)]
    places = sorted({0, *range(len(results), 0, -ceil(len(results) / _MOST_POINTS))})
    series: list[Series] = [(say("Rank"), "area", [(place, ranks[place]) for place in places])]
    latest = listed([rank_figure(rank) for rank in ranks[-10:]], "plain")
    label = say("Your rank after each puzzle. The latest are {latest}.", latest=latest)
    return plot(label, say("Puzzles played"), series)


def idea_tile(strength: Strength) -> TileView:
    """The way to puzzles with an idea, and how the latest went."""
    idea, words = strength.idea, IDEA_WORDS[strength.idea]
    tile = place_tile(
        words.name, route_for(Wish(only=idea)), words.about, drawn(IDEA_EXAMPLES[idea])
    )
    if strength.played:
        tile["done"] = strength.share
        tile["status"] = say(
            "Gold lately: {clean} of {played}", clean=strength.clean, played=strength.played
        )
        tile["state"] = "solved" if strength.share >= CLEAN_SHARE else "new"
    return tile


def idea_cards(progress: Progress) -> Iterator[Section]:
    """The weak ideas, the strong ones, and those that are still to come."""
    every = strengths(progress)
    met = [own for own in every if own.played]
    groups = (
        (say("Ideas to practise"), [own for own in met if own.share < CLEAN_SHARE]),
        (say("Your strong ideas"), [own for own in met if own.share >= CLEAN_SHARE][::-1]),
        (say("Ideas to discover"), [own for own in every if not own.played]),
    )
    for title, some in groups:
        if some:
            yield section(title, tiles(map(idea_tile, some), "rows"), style="open")
