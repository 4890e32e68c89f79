"""What the page asks of the engine. The tag is `do`."""

from typing import Literal, NotRequired, TypedDict, get_args, get_type_hints

from raybox.game import Mark
from raybox.messages import Region as Region  # The worker gives this to `App.set_region`.

Switch = Literal["language", "theme", "count", "aim", "sound", "vibration", "ports", "timer"]
CellTool = Literal["atom", "window", "up", "right", "down", "left"]
PortTool = Literal["show", "seal", "lie"]
DesignPart = Literal["kind", "side", "fog", "shots", "help"]
FormName = Literal["size", "board", "rays", "match", "signature", "sender", "title", "puzzle"]
FileName = Literal["backup", "save", "rays"]


class Open(TypedDict):
    """Go to a route. The screen that opens then gets this as its first intent."""

    do: Literal["open"]
    route: str


class Stored(TypedDict):
    """Another tab wrote to storage."""

    do: Literal["stored"]
    key: str
    text: str


class SetSwitch(TypedDict):
    """Change a setting."""

    do: Literal["set"]
    name: Switch
    value: str


class AtPort(TypedDict):
    """Fire from a port, tick off its ray, or call that false."""

    do: Literal["fire", "doubt"]
    port: str


class MarkCell(TypedDict):
    """A tap on a cell. With no `mark`, the chosen tool decides."""

    do: Literal["mark"]
    cell: str
    mark: NotRequired[Mark]


class Paint(TypedDict):
    """A drag over cells, which is one move. With null it takes their marks away."""

    do: Literal["paint"]
    cells: list[str]
    mark: Mark | None


class DragSketch(TypedDict):
    """A drag from a marker, with every cell that it has crossed so far."""

    do: Literal["sketch"]
    port: str
    cells: list[str]


class ChooseMark(TypedDict):
    """Choose what a tap on a cell marks."""

    do: Literal["tool"]
    mark: Mark


class ChooseCellTool(TypedDict):
    """Choose what a tap on a cell of the workshop places: an atom, a window or a ray."""

    do: Literal["cell_tool"]
    tool: CellTool


class ChoosePortTool(TypedDict):
    """Choose what a tap on a port of the workshop does."""

    do: Literal["port_tool"]
    tool: PortTool


class SetPart(TypedDict):
    """Change one part of the workshop's puzzle."""

    do: Literal["part"]
    name: DesignPart
    value: str


class FinishPuzzle(TypedDict):
    """Have Raybox choose the clues of the workshop's puzzle."""

    do: Literal["finish"]
    way: Literal["easier", "harder"]
    opensWindows: bool
    """Whether it may open windows, where no rays are enough."""


class EnterResult(TypedDict):
    """Give the chosen port a result, in the solver or as a lie, or take its result away."""

    do: Literal["result"]
    result: Literal["hit", "reflection", "none"]


class StepBy(TypedDict):
    """Move through a list: the tutorial's steps, a review's rays, the pages of a history."""

    do: Literal["step"]
    by: int


class AtItem(TypedDict):
    """Go to a ray of a review, or edit or remove an entry of the solver. Both count from 0."""

    do: Literal["go_to", "edit", "remove"]
    index: int


class ByName(TypedDict):
    """Act on one thing that the view named, such as an id, a key or a board's code."""

    do: Literal["take_back", "download", "discard", "delete", "choose", "sent"]
    name: str


class Submit(TypedDict):
    """A form was sent, with its fields as they were typed."""

    do: Literal["submit"]
    form: FormName
    fields: dict[str, str]


class PickFile(TypedDict):
    """A file was picked. `data` is in base64, or null if it is too large or cannot be read."""

    do: Literal["file"]
    form: FileName
    size: int
    data: str | None


Command = Literal[
    # On any screen. `wake` says that the time, the saves, the page's visibility or some
    # finding may have changed. `keep_home` asks for the effect of that name.
    "wake",
    "keep_home",
    "backup",
    "backed_up",
    "dismiss",
    # In a game.
    "undo",
    "redo",
    "promote",
    "lens",
    "test",
    "hint",
    "follow",
    "check",
    "give_up",
    "reveal",
    "new",
    "again",
    "export",
    "pause",
    "rule",
    "scoring",
    "try_again",
    "pin",
    # In a match.
    "hide",
    "seek",
    "go_on",
    "abandon",
    # In the workshop.
    "choose_kind",
    "set_up",
    "finish_it",
    "send_puzzle",
    "paths",
    "loop",
    # Elsewhere.
    "sign",
    "afresh",
    "erase",
    "practise",
    "clear",
    "all_drafts",
    "cancel",
    "restore",
]


class Plain(TypedDict):
    """An intent that needs no more than its name."""

    do: Command


class Start(TypedDict):
    """The first intent for a new engine."""

    do: Literal["start"]
    route: str
    store: dict[str, str]
    resume: NotRequired[ChooseMark]
    """What the page shows but nothing stores, so that a new engine carries on from there."""
    languages: NotRequired[dict[str, str]]
    """Those that the site has: each one's own name, by its code."""
    catalogue: NotRequired[str]
    """As in `Speak`."""


class Speak(TypedDict):
    """Word every reply from now on in another language."""

    do: Literal["speak"]
    catalogue: str
    """The language as the build packed it. It is empty for English."""


Intent = (
    Start
    | Speak
    | Open
    | Stored
    | SetSwitch
    | AtPort
    | MarkCell
    | Paint
    | DragSketch
    | ChooseMark
    | ChooseCellTool
    | ChoosePortTool
    | SetPart
    | FinishPuzzle
    | EnterResult
    | StepBy
    | AtItem
    | ByName
    | Submit
    | PickFile
    | Plain
)

TAGS = frozenset(tag for kind in get_args(Intent) for tag in get_args(get_type_hints(kind)["do"]))


class Request(TypedDict):
    """An intent, and the world outside. The engine may start from a snapshot, so it has no clock
    or randomness of its own."""

    intent: Intent
    now: int
    """Seconds since 1970."""
    zone: int
    """Minutes east of UTC."""
    random: str
    boardId: str | None
    """The board that was on screen, so that a tap never lands on another."""
    visible: NotRequired[bool]
    """Whether the page can be seen. Work is done ahead only while it says so."""
