"""A change, as it was read from git or from a diff."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from councilgen.runtime.result.result import LeftOut, Source


class Hunk(NamedTuple):
    start: (
        int  # the number, after the change, of its first line that is not removed; or else of the next line
    )
    heading: str  # the function that it is in, as the diff says
    text: str  # its lines, joined by line feeds. Each begins with `+`, `-` or a space


class ChangedFile(NamedTuple):
    path: str  # from the root, with forward slashes. A deleted file keeps its old one
    note: str  # all but edits that befell it, such as `new file` or `renamed from a.py`
    hunks: Sequence[Hunk]
    added: int
    removed: int


class Change(NamedTuple):
    root: Path  # of the repository, or the working folder outside one
    source: Source
    base: str  # the ref as it was named or found, or the diff's name. Empty for staged changes
    commit: str  # HEAD, if there is one, with a mark of any uncommitted changes
    branch: str  # empty if HEAD is detached
    purpose: str  # the commits' messages, oldest first
    files: Sequence[ChangedFile]  # those to review, by path
    left_out: Sequence[LeftOut]
    untracked: Sequence[str]
    # A file's text after the change, with line feeds. None unless the change has it or git tracks it, and it is text
    # that may be shown to a model.
    read: Callable[[str], str | None]
    # The files under this folder of the root that came with the repository or with the change.
    tracked_under: Callable[[str], Sequence[str]]
