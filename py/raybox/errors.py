"""The errors that Raybox raises for input it cannot accept."""

from raybox.messages import Phrase, Words, capitalised, say


class InputError(ValueError):
    """Bad input. The message is one line that names the cause. `str` gives it in English."""

    def __init__(self, message: Words = "", *details: object) -> None:
        """An error that the page may show has a `Phrase`. One for programmers has plain text."""
        super().__init__(str(message), *details)
        self.message = message

    @property
    def sentence(self) -> Phrase:
        """The message, written for the screen."""
        return say("{cause}.", cause=capitalised(self.message))


def quoted(value: object, limit: int = 40) -> str:
    """Quote someone's input for a message: on one line, printable, and cut to `limit`."""
    text = "".join(c if c.isprintable() else " " for c in str(value)[: limit + 1])
    return f'"{text[:limit]}..."' if len(text) > limit else f'"{text}"'
