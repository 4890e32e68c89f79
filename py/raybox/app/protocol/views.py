"""All that is on screen."""

from typing import Literal, NotRequired, TypedDict

from raybox.app.protocol.blocks import Action, Block, Fact, Link, ProgressBar
from raybox.app.protocol.boards import BoardView
from raybox.app.protocol.intents import ChooseMark, FileName, FormName
from raybox.game import Status, Verdict
from raybox.game.records import Medal
from raybox.messages import Words

Tone = Literal["plain", "hint", "good", "warning", "error"]


class Note(TypedDict):
    """The line of words under a board."""

    text: Words
    tone: Tone
    links: list[Action]
    progress: NotRequired[float | None]
    """Adds a bar: from 0 to 1, or null if how much is done is not known."""


class Dialog(TypedDict):
    """A question, or something to read, over the screen."""

    title: Words
    blocks: list[Block]


class CountMeter(TypedDict):
    """The count, above a board."""

    type: Literal["count"]
    count: str
    """In digits, since it may be too large for a JavaScript number. Empty if it is not known."""
    atLeast: str
    """Where it is not known, how many layouts are known to fit. Otherwise empty."""
    figure: Words
    """Rounded, if it is huge."""
    about: Dialog
    """What a tap on the figure opens: all its digits, and what it means."""
    unit: Words
    note: Words
    speech: Words
    busy: bool
    exact: bool
    proven: bool
    left: float
    """How much doubt is left, from 1 down to 0, on a log scale."""
    tools: list[Action]


class TitleMeter(TypedDict):
    """Words in the count's place."""

    type: Literal["title"]
    title: Words
    note: Words
    tools: list[Action]


Meter = CountMeter | TitleMeter


class ResultCard(TypedDict):
    """How a game ended. It takes the place of the note and the tools."""

    status: Status
    verdict: Verdict | None
    """Null unless it is a win that has been judged."""
    medal: Medal | None
    title: Words
    figures: list[Fact]
    text: Words
    actions: list[Action]


class HintHeading(TypedDict):
    """A hint's heading. With one, the note and the tools are drawn as a single card."""

    title: Words
    place: Words
    """Such as "2 of 4"."""
    actions: list[Action]


class Score(TypedDict):
    """A game's score so far."""

    value: int
    unit: Words
    isOrdinal: bool
    """Whether the unit comes first, as in "Try 2"."""


class TallyLine(TypedDict):
    """How a game stands, beside the count."""

    score: Score
    aim: Words
    """The score to aim for, or the time."""
    par: int | None
    stake: NotRequired[Medal]
    """The best medal that can still be won."""
    marked: int
    hidden: Words
    """The words after `marked`, such as "of 5 atoms"."""


class Stage(TypedDict):
    """A board to tap, with the count above it and the tools below."""

    board: BoardView
    meter: Meter
    note: Note | None
    tools: list[Block]
    result: ResultCard | None
    isWordy: NotRequired[bool]
    """Whether the note gets room for four lines, on a screen with few tools and long words."""
    hint: NotRequired[HintHeading]
    tally: NotRequired[TallyLine]
    caution: NotRequired[Words]
    """A few words of warning on the main button."""
    printed: NotRequired[Words]
    """What stands above the board on paper: what the puzzle asks."""
    printsClosed: NotRequired[bool]
    """Whether the atoms, the paths and the flags are left off the paper."""


class GameFacts(TypedDict):
    """What the page needs to know of a game."""

    status: Status
    score: Score
    boardId: str | None
    """The board's code, or null while it is being dealt."""
    resume: ChooseMark
    isTicking: NotRequired[bool]
    """Whether the game is being timed, and so wants a `wake` every second."""


class Notice(TypedDict):
    """A warning above the screen."""

    id: str
    text: Words
    actions: list[Action]


class FormError(TypedDict):
    """What was wrong with a form or a file."""

    do: Literal["submit", "file"]
    form: FormName | FileName
    text: Words


class Extras(TypedDict, total=False):
    """What only some screens have."""

    subtitle: Words
    rank: int
    """The player's rank on the ladder, which the subtitle gives in words."""
    picker: str
    """The route that the title leads to."""
    stage: Stage
    game: GameFacts
    corner: list[Action]
    """What stands in the header, beside the menu."""
    waiting: ProgressBar
    """How far the work on a slow answer has come."""


class ScreenView(Extras):
    """One screen's part of the view."""

    route: str
    title: Words
    blocks: list[Block]


class View(ScreenView):
    """A screen, and what every screen has round it."""

    language: Words
    """The code of the language that the view is worded in."""
    languageChoice: str
    """The code of the one that the player has chosen, or "system"."""
    tabs: list[Link]
    theme: str
    aim: str
    sound: str
    vibration: str
    notices: list[Notice]
    dialog: Dialog | None
    formError: FormError | None
    speech: Words
    """For a screen reader: what the last tap did, where the view does not say it in words."""
