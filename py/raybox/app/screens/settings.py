"""Settings, backups, and saves that were set aside."""

from raybox import __version__
from raybox.app.blocks import Json, actions, button, choice, file_picker, page, section, text
from raybox.app.files import file_data
from raybox.app.screen import Screen, Session
from raybox.phrases import listed, plural
from raybox.saves.backup import MOST_BYTES, Backup, read_backup
from raybox.saves.kinds import DAMAGED

_NOUNS = {
    "records": "result",
    "games": "saved game",
    "settings": "newer setting",
    "damaged": "damaged save",
}


def open_screen(session: Session, _: str) -> Screen:
    """The one page."""
    return _Settings(session)


class _Settings(Screen):
    route = "settings"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._backup: Backup | None = None
        self._restored = ""
        if keys := self.library.store.keys("damaged"):
            session.set("damage", " ".join(keys))  # They have been seen, so the notice can go.

    def _news(self, backup: Backup) -> str:
        news = backup.news(self.library.store)
        return listed([plural(news[kind], noun) for kind, noun in _NOUNS.items() if news[kind]])

    def on_preview(self, intent: Json) -> None:
        self._backup, self._restored = None, ""
        backup = read_backup(file_data(intent, MOST_BYTES, "a backup"))
        if not (news := self._news(backup)):
            self._restored = "This device already has everything in that backup."
            return
        self._backup = backup
        words = text(f"It will add {news}. Nothing on this device is removed.")
        restore = button("Restore", "restore", style="primary")
        choices = actions(button("Cancel", "dismiss"), restore, style="fill")
        self.dialog = {"title": "Restore this backup?", "blocks": [words, choices]}

    def on_restore(self, _: Json) -> None:
        backup, self._backup = self._backup, None
        if backup:
            news = self._news(backup)
            backup.restore(self.library.store)
            self._restored, self.session.is_restoring = f"Restored: added {news}.", True

    def on_download(self, intent: Json) -> None:
        for item in self.library.store.items(DAMAGED, intent["value"]):
            self.session.download("raybox-damaged-save.txt", item.text)

    def on_discard(self, intent: Json) -> None:
        sure = button("Delete it", "delete", value=intent["value"], style="primary")
        choices = actions(button("Keep it", "dismiss"), sure, style="fill")
        words = text("Download it first if you may want it.")
        self.dialog = {"title": "Delete the damaged save?", "blocks": [words, choices]}

    def on_delete(self, intent: Json) -> None:
        self.library.store.replace(DAMAGED, intent["value"], [])

    def _switch(self, name: str, label: str, options: dict[str, str]) -> list[Json]:
        chosen = self.library.setting(name, next(iter(options)))
        return [text(label, "label"), choice(label, "set", options, chosen, name=name)]

    def view(self) -> Json:
        last = self.library.setting("backup")
        return page(
            "Settings",
            self._damaged(),
            section(
                "Backup",
                text(
                    "Your games and records live only in this browser. One file holds them all, "
                    "and restoring it adds to what is here."
                ),
                text(f"Last backup: {last}." if last else "No backup yet.", "quiet"),
                actions(button("Download backup", "backup", style="primary", icon="download")),
                file_picker("Restore a backup", "preview", MOST_BYTES),
                text(self._restored, "good") if self._restored else None,
                text(self.message["text"], "error") if self.message else None,
            ),
            section(
                "Play",
                *self._switch(
                    "theme", "Theme", {"system": "System", "light": "Light", "dark": "Dark"}
                ),
                *self._switch("count", "Count of layouts", {"shown": "Shown", "hidden": "Hidden"}),
                *self._switch("aim", "Firing", {"off": "One tap", "on": "Aim, then fire"}),
                text("With aiming, the first tap picks a port and a second fires it.", "quiet"),
            ),
            section("This device", {"type": "device"}, text(f"Raybox {__version__}", "quiet")),
            hasBackup=True,
        )

    def _damaged(self) -> Json | None:
        store, parts = self.library.store, []
        for key in store.keys("damaged"):
            for item in store.items(DAMAGED, key):
                parts.append(
                    text(f"{item.key[:80]}, {plural(len(item.text), 'character')}", "code")
                )
            keep = button("Download damaged save", "download", value=key, icon="download")
            parts.append(actions(keep, button("Delete", "discard", value=key)))
        about = text(
            "These could not be read in full, so they are kept exactly as they were found."
        )
        return section("Set aside", about, *parts) if parts else None
