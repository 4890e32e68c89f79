"""Settings, backups, and saves that were set aside."""

from functools import partial
from typing import NamedTuple

from raybox import __version__
from raybox.app.protocol.blocks import Block, Section
from raybox.app.protocol.intents import Intent, Switch
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import Screen, Slow, Update, World
from raybox.app.ui.blocks import (
    actions,
    button,
    choice,
    file_picker,
    question,
    screen_view,
    section,
    text,
)
from raybox.app.ui.forms import file_data
from raybox.app.ui.frame import switch
from raybox.backups.file import MOST_BYTES, Backup, reading_backup
from raybox.backups.restoring import Changes, finding_changes, restoring
from raybox.errors import quoted
from raybox.saves import Profile
from raybox.saves.kinds import DAMAGED
from raybox.text.numbers import listed, plural
from raybox.work import Progress, Work, stage_of

_SWITCHES: dict[Switch, tuple[str, dict[str, str]]] = {
    "theme": ("Theme", {"system": "System", "light": "Light", "dark": "Dark"}),
    "count": ("Count of layouts", {"shown": "Shown", "hidden": "Hidden"}),
    "aim": ("Firing", {"off": "One tap", "on": "Aim, then fire"}),
    "timer": ("Daily logic timer", {"on": "Shown", "off": "Hidden"}),
    "sound": ("Sound", {"on": "On", "off": "Off"}),
    "vibration": ("Vibration", {"on": "On", "off": "Off"}),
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
            data = file_data(intent, MOST_BYTES, "a backup")
            return Update(
                state, slow=Slow("Reading the backup…", partial(_previewing, data, world))
            )
        case "dismiss":
            return Update(state._replace(backup=None))
        case "restore" if state.backup:
            return Update(state, slow=Slow("Restoring…", partial(_restoring, state.backup, world)))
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


def _previewing(data: bytes, world: World, progress: Progress) -> Work[Update[Settings]]:
    backup = yield from reading_backup(data, stage_of(progress, 0, 3))
    after = yield from restoring(world.profile, backup, stage_of(progress, 1, 3))
    if after.storage is world.profile.storage:
        return Update(Settings(None, "This device already has everything in that backup."))
    sentences = _forecast((yield from finding_changes(world.profile, after)), world.profile)
    words = " ".join([*sentences, "Every result, ray and draft on this device stays."])
    asking = question("Restore this backup?", words, "Cancel", button("Restore", "restore"))
    return Update(Settings(backup), dialog=asking)


def _restoring(backup: Backup, world: World, progress: Progress) -> Work[Update[Settings]]:
    after = yield from restoring(world.profile, backup, stage_of(progress, 0, 2))
    added = _additions((yield from finding_changes(world.profile, after)))
    outcome = f"Restored: added {added}." if added else "Restored."
    return Update(Settings(None, outcome), after, is_all_or_nothing=True)


def _additions(news: Changes) -> str:
    counted = (
        (news.results, "{} result", "{} results"),
        (news.new_games, "{} game in play", "{} games in play"),
        (news.drafts, "{} solver or sandbox draft", "{} solver or sandbox drafts"),
        (news.matches, "{} match", "{} matches"),
        (news.lessons, "{} finished lesson", "{} finished lessons"),
        (news.times, "{} puzzle time", "{} puzzle times"),
        (news.duels, "{} friend’s result", "{} friends’ results"),
        (news.damaged, "{} damaged save", "{} damaged saves"),
    )
    return listed([plural(*own) for own in counted if own[0]])


def _forecast(news: Changes, profile: Profile) -> list[str]:
    """What a restore will do, a sentence for each kind of change."""
    counted = (
        (
            news.advanced_games,
            "{} game in play here will gain the backup’s moves and their cost.",
            "{} games in play here will gain the backup’s moves and their cost.",
        ),
        (
            news.advanced_matches,
            "{} match here will go on to where the backup left it.",
            "{} matches here will go on to where the backup left them.",
        ),
        (
            news.waiting_matches,
            "{} match in play will wait behind the one on screen, under “Other matches”.",
            "{} matches in play will wait behind the one on screen, under “Other matches”.",
        ),
        (
            news.ended_games,
            "{} game in play here is finished in the backup, and will end the same way.",
            "{} games in play here are finished in the backup, and will end the same way.",
        ),
        (
            news.spoiled_games,
            "{} game in play here will count as a replay: the backup has seen its board.",
            "{} games in play here will count as replays: the backup has seen their boards.",
        ),
        (
            news.shelved_games,
            "{} game in play here will give way to a later one, and can be taken back.",
            "{} games in play here will give way to later ones, and can be taken back.",
        ),
        (
            news.replaced_boards,
            "{} board that you have not touched will give way to the backup’s.",
            "{} boards that you have not touched will give way to the backup’s.",
        ),
    )
    sentences = [f"It will add {added}."] if (added := _additions(news)) else []
    sentences += (plural(*own) for own in counted if own[0])
    for name, (title, labels) in _SWITCHES.items():
        if (value := news.settings.get(name)) in labels and value != switch(profile, name):
            sentences.append(f"{title} will be set to “{labels[value]}”.")
    if "duelname" in news.settings:
        signed = news.settings["duelname"]
        sentences.append(
            f"Your name in duels will be {quoted(signed)}."
            if signed
            else "Your duels will have no name."
        )
    return sentences or ["It adds no result, no game in play and no draft."]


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
            *_switch(profile, "theme"),
            *_switch(profile, "sound"),
            {"type": "if_vibrates", "blocks": _switch(profile, "vibration")},
            *_switch(profile, "count"),
            *_switch(profile, "timer"),
            *_switch(profile, "aim"),
            text("With aiming, the first tap picks a port and a second fires it.", "quiet"),
        ),
        section("This device", {"type": "device"}, text(f"Raybox {__version__}", "quiet")),
        offersBackup=True,
    )


def _switch(profile: Profile, name: Switch) -> list[Block]:
    (title, labels), chosen = _SWITCHES[name], switch(profile, name)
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
