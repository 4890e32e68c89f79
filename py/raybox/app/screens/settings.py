"""Settings, backups, and saves that were set aside."""

from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import NamedTuple

from raybox import __version__
from raybox.app.protocol.blocks import Block, Choice, Section
from raybox.app.protocol.intents import Intent, Switch
from raybox.app.protocol.views import Dialog, ScreenView
from raybox.app.runtime.screen import Screen, Slow, Update, World
from raybox.app.ui.blocks import (
    actions,
    button,
    file_picker,
    link,
    question,
    screen_view,
    section,
    switch_choice,
    text,
)
from raybox.app.ui.forms import file_data
from raybox.app.ui.frame import switch
from raybox.backups.file import MOST_BYTES, Backup, reading_backup
from raybox.backups.item_types import profile_in
from raybox.backups.restoring import Changes, finding_changes, restoring
from raybox.errors import quoted
from raybox.messages import Phrase, Words, dated, listed, plural, say, say_as, sentences
from raybox.saves import Profile
from raybox.saves.item_types import DAMAGED
from raybox.work import Progress, Work, stage_of

_SWITCHES: dict[Switch, tuple[Phrase, dict[str, Phrase]]] = {
    "theme": (say("Theme"), {"system": say("System"), "light": say("Light"), "dark": say("Dark")}),
    "count": (say("Count of layouts"), {"shown": say("Shown"), "hidden": say("Hidden")}),
    "aim": (say("Firing"), {"off": say("One tap"), "on": say("Aim, then fire")}),
    "timer": (say("Timer on the puzzle of the day"), {"on": say("Shown"), "off": say("Hidden")}),
    "sound": (say("Sound"), {"on": say("On"), "off": say("Off")}),
    "vibration": (say("Vibration"), {"on": say("On"), "off": say("Off")}),
}


def _switches(world: World) -> dict[Switch, tuple[Phrase, Mapping[str, Words]]]:
    """Each one's title, and the label of each of its values."""
    languages: dict[str, Words] = {"system": say("System"), **world.languages}
    return {"language": (say("Language"), languages), **_SWITCHES}


_BEFORE_ERASING: Dialog = {
    "title": say("Start afresh?"),
    "blocks": [
        text(
            say(
                "Every game, result, streak, challenge and setting on this device will be deleted. "
                "Only a backup can bring them back."
            )
        ),
        actions(button(say("Download a backup first"), "backup", style="primary"), style="fill"),
        actions(
            button(say("Cancel"), "dismiss"), button(say("Delete it all"), "erase"), style="fill"
        ),
    ],
}


_PARTS = ("language", "restore")


class Settings(NamedTuple):
    """Where a restore stands."""

    backup: Backup | None = None
    """One that has been read, and waits for the player's yes."""
    outcome: Words = ""


def open_screen(rest: str, _world: World) -> Screen[Settings]:
    """The whole page; or for the welcome's two links, just the language or just the restore."""
    return Screen(Settings(), partial(_part_view, rest) if rest in _PARTS else view, update)


def update(state: Settings, intent: Intent, world: World) -> Update[Settings] | None:
    """Restore, erase, and manage damaged saves. The runtime handles the `set` intent."""
    storage = world.profile.storage
    match intent["do"]:
        case "open" if keys := world.profile.damaged_keys:  # Once seen, their notice can go.
            return Update(state, world.with_setting("damage", " ".join(keys)))
        case "file" if intent["form"] == "backup":
            data = file_data(intent, MOST_BYTES)
            return Update(
                state, slow=Slow(say("Reading the backup…"), partial(_previewing, data, world))
            )
        case "dismiss":
            return Update(state._replace(backup=None))
        case "restore" if state.backup:
            return Update(
                state, slow=Slow(say("Restoring…"), partial(_restoring, state.backup, world))
            )
        case "afresh":
            return Update(state, dialog=_BEFORE_ERASING)
        case "erase":
            return Update(
                state, profile_in({}), [{"event": "erased"}], go="", is_all_or_nothing=True
            )
        case "download":
            found = "\n".join(item.text for item in storage.items(DAMAGED, intent["name"]))
            name = "raybox-damaged-save.txt"
            return Update(state, effect={"effect": "download", "name": name, "text": found})
        case "discard":
            sure = button(say("Delete it"), {"do": "delete", "name": intent["name"]})
            words = say("Download it first if you may want it.")
            return Update(
                state, dialog=question(say("Delete the damaged save?"), words, say("Keep it"), sure)
            )
        case "delete":
            return Update(state, Profile(storage.with_items(DAMAGED, intent["name"], [])))
    return None


def _previewing(data: bytes, world: World, progress: Progress) -> Work[Update[Settings]]:
    backup = yield from reading_backup(data, stage_of(progress, 0, 3))
    after = yield from restoring(world.profile, backup, stage_of(progress, 1, 3))
    if after.storage is world.profile.storage:
        return Update(
            Settings(
                None,
                say(
                    "This device already has everything in that backup.",
                    id="nothing_to_restore",
                ),
            )
        )
    told = _forecast((yield from finding_changes(world.profile, after)), world)
    words = sentences(*told, say("Every result, ray and draft on this device stays."))
    asking = question(
        say("Restore this backup?"), words, say("Cancel"), button(say("Restore"), "restore")
    )
    return Update(Settings(backup), dialog=asking)


def _restoring(backup: Backup, world: World, progress: Progress) -> Work[Update[Settings]]:
    after = yield from restoring(world.profile, backup, stage_of(progress, 0, 2))
    added = _additions((yield from finding_changes(world.profile, after)))
    outcome = (
        say("Restored: added {added}.", added=added, id="restored") if added else say("Restored.")
    )
    return Update(Settings(None, outcome), after, is_all_or_nothing=True)


def _additions(news: Changes) -> Phrase | None:
    counted = (
        (news.results, plural("{count} result", "{count} results", news.results, id="results")),
        (
            news.new_games,
            plural("{count} game in play", "{count} games in play", news.new_games, id="new_games"),
        ),
        (
            news.drafts,
            plural(
                "{count} workshop draft",
                "{count} workshop drafts",
                news.drafts,
                id="drafts",
            ),
        ),
        (news.matches, plural("{count} match", "{count} matches", news.matches, id="matches")),
        (news.lessons, plural("{count} finished lesson", "{count} finished lessons", news.lessons)),
        (
            news.times,
            plural("{count} puzzle time", "{count} puzzle times", news.times, id="puzzle_times"),
        ),
        (
            news.duels,
            plural(
                "{count} friend’s result",
                "{count} friends’ results",
                news.duels,
                id="friends_results",
            ),
        ),
        (news.damaged, plural("{count} damaged save", "{count} damaged saves", news.damaged)),
        (
            news.newer_items,
            plural(
                "{count} save that will open after an update",
                "{count} saves that will open after an update",
                news.newer_items,
                id="newer_saves",
            ),
        ),
    )
    added = [words for count, words in counted if count]
    return listed(added) if added else None


def _forecast(news: Changes, world: World) -> list[Phrase]:
    """What a restore will do, a sentence for each kind of change."""
    counted = (
        (
            news.advanced_games,
            plural(
                "{count} game in play here will gain the backup’s moves and their cost.",
                "{count} games in play here will gain the backup’s moves and their cost.",
                news.advanced_games,
                id="will_gain",
            ),
        ),
        (
            news.advanced_matches,
            plural(
                "{count} match here will go on to where the backup left it.",
                "{count} matches here will go on to where the backup left them.",
                news.advanced_matches,
                id="match_goes_on",
            ),
        ),
        (
            news.waiting_matches,
            plural(
                "{count} match in play will wait behind the one on screen, under “Other matches”.",
                "{count} matches in play will wait behind the one on screen, under “Other "
                "matches”.",
                news.waiting_matches,
                id="match_waits",
            ),
        ),
        (
            news.ended_games,
            plural(
                "{count} game in play here is finished in the backup, and will end the same way.",
                "{count} games in play here are finished in the backup, and will end the same way.",
                news.ended_games,
                id="will_end_same",
            ),
        ),
        (
            news.spoiled_games,
            plural(
                "{count} game in play here will count as a replay: the backup has seen its board.",
                "{count} games in play here will count as replays: the backup has seen their "
                "boards.",
                news.spoiled_games,
                id="becomes_replay",
            ),
        ),
        (
            news.shelved_games,
            plural(
                "{count} game in play here will give way to a win or a later game, and can be "
                "taken back.",
                "{count} games in play here will give way to wins or later games, and can be taken "
                "back.",
                news.shelved_games,
                id="game_gives_way",
            ),
        ),
        (
            news.replaced_boards,
            plural(
                "{count} board that you have not touched will give way to the backup’s.",
                "{count} boards that you have not touched will give way to the backup’s.",
                news.replaced_boards,
                id="untouched_gives_way",
            ),
        ),
    )
    told = (
        [say("It will add {added}.", added=added, id="will_add")]
        if (added := _additions(news))
        else []
    )
    told += (words for count, words in counted if count)
    for name, (title, labels) in _switches(world).items():
        if (value := news.settings.get(name, "")) in labels and value != switch(
            world.profile, name
        ):
            told.append(
                say("{setting} will be set to “{value}”.", setting=title, value=labels[value])
            )
    if "duelname" in news.settings:
        signed = news.settings["duelname"]
        told.append(
            say("Your name in challenges will be {text}.", text=quoted(signed), id="duel_name")
            if signed
            else say("Your challenges will have no name.")
        )
    return told or [say("It adds no result, no game in play and no draft.")]


def view(state: Settings, world: World) -> ScreenView:
    """The language comes first, for someone who cannot read the rest. Then backups."""
    profile = world.profile
    return screen_view(
        "settings",
        say("Settings", id="settings"),
        _damaged(profile),
        _language(world),
        section(
            say("Backup"),
            text(
                say(
                    "Your games and records live only in this browser. One file holds them all,"
                    " and restoring it adds to what is here."
                )
            ),
            text(_last_backup(profile), "quiet"),
            actions(button(say("Download backup"), "backup", style="primary", icon="download")),
            *_restorer(state),
        ),
        section(
            say_as("a heading in Settings", "Play"),
            *_switch(world, "theme"),
            *_switch(world, "sound"),
            {"type": "if_vibrates", "blocks": _switch(world, "vibration")},
            *_switch(world, "count"),
            *_switch(world, "timer"),
            *_switch(world, "aim"),
            text(say("With aiming, the first tap picks a port and a second fires it."), "quiet"),
        ),
        section(
            say("This device"),
            {"type": "device"},
            text(say("Raybox {version}", version=__version__), "quiet"),
        ),
        section(
            say("Start afresh"),
            text(say("Delete all that Raybox keeps on this device."), "quiet"),
            actions(button(say("Start afresh…"), "afresh")),
        ),
    )


def _part_view(part: str, state: Settings, world: World) -> ScreenView:
    if part == "language":
        card = _language(world)
        onward = link(say("Fire your first ray", id="fire_first_ray"), "learn", style="primary")
    else:
        how = say(
            "In the browser where you played, choose Download backup in the menu. Then "
            "pick that file here."
        )
        card = section(say("Played before?"), text(how), *_restorer(state))
        onward = link(say("Today"), "today", style="primary" if state.outcome else "plain")
    return screen_view(f"settings/{part}", say("Settings", id="settings"), card, actions(onward))


def _language(world: World) -> Section:
    caution = say(
        "The translations were made by an AI model. No native speaker has checked them.",
        id="translated_by_a_model",
    )
    return section(say("Language"), _options(world, "language"), text(caution, "quiet"))


def _restorer(state: Settings) -> list[Block]:
    picker = file_picker("backup", say("Restore a backup"), MOST_BYTES)
    return [picker, text(state.outcome, "good")] if state.outcome else [picker]


def _last_backup(profile: Profile) -> Phrase:
    try:
        day = date.fromisoformat(profile.setting("backup"))
    except ValueError:
        return say("No backup yet.", id="no_backup_yet")
    return say("Last backup: {date}.", date=dated(day), id="last_backup")


def _switch(world: World, name: Switch) -> list[Block]:
    options = _options(world, name)
    return [text(options["label"], "label"), options]


def _options(world: World, name: Switch) -> Choice:
    (title, labels), chosen = _switches(world)[name], switch(world.profile, name)
    return switch_choice(title, name, labels, chosen)


def _damaged(profile: Profile) -> Section | None:
    parts: list[Block] = []
    for key in profile.damaged_keys:
        for item in profile.storage.items(DAMAGED, key):
            length = plural("{count} character", "{count} characters", len(item.text))
            parts.append(text(listed([item.key[:80], length], "plain"), "code"))
        keep = button(
            say("Download damaged save"), {"do": "download", "name": key}, icon="download"
        )
        parts.append(actions(keep, button(say("Delete"), {"do": "discard", "name": key})))
    about = text(
        say("These could not be read in full, so they are kept exactly as they were found.")
    )
    return section(say("Set aside"), about, *parts) if parts else None
