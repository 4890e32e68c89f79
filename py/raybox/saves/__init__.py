"""What is stored on the device, and backups of it. docs/formats.md specifies both."""

from raybox.saves.profile import Profile
from raybox.saves.storage import Storage

__all__ = ["Profile", "Storage"]
