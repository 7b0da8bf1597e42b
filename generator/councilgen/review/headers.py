"""What a diff says of a file before its hunks: its names, and all but edits that befell it."""

import codecs
import re
from collections.abc import Mapping
from pathlib import PurePath
from typing import NamedTuple

from councilgen.review.git import LINK, SUBMODULE, to_path
from councilgen.review.texts import printable

# The lines that may follow `diff --git`.
FIELD = re.compile(
    rb"(old mode|new mode|deleted file mode|new file mode|copy from|copy to|rename from|rename to"
    rb"|(?:dis)?similarity index|index) (.+?)\r?\n"
)

_QUOTED = rb'"(?:[^"\\]|\\[0-3][0-7]{2}|\\[abfnrtv"\\])*"'
_PREFIX = re.compile(r"[abciow12]/")
_NO_TIME = re.compile(rb"\t(1970-01-01 \d\d:[034][05]|1969-12-31 \d\d:[03]0):00(\.0+)? [-+]\d{4}")
_EMPTY_BLOBS = (b"e69de29", b"473a0f4")  # by SHA-1 and by SHA-256
_KINDS = {LINK: "symbolic link", SUBMODULE: "submodule"}


class Header(NamedTuple):
    old: str  # its path. Empty for a new file
    new: str  # empty for a deleted file
    old_mode: str = ""
    new_mode: str = ""
    copied_from: str = ""
    is_binary: bool = False  # the diff does not show it
    has_hunks: bool = True  # as far as the header tells

    @property
    def path(self) -> str:
        return self.new or self.old

    @property
    def kind(self) -> str:
        return _KINDS.get(self.new_mode or self.old_mode, "file")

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


def is_inside(path: str) -> bool:
    """Whether a path is spelled as one of a working tree's own files is."""
    parts = path.replace("\\", "/").lower().split("/")
    is_odd = "\0" in path or PurePath(path).anchor or not {"..", ".git"}.isdisjoint(parts)
    return bool(path) and not is_odd


def git_header(names: bytes, fields: Mapping[bytes, bytes], sides: list[bytes], is_binary: bool) -> Header:
    """From the rest of a `diff --git` line, the fields after it, and the rest of any `---` and `+++` lines."""
    copied_from = _unquoted(fields.get(b"copy from", b""))
    new = _unquoted(fields.get(b"rename to") or fields.get(b"copy to") or b"") or _only_name(names, sides)
    old = _unquoted(fields.get(b"rename from", b"")) or new
    blobs, _, mode = fields.get(b"index", b"").partition(b" ")
    is_new, is_deleted = b"new file mode" in fields, b"deleted file mode" in fields
    is_empty = (is_new or is_deleted) and any(id.startswith(_EMPTY_BLOBS) for id in blobs.split(b".."))
    is_whole = fields.get(b"similarity index") == b"100%" and (old != new or bool(copied_from))
    is_same = not blobs and (is_whole or b"new mode" in fields)
    return Header(
        "" if is_new else old,
        "" if is_deleted else new,
        (fields.get(b"old mode") or fields.get(b"deleted file mode") or mode).decode("ascii", "replace"),
        (fields.get(b"new mode") or fields.get(b"new file mode") or mode).decode("ascii", "replace"),
        copied_from,
        is_binary,
        has_hunks=bool(sides) or not (is_binary or is_empty or is_same),
    )


def plain_header(before: bytes, after: bytes, *, is_binary: bool = False) -> Header:
    """From the rest of the `---` and `+++` lines of `diff -u`. Two names there are two copies of one file."""
    old, new = _side(before), _side(after)
    path = _without_prefixes(old, new)
    is_new, is_deleted = (not name or _NO_TIME.search(side) for name, side in ((old, before), (new, after)))
    if is_new and is_deleted:  # files may really be so old
        is_new, is_deleted = not old, not new
    return Header(
        "" if is_new else path, "" if is_deleted else path, is_binary=is_binary, has_hunks=not is_binary
    )


def _only_name(names: bytes, sides: list[bytes]) -> str:
    """The path of a file that was not renamed. Git quotes no space, so the line splits where its halves match."""
    if quoted := re.fullmatch(rb"(%s) (%s)" % (_QUOTED, _QUOTED), names):
        return _without_prefixes(_unquoted(quoted[1]), _unquoted(quoted[2]))
    line = to_path(names)
    splits = [(line[: space.start()], line[space.end() :]) for space in re.finditer(" ", line[:4096])]
    alike = [(old, new) for old, new in splits if old == new]
    alike += [(old, new) for old, new in splits if _tail(old) and _tail(old) == _tail(new)]
    pairs = alike or ([(_side(sides[0]), _side(sides[1]))] if sides else splits)
    return _without_prefixes(*pairs[0]) if pairs else ""


def _without_prefixes(old: str, new: str) -> str:
    old, new = old.removeprefix("./"), new.removeprefix("./")
    if not (old and new):
        return (new.removeprefix("b/") or old.removeprefix("a/")).removeprefix("./")
    if old == new:
        return new
    if _tail(old) and _tail(old) == _tail(new):
        return _tail(new).removeprefix("./")
    if _PREFIX.match(old) and _PREFIX.match(new) and old[0] != new[0]:  # from `git diff --no-index`
        return _without_prefixes(old[2:], new[2:])
    return new


def _tail(path: str) -> str:
    return path.partition("/")[2]


def _side(text: bytes) -> str:
    name = _unquoted(text.partition(b"\t")[0])
    return "" if name == "/dev/null" else name


def _unquoted(name: bytes) -> str:
    if re.fullmatch(_QUOTED, name):
        name = codecs.decode(name[1:-1], "unicode_escape").encode("latin-1")
    return to_path(name)
