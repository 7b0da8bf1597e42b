"""The project's code as a change leaves it, by line."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from councilgen.review.change import Change, Hunk

_FILES_HELD = 2


class _Lines(Mapping[int, str]):
    """A file's lines by number, in far less memory than a dict."""

    def __init__(self, text: str) -> None:
        self._lines = text.removesuffix("\n").split("\n") if text else []

    def __getitem__(self, number: int) -> str:
        if not 1 <= number <= len(self._lines):
            raise KeyError(number)
        return self._lines[number - 1]

    def __iter__(self) -> Iterator[int]:
        return iter(range(1, len(self._lines) + 1))

    def __len__(self) -> int:
        return len(self._lines)


class Code:
    """Looks files up by name, and so never walks the project."""

    def __init__(self, change: Change) -> None:
        self._change = change
        self.changed = {file.path: file for file in change.files}
        self.whole = lru_cache(_FILES_HELD)(self._whole)

    def _whole(self, path: str) -> Mapping[int, str] | None:
        """Every line of a file, if it may be shown."""
        text = self._change.read(path) if path else None
        return None if text is None else _Lines(text)

    def lines(self, path: str) -> Mapping[int, str]:
        """A file's lines, or else those that the diff shows."""
        hunks = self.changed[path].hunks if path in self.changed else ()
        return self.whole(path) or {n: line[1:] for hunk in hunks for n, line in numbered(hunk) if n}

    def added(self, path: str) -> Iterator[int]:
        """The numbers of the lines that the change adds to a file."""
        hunks = self.changed[path].hunks if path in self.changed else ()
        return (n for hunk in hunks for n, line in numbered(hunk) if line.startswith("+"))

    def adding(self, text: str) -> Iterator[str]:
        """The changed files that may have gained a line with this text: by a hunk, or by a new name."""
        for path, file in self.changed.items():
            if "renamed" in file.note or any(text in hunk.text for hunk in file.hunks):
                yield path

    def path(self, cited: str) -> str:
        """The file that a model meant, as a path from the root. A name that fits none stays as it is."""
        name = cited.replace("\\", "/").removeprefix(f"{self._change.root.as_posix()}/")
        name = re.sub(r"^(?:\.?/)+", "", name)
        for path in (cited, name, re.sub("^[ab]/", "", name)):
            if path in self.changed or (not path.startswith((".", "/")) and self.whole(path) is not None):
                return path
        ends = [path for path in self.changed if path.endswith(f"/{name}")]
        return ends[0] if len(ends) == 1 else name


def numbered(hunk: Hunk) -> Iterator[tuple[int, str]]:
    """A hunk's lines, each with its number after the change. A removed one has 0."""
    number = hunk.start
    for line in hunk.text.split("\n"):
        if line.startswith("-"):
            yield 0, line
        else:
            yield number, line
            number += 1
