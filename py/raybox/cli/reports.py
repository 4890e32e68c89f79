"""What the commands print. docs/library.md lists the keys of their JSON."""

from typing import NamedTuple, NotRequired, TypedDict

from raybox.boards import Proof
from raybox.coach import StepKind
from raybox.formats.notation import Notation


class SourceData(TypedDict, total=False):
    """What a board was dealt from."""

    seed: str
    date: str


class BoardData(SourceData):
    """The JSON of every command that gives a board."""

    code: str
    width: int
    height: int
    min_atoms: int
    max_atoms: int
    layout: list[str]
    proof: Proof
    clues: list[str]
    game_id: str | None


class PartsData(TypedDict):
    """What a player is given beside the box."""

    kind: str
    rays: list[str]
    sealed: list[str]
    atoms: list[str]
    empties: list[str]
    shots: int | None


class ShownData(BoardData, PartsData):
    """The JSON of `show`. Its `rays` include those of the game that came with the board."""

    status: str
    atom_marks: list[str]
    empty_marks: list[str]


class LevelData(PartsData):
    """A level of the campaign, or a day's Last ray."""

    id: str
    chapter: int | None
    name: str
    code: str
    width: int
    height: int
    min_atoms: int
    max_atoms: int
    layout: list[str] | None


class CampaignData(TypedDict):
    """The JSON of `campaign`."""

    levels: list[LevelData]
    extras: list[LevelData]


class RankedData(LevelData):
    """A puzzle of the ladder, or of a day."""

    rank: int
    ideas: list[str]


class LadderData(TypedDict):
    """The JSON of `ladder`."""

    puzzles: list[RankedData]


class CheckData(TypedDict):
    """The JSON of `check`. A sound puzzle's rank is None if it is too large to work out."""

    sound: bool
    problem: NotRequired[str]
    code: NotRequired[str]
    rank: NotRequired[int | None]
    needs_try: NotRequired[bool]
    spare: NotRequired[list[str]]


class RaysData(TypedDict):
    """In the JSON of every command that reads rays."""

    notation: NotRequired[list[Notation]]


class SolutionData(RaysData):
    """The JSON of `solve`. The count and lens are None if even an estimate was too hard."""

    count: int | None
    exact: bool
    lens: list[int] | None
    best_ray: str | None
    best_ray_exact: NotRequired[bool]
    proven: NotRequired[bool]
    # If there is neither a count nor an estimate:
    at_least: NotRequired[int]
    # If few layouts fit:
    layouts: NotRequired[list[list[str]]]
    # If the count is an estimate:
    low: NotRequired[int]
    high: NotRequired[int]
    # If no layout fits:
    conflict: NotRequired[list[str]]
    menders: NotRequired[list[str]]


class StepData(TypedDict):
    """One step, in the JSON of `explain`."""

    kind: StepKind
    rays: list[str]
    atoms: list[str]
    empties: list[str]
    sure: bool
    share: float
    text: str


class ExplanationData(RaysData):
    """The JSON of `explain`. It is not `complete` if the budget ran out before the last step."""

    count: int
    complete: bool
    steps: list[StepData]


class Report(NamedTuple):
    """A command's output: `data` for programs, and `text` for people."""

    data: (
        BoardData
        | SolutionData
        | ExplanationData
        | LevelData
        | CampaignData
        | LadderData
        | CheckData
    )
    text: str
