"""Finished lessons. Each is a setting of its own that is never unset, so no merge can lose one."""

from raybox.saves.profile import Profile

_START = "lesson"


def is_lesson_setting(name: str) -> bool:
    """Whether a setting says that some lesson is finished."""
    return name.startswith(_START)


def has_finished_lesson(profile: Profile, lesson: str) -> bool:
    """Whether the player has solved the lesson's drills, on any device."""
    return bool(profile.setting(_setting(lesson)))


def with_lesson_finished(profile: Profile, lesson: str, now: int) -> Profile:
    """The profile with one more lesson finished."""
    return profile.with_setting(_setting(lesson), "yes", now)


def _setting(lesson: str) -> str:
    """A setting's name holds only letters and digits."""
    return _START + lesson.replace("-", "")
