"""Settings, backups, and saves that were set aside."""

from typing import NamedTuple

from raybox import __version__
from raybox.app.blocks import (
    actions,
    button,
    choice,
    file_picker,
    question,
    screen_view,
    section,
    text,
)
from raybox.app.forms import file_data
from raybox.app.frame import switch
from raybox.app.protocol.blocks import Block, Section
from raybox.app.protocol.intents import Intent, PickFile, Switch
from raybox.app.protocol.views import ScreenView
from raybox.app.screen import Screen, Update, World
from raybox.phrases import listed, plural
from raybox.saves import Profile
from raybox.saves.backup import MOST_BYTES, Backup, read_backup
from raybox.saves.kinds import DAMAGED

_NEWS = {
    "records": ("{} result", "{} results"),
    "games": ("{} saved game", "{} saved games"),
    "settings": ("{} newer setting", "{} newer settings"),
    "damaged": ("{} damaged save", "{} damaged saves"),
}


class Settings(NamedTuple):
    """Where a restore stands."""

    backup: Backup | None = None
    """One that has been read, and waits for the player's yes."""
    outcome: str = ""


def open_screen(_: str, _world: World) -> Screen[Settings]:
    """The one page."""
    return Screen(Settings(), view, update)


def update(state: Settings, intent: Intent, world: World) -> Update[Settings] | None:
    """The switches are the same on every screen, so the app itself sets them."""
    storage = world.profile.storage
    match intent["do"]:
        case "open" if keys := world.profile.damaged_keys:  # Once seen, their notice can go.
            return Update(state, world.with_setting("damage", " ".join(keys)))
        case "file" if intent["form"] == "backup":
            return _preview(intent, world)
        case "dismiss":
            return Update(state._replace(backup=None))
        case "restore" if state.backup:
            outcome = f"Restored: added {_news(state.backup, world)}."
            restored = Profile(state.backup.merged_into(storage))
            return Update(Settings(None, outcome), restored, is_all_or_nothing=True)
        case "download":
            found = "\n".join(item.text for item in storage.items(DAMAGED, intent["name"]))
            name = "raybox-damaged-save.txt"
            return Update(state, download={"effect": "download", "name": name, "text": found})
        case "discard":
            sure = button("Delete it", {"do": "delete", "name": intent["name"]})
            words = "Download it first if you may want it."
            return Update(
                state, dialog=question("Delete the damaged save?", words, "Keep it", sure)
            )
        case "delete":
            return Update(state, Profile(storage.with_items(DAMAGED, intent["name"], [])))
    return None


def _news(backup: Backup, world: World) -> str:
    news = backup.news(world.profile.storage)
    return listed([plural(news[kind], *forms) for kind, forms in _NEWS.items() if news[kind]])


def _preview(intent: PickFile, world: World) -> Update[Settings]:
    backup = read_backup(file_data(intent, MOST_BYTES, "a backup"))
    if not (news := _news(backup, world)):
        return Update(Settings(None, "This device already has everything in that backup."))
    words = f"It will add {news}. Nothing on this device is removed."
    asking = question("Restore this backup?", words, "Cancel", button("Restore", "restore"))
    return Update(Settings(backup), dialog=asking)


def view(state: Settings, world: World) -> ScreenView:
    """Backups come first: they are what matters most."""
    profile = world.profile
    last = profile.setting("backup")
    return screen_view(
        "settings",
        "Settings",
        _damaged(profile),
        section(
            "Backup",
            text(
                "Your games and records live only in this browser. One file holds them all, "
                "and restoring it adds to what is here."
            ),
            text(f"Last backup: {last}." if last else "No backup yet.", "quiet"),
            actions(button("Download backup", "backup", style="primary", icon="download")),
            file_picker("backup", "Restore a backup", MOST_BYTES),
            text(state.outcome, "good") if state.outcome else None,
        ),
        section(
            "Play",
            *_switch(profile, "theme", "Theme", system="System", light="Light", dark="Dark"),
            *_switch(profile, "count", "Count of layouts", shown="Shown", hidden="Hidden"),
            *_switch(profile, "aim", "Firing", off="One tap", on="Aim, then fire"),
            text("With aiming, the first tap picks a port and a second fires it.", "quiet"),
        ),
        section("This device", {"type": "device"}, text(f"Raybox {__version__}", "quiet")),
        offersBackup=True,
    )


def _switch(profile: Profile, name: Switch, title: str, **labels: str) -> list[Block]:
    chosen = switch(profile, name)
    options = (
        button(label, {"do": "set", "name": name, "value": value}, pressed=value == chosen)
        for value, label in labels.items()
    )
    return [text(title, "label"), choice(title, options)]


def _damaged(profile: Profile) -> Section | None:
    parts: list[Block] = []
    for key in profile.damaged_keys:
        for item in profile.storage.items(DAMAGED, key):
            length = plural(len(item.text), "{} character", "{} characters")
            parts.append(text(f"{item.key[:80]}, {length}", "code"))
        keep = button("Download damaged save", {"do": "download", "name": key}, icon="download")
        parts.append(actions(keep, button("Delete", {"do": "discard", "name": key})))
    about = text("These could not be read in full, so they are kept exactly as they were found.")
    return section("Set aside", about, *parts) if parts else None
