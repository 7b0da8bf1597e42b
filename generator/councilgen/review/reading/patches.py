"""Splitting a diff by file for unidiff to parse, so that only the hunks to be reviewed are ever held."""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import IO

from unidiff.errors import UnidiffParseError
from unidiff.patch import Hunk, PatchSet

from councilgen.review.change import ChangedFile
from councilgen.review.reading import limits, purpose
from councilgen.review.reading.git import from_path
from councilgen.review.reading.headers import Header, read_header
from councilgen.review.reading.hunks import changed_file
from councilgen.runtime.errors import RequestError

# These are matched against the next three lines.
_HEADER = re.compile(r"diff --git |--- .*\n\+\+\+ |Binary files? .* (differ|has changed)")
_AFTER_HUNKS = re.compile(
    r"--- .*\n\+\+\+ .*\n@@ -|-- ?\r?\n(?!diff )[^-+ \\@\r\n]"
)  # a file, or a mail's signature
_MAIL = re.compile(r"From [0-9a-f]{40,64} ")
# Signs of a change that unidiff would pass over in silence.
_UNREADABLE = {
    r"\x1b\[": "it is coloured; make it with --no-color",
    r"diff --(cc|combined) |@@@ |\* Unmerged path ": "it is of a merge; make it against one parent",
    r"Only in .*: ": "it names a file that it does not show; make it with `diff -ruN`",
    r"Submodule .* \w+\.\.\.?\w+[ :]": "it has a submodule's log; make it with --submodule=short",
    r"(Files|Symbolic links) .* differ\r?\n|File .* is a ": "it names a change that it does not show",
    r"(\*{15}|\d+(,\d+)?[acd]\d+(,\d+)?)\r?\n": "it is not a unified diff; make it with `diff -u`",
    r"@@ -": "this hunk follows no file's header",
    r"(di?|dif|diff .*|diff|--- .*(\n\+.*)?)\n\Z": "it is cut off in a file's header",
}
_FIELDS = ("old ", "new ", "deleted ", "copy ", "rename ", "similarity ", "dissimilarity ", "index ", "--- ")
# The ends of a header that needs no hunks: a mode, a move, or an empty file's SHA-1 or SHA-256.
_WHOLE = re.compile(
    r"\n(new mode \d{6}|similarity index 100%\n.*\n.* to .*"
    r"|index (0+\.\.(e69de29|473a0f4)\w*|(e69de29|473a0f4)\w*\.\.0+))\n\Z"
)


class DiffReader:
    """Gives each file's header in turn. After each, call `file` or `skip`."""

    def __init__(self, stream: IO[str], name: str, tally: limits.Tally) -> None:
        self.messages: list[str] = []  # of the mails that the diff came in
        self._stream, self._name, self._tally = stream, name, tally
        self._next = deque((self._read() for _ in range(3)), maxlen=3)  # lines. Empty ones past the end
        self._number = 1

    def headers(self) -> Iterator[Header]:
        has_text = has_files = False
        while ahead := "".join(self._next):
            has_text = has_text or not ahead.isspace()
            if why := next((why for sign, why in _UNREADABLE.items() if re.match(sign, ahead)), None):
                raise self._refusal(why)
            if _HEADER.match(ahead):
                has_files = True
                yield self._header()
            elif _MAIL.match(self._take()):
                self._mail()
        if has_text and not has_files:
            raise RequestError(f"{self._name} holds no diff; make one with `git diff` or `diff -u`")

    def file(self, header: Header, *, was_binary: bool = False) -> ChangedFile:
        """The file with its hunks. Of one that was binary, only the new lines are kept."""
        self._tally.add(header.path, len(header.path))
        return changed_file(
            header, *self._hunks(header.path, "@+ " if was_binary else "@+- \\\r\n"), was_binary
        )

    def skip(self, header: Header) -> None:
        self._hunks(header.path, "")

    def _header(self) -> Header:
        lines = [self._take()]
        if lines[0].startswith("diff "):
            while self._next[0].startswith(_FIELDS) and not lines[-1].startswith("--- "):
                lines.append(self._take())
        if self._next[0].startswith(("+++ ", "Binary files ", "GIT binary patch")) and lines[0][0] != "B":
            lines.append(self._take())
        text = "".join(lines).replace("\r\n", "\n")
        with suppress(UnidiffParseError, IndexError):
            header = read_header(text)
            has_hunks = self._next[0].startswith("@@ -")
            if header.path and (
                lines[-1].startswith("+++ ") if has_hunks else header.is_binary or _WHOLE.search(text)
            ):
                return header
        raise self._refusal("a file's header lacks its name or its hunks, so it may be cut off")

    def _hunks(self, path: str, kept: str) -> tuple[list[Hunk], bytearray]:
        """A file's hunks without their lines, and those of its lines that begin with a mark in `kept`."""
        text = bytearray()
        if not self._next[0].startswith("@@ -"):
            return [], text
        # unidiff ignores stray lines unless a hunk follows them, so one is added.
        lines = chain(["--- a\n", "+++ b\n"], self._body(path, kept, text), ["@@ -1 +1 @@\n", " \n"])
        try:
            [[*hunks, _]] = PatchSet(lines, metadata_only=True)  # its `Line` takes 250 bytes
        except (UnidiffParseError, ValueError):
            raise self._refusal("a hunk does not match its `@@` line, so it may be cut off") from None
        if not all(hunk.added or hunk.removed for hunk in hunks):
            raise self._refusal("a hunk changes no line; make the diff without --word-diff")
        return hunks, text

    def _body(self, path: str, kept: str, text: bytearray) -> Iterator[str]:
        has_crlf = self._next[0].endswith("\r\n")  # the diff itself was saved so
        while (line := self._next[0]).startswith(("+", "-", " ", "@@ -", "\\", "\n", "\r\n")):
            if line.startswith("--") and _AFTER_HUNKS.match("".join(self._next)):
                return
            self._take()
            if line[0] == "\\":  # `diff` translates it
                line = "\\ No newline at end of file\n"
            elif has_crlf:
                line = line.replace("\r\n", "\n")
            if line[0] in kept:
                self._tally.add(path, len(raw := from_path(line)))
                text += raw
            yield line

    def _mail(self) -> None:
        mail = ""
        while not (re.match(r"---\s*$|diff --git |\Z", self._next[0]) or _MAIL.match(self._next[0])):
            mail += self._take()[: purpose.LONGEST_MAIL - len(mail)]
        if re.search(r"(?im)^Content-Transfer-Encoding: (quoted-printable|base64)", mail):
            raise self._refusal("it is an encoded mail; apply it with `git am`, and review the branch")
        self.messages.append(purpose.of_mail(from_path(mail)))

    def _take(self) -> str:
        line = self._next[0]
        self._next.append(self._read())
        self._number += 1
        return line

    def _read(self) -> str:
        """A line, always with a line feed. One that is over the limit by itself is cut short."""
        line = self._stream.readline(limits.MOST_BYTES + 1)
        if line[-1:] in "\n":
            return line
        while self._stream.readline(1 << 20)[-1:] not in "\n":
            pass
        return line + "\n"

    def _refusal(self, why: str) -> RequestError:
        return RequestError(f"{self._name} cannot be read as a diff, at line {self._number}: {why}")
