"""The review of a puzzle whose rays are not weighed one by one: a few scenes that fit its kind."""

from typing import NamedTuple

from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import OpenScreen, Screen, Update, World
from raybox.app.runtime.tasks import Task, task
from raybox.app.screens.kinds import screen_of
from raybox.app.ui.blocks import actions, busy_note, link, note, screen_view, title_meter
from raybox.app.ui.boards import board_view, stage, with_seals_and_windows
from raybox.app.ui.pager import Pager
from raybox.app.ui.slides import Scene, Slide, card_below
from raybox.game.attempts import Played
from raybox.messages import Words, say
from raybox.modes import MODES


class Scenes(NamedTuple):
    """A finished game, and the place in its review."""

    played: Played
    friend: Words
    """Whose game it is, unless it is the owner's."""
    at: int = 0

    @property
    def scenes(self) -> Task[list[Scene]]:
        """The work that finds them."""
        return task(screen_of(self.played.record.puzzle).reviewing, self.played)


def open_scenes(played: Played, friend: Words, at: int) -> OpenScreen:
    """The review, at a scene counted from 0."""
    return Screen(Scenes(played, friend, at), _view, _update, lambda state, _: [state.scenes])


def _update(state: Scenes, intent: Intent, world: World) -> Update[Scenes] | None:
    if intent["do"] != "step":
        return None
    pager = Pager(state.at, len(world.findings.of(state.scenes) or [None]))
    return Update(state._replace(at=pager.turned(intent["by"])))


def _view(state: Scenes, world: World) -> ScreenView:
    record, found = state.played.record, world.findings.of(state.scenes)
    waiting = Scene(Slide("nudge", say("Thinking"), say("Looking back…")), record.rays())
    pager = Pager(state.at, len(found or [waiting]))
    slide, rays, atoms = (found or [waiting])[pager.at]
    board = board_view(
        record.board.box,
        rays,
        marks=dict.fromkeys(atoms, "atom"),
        paths=slide.paths,
        ports=slide.ports,
        cells=slide.cells,
        numbers=slide.numbers,
        showing=pager.at,
    )
    is_given = record.puzzle.rules.rays_are_given
    board = {**with_seals_and_windows(board, record.puzzle), "cannotFire": is_given}
    steps = link(say("How to solve it"), f"steps/game/{record.name}")
    back = (
        None
        if state.friend
        else link(say("Back to the puzzle"), str(record.slot), id="back", icon="left")
    )
    is_over = bool(found) and pager.is_last
    onward = pager.onward(icon="right", style="primary")
    stepper = actions(
        pager.back(), {**steps, "style": "primary"} if is_over else onward, style="fill"
    )
    lessons = [link(say("Lesson", id="lesson_link"), slide.lesson, id="lesson", icon="hint")]
    place = say("{page} of {pages}", page=pager.at + 1, pages=len(found)) if found else ""
    meter = title_meter(slide.technique, place, *(lessons if slide.lesson else []))
    words = note(slide.text, "hint") if found else busy_note(slide.text)
    at = pager.at if found else state.at
    return screen_view(
        f"review/{record.name}/{at}" if at else f"review/{record.name}",
        say("Review", id="review"),
        card_below(slide, board),
        actions(back, None if is_over else steps),
        subtitle=state.friend or MODES[record.slot.mode].heading(record.slot),
        stage={**stage(board, meter, words, stepper), "isWordy": True},
    )
