"""What is stored on the device. docs/formats.md specifies it."""

from raybox.saves.profile import Profile
from raybox.saves.storage import Storage

__all__ = ["Profile", "Storage"]
