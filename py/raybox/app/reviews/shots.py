"""Scenes for Last ray: why one shot loses, and why another wins."""

from collections.abc import Sequence

from raybox.app.ui.boards import flag_all
from raybox.app.ui.endings import by_ending, endings_card, paths_through_each
from raybox.app.ui.slides import Scene, Slide
from raybox.kinds import SHOTS
from raybox.messages import Phrase, plural, say, sentences
from raybox.puzzles import Puzzle
from raybox.rules import Layout, Ray

_LESSON = "lessons/choosing-rays"


def until_wrong_shot(puzzle: Puzzle, rays: Sequence[Ray]) -> tuple[Ray, ...]:
    """A lost try's rays, up to the first shot after which no shots could be sure to win."""
    shots = range(len(puzzle.clues), len(rays))
    at = next(at for at in shots if SHOTS.is_try_lost(puzzle, rays[: at + 1]))
    return tuple(rays[: at + 1])


def why_it_fails(puzzle: Puzzle, rays: tuple[Ray, ...]) -> list[Scene]:
    """The last of `rays` is the shot that lost. These scenes name no shot that wins."""
    box, port, layouts = puzzle.board.box, rays[-1].port, SHOTS.fitting(puzzle, rays)
    title = say("Why {port} fails", port=box.port_words(port), id="why_shot_fails")
    shots = SHOTS.shots_left(puzzle, rays)
    alike = plural(
        "{port} ends the same way in {count} layout.",
        "{port} ends the same way in {count} layouts.",
        len(layouts),
        port=box.port_words(port),
        id="ends_alike",
    )
    too_few = plural(
        "One more shot cannot part them all.", "{count} more shots cannot part them all.", shots
    )
    words = sentences(alike, too_few if shots else say("No shot is left to part them."))
    scenes = [_scene(puzzle, title, words, rays, layouts, port)]
    if shots:
        best = SHOTS.finest_port(puzzle, rays)
        words = say(
            "Even the best next shot, {port}, leaves {most} of them together.",
            port=box.port_words(best),
            most=max(map(len, by_ending(box, layouts, best).values())),
            id="best_next_shot",
        )
        scenes.append(_scene(puzzle, title, words, rays, layouts, best))
    return scenes


def why_it_wins(puzzle: Puzzle, rays: tuple[Ray, ...], own: Sequence[Ray]) -> list[Scene]:
    """A scene for each winning shot from `rays` on. It takes those of `own` wherever they win."""
    box, scenes = puzzle.board.box, []
    while winners := SHOTS.winning_ports(puzzle, rays):
        port = next((ray.port for ray in own[len(rays) :][:1] if ray.port in winners), winners[0])
        layouts, name = SHOTS.fitting(puzzle, rays), box.port_words(port)
        groups = by_ending(box, layouts, port)
        if len(groups) == len(layouts):
            words = say(
                "{port} ends differently in each of the {layouts} layouts, so one is left.",
                port=name,
                layouts=len(layouts),
                id="parts_them_all",
            )
        else:
            words = say(
                "{port} parts {layouts} layouts into {groups} groups. The largest has {most}, "
                "and the shots that are left can finish any of them.",
                port=name,
                layouts=len(layouts),
                groups=len(groups),
                most=max(map(len, groups.values())),
                id="parts_into_groups",
            )
        title = say("Why {port} works", port=name, id="why_shot_works")
        scenes.append(_scene(puzzle, title, words, rays, layouts, port))
        rays += (SHOTS.ray(puzzle, rays, port),)
    return scenes


def _scene(
    puzzle: Puzzle,
    title: Phrase,
    words: Phrase,
    rays: Sequence[Ray],
    layouts: list[Layout],
    port: int,
) -> Scene:
    """One ray through all of `layouts` at once, and below that through each."""
    box, certain = puzzle.board.box, frozenset.intersection(*layouts)
    doubt = flag_all(frozenset.union(*layouts) - certain, "unseen")
    paths, card = paths_through_each(box, layouts, port), endings_card(box, layouts, port)
    slide = Slide(
        "picture", title, words, {port: "suggested"}, doubt, paths, lesson=_LESSON, card=card
    )
    return Scene(slide, rays, certain)
