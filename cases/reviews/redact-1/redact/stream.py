"""Masks a log that arrives in chunks of text. The output does not depend on where chunks end."""

from . import accounts, cards, keys


def mask(line):
    """The line, which holds no newline, with a star for each character that must be hidden."""
    hidden = cards.find(line) | accounts.find(line) | keys.find(line)
    return "".join("*" if at in hidden else char for at, char in enumerate(line))


class Redactor:
    def __init__(self):
        self._pending = ""

    def feed(self, chunk):
        """Take a chunk and return the lines that it completes."""
        *lines, self._pending = (self._pending + chunk).split("\n")
        return "".join(mask(line) + "\n" for line in lines)

    def close(self):
        """Return the unfinished last line."""
        line, self._pending = self._pending, ""
        return mask(line)
