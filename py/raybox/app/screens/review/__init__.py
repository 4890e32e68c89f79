"""The review of a finished game. `takeaway` chooses its one lesson, and `view` draws it all."""

import re
from collections.abc import Mapping
from functools import partial

from raybox.app.analysis.live_count import LiveCount
from raybox.app.protocol.intents import Intent
from raybox.app.runtime.screen import OpenScreen, Screen, Tasks, Update, World
from raybox.app.screens.finished import open_finished
from raybox.app.screens.game import open_puzzle
from raybox.app.screens.kinds import has_ray_review
from raybox.app.screens.review.scenes import open_scenes
from raybox.app.screens.review.state import Review
from raybox.app.screens.review.takeaway import Takeaway, takeaway
from raybox.app.screens.review.view import view
from raybox.app.ui.blocks import note
from raybox.app.ui.pager import Pager
from raybox.errors import InputError, quoted
from raybox.game import Game, Mark, Record, apply
from raybox.game.attempts import Played
from raybox.game.play import Goal, Refuted, mark_move, restarted
from raybox.messages import Words, say
from raybox.modes.practice import PRACTICE
from raybox.rules import disagreeing
from raybox.text.rays import ray_sentence


def open_screen(rest: str, world: World) -> OpenScreen:
    """`rest` is a game's id, or its record's name, and perhaps how many of its rays to show."""
    name, _, place = rest.partition("/")
    return open_finished(
        name, f"review/{rest}", say("Review", id="review"), partial(_screen, place, world), world
    )


def _screen(place: str, world: World, record: Record, friend: Words) -> OpenScreen:
    if not has_ray_review(record.puzzle):
        played = Played.of(record, None if friend else _stored_game(record, world))
        return open_scenes(played, friend, int(place) if re.fullmatch("[0-9]{1,3}", place) else 0)
    board, rays = record.board, record.rays()
    wrong, counter = _wrong_checks(record, world), LiveCount.of(board.size, rays)
    state = Review(record, rays, wrong, counter, len(rays))
    if friend:
        state = state._replace(player=friend, scene="paths")
    if place:
        if place not in map(str, range(len(rays) + 1)):
            raise InputError(
                say("that game has no ray {text}", text=quoted(place), id="no_such_ray")
            )
        state = _at(state, int(place), world)
    return Screen(state, view, update, tasks)


def _stored_game(record: Record, world: World) -> Game | None:
    over = (game for game in world.profile.games(record.slot) if game.is_over)
    return next((own for own in over if Record.of(own, record.ended).ending == record.ending), None)


def _wrong_checks(record: Record, world: World) -> tuple[Refuted, ...]:
    """A record keeps only its last marks. The others are known while the game itself is saved."""
    if game := _stored_game(record, world):
        return game.wrong
    return (Refuted(record.marked(), len(record.fired())),) if record.status == "lost" else ()


def tasks(state: Review, world: World) -> Tasks:
    """The count on screen comes first."""
    return state.counter.among(world.findings, *state.ray_analysis.tasks, state.par, state.walk)


def update(state: Review, intent: Intent, world: World) -> Update[Review] | None:
    """Step through the game, or take it up again."""
    match intent["do"]:
        case "step":
            page = state.pager.turned(intent["by"])
            return Update(
                _at(state, page, world) if page <= len(state.rays) else _end(state, world)
            )
        case "go_to":
            return Update(_at(state, intent["index"] + 1, world), events=[{"event": "shown"}])
        case "lens":
            return Update(state._replace(shows_lens=not state.shows_lens))
        case "fire":
            box = state.board.box
            ray = state.board.ray(box.port_named(intent["port"]))
            state = state._replace(
                tried=ray, scene="paths" if state.scene == "lesson" else state.scene
            )
            return Update(state, note=note(ray_sentence(box, ray)))
        case "practise":
            return _practise(state, state.at, _marks_at(state, state.at, world), world)
        case "again" if lesson := takeaway(state, world):
            return _try_again(state, lesson, world)
    return None


def _at(state: Review, at: int, world: World) -> Review:
    at = Pager(at, len(state.rays) + 1).at
    return state._replace(
        at=at,
        counter=state.counter.following(state.board.size, state.rays[:at], world.findings),
        scene="ray",
        showing=state.showing + 1,
        tried=None,
    )


def _end(state: Review, world: World) -> Review:
    """The page after the last ray: the game's lesson, or for a friend's game all its paths."""
    state = _at(state, len(state.rays), world)
    return state._replace(scene="paths" if state.player else "lesson")


def _marks_at(state: Review, at: int, world: World) -> Mapping[int, Mark]:
    """The player's marks just before their next ray or check. A record alone does not hold them."""
    if (game := _stored_game(state.record, world)) is None:
        return {}
    then = restarted(game)
    for move in game.moves:
        after = apply(then, move)
        if len(after.rays) > at or (len(then.rays) == at and move[0] in "CG"):
            break
        then = after
    return then.marks


def _marks_give_the_answer(state: Review, marks: Mapping[int, Mark]) -> bool:
    """Whether the marks leave nothing to find: they are on every atom, on a look-alike's, or on
    every empty cell."""
    box, layout = state.board.box, state.board.layout
    full = frozenset(cell for cell, mark in marks.items() if mark != "empty")
    atoms = frozenset(cell for cell, mark in marks.items() if mark == "atom")
    blank = frozenset(range(box.area)) - (marks.keys() - full)
    is_alike = not disagreeing(box, atoms, map(state.board.ray, box.ports))
    return layout <= full or layout == blank or is_alike


def _try_again(state: Review, lesson: Takeaway, world: World) -> Update[Review]:
    marks = _marks_at(state, lesson.at, world) or dict.fromkeys(lesson.guess, "atom")
    if _marks_give_the_answer(state, marks):
        marks = {}
    before, *later = state.ray_analysis.reviewed(world.findings)[lesson.at :]
    goal = Goal(state.record.name, "solve", lesson.at)
    if not before.is_proven and state.rules.has_par:
        goal = goal._replace(aim="prove")
        best, left = before.best, later[0].layouts if later else None
        is_about_a_ray = lesson.shown == lesson.at + 1 and before.exact
        if (
            is_about_a_ray
            and best
            and left
            and best.results[state.board.ray(best.port).result] < left
        ):
            goal = goal._replace(aim="narrow", layouts=left)
    return _practise(state, lesson.at, marks, world, goal)


def _practise(
    state: Review, at: int, marks: Mapping[int, Mark], world: World, goal: Goal | None = None
) -> Update[Review]:
    letters = {"player": "F", "hint": "B", "free": "S"}
    fired = zip(state.choosers, state.rays[:at] if state.rules.allows("fire") else (), strict=False)
    moves = (
        *(f"{letters[chooser]}{ray.port}" for chooser, ray in fired),
        *(mark_move(cell, mark) for cell, mark in sorted(marks.items())),
    )
    puzzle = state.record.puzzle._replace(rules=state.rules._replace(has_aids=True))
    return Update(state, go=open_puzzle(PRACTICE, puzzle, moves, world, goal))
