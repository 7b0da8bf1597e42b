"""The limits on the size of a change."""

from collections import Counter

from councilgen.review.reading.texts import printable
from councilgen.review.settings import SETTINGS
from councilgen.runtime.errors import RequestError

MOST_BYTES = 20_000_000
MOST_LINES = 1_000_000


class Tally:
    """The size of the diff that is to be reviewed, by file."""

    def __init__(self) -> None:
        self.expected: Counter[str] = Counter()  # the least bytes that files yet to be read will take
        self.bytes = self.lines = 0
        self._read: Counter[str] = Counter()

    def add(self, path: str, size: int) -> None:
        """Count one line of a file's diff."""
        self._read[path] += size
        self.bytes += size
        self.lines += 1
        if self.bytes > MOST_BYTES or self.lines > MOST_LINES:
            raise self.refusal()

    def refusal(self) -> RequestError:
        largest = (self._read | self.expected).most_common(5)
        files = ", ".join(f"{printable(path)} ({size:,} bytes or more)" for path, size in largest)
        return RequestError(
            f"the change is over the limit of {MOST_BYTES // 10**6} MB or {MOST_LINES:,} lines of diff. Its largest "
            f"files so far are {files}. Leave some out with `exclude` in {SETTINGS}, or review it in steps"
        )
