"""What a diff says of a file before its hunks: its names, and all but edits that befell it."""

import codecs
import re
from typing import NamedTuple

from unidiff.constants import DEV_NULL, RE_PATCH_FILE_PREFIX
from unidiff.patch import PatchSet

from councilgen.review.reading.git import LINK, SUBMODULE, from_path, to_path
from councilgen.review.reading.texts import printable

_QUOTED = re.compile(r'"(?:[^"\\]|\\[0-3][0-7]{2}|\\[abfnrtv"\\])*"')
# Git quotes no space, and unidiff may split `diff --git` at the wrong one. These two tell the names for sure.
_MOVED = re.compile(r"\n(rename|copy) from (.+)\n\1 to (.+)")
_TWICE = re.compile(r'diff --git (("?)(?:[^/\n]*/)??(.{1,4096})) (\2(?:[^/\n]*/)??\3)\n')
_NO_TIME = ("1970-01-01 ", "1969-12-31 ")  # `diff -N` dates a missing file so


class Header(NamedTuple):
    old: str  # its path. Empty for a new file
    new: str  # empty for a deleted file
    old_mode: str
    new_mode: str
    copied_from: str
    is_binary: bool  # the diff does not show it

    @property
    def path(self) -> str:
        return self.new or self.old

    @property
    def kind(self) -> str:
        return {LINK: "symbolic link", SUBMODULE: "submodule"}.get(self.new_mode or self.old_mode, "file")

    def notes(self) -> list[str]:
        if not (self.old and self.new):
            return [f"{'new' if self.new else 'deleted'} {self.kind}"]
        notes = [
            self.kind != "file" and self.kind,
            self.old != self.new and f"renamed from {printable(self.old)}",
            self.copied_from and f"copied from {printable(self.copied_from)}",
            self.old_mode != self.new_mode and f"mode changed from {self.old_mode} to {self.new_mode}",
        ]
        return [note for note in notes if note]


def read_header(text: str) -> Header:
    # Parsed apart, since unidiff refuses a `+++` line that differs from its own split of `diff --git`.
    files = [file for part in re.split(r"(?m)^(?=--- )", text) for file in PatchSet(part)]
    first, last = files[0], files[-1]
    twice, moved = _TWICE.match(text), _MOVED.search(text)
    names = twice.group(1, 4) if twice else (last.source_file, last.target_file)
    old = new = _without_prefixes(*map(_unquoted, names))
    if moved:
        old, new = map(_unquoted, moved.group(2, 3))
    copied_from, old = (old, new) if moved and moved[1] == "copy" else ("", old)
    had_none, has_none = (
        (time or "").startswith(_NO_TIME) for time in (last.source_timestamp, last.target_timestamp)
    )
    return Header(
        "" if first.is_added_file or (had_none and not has_none) else old,
        "" if first.is_removed_file or (has_none and not had_none) else new,
        first.source_mode or "",
        first.target_mode or "",
        copied_from,
        first.is_binary_file,
    )


def _without_prefixes(old: str, new: str) -> str:
    """The path of a file whose two copies have these names."""
    old, new = old.removeprefix("./"), new.removeprefix("./")
    if DEV_NULL in (old, new):
        return RE_PATCH_FILE_PREFIX.sub("", old if new == DEV_NULL else new).removeprefix("./")
    if old[:1] != new[:1] and RE_PATCH_FILE_PREFIX.match(old) and RE_PATCH_FILE_PREFIX.match(new):
        return _without_prefixes(old[2:], new[2:])  # `git diff --no-index` has folders under its prefixes
    tail = new.partition("/")[2]
    return tail.removeprefix("./") if old != new and tail and tail == old.partition("/")[2] else new


def _unquoted(name: str) -> str:
    if not _QUOTED.fullmatch(name):
        return name
    return to_path(codecs.decode(from_path(name[1:-1]), "unicode_escape").encode("latin-1"))
