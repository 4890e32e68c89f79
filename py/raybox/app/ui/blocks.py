"""Short ways to build the records of `raybox.app.protocol`. Those that take None leave it out.

Unless an action is given an id, that is what it does: `check`, `tool:atom`, or a link's route.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, Unpack, cast

from raybox.app.protocol.blocks import (
    Action,
    Actions,
    Block,
    Button,
    Choice,
    Fact,
    Facts,
    Field,
    Figure,
    Figures,
    FilePicker,
    Form,
    Link,
    Look,
    PageButton,
    PageCommand,
    ProgressBar,
    Section,
    SectionStyle,
    Sender,
    Table,
    Text,
    TextStyle,
)
from raybox.app.protocol.intents import Command, FileName, FormName, Intent, Switch
from raybox.app.protocol.views import Dialog, Extras, Note, ScreenView, TitleMeter, Tone
from raybox.messages import Words, number


def button(label: Words, intent: Intent | Command, **look: Unpack[Look]) -> Button:
    """Sends `intent`. One that needs no more than its name may be given by that."""
    sent: Intent = {"do": intent} if isinstance(intent, str) else intent
    own_id = ":".join(map(str, sent.values()))
    return {"type": "button", "id": own_id, "label": label, "intent": sent, **look}


def page_button(label: Words, command: PageCommand, **look: Unpack[Look]) -> PageButton:
    """Has the page do something by itself."""
    return {"type": "page_button", "id": command, "label": label, "command": command, **look}


def link(label: Words, route: str, **look: Unpack[Look]) -> Link:
    """Goes to another route."""
    return {"type": "link", "id": route, "label": label, "route": route, **look}


def copy(label: Words, text: str = "", route: str = "") -> Sender:
    """Puts text, or the link to a route, on the clipboard."""
    name = "copy_link" if route else "copy"
    return Sender(type="copy", id=name, icon="copy", label=label, text=text, route=route)


def share(label: Words, text: Words, route: str, **look: Unpack[Look]) -> Sender:
    """Offers text and a link to other apps, or else to the clipboard."""
    own = {"type": "share", "id": "share", "icon": "share", "label": label, "text": text}
    return cast(Sender, {**own, "route": route, **look})


def section(title: Words, *blocks: Block | None, style: SectionStyle = "plain") -> Section:
    """A card with a heading."""
    return {"type": "section", "title": title, "blocks": [b for b in blocks if b], "style": style}


def text(words: Words, style: TextStyle = "plain") -> Text:
    """A paragraph."""
    return {"type": "text", "text": words, "style": style}


def actions(
    *items: Action | None, style: Literal["plain", "fill", "chips", "list", "pins"] = "plain"
) -> Actions:
    """A row of buttons and links."""
    return {"type": "actions", "items": [item for item in items if item], "style": style}


def choice(label: Words, items: Iterable[Button]) -> Choice:
    """Buttons of which one is pressed."""
    return {"type": "choice", "label": label, "items": list(items)}


def facts(*items: Fact | None) -> Facts:
    """A few large figures."""
    return {"type": "facts", "items": [item for item in items if item]}


def fact(fact_id: str, label: Words, value: Words | int) -> Fact:
    """A large figure, with its label."""
    return {
        "id": fact_id,
        "label": label,
        "value": number(value) if isinstance(value, int) else value,
    }


def table(label: Words, head: Sequence[Words], rows: Iterable[Sequence[Words | Action]]) -> Table:
    """A table, which a screen reader knows by `label`."""
    return {"type": "table", "label": label, "head": list(head), "rows": [list(r) for r in rows]}


def figures(items: Iterable[Figure], is_small: bool = False) -> Figures:
    """Pictures of boards."""
    return {"type": "figures", "items": list(items), "isSmall": is_small}


def field(
    name: str,
    label: Words,
    kind: Literal["number", "short", "wide", "line", "lines", "picture"],
    value: object = "",
    hint: Words = "",
) -> Field:
    """One thing to type."""
    return {"name": name, "label": label, "value": str(value), "kind": kind, "hint": hint}


def form(name: FormName, submit: Words, *fields: Field, version: object = "") -> Form:
    """What was typed stays until `version` changes."""
    return {
        "type": "form",
        "form": name,
        "submit": submit,
        "fields": list(fields),
        "version": str(version),
    }


def file_picker(name: FileName, label: Words, limit: int) -> FilePicker:
    """A button that picks a file of up to `limit` bytes."""
    return {"type": "file", "form": name, "label": label, "limit": limit}


def progress(label: Words, done: float | None = None) -> ProgressBar:
    """A bar, with the share that is `done` if that is known."""
    return {"type": "progress", "label": label, "done": done}


def screen_view(
    route: str, title: Words, *blocks: Block | None, **more: Unpack[Extras]
) -> ScreenView:
    """A whole screen."""
    return {"route": route, "title": title, "blocks": [b for b in blocks if b], **more}


def title_meter(title: Words, remark: Words = "", *tools: Action) -> TitleMeter:
    """Words in the count's place."""
    return {"type": "title", "title": title, "note": remark, "tools": list(tools)}


def note(words: Words, tone: Tone = "plain", *links: Action) -> Note:
    """The line of words under a board."""
    return {"text": words, "tone": tone, "links": list(links)}


def busy_note(words: Words, tone: Tone = "plain", done: float | None = None) -> Note:
    """A note with a bar under it."""
    return {**note(words, tone), "progress": done}


def question(title: Words, words: Words, no: Words, yes: Button) -> Dialog:
    """A dialog that asks before something is done."""
    answers = actions(button(no, "dismiss"), {**yes, "style": "primary"}, style="fill")
    return {"title": title, "blocks": [text(words), answers]}


def switch_choice(title: Words, name: Switch, labels: Mapping[str, Words], chosen: str) -> Choice:
    """A button for each value of a setting, with the chosen one pressed."""
    buttons = (
        button(label, {"do": "set", "name": name, "value": value}, pressed=value == chosen)
        for value, label in labels.items()
    )
    return choice(title, buttons)
