"""The text of a project's files as they are after a change, for a model that has no tools to read them."""

import posixpath
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from os.path import realpath
from pathlib import Path

from councilgen.review.change import ChangedFile, Hunk
from councilgen.review.reading.git import Entry, Git, is_inside
from councilgen.review.reading.limits import MOST_BYTES
from councilgen.review.reading.texts import decode, is_binary, printable, without_cr
from councilgen.runtime.project import HOLDS_SECRETS

LARGEST_UNCHANGED = 2_000_000  # bytes
ON_DISK = Entry("100644", "")


def start_of(root: Path, git: Git | None, path: str, entry: Entry | None, most: int) -> bytes | None:
    """A file's first bytes. None for what is not a plain file, or is reached by a link."""
    if not (entry and entry.is_file):
        return None
    if git and entry.id:
        return git.blob(entry.id, most)
    file = root / path
    try:
        if not is_inside(path) or Path(realpath(file)) != file or not file.is_file():
            return None
        with file.open("rb") as stream:
            return stream.read(min(most, file.stat().st_size))
    except (OSError, ValueError):
        return None


class Contents:
    def __init__(
        self,
        root: Path,
        git: Git | None,
        files: Sequence[ChangedFile],
        changed: Mapping[str, Entry | None],
        others: Callable[[], Mapping[str, Entry]],
    ) -> None:
        """`changed` has None for a file that is gone or is not to be read. `others` lists the rest, if need be."""
        self._root = root
        self._git = git
        self._files = {file.path: file for file in files}
        self._changed = {printable(path): (path, entry) for path, entry in changed.items()}
        self._list_others = others

    def read(self, cited: str) -> str | None:
        name = cited if cited in self._changed else posixpath.normpath(cited)
        if not is_inside(name) or _may_hold_secrets(posixpath.basename(name).lower()):
            return None
        path, entry = self._changed.get(name) or (name, self._others.get(name))
        file = self._files.get(name)
        if file and file.note == "new file":
            return "".join(hunk.text[1:].replace("\n+", "\n") + "\n" for hunk in file.hunks)
        most = MOST_BYTES if file else LARGEST_UNCHANGED
        data = start_of(self._root, self._git, path, entry, most + 1)
        if data is None or len(data) > most or is_binary(data):
            return None
        text = without_cr(decode(data))
        # The disk may have another version than the diff, or what one of git's filters has made of it.
        if file and entry and not entry.id and not _agrees(text, file.hunks):
            return None
        return text

    @cached_property
    def _others(self) -> Mapping[str, Entry]:
        return self._list_others()


def _may_hold_secrets(name: str) -> bool:
    return bool(HOLDS_SECRETS.fullmatch(name)) or name.endswith((".pem", ".key"))


def _agrees(text: str, hunks: Sequence[Hunk]) -> bool:
    """Whether a text is seen to be what the hunks made."""
    lines = text.removesuffix("\n").split("\n") if text else []
    is_seen = not (hunks and lines)
    for hunk in hunks:
        after = _after(hunk)
        end = hunk.start - 1 + len(after)
        # Context that stops at a changed line has met the end of the file.
        is_last = hunk.text.startswith(" ") and not hunk.text.rpartition("\n")[2].startswith(" ")
        if lines[hunk.start - 1 : end] != after or (is_last and end != len(lines)):
            return False
        is_seen = is_seen or bool(after)
    return is_seen


def _after(hunk: Hunk) -> list[str]:
    return [line[1:] for line in without_cr(hunk.text).split("\n") if not line.startswith("-")]
