"""Every record, read in slices: Today does that in idle time, so that Statistics need not wait."""

from raybox.game import Record
from raybox.saves import Profile
from raybox.saves.item_types import RECORDS
from raybox.work import Work


def reading_records(profile: Profile) -> Work[list[Record]]:
    """The records of all modes, the latest first."""
    records: list[Record] = []
    for key in profile.storage.keys(RECORDS.start):
        records += (month := profile.storage.items(RECORDS, key))
        yield len(month)
    return sorted(records, key=lambda own: (own.ended, own.id), reverse=True)
