"""The parts that screens are made of. The tag is `type`; web/draw/blocks.js draws each."""

from typing import Literal, NotRequired, TypedDict

from raybox.app.protocol.boards import BoardView, Thumbnail
from raybox.app.protocol.intents import FileName, FormName, Intent
from raybox.game.records import Medal
from raybox.messages import Words
from raybox.rules.rays import ResultKind

ActionStyle = Literal["plain", "primary", "icon", "hit", "reflection", "keyboard", "menu"]
"""A `menu` shows a choice, and opens the others.
`keyboard` is of use only with one, so a phone leaves it out."""
TextStyle = Literal["plain", "lead", "quiet", "label", "code", "status", "good", "error"]
SectionStyle = Literal["plain", "paper", "folded", "open", "groups", "group"]
TileStyle = Literal["plain", "rows", "hero"]
SeriesStyle = Literal["line", "area", "dashed", "gold", "silver", "rings"]
PageCommand = Literal[
    "retry",
    "update",
    "install",
    "print",
    "keys",
    "menu",
    "close",
    "stay",
    "shoot",
    "zoom",
    "share_file",
]


class Look(TypedDict, total=False):
    """What a button or a link is known by, and how it may look."""

    id: str
    """What tests and programs know it by, whatever its label. `raybox.app.ui.blocks` gives one."""
    style: ActionStyle
    icon: str
    about: Words
    """A second, quieter line."""
    picture: Thumbnail
    pressed: bool
    current: bool
    disabled: bool


class Button(Look):
    """Sends an intent."""

    type: Literal["button"]
    label: Words
    intent: Intent


class PageButton(Look):
    """Does something that the page can do with no engine."""

    type: Literal["page_button"]
    label: Words
    command: PageCommand


class Link(Look):
    """Goes to a route."""

    type: Literal["link"]
    label: Words
    route: str


class Sender(Look):
    """Copies text and the link to a route, or offers them to other apps. Either may be empty."""

    type: Literal["copy", "share"]
    label: Words
    text: Words
    route: str
    onSent: NotRequired[Intent]
    """What the page tells the engine when the button is pressed."""


Action = Button | PageButton | Link | Sender


class Text(TypedDict):
    """A paragraph."""

    type: Literal["text"]
    text: Words
    style: TextStyle


class Actions(TypedDict):
    """A row of buttons and links."""

    type: Literal["actions"]
    items: list[Action]
    style: Literal["plain", "fill", "chips", "list", "pins"]


class Choice(TypedDict):
    """Buttons of which one is pressed."""

    type: Literal["choice"]
    label: Words
    items: list[Button]


class TileView(TypedDict):
    """A large link, with how far the player has come there."""

    label: Words
    route: str
    about: Words
    status: Words
    state: Literal["new", "begun", "solved"]
    picture: Thumbnail
    medal: NotRequired[Medal]
    """The best that was won there."""
    done: NotRequired[float]
    """Adds a bar, from 0 to 1, that pictures the status."""


class TileGrid(TypedDict):
    """Tiles side by side, or in `rows`. A `hero` is the screen's main way on."""

    type: Literal["tiles"]
    items: list[TileView]
    style: TileStyle


class MapStop(TypedDict):
    """A level on the map. One that is too far ahead has no route."""

    label: Words
    speech: Words
    route: str | None
    state: Literal["ahead", "open", "next", "solved"]
    picture: Thumbnail
    status: NotRequired[Words]
    """That it is started or given up; or, if it is ahead, how to open it."""
    icon: NotRequired[str]
    """The icon of its kind, until it is solved."""
    medal: NotRequired[Medal]


class MapChapter(TypedDict):
    """Its levels lie along a ray, which is lit as far as they are solved."""

    label: Words
    title: Words
    hue: int
    """The chapter's colour, in degrees round the colour wheel."""
    emblem: Thumbnail
    lessons: list[Link]
    stops: list[MapStop]
    remark: Words


class CampaignMap(TypedDict):
    """Every chapter, on one slab."""

    type: Literal["map"]
    chapters: list[MapChapter]


class Wall(TypedDict):
    """The campaign's ending: every level as a small board, with a few words over them."""

    type: Literal["wall"]
    title: Words
    text: Words
    items: list[tuple[Thumbnail, int, Medal | None]]
    """Each has its chapter's hue, and the medal that it won."""


class Fact(TypedDict):
    """A large figure."""

    id: str

    label: Words
    value: Words
    streak: NotRequired[int]
    """The streak in days, for programs to read."""
    par: NotRequired[int]


class Facts(TypedDict):
    """A few large figures."""

    type: Literal["facts"]
    items: list[Fact]


class Table(TypedDict):
    """A cell is text, a link or a button."""

    type: Literal["table"]
    label: Words
    head: list[Words]
    rows: list[list[Words | Action]]


class Figure(TypedDict):
    """A picture of a board."""

    board: BoardView
    caption: Words


class Figures(TypedDict):
    """Pictures of boards."""

    type: Literal["figures"]
    items: list[Figure]
    isSmall: bool


class Field(TypedDict):
    """One thing to type."""

    name: str
    label: Words
    value: str
    kind: Literal["number", "short", "wide", "line", "lines", "picture"]
    """A `picture` is lines in a fixed-width font, which never wrap."""
    hint: Words


class Form(TypedDict):
    """Sends the intent `submit`."""

    type: Literal["form"]
    form: FormName
    submit: Words
    fields: list[Field]
    version: str
    """What was typed stays until this changes."""


class FilePicker(TypedDict):
    """Sends the intent `file`. A file of over `limit` bytes is not read."""

    type: Literal["file"]
    form: FileName
    label: Words
    limit: int


class ProgressBar(TypedDict):
    """`done` runs from 0 to 1, or is null if it is not known."""

    type: Literal["progress"]
    label: Words
    done: float | None


class CalendarDay(TypedDict):
    """A day still to come has no route."""

    label: Words
    speech: Words
    route: str | None
    solved: int
    current: bool


class CalendarMonth(TypedDict):
    """`firstColumn` is the place in `weekdays` of the month's first day."""

    type: Literal["calendar"]
    weekdays: list[str]
    firstColumn: int
    items: list[CalendarDay]


class RayRow(TypedDict):
    """One ray in a list."""

    port: str
    kind: ResultKind
    label: Words
    text: Words
    detail: Words
    note: Words
    actions: list[Action]
    intent: NotRequired[Intent]
    """What a tap on the row itself sends."""


class RayList(TypedDict):
    """Rays, in the order that they were fired."""

    type: Literal["rays"]
    items: list[RayRow]


class PlotSeries(TypedDict):
    """One line, or one set of dots."""

    name: Words
    style: SeriesStyle
    points: list[tuple[float, float]]


class Plot(TypedDict):
    """Its points and ticks all lie between 0 and 1."""

    type: Literal["plot"]
    label: Words
    xLabel: Words
    x: list[tuple[float, Words]]
    y: list[tuple[float, Words]]
    series: list[PlotSeries]


class DeviceFacts(TypedDict):
    """What only the page knows: offline play, installing and lasting storage."""

    type: Literal["device"]


class BackupAdvice(TypedDict):
    """The page shows it only if the browser has not promised to keep what is stored."""

    type: Literal["backup_advice"]
    actions: list[Action]


class Welcome(TypedDict):
    """A box, a few words and one way in. With no title over it, it is the whole screen."""

    type: Literal["welcome"]
    name: Words
    text: Words
    board: BoardView
    start: Link
    others: NotRequired[list[Link]]
    """Quieter ways in."""


class IfVibrates(TypedDict):
    """Blocks that are drawn only on a device that can vibrate."""

    type: Literal["if_vibrates"]
    blocks: "list[Block]"


class Section(TypedDict):
    """A card with a heading."""

    type: Literal["section"]
    title: Words
    blocks: "list[Block]"
    style: SectionStyle
    """A folded one shows only its heading until that is tapped. An open one has no card.
    One of `groups` holds a row of small sections, each a `group`."""


Block = (
    Section
    | Text
    | Actions
    | Choice
    | TileGrid
    | CampaignMap
    | Wall
    | Facts
    | Table
    | Figures
    | Form
    | FilePicker
    | ProgressBar
    | CalendarMonth
    | RayList
    | Plot
    | DeviceFacts
    | BackupAdvice
    | Welcome
    | IfVibrates
)
